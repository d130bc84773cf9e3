// The behaviour `charge`; see list.hpp.
#pragma once

#include "server/modes/designborne/behaviours/common.hpp"
#include "server/modes/designborne/effects/shove.hpp"
#include "server/modes/designborne/effects/strike.hpp"
#include "server/modes/designborne/sight.hpp"

namespace hollowgate::designborne::behaviour {

/// Marks a straight run at its target, and next turn takes it, into whatever is there by then.
struct Charge {
    static constexpr std::string_view name = "charge";
    std::int32_t range;  ///< In cells.
    std::int32_t every;  ///< The least turns from one charge to the next.

    static Charge read(KindReader& reader) {
        return {reader.fields.number("range", 2, farthest_sight), read_every(reader, 4)};
    }

    bool act(const EnemyTurn& turn) const {
        if (!turn.sees_target || !turn.ready() || turn.distance() < 2 || turn.distance() > range ||
            turn.enemy.conditions[Condition::rooted] > 0)
            return false;
        std::vector<Cell> run;
        for (std::int32_t step = 1; step <= turn.distance() + 2; ++step) {
            const Spot spot{turn.enemy.spot.region,
                            along(turn.enemy.spot.cell, turn.target->spot.cell, step)};
            // It looks only as far as its target, and is blind to what lies behind them.
            const bool barred = !turn.can_enter(spot) || turn.fears(spot);
            if (barred && step < turn.distance()) return false;
            run.push_back(spot.cell);
            if (turn.quest.blocked(spot)) break;
        }
        turn.rest(every);
        turn.wind_up(std::move(run), "lowered its head to charge");
        return true;
    }

    void release(const EnemyTurn& turn) const {
        const Actor self{.enemy = &turn.enemy};
        for (const Cell cell : std::vector(turn.enemy.marks)) {
            const Spot spot{turn.enemy.spot.region, cell};
            if (const Actor victim = actor_at(turn.quest, spot); victim.present()) {
                const Cause cause = sure_blow(turn);
                effect::Strike{150, 0}.apply({turn.quest, cause, spot, victim});
                return effect::Shove{1}.apply({turn.quest, cause, spot, victim});
            }
            if (!turn.can_enter(spot)) return afflict(turn.quest, self, Condition::stunned, 3);
            move_to(turn.quest, self, spot);
            if (!self.present() || turn.enemy.conditions[Condition::rooted] > 0) return;
        }
    }

    static std::string words(const Catalogue& /*catalogue*/) {
        return "It charges at 150%: step aside, and it runs on into a wall or the Void";
    }
};

}  // namespace hollowgate::designborne::behaviour
