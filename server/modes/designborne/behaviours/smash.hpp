// The behaviour `smash`; see list.hpp.
#pragma once

#include "server/modes/designborne/behaviours/common.hpp"
#include "server/modes/designborne/sight.hpp"

namespace hollowgate::designborne::behaviour {

/// Marks the cells of a power, and next turn strikes all who stand on them, friend or foe. A
/// boss aims at every player at once.
struct Smash {
    static constexpr std::string_view name = "smash";
    std::string title;   ///< What the blow is called.
    Power power;         ///< What it does.
    std::int32_t every;  ///< The least turns from one to the next.
    Percent below;       ///< It is used only at this share of health, or less.

    static Smash read(KindReader& reader) {
        return {reader.fields.text("name"), reader.power(Shape::around), read_every(reader, 4),
                reader.number_or("below", 1, 100, 100)};
    }

    bool act(const EnemyTurn& turn) const {
        const std::int32_t reach = power.aimed() ? power.range : power.radius;
        if (!turn.sees_target || !turn.ready() || turn.distance() > reach ||
            turn.enemy.health > share_of(turn.quest.most_health(turn.enemy), below))
            return false;
        std::vector<Cell> area =
            area_of(turn.quest, power, turn.enemy.spot, turn.target->spot.cell);
        if (power.shape != Shape::self && std::ranges::count(area, turn.target->spot.cell) == 0)
            return false;
        if (power.aimed() && turn.quest.kind_of(turn.enemy).boss) mark_party(turn, area);
        turn.rest(every);
        turn.wind_up(std::move(area), "readied " + title);
        return true;
    }

    /// Adds to `area` the cells of a blow at each player within the reach of the enemy of `turn`.
    void mark_party(const EnemyTurn& turn, std::vector<Cell>& area) const {
        const Spot own = turn.enemy.spot;
        for (const auto& [seat, player] : turn.quest.players) {
            if (!player.awake() || player.spot.region != own.region ||
                steps_between(own.cell, player.spot.cell) > power.range ||
                !clear_line(turn.quest, own, player.spot.cell))
                continue;
            for (const Cell cell : area_of(turn.quest, power, own, player.spot.cell)) {
                if (std::ranges::count(area, cell) == 0) area.push_back(cell);
            }
        }
    }

    void release(const EnemyTurn& turn) const {
        unleash(turn.quest, power.effects, std::vector(turn.enemy.marks), sure_blow(turn));
    }

    std::string words(const Catalogue& catalogue) const {
        return fmt::format("{}: {}", title, words_for(power, catalogue));
    }
};

}  // namespace hollowgate::designborne::behaviour
