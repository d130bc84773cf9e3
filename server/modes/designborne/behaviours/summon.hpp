// The behaviour `summon`; see list.hpp.
#pragma once

#include "server/modes/designborne/behaviours/common.hpp"

namespace hollowgate::designborne::behaviour {

/// Chants for a turn, and then raises enemies beside it.
struct Summon {
    static constexpr std::string_view name = "summon";
    Kind enemy;           ///< What.
    std::int32_t amount;  ///< How many at once.
    std::int32_t most;    ///< It rests while its region has this many raised.
    std::int32_t every;   ///< The least turns from one chant to the next.

    static Summon read(KindReader& reader) {
        return {reader.fields.choice("enemy", "enemy", ids_of(reader.catalogue.enemies)),
                reader.number_or("amount", 1, 8, 1), reader.number_or("most", 1, 64, 3),
                read_every(reader, 6)};
    }

    bool act(const EnemyTurn& turn) const {
        if (!turn.sees_target || !turn.ready() ||
            turn.quest.count_raised(enemy, turn.enemy.spot.region) >= most)
            return false;
        turn.rest(every);
        turn.wind_up({}, "began to chant");
        return true;
    }

    void release(const EnemyTurn& turn) const {
        Quest& quest = turn.quest;
        for (std::int32_t left = amount; left > 0; --left) {
            const auto spot = turn.pick_neighbour(
                [&](Spot each) { return quest.vacant(each) && !quest.terrain[each].shelter; });
            if (!spot || std::ssize(quest.enemies) >= quest.rules.max_enemies) return;
            Enemy& raised = quest.add_enemy(enemy, *spot);
            raised.raised = true;
            raised.lurking = false;
            if (turn.target != nullptr) rouse(quest, raised, *turn.target);
            quest.flash(Flash::BLESSING, *spot, spot->cell, quest.kind_of(turn.enemy).guise.colour);
        }
    }

    std::string words(const Catalogue& catalogue) const {
        return fmt::format("It chants, then summons: {}", catalogue.enemies[enemy].guise.name);
    }
};

}  // namespace hollowgate::designborne::behaviour
