// The map of one run of a road. Each stage has up to three ways side by side, in lanes, and each
// way leads on to two of the next stage's.
#pragma once

#include <array>

#include "server/modes/pilgrimage/road.hpp"

namespace hollowgate::pilgrimage {

using Lane = std::int32_t;         ///< A way within its stage, from 1; 0 for none.
using Fork = std::array<Lane, 2>;  ///< The two ways between which a party votes.

/// The fork at the start of a road, and the one before its last stage.
constexpr Fork outer_fork{1, 2};

/// One way through one stage.
struct Way {
    Index site = 0;               ///< Where it leads.
    std::int32_t danger = 0;      ///< Its site's, and one for each peril.
    std::vector<Index> perils;    ///< What makes it worse than that site.
    std::optional<Index> reward;  ///< For winning it; none in the last stage.
    Fork onward = outer_fork;     ///< In the next stage.
};

using Ways = std::vector<std::vector<Way>>;  ///< By stage, and then by lane.

/// The ways of `road` that `seed` decides.
Ways lay_ways(const Road& road, std::uint64_t seed);

}  // namespace hollowgate::pilgrimage
