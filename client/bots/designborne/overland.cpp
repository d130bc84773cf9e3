// The bot's tactic where all is in sight. Each turn it picks an errand, measures the walk to it and
// takes a step. An enemy that steps up has used its turn, so the bot never steps up itself. Before
// a gate's guardian it earns runes, and has vials improved until it can outlast the fight.
#include <set>

#include "client/bots/designborne/situation.hpp"

namespace hollowgate::bots::designborne {
namespace {

/// Where a deal can be had.
struct Market {
    std::int32_t region;  ///< In which.
    Cell cell;            ///< Where its trader stands.
    std::int64_t price;   ///< In runes.
};

/// Where the bot is going.
struct Errand {
    quest::Flood walk;               ///< From each cell to there.
    bool hunting = false;            ///< Whether it wants to fight what it meets.
    const db::Gate* gate = nullptr;  ///< The gate that it is to pass, if that is the errand.
};

/// One turn's thinking.
struct Overland : Situation {
    Memory& memory;  ///< From earlier turns.
    std::set<Cell>
        shunned;  ///< Cells beside a rooted enemy, or a guardian that it is not ready for.

    /// Whether `item` is a vial that was improved.
    bool is_strong_vial(const db::Item& item) const {
        return item.level() > 0 && kind_of(item).heals() > 0;
    }

    /// How many vials the bot carries that are `strong`, or else not.
    std::int64_t vials(bool strong) const {
        return carries([&](const db::Item& item) {
            return kind_of(item).heals() > 0 && is_strong_vial(item) == strong;
        });
    }

    /// Whether the bot carries a key.
    bool has_key() const {
        return carries([&](const db::Item& item) { return kind_of(item).unlocks(); }) > 0;
    }

    /// The gate on the way out that waits for an enemy to fall; null if there is none.
    const db::Gate* guarded_gate() const {
        const Gates way = way_between(state, self.region(), outside);
        const auto found = std::ranges::find_if(way, &db::Gate::guardian);
        return found == way.end() ? nullptr : *found;
    }

    /// The first place where the bot can do `verb` with a vial, or else with a flask; if any.
    std::optional<Market> find_market(db::Verb verb, bool vial) const {
        for (std::int32_t index = 0; index < content.regions_size(); ++index) {
            for (const db::Region::Person& person : content.regions(index).folk()) {
                for (const db::FolkKind::Deal& deal :
                     row_at(content.folk(), person.kind()).deals()) {
                    const db::ItemKind& ware = row_at(content.items(), deal.item());
                    if (deal.verb() == verb && (vial ? ware.heals() : ware.refreshes()) > 0)
                        return Market{index, cell_of(person), deal.price()};
                }
            }
        }
        return std::nullopt;
    }

    /// How many more strong vials the bot wants before it meets a guardian: one for each blow that
    /// it expects to take, and a margin.
    std::int64_t vials_wanted() const {
        constexpr std::int64_t margin = 2;
        const db::Gate* gate = guarded_gate();
        if (gate == nullptr || memory.prepared || skill == Skill::novice ||
            !find_market(db::IMPROVE, true))
            return 0;
        const db::EnemyKind& kind = row_at(content.enemies(), gate->guardian() - 1);
        const double turns = kind.health() / std::max(1.0, self.damage() * (self.hit() / 100.0));
        const auto blows =
            static_cast<std::int64_t>(std::clamp(turns * kind.hit() / 100, 0.0, 8.0));
        return std::max<std::int64_t>(0, blows + (skill == Skill::best ? margin : 0) - vials(true));
    }

    /// Whether the bot has a use for an item of `kind`. It leaves spare weapons and keys to others.
    bool wants(const db::ItemKind& kind) const {
        const bool hoards = content.dream() && skill != Skill::novice;
        return kind.damage() > self.damage() || (kind.unlocks() && !has_key()) ||
               (kind.heals() > 0 && (hoards || self.health() < most_health())) ||
               (hoards &&
                (kind.purse() || kind.refreshes() > 0 || amount_of(kind.effects(), "toughen")));
    }

    /// The walk to the nearest of `goals`.
    quest::Flood walk_to(const std::vector<Cell>& goals) const {
        const auto open = [&](Cell each) {
            return each == cell() || (chart.safe(each) && !shunned.contains(each));
        };
        const auto done = [&](Cell each, std::int32_t /*steps*/) { return each == cell(); };
        return quest::flood(chart.size(), goals, open, done);
    }

    /// The cells of the items that are worth the walk.
    std::vector<Cell> prizes() const {
        std::vector<Cell> cells;
        for (const auto& [id, item] : chart.items()) {
            const db::ItemKind& kind = kind_of(item);
            const bool vital = kind.damage() > 0 || kind.unlocks() || item.owner() == self.id();
            const bool needed = vials_wanted() > 0 || amount_of(kind.effects(), "toughen");
            const std::int32_t range = content.dream() ? (needed ? 20 : 5) : 2;
            if (wants(kind) && chart.safe(cell_of(item)) && !shunned.contains(cell_of(item)) &&
                (vital || steps_between(cell_of(item), cell()) <= range))
                cells.push_back(cell_of(item));
        }
        return cells;
    }

    /// The errand of fighting the enemies of the kind `only`, or else any that can be fought.
    Errand hunt(std::optional<std::int32_t> only = std::nullopt) const {
        std::vector<Cell> cells;
        for (const db::Enemy* enemy : enemies) {
            const db::EnemyKind& kind = kind_of(*enemy);
            if (only ? enemy->kind() == *only : !quest::is_rooted(kind) && !kind.boss())
                cells.push_back(cell_of(*enemy));
        }
        return {.walk = walk_to(cells), .hunting = true};
    }

    /// The errand of going to `goal` in the region `to`, if the way there can be opened.
    std::optional<Errand> journey(std::int32_t to, Cell goal) const {
        if (to == self.region()) return Errand{walk_to({goal})};
        const Gates way = way_between(state, self.region(), to);
        const auto needs_key = [](const db::Gate* gate) {
            return gate->locked() && (gate->guardian() == 0 || gate->absent());
        };
        if (way.empty() || (!has_key() && std::ranges::any_of(way, needs_key))) return std::nullopt;
        if (way[0]->guardian() > 0) return hunt(way[0]->guardian() - 1);
        return Errand{.walk = walk_to({cell_of(*way[0])}), .gate = way[0]};
    }

    /// The errand of getting the `missing` strong vials: earning for them, buying or improving.
    Errand prepare(std::int64_t missing) const {
        const std::int64_t plain = std::min(missing, vials(false));
        const Market smith = *find_market(db::IMPROVE, true);
        const std::optional<Market> shop = find_market(db::BUY, true);
        // It walks to another region only with the runes to finish the job there.
        const bool at_smith = smith.region == self.region();
        std::optional<Errand> errand;
        if (plain > 0 && (plain == missing || at_smith) &&
            self.runes() >= smith.price * (at_smith ? 1 : plain)) {
            errand = journey(smith.region, smith.cell);
        } else if (shop && plain < missing) {
            const std::int64_t bill = shop->region == self.region()
                                          ? 2 * shop->price
                                          : (shop->price + smith.price) * (missing - plain);
            if (self.runes() >= bill) errand = journey(shop->region, shop->cell);
        }
        if (errand) return *errand;
        const Errand fight = hunt();
        return fight.walk.reached(cell()) ? fight
                                          : journey(smith.region, smith.cell).value_or(fight);
    }

    /// Whether `each` is ground that heals when it is drunk from.
    bool heals(Cell each) const {
        return amount_of(chart.ground(each).drink(), "heal").has_value();
    }

    /// What to do next: fetch a prize, mend, prepare, make for the way out if it opens, or hunt.
    Errand errand() const {
        if (Errand fetch{walk_to(prizes())}; fetch.walk.reached(cell())) return fetch;
        if (memory.mending) {
            const auto open = [&](Cell each) {
                return chart.safe(each) && !shunned.contains(each);
            };
            const auto water = chart.walk(cell(), open, [&](Cell each) { return heals(each); });
            if (!water.empty()) return {walk_to({water.back()})};
        }
        if (const std::int64_t missing = vials_wanted(); missing > 0) return prepare(missing);
        const auto trader = find_market(db::SELL, false);
        const auto is_flask = [&](const db::Item& item) { return kind_of(item).refreshes() > 0; };
        if (trader && trader->region == self.region() && skill != Skill::novice &&
            carries(is_flask) > 0)
            return {walk_to({trader->cell})};
        const std::optional<Errand> out = journey(outside, {});
        return out ? *out : hunt();
    }

    /// A step that brings `errand` nearer and, unless the bot is `bold`, ends beside no enemy.
    Choice advance(const Errand& errand, bool bold) const {
        const std::int32_t left = errand.walk.steps.at(cell());
        return option(db::MOVE, [&](const db::Option& step) {
            const Cell to = cell_of(step);
            return errand.walk.steps.at(to) < left && chart.safe(to) && !shunned.contains(to) &&
                   (bold || !enemy_within(to, 1)) && !gives_way_at(to);
        });
    }

    /// A deal that is worth a turn: improving or buying a vial that is wanted, or selling a flask.
    Choice deal() const {
        const auto is_vial = [&](const db::Option& each) { return kind_in(each).heals() > 0; };
        const auto is_flask = [&](const db::Option& each) { return kind_in(each).refreshes() > 0; };
        const std::int64_t missing = vials_wanted();
        if (Choice improve = option(db::IMPROVE, is_vial); improve != nullptr && missing > 0)
            return improve;
        if (Choice buy = option(db::BUY, is_vial); buy != nullptr && vials(false) < missing)
            return buy;
        return skill == Skill::novice ? nullptr : option(db::SELL, is_flask);
    }

    /// The best use of a turn with no enemy beside the bot, other than walking.
    Choice chore() const {
        if (Choice take = option(db::PICK_UP, [&](auto& each) { return wants(kind_in(each)); }))
            return take;
        if (Choice trade = deal()) return trade;
        if (memory.mending && heals(cell())) return option(db::DRINK);
        return option(db::CONSUME, [&](const db::Option& each) {
            const std::int64_t gain = most_health() * kind_in(each).heals() / 100;
            return amount_of(kind_in(each).effects(), "toughen") ||
                   (gain > 0 && self.health() + gain <= most_health() &&
                    item_in(each).level() == 0 && vials(false) > vials_wanted());
        });
    }

    /// A strong vial, if the enemies beside the bot could kill it this turn.
    Choice last_resort() const {
        std::int64_t threat = 0;
        for (const db::Enemy* enemy : enemies)
            threat += steps_between(cell_of(*enemy), cell()) == 1 ? kind_of(*enemy).damage() : 0;
        if (self.health() > threat) return nullptr;
        return option(db::CONSUME,
                      [&](const db::Option& each) { return is_strong_vial(item_in(each)); });
    }

    /// The blow to strike: a skill that splashes if that would hit more, or else the first attack.
    Choice blow() const {
        const auto splashes = [&](const db::Option& each) {
            const auto crowd = std::ranges::count_if(enemies, [&](const db::Enemy* enemy) {
                return steps_between(cell_of(*enemy), cell_of(each)) == 1;
            });
            return !each.heading().empty() && kind_in(each).damage() >= self.damage() && crowd > 0;
        };
        Choice slam = skill == Skill::best ? option(db::USE_SKILL, splashes) : nullptr;
        return slam != nullptr ? slam : option(db::ATTACK);
    }

    /// Notes the cells to keep off, and brings the memory up to date.
    void take_stock() {
        const auto shun_round = [&](Cell centre, std::int32_t radius) {
            for (std::int32_t y = -radius; y <= radius; ++y) {
                for (std::int32_t x = -radius; x <= radius; ++x)
                    shunned.insert(centre + Cell{x, y});
            }
        };
        if (self.status() == db::Player::DEAD) memory.prepared = false;
        if (!content.dream()) return;
        const db::Gate* gate = guarded_gate();
        const bool hurt =
            100 * std::int64_t{self.health()} < most_health() * (memory.mending ? 100 : 60);
        const bool at_guardian = gate != nullptr && gate->region() == self.region();
        // Once it has set out it turns back only for want of most of its vials.
        if (!at_guardian && vials(true) < 3) memory.prepared = false;
        memory.prepared = gate != nullptr && vials_wanted() == 0;
        memory.mending = hurt && skill != Skill::novice && !at_guardian;
        for (const db::Enemy* enemy : enemies) {
            if (quest::is_rooted(kind_of(*enemy))) shun_round(cell_of(*enemy), 1);
        }
    }

    /// What to do this turn.
    Choice decide() {
        constexpr std::int32_t patience = 3;
        take_stock();
        const Errand plan = errand();
        const Cell gate = plan.gate != nullptr ? cell_of(*plan.gate) : Cell{-1, -1};
        const Choice attack = blow();
        const bool followed = std::ranges::any_of(enemies, [&](const db::Enemy* enemy) {
            return enemy->mood() == db::Enemy::HUNTING &&
                   steps_between(cell_of(*enemy), cell()) == 1;
        });
        const bool focused =
            carries([](const db::Item& item) { return item.skill_turns() > 0; }) > 0;
        const bool bold = skill == Skill::novice || (content.dream() && memory.waits >= patience);
        const auto is_focus = [&](const db::Option& each) {
            return each.area().empty() && kind_in(each).damage() >= self.damage() / 2;
        };
        const bool braces = !focused && skill == Skill::best && enemy_within(cell(), 2);
        for (const Choice choice :
             {option_at(db::TRAVEL, gate), option_at(db::UNLOCK, gate), last_resort(),
              plan.hunting || followed || memory.mending ? attack : nullptr,
              attack == nullptr ? chore() : nullptr, advance(plan, bold), attack,
              braces ? option(db::USE_SKILL, is_focus) : nullptr}) {
            if (choice != nullptr) return choice;
        }
        return nullptr;
    }
};

}  // namespace

Choice travel_overland(const Situation& situation, Memory& memory) {
    return Overland{situation, memory}.decide();
}

}  // namespace hollowgate::bots::designborne
