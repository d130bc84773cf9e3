// What stands or moves in a wisp's way, on the marsh and on a course alike, and the Crossing's
// units of length.
#pragma once

#include <vector>

#include "common/core/time.hpp"
#include "common/core/vec.hpp"

namespace hollowgate::marsh {

constexpr Length pixel = 256;                ///< Units of length in a pixel.
constexpr Length wisp_radius = 10 * pixel;   ///< Of every wisp.
constexpr Length goal_radius = 40 * pixel;   ///< Of the lantern's landing.
constexpr Length least_radius = 18 * pixel;  ///< Of an obstacle as it is placed.
constexpr Length most_radius = 34 * pixel;   ///< Likewise.
constexpr Length most_growth = 17 * pixel;   ///< Added to that radius.
constexpr Length most_swing = 72 * pixel;    ///< Of a maw, to either side of its home.
constexpr std::int32_t lots = 128;           ///< How many values an obstacle's lot has.
constexpr std::int32_t most_patrols = 256;   ///< On one field.

/// The farthest from its home that any part of an obstacle ever is, unless it patrols. One that
/// grows against an edge is pushed in by as much as it grew.
constexpr Length obstacle_reach = most_radius + (2 * most_growth) + most_swing;

/// A speed of `pixels` a second, as a length per tick.
constexpr Length per_tick(std::int64_t pixels) {
    return static_cast<Length>(divide_rounded(pixels * pixel, Ticks::period::den));
}

/// A circle.
struct Disc {
    Vec centre;         ///< Its middle.
    Length radius = 0;  ///< Its size.
};

/// A stone or a maw.
struct Obstacle {
    Vec home;                  ///< Where it was placed.
    Length radius = 0;         ///< As it was placed.
    Length growth = 0;         ///< How much it has room to grow.
    Vec swing;                 ///< From its home to one end of the lane that it may move in.
    std::uint8_t lot = 0;      ///< Below `lots`: how late it turns, and how fast it swings.
    bool forbidden = false;    ///< Whether it is a maw from the start.
    std::int16_t patrol = -1;  ///< The index of the field's patrol that it is, or -1.
};

/// A maw or a guard that goes round and round a path. To touch a guard is to touch a maw.
class Patrol {
public:
    /// One of `radius` that sets off from the first of `corners`, and goes `speed` a tick through
    /// the rest and back to the first. There must be at least one. It may be a `guard`.
    Patrol(std::vector<Vec> corners, Length radius, Length speed, bool guard = false);

    /// Where its middle is at `tick`.
    Vec at(Ticks tick) const;

    /// Whether its path comes within `reach` of `centre` along both axes.
    bool passes(Vec centre, Vec reach) const {
        return centre.x + reach.x >= least_.x && centre.x - reach.x <= most_.x &&
               centre.y + reach.y >= least_.y && centre.y - reach.y <= most_.y;
    }

    /// Its path.
    const std::vector<Vec>& corners() const { return corners_; }

    /// Its size.
    Length radius() const { return radius_; }

    /// How far it goes in a tick.
    Length speed() const { return speed_; }

    /// Whether it is a guard who followed the wisps out of a maze.
    bool guard() const { return guard_; }

private:
    std::vector<Vec> corners_;        ///< See corners().
    std::vector<std::int64_t> gone_;  ///< How far it has gone at the end of each leg.
    Length radius_;                   ///< See radius().
    Length speed_;                    ///< See speed().
    bool guard_;                      ///< See guard().
    Vec least_;                       ///< The north-west corner of the box round its path.
    Vec most_;                        ///< The south-east corner.
};

}  // namespace hollowgate::marsh
