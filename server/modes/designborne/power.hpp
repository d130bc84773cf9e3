// A power is some effects, and the shape in which they fall. effects/list.hpp has the effects, and
// powers.hpp applies them.
#pragma once

#include <string>

#include "server/modes/designborne/variant_list.hpp"

namespace hollowgate::designborne {

struct Catalogue;
struct Effect;

using Effects = VariantList<Effect>;  ///< Applied in their order.

/// What `effects` of `catalogue` do, as in "strikes, shoves 2".
std::string words_for(const Effects& effects, const Catalogue& catalogue);

/// Which cells a power hits.
enum class Shape {
    self,    ///< The doer's.
    single,  ///< The target's.
    line,    ///< All through the target's, up to the range or a wall.
    blast,   ///< All within the radius of the target's.
    around,  ///< All within the radius of the doer.
    ring,    ///< The same but for those beside the doer.
    cross,   ///< The doer's row and column, up to the radius.
};

/// Effects, and where they fall: a skill, a thrown thing, or an enemy's great blow.
struct Power {
    Shape shape = Shape::self;  ///< Which cells it hits.
    std::int32_t range = 1;     ///< How far off its target may be, in cells.
    std::int32_t radius = 1;    ///< In cells.
    Effects effects;            ///< What it does to each.

    /// Whether it needs a target.
    bool aimed() const {
        return shape == Shape::single || shape == Shape::line || shape == Shape::blast;
    }
};

/// Where `power` of `catalogue` falls and what it does, as in "all beside you: strikes".
std::string words_for(const Power& power, const Catalogue& catalogue);

}  // namespace hollowgate::designborne
