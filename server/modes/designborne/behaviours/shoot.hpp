// The behaviour `shoot`; see list.hpp.
#pragma once

#include "server/modes/designborne/behaviours/common.hpp"
#include "server/modes/designborne/sight.hpp"

namespace hollowgate::designborne::behaviour {

/// The cells from the enemy of `turn` up to its target.
inline std::vector<Cell> line_of_fire(const EnemyTurn& turn) {
    const Power line{.shape = Shape::line, .range = turn.distance()};
    return area_of(turn.quest, line, turn.enemy.spot, turn.target->spot.cell);
}

/// Aims for a turn, and then shoots whoever is first on the line to its target.
struct Shoot {
    static constexpr std::string_view name = "shoot";
    std::int32_t range;  ///< In cells.
    std::int32_t every;  ///< The least turns from one aim to the next.
    Effects effects;     ///< On whoever it hits.

    static Shoot read(KindReader& reader) {
        return {reader.fields.number("range", 2, farthest_sight), read_every(reader, 2),
                reader.effects()};
    }

    bool act(const EnemyTurn& turn) const {
        if (!turn.sees_target || !turn.ready() || turn.distance() < 2 || turn.distance() > range)
            return false;
        turn.rest(every);
        turn.wind_up(line_of_fire(turn), "took aim");
        return true;
    }

    void release(const EnemyTurn& turn) const {
        if (!turn.sees_target || turn.distance() < 2 || turn.distance() > range) return;
        const Cause cause = cause_of(turn.quest, turn.enemy);
        for (const Cell cell : line_of_fire(turn)) {
            const Spot spot{turn.enemy.spot.region, cell};
            const Actor victim = actor_at(turn.quest, spot);
            if (!victim.present()) continue;
            turn.quest.flash(Flash::MISSILE, spot, cause.from, cause.colour);
            if (strike(turn.quest, victim, cause))
                apply_all(effects, {turn.quest, cause, spot, victim});
            return;
        }
    }

    std::string words(const Catalogue& catalogue) const {
        return fmt::format("It aims, then shoots up to {}{}: take cover, or close in", range,
                           effects.empty() ? "" : " and " + words_for(effects, catalogue));
    }
};

}  // namespace hollowgate::designborne::behaviour
