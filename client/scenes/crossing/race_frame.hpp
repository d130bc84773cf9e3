// All that one drawn frame of a race is made from.
#pragma once

#include "client/scenes/crossing/ghost.hpp"
#include "client/scenes/crossing/terrain.hpp"
#include "client/scenes/crossing/wisps.hpp"
#include "client/scenes/guide.hpp"
#include "client/session/replica.hpp"
#include "common/modes/crossing/distances.hpp"

namespace hollowgate::scenes::crossing {

/// How far across `field`, whose lantern is at `distances`, `place` is: from 0 at the start to 1.
inline float progress_at(const marsh::Field& field, const marsh::Distances& distances,
                         ui::Point place) {
    return std::clamp(1 - share_of(distances.from(units(place)), distances.from(field.start())),
                      0.F, 1.F);
}

/// What the obstacles and the HUD are drawn from. It lasts for one frame.
struct RaceFrame {
    const marsh::Field& field;         ///< What is crossed.
    const session::Replica& replica;   ///< For the players' names.
    const pb::crossing::State& state;  ///< The newest.
    const Wisps& wisps;                ///< Every wisp.
    Seat seat;                         ///< Whose wisp is followed.
    const WispSprite& followed;        ///< That wisp. The obstacles are shown as they are for it.
    const Ghost* ghost;                ///< The best run, if there is one to race.
    bool own;                          ///< Whether it is the viewer's.
    const View& view;                  ///< What shows.
    float foot;          ///< How many points at the bottom of that the camera bar takes.
    const Guide& guide;  ///< Names the viewer's keys.
    const marsh::Distances& distances;  ///< To the lantern.
    const Terrain* terrain;             ///< The ground of a course; null on the marsh.
    std::vector<ui::Rect>& taken;       ///< Gets the parts of the canvas that no hint may cover.
    float time;                         ///< Seconds that the scene has played.
};

/// The way to the lantern from the followed wisp of `frame`, at length one.
inline ui::Point way_on(const RaceFrame& frame) {
    return pixels(along(frame.distances.way_from(units(frame.followed.place)), marsh::pixel));
}

}  // namespace hollowgate::scenes::crossing
