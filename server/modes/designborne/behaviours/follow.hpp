// The behaviour `follow`; see list.hpp.
#pragma once

#include "server/modes/designborne/behaviours/common.hpp"

namespace hollowgate::designborne::behaviour {

/// Steps straight at the last player who stood beside it, whatever lies between.
struct Follow {
    static constexpr std::string_view name = "follow";

    static Follow read(KindReader& /*reader*/) { return {}; }

    static bool act(const EnemyTurn& turn) {
        if (turn.target == nullptr) return false;
        step_downhill(
            turn, [](Spot /*spot*/) { return true; },
            [&](Cell cell) { return apart_squared(cell, turn.target->spot.cell); });
        return true;
    }

    static std::string words(const Catalogue& /*catalogue*/) {
        return "Once you are beside it, it follows you in a straight line";
    }
};

}  // namespace hollowgate::designborne::behaviour
