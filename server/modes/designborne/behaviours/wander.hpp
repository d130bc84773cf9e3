// The behaviour `wander`; see list.hpp.
#pragma once

#include "server/modes/designborne/behaviours/common.hpp"

namespace hollowgate::designborne::behaviour {

/// Steps to any neighbouring cell.
struct Wander {
    static constexpr std::string_view name = "wander";
    bool careful = false;  ///< Whether it keeps off the Void and other harmful ground.

    static Wander read(KindReader& reader) { return {reader.fields.flag("careful")}; }

    bool act(const EnemyTurn& turn) const {
        const auto to = turn.pick_neighbour([&](Spot spot) {
            return turn.can_enter(spot) && !(careful && turn.quest.terrain[spot].harmful());
        });
        if (to) move_to(turn.quest, {.enemy = &turn.enemy}, *to);
        return to.has_value();
    }

    static std::string words(const Catalogue& /*catalogue*/) { return {}; }
};

}  // namespace hollowgate::designborne::behaviour
