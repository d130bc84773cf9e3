// How a bot gets about a maze: where to head along a route, and which keys take it there unhurt.
#pragma once

#include "common/modes/labyrinth/routes.hpp"
#include "common/modes/labyrinth/walk.hpp"

namespace hollowgate::bots {

/// A straight course from a point onwards.
struct Ray {
    Vec from;  ///< Where it starts.
    Vec step;  ///< Its direction; for a shot, how far it flies in a tick.

    /// Whether it comes within `reach` of `point`.
    bool passes(Vec point, Length reach) const {
        return dot(step, point - from) > 0 &&
               std::abs(cross(step, point - from)) < std::int64_t{reach} * length(step);
    }
};

/// What could hurt the bot soon.
struct Dangers {
    std::vector<Ray> shots;   ///< From where they will be when its next input is applied.
    std::vector<Ray> beams;   ///< That are being aimed.
    std::vector<Vec> flames;  ///< Traps that glow or burn, and snares.
};

/// The way from `from` to the farthest point a little along `routes` that can be walked straight to
/// in `terrain`; zero at the goal. `habit` chooses among equal routes, so that bots spread out.
Vec way_along(const motion::Terrain& terrain, const motion::Routes& routes, Vec from,
              std::size_t habit);

/// `wish`, the direction of a hunter at `from` in `terrain`, bent round a chest that is in the way.
Vec round_chests(const motion::Terrain& terrain, Vec from, Vec wish);

/// The input facing `facing` that best takes a hunter at `from`, with `speed`, along `wish`
/// through `terrain` without meeting `dangers` or a pit. A zero wish is to stand.
motion::Input steer(const motion::Terrain& terrain, Vec from, Length speed, Angle facing, Vec wish,
                    const Dangers& dangers);

}  // namespace hollowgate::bots
