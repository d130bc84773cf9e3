// The behaviour `flee`; see list.hpp.
#pragma once

#include "server/modes/designborne/behaviours/common.hpp"

namespace hollowgate::designborne::behaviour {

/// Runs from its target once it is badly hurt or has stolen something.
struct Flee {
    static constexpr std::string_view name = "flee";
    Percent below;  ///< Of its health.

    static Flee read(KindReader& reader) { return {reader.number_or("below", 0, 100, 0)}; }

    bool act(const EnemyTurn& turn) const {
        if (turn.target == nullptr || !is_fleeing(turn.quest, turn.enemy)) return false;
        // It stumbles every third turn, so that a chase has an end.
        if (turn.quest.turn % 3 == 0) return true;
        return back_off(turn) || turn.distance() > 1;
    }

    std::string words(const Catalogue& /*catalogue*/) const {
        return below > 0 ? "It runs when it is badly hurt" : "";
    }
};

}  // namespace hollowgate::designborne::behaviour
