// All that one drawn frame of a race is made from.
#pragma once

#include "client/scenes/crossing/flock.hpp"
#include "client/session/replica.hpp"

namespace hollowgate::scenes::crossing {

/// What the obstacles and the HUD are drawn from. It lasts for one frame.
struct Moment {
    const marsh::Field& field;         ///< What is crossed.
    const session::Replica& replica;   ///< For the players' names.
    const pb::crossing::State& state;  ///< The newest.
    const Flock& flock;                ///< Every wisp.
    Seat seat;                         ///< Whose wisp is followed.
    const Flyer& followed;             ///< That wisp. The obstacles are shown as they are for it.
    bool own;                          ///< Whether it is the viewer's.
    const View& view;                  ///< What shows.
    float time;                        ///< Seconds since the scene began.
};

}  // namespace hollowgate::scenes::crossing
