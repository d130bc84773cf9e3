// The effect `retreat`; see list.hpp.
#pragma once

#include "server/modes/designborne/effects/common.hpp"
#include "server/modes/designborne/kind_reader.hpp"

namespace hollowgate::designborne::effect {

/// Has the doer step to a free, safe cell, as far from enemies as there is one.
struct Retreat {
    static constexpr std::string_view name = "retreat";

    static Retreat read(KindReader& /*reader*/) { return {}; }

    static void apply(const Impact& impact) {
        Quest& quest = impact.quest;
        const Actor doer = impact.cause.by;
        if (!can_step(doer)) return;
        std::optional<std::pair<std::int32_t, Spot>> best;
        for (const Cell way : eight_ways) {
            const Spot spot = doer.spot() + way;
            if (!has_room(quest, doer, spot)) continue;
            std::int32_t danger = -steps_between(spot.cell, impact.spot.cell);
            for (const Cell beyond : eight_ways)
                danger += quest.enemy_at(spot + beyond) != nullptr ? 4 : 0;
            if (!best || danger < best->first) best = {danger, spot};
        }
        if (best) move_to(quest, doer, best->second);
    }

    static std::string words(const Catalogue& /*catalogue*/) { return "steps to a safe cell"; }
};

}  // namespace hollowgate::designborne::effect
