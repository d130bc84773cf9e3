// The behaviour `burst`; see list.hpp.
#pragma once

#include "server/modes/designborne/behaviours/common.hpp"
#include "server/modes/designborne/death.hpp"

namespace hollowgate::designborne::behaviour {

/// Swells for a turn beside its target, and then bursts over all round it.
struct Burst {
    static constexpr std::string_view name = "burst";
    Power power;  ///< What the burst does.

    static Burst read(KindReader& reader) { return {reader.power(Shape::around)}; }

    bool act(const EnemyTurn& turn) const {
        if (!turn.sees_target || turn.distance() > 1) return false;
        turn.wind_up(area_of(turn.quest, power, turn.enemy.spot, turn.target->spot.cell),
                     "swelled");
        return true;
    }

    void release(const EnemyTurn& turn) const {
        unleash(turn.quest, power.effects, std::vector(turn.enemy.marks), sure_blow(turn));
        if (turn.enemy.health > 0) defeat(turn.quest, turn.enemy, nullptr);
    }

    std::string words(const Catalogue& catalogue) const {
        return "It swells, then bursts over friend and foe: " + words_for(power, catalogue);
    }
};

}  // namespace hollowgate::designborne::behaviour
