// The bot's fights in the dark, and beside a person. Each option is given a worth in hit points,
// dealt or saved, by one turn's look ahead, and the best is taken.
#include "client/bots/designborne/situation.hpp"

namespace hollowgate::bots::designborne {
namespace {

/// Weighs one turn's options.
struct Skirmish : Situation {
    /// The damage that `enemy` deals in a turn, on average.
    double menace(const db::Enemy& enemy) const {
        return kind_of(enemy).damage() * (kind_of(enemy).hit() / 100.0);
    }

    /// The damage that the enemies who could strike at `target` next deal, on average.
    double menace_at(Cell target) const {
        double sum = 0;
        for (const db::Enemy* enemy : enemies) {
            if (steps_between(cell_of(*enemy), target) == 1 && enemy->stunned() == 0 &&
                enemy->mood() != db::Enemy::WINDING)
                sum += menace(*enemy);
        }
        return sum;
    }

    /// The damage that `enemy` will deal the bot by its marks, if the bot stays.
    double marked_by(const db::Enemy& enemy) const {
        const bool marked = std::ranges::any_of(state.marks(), [&](const db::Mark& mark) {
            return mark.enemy() == enemy.id() && !mark.aimed() && cell_of(mark) == cell();
        });
        return marked ? 1.5 * std::max(20, kind_of(enemy).damage()) : 0;
    }

    /// Whether the fight is bad enough to spend things on.
    bool is_dire() const {
        double threat = 0;
        for (const db::Enemy* enemy : enemies) {
            if (enemy->mood() == db::Enemy::UNAWARE) continue;
            threat += menace(*enemy) * enemy->health() / std::max(1, self.damage());
        }
        return 2 * threat > self.health();
    }

    /// The worth of dealing `enemy` so much `damage`, with `chance` from 0 to 1.
    double worth_of_damage(const db::Enemy& enemy, double damage, double chance) const {
        const db::EnemyKind& kind = kind_of(enemy);
        const double priority = does(kind, "heal") || does(kind, "summon") ? 1.2 : 1;
        if (damage < enemy.health())
            return chance * priority * damage * (1 + (menace(enemy) / std::max(1, enemy.health())));
        return chance * priority * (enemy.health() + (2 * menace(enemy)) + marked_by(enemy));
    }

    /// The worth of what `option`, a skill or a throw, does to `enemy`.
    double worth_on(const db::Option& option, const db::Enemy& enemy) const {
        const db::ItemKind& item = kind_in(option);
        const auto amount = [&](std::string_view name) {
            return static_cast<double>(amount_of(item.effects(), name).value_or(0));
        };
        const bool strikes = amount("strike") > 0;
        double damage = amount("harm") + (item.damage() * amount("strike") / 100);
        if (enemy.burning() == 0) damage += 5 * amount("burning");
        if (enemy.poisoned() == 0) damage += 2 * amount("poisoned");
        if (amount_of(item.effects(), "cover")) damage += 20;
        if (option.fatal() && cell_of(enemy) == cell_of(option)) damage = enemy.health();
        double worth =
            worth_of_damage(enemy, damage, strikes && !option.fatal() ? item.hit() / 100.0 : 1);
        const bool beside = steps_between(cell_of(enemy), cell()) == 1;
        if (damage >= enemy.health()) return worth;
        if (beside && amount_of(item.effects(), "retreat"))
            worth += menace(enemy) + marked_by(enemy);
        if (kind_of(enemy).boss() || enemy.stunned() > 0) return worth;
        const double idle =
            amount("stunned") + (beside ? std::min(1.0, amount("shove")) : amount("rooted") / 3);
        return worth + (idle * menace(enemy)) + (idle > 0 ? marked_by(enemy) : 0);
    }

    /// The worth of `option`, a skill or a throw, less what it uses up.
    double worth_of_power(const db::Option& option) const {
        const bool thrown = option.verb() == db::THROW;
        if (option.range() > 0) return 0;
        if (thrown ? skill != Skill::best : skill == Skill::novice) return 0;
        const std::vector<Cell> area = quest::area_of(option);
        const bool sets_ground = amount_of(kind_in(option).effects(), "cover").has_value();
        if (sets_ground && std::ranges::count(area, cell()) > 0) return 0;
        double worth = 0;
        for (const Cell target : area) {
            if (const db::Enemy* enemy = enemy_at(target)) worth += worth_on(option, *enemy);
        }
        if (thrown) return is_dire() ? worth - 10 : worth - 90;
        return worth - (2 * self.stamina() > state.quest().max_stamina() ? 3 : 10);
    }

    /// The worth of `option`, a draught.
    double worth_of_draught(const db::Option& option) const {
        const db::ItemKind& item = kind_in(option);
        const auto has = [&](std::string_view name) {
            return amount_of(item.effects(), name).has_value();
        };
        const double health = self.health();
        const bool failing =
            health < (2.2 * menace_at(cell())) + (0.2 * static_cast<double>(most_health()));
        if (item.heals() > 0 && failing) return 500 + item.heals();
        if (skill != Skill::best || !is_dire()) return 0;
        if (has("blink") && failing && menace_at(cell()) > 0) return 400;
        if (!enemy_within(cell(), 2)) return 0;
        if ((has("warded") && self.warded() == 0) || (has("enraged") && self.enraged() == 0))
            return 110;
        return item.refreshes() > 0 && 4 * self.stamina() < state.quest().max_stamina() ? 45 : 0;
    }

    /// The worth of the step `option`, which is worth anything only if it gets out of harm's way.
    double worth_of_step(const db::Option& option) const {
        const Cell to = cell_of(option);
        if (skill == Skill::novice || !chart.safe(to) || is_marked(*this, to) || gives_way_at(to))
            return 0;
        double saved = chart.ground(cell()).harmful() ? 40 : 0;
        for (const db::Enemy* enemy : enemies) saved += 3 * marked_by(*enemy);
        if (chart.ground(to).douses()) saved += 8.0 * self.burning();
        if (saved == 0) return 0;
        // Among steps that are as safe, it takes one that keeps it at, or brings it to, an enemy.
        std::int32_t gap = 9;
        for (const db::Enemy* enemy : enemies)
            gap = std::min(gap, steps_between(cell_of(*enemy), to));
        return saved + menace_at(cell()) - menace_at(to) - (2 * gap);
    }

    /// The worth of `option`.
    double worth_of(const db::Option& option) const {
        switch (option.verb()) {
            case db::ATTACK: {
                const db::Enemy* enemy = enemy_at(cell_of(option));
                const db::ItemKind& weapon = kind_in(option);
                if (enemy == nullptr) return 0;
                return 1 + worth_of_damage(*enemy, weapon.damage(), weapon.hit() / 100.0);
            }
            case db::USE_SKILL:
            case db::THROW: return worth_of_power(option);
            case db::CONSUME: return worth_of_draught(option);
            case db::MOVE: return worth_of_step(option);
            default: return 0;
        }
    }
};

}  // namespace

bool is_marked(const Situation& situation, Cell cell) {
    return std::ranges::any_of(situation.state.marks(), [&](const db::Mark& mark) {
        return mark.region() == situation.self.region() && !mark.aimed() && cell_of(mark) == cell;
    });
}

Choice skirmish(const Situation& situation) {
    const Skirmish scales{situation};
    Choice best = nullptr;
    double most = 0;
    for (const Choice option : situation.options) {
        const double worth = scales.worth_of(*option);
        if (worth > most) std::tie(best, most) = std::pair(option, worth);
    }
    return best;
}

}  // namespace hollowgate::bots::designborne
