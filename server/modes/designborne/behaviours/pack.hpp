// The behaviour `pack`; see list.hpp.
#pragma once

#include "server/modes/designborne/behaviours/common.hpp"

namespace hollowgate::designborne::behaviour {

/// Rouses its kin, and hangs back until one of them is near the target too.
struct Pack {
    static constexpr std::string_view name = "pack";

    static Pack read(KindReader& /*reader*/) { return {}; }

    static bool act(const EnemyTurn& turn) {
        constexpr std::int32_t earshot = 6;
        if (!turn.sees_target) return false;
        bool followed = false;
        bool joined = false;
        for (Enemy& other : turn.quest.enemies) {
            if (other.kind != turn.enemy.kind || other.health == 0 || other.id == turn.enemy.id ||
                other.spot.region != turn.enemy.spot.region ||
                steps_between(other.spot.cell, turn.enemy.spot.cell) > earshot)
                continue;
            if (other.target == Seat::none) rouse(turn.quest, other, *turn.target);
            followed = true;
            joined = joined || steps_between(other.spot.cell, turn.target->spot.cell) <= 3;
        }
        return followed && !joined && turn.distance() == 2;
    }

    static std::string words(const Catalogue& /*catalogue*/) {
        return "It hunts in a pack: meet it in a doorway";
    }
};

}  // namespace hollowgate::designborne::behaviour
