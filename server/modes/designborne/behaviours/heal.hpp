// The behaviour `heal`; see list.hpp.
#pragma once

#include "server/modes/designborne/behaviours/common.hpp"
#include "server/modes/designborne/sight.hpp"

namespace hollowgate::designborne::behaviour {

/// Heals the most wounded other enemy in its sight.
struct Heal {
    static constexpr std::string_view name = "heal";
    std::int32_t amount;  ///< In hit points.
    std::int32_t every;   ///< The least turns from one healing to the next.

    static Heal read(KindReader& reader) {
        return {reader.fields.number("amount", 1, most_damage), read_every(reader, 2)};
    }

    bool act(const EnemyTurn& turn) const {
        Quest& quest = turn.quest;
        const EnemyKind& kind = quest.kind_of(turn.enemy);
        if (!turn.ready() || turn.target == nullptr) return false;
        Enemy* patient = nullptr;
        std::int32_t worst = 0;
        for (Enemy& other : quest.enemies) {
            const std::int32_t lost = quest.most_health(other) - other.health;
            if (other.health > 0 && lost > worst && other.id != turn.enemy.id &&
                other.spot.region == turn.enemy.spot.region &&
                steps_between(other.spot.cell, turn.enemy.spot.cell) <= kind.sight &&
                clear_line(quest, turn.enemy.spot, other.spot.cell)) {
                patient = &other;
                worst = lost;
            }
        }
        if (patient == nullptr) return false;
        turn.rest(every);
        patient->health += std::min(amount, worst);
        quest.flash(Flash::BLESSING, patient->spot, turn.enemy.spot.cell, kind.guise.colour);
        quest.witness(patient->spot, Event::RESTORE,
                      fmt::format("The {} healed the {}.", kind.guise.name,
                                  quest.kind_of(*patient).guise.name),
                      std::min(amount, worst));
        return true;
    }

    std::string words(const Catalogue& /*catalogue*/) const {
        return fmt::format("It heals others by {}: kill it first", amount);
    }
};

}  // namespace hollowgate::designborne::behaviour
