// One drawn instant of a hunt: all that the 3D view, the chart and the HUD work from.
#pragma once

#include "client/scenes/guide.hpp"
#include "client/scenes/labyrinth/effects.hpp"
#include "client/scenes/labyrinth/poses.hpp"
#include "client/scenes/labyrinth/visibility.hpp"
#include "client/scenes/marks.hpp"
#include "client/session/replica.hpp"
#include "common/modes/labyrinth/own_shots.hpp"

namespace hollowgate::scenes::labyrinth {

/// What there is to draw in this frame.
struct FrameView {
    const Level& level;                          ///< The maze.
    const Visibility& visibility;                ///< What of it is in view.
    const session::Replica& replica;             ///< For the players' names.
    const pb::labyrinth::State& state;           ///< At the end of the tick that is playing.
    float ticks_early;                           ///< How much of that tick is still to play.
    const Poses& poses;                          ///< How everyone stands.
    const Effects& effects;                      ///< Sparks and flashes.
    std::span<const motion::OwnShot> own_shots;  ///< The player's that the state lacks as yet.
    const Guide& guide;                          ///< For the names of keys.
    Seat viewer;                                 ///< Whom the camera follows, or none.
    bool spectating;                             ///< Whether that is someone else.
    bool embodied;                               ///< Whether the camera has their eyes.
    const pb::labyrinth::Guard* inside;          ///< The guard whose eyes they are, or null.
    ui::Rect area;                               ///< The part of the canvas that the HUD may use.
    float time;                                  ///< Seconds that the scene has played.

    /// How many seconds are left until the tick `end`; negative after it.
    float seconds_until(std::int32_t end) const {
        const auto ticks = static_cast<float>(std::int64_t{end} - state.hunt().tick());
        return (ticks + ticks_early) * Seconds(Ticks(1)).count();
    }

    /// How much of the time from the tick `start` to the tick `end` has passed, from 0 to 1.
    float share_between(std::int32_t start, std::int32_t end) const {
        const float whole = std::max(seconds_until(end) - seconds_until(start), 0.01F);
        return std::clamp(1 - (seconds_until(end) / whole), 0.F, 1.F);
    }

    /// The share of its full health that `guard` has.
    float health_of(const pb::labyrinth::Guard& guard) const {
        const std::int32_t percent =
            guard.kind() == 0 ? 100 : level.maze.kind_of(guard).health_percent();
        return share_of(guard.health(), state.hunt().guard_health()) /
               share_of(std::max(percent, 1), 100);
    }

    /// Whether guards or hearths still keep the treasure from being taken.
    bool sealed() const { return state.hunt().seals() > 0 || state.hunt().hearths() > 0; }

    /// Whether the viewer is the Warden.
    bool warding() const { return viewer != Seat::none && Seat{state.warden().seat()} == viewer; }
};

}  // namespace hollowgate::scenes::labyrinth
