// The behaviour `pursue`; see list.hpp.
#pragma once

#include "server/modes/designborne/behaviours/common.hpp"

namespace hollowgate::designborne::behaviour {

/// Walks the shortest way to where it last saw its target, round the Void but not round traps.
struct Pursue {
    static constexpr std::string_view name = "pursue";
    std::int32_t every;  ///< It takes a step once in so many turns.

    static Pursue read(KindReader& reader) { return {reader.number_or("every", 1, 9, 1)}; }

    bool act(const EnemyTurn& turn) const {
        constexpr std::int32_t longest_walk = 16;
        if (turn.target == nullptr) return false;
        if (!turn.ready()) return true;
        turn.rest(every);
        const Quest& quest = turn.quest;
        const Spot own = turn.enemy.spot;
        const auto open = [&](Cell cell) {
            const Spot spot{own.region, cell};
            return spot == own ||
                   (!quest.blocked(spot) && !quest.terrain[spot].shelter && !turn.fears(spot));
        };
        const auto stop = [&](Cell cell, std::int32_t steps) {
            return cell == own.cell || steps > longest_walk;
        };
        const quest::Flood walk =
            quest::flood(quest.world.regions[own.region].size(), {turn.enemy.goal}, open, stop);
        // Among steps that are as short it takes the straightest, and so works round a crowd.
        step_downhill(
            turn, [&](Spot spot) { return !turn.fears(spot); },
            [&](Cell cell) {
                return std::pair(walk.steps.at(cell), apart_squared(cell, turn.enemy.goal));
            });
        return true;
    }

    std::string words(const Catalogue& /*catalogue*/) const {
        return every == 1 ? "" : "It is slow: you can outwalk it";
    }
};

}  // namespace hollowgate::designborne::behaviour
