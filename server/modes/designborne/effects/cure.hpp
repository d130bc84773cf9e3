// The effect `cure`; see list.hpp.
#pragma once

#include "server/modes/designborne/kind_reader.hpp"
#include "server/modes/designborne/powers.hpp"

namespace hollowgate::designborne::effect {

/// Ends the target's harmful conditions.
struct Cure {
    static constexpr std::string_view name = "cure";

    static Cure read(KindReader& /*reader*/) { return {}; }

    static void apply(const Impact& impact) {
        if (!impact.target.present()) return;
        for (const Condition condition :
             {Condition::burning, Condition::poisoned, Condition::rooted})
            impact.target.conditions()[condition] = 0;
    }

    static std::string words(const Catalogue& /*catalogue*/) {
        return "ends fire, poison and roots";
    }
};

}  // namespace hollowgate::designborne::effect
