// The effect `blink`; see list.hpp.
#pragma once

#include "server/modes/designborne/effects/common.hpp"
#include "server/modes/designborne/kind_reader.hpp"

namespace hollowgate::designborne::effect {

/// Carries the target some way off, to where no enemy is near.
struct Blink {
    static constexpr std::string_view name = "blink";

    static Blink read(KindReader& /*reader*/) { return {}; }

    static void apply(const Impact& impact) {
        constexpr std::int32_t least_way = 10;
        constexpr std::int32_t clearance = 5;
        const auto& [quest, cause, spot, target] = impact;
        if (!target.present()) return;
        const Spot from = target.spot();
        const auto to = quest.nearest(from, [&](Spot each) {
            return steps_between(each.cell, from.cell) >= least_way &&
                   has_room(impact.quest, impact.target, each) &&
                   !impact.quest.enemy_within(each, clearance);
        });
        quest.flash(Flash::BLESSING, from, from.cell, cause.colour);
        if (to) move_to(quest, target, *to);
    }

    static std::string words(const Catalogue& /*catalogue*/) {
        return "carries you out of a fight";
    }
};

}  // namespace hollowgate::designborne::effect
