// The effect `focus`; see list.hpp.
#pragma once

#include "server/modes/designborne/gear.hpp"
#include "server/modes/designborne/kind_reader.hpp"
#include "server/modes/designborne/powers.hpp"

namespace hollowgate::designborne::effect {

/// Makes the weapon whose skill this is strike harder and truer for some turns.
struct Focus {
    static constexpr std::string_view name = "focus";
    std::int32_t turns;  ///< How long it lasts after its last use.
    Percent boost;       ///< What each use adds to the damage multiplier.
    Percent hit;         ///< The chance to hit meanwhile.

    static Focus read(KindReader& reader) {
        Fields& fields = reader.fields;
        return {fields.number("turns", 1, 1000), fields.percent("boost"), fields.percent("hit")};
    }

    void apply(const Impact& impact) const {
        Item* weapon = find_item(impact.quest, impact.cause.weapon);
        if (weapon == nullptr) return;
        weapon->boost = std::min(most_boost, weapon->boost + boost);
        weapon->skill_turns = turns + 1;  // This turn counts down too, and is not one of them.
    }

    std::string words(const Catalogue& /*catalogue*/) const {
        return fmt::format("adds {}% to damage, and hits {}% of the time, for {} turns", boost, hit,
                           turns);
    }
};

}  // namespace hollowgate::designborne::effect
