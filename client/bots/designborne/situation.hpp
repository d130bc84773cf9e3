// One turn as the bot sees it, and the questions that all of its tactics ask.
#pragma once

#include <set>

#include "client/bots/bot.hpp"
#include "common/modes/designborne/chart.hpp"

namespace hollowgate::bots::designborne {

namespace db = pb::designborne;
using quest::cell_of;
using quest::Gates;
using quest::outside;
using quest::steps_between;
using quest::way_between;

using Choice = const db::Option*;  ///< One of the bot's options; null for none.

/// The first of `choices` that is one; null if none is.
inline Choice first_choice(std::initializer_list<Choice> choices) {
    const auto* found = std::ranges::find_if(choices, std::identity());
    return found == choices.end() ? nullptr : *found;
}

/// The amount of the one of `effects` called `name`; nothing if there is none.
inline std::optional<std::int64_t> amount_of(const Rows<db::Effect>& effects,
                                             std::string_view name) {
    const auto found = std::ranges::find(effects, name, &db::Effect::name);
    return found == effects.end() ? std::nullopt : std::optional<std::int64_t>(found->amount());
}

/// What the bot has to go by.
struct Situation {
    const db::Content& content;             ///< The world.
    const db::State& state;                 ///< The quest.
    const db::Player& self;                 ///< The bot's player.
    const quest::Chart& chart;              ///< Of its region.
    Skill skill;                            ///< How well it is to play.
    std::vector<Choice> options;            ///< Its own.
    std::vector<const db::Enemy*> enemies;  ///< Those of its region that the party sees.
    const db::Player* leader = nullptr;     ///< The person whom it keeps company, if any.
    bool person_down = false;               ///< Whether a person lies dead in its region.

    /// Where the bot stands.
    Cell cell() const { return cell_of(self); }

    /// Its most hit points.
    std::int64_t most_health() const { return quest::most_health(state, self); }

    /// What `enemy` is.
    const db::EnemyKind& kind_of(const db::Enemy& enemy) const {
        return row_at(content.enemies(), enemy.kind());
    }

    /// What `item` is.
    const db::ItemKind& kind_of(const db::Item& item) const {
        return row_at(content.items(), item.kind());
    }

    /// The item of `option`; an empty one if it has none.
    const db::Item& item_in(const db::Option& option) const {
        return row_or_empty(state.items(), option.item());
    }

    /// What that item is, or what is to be bought.
    const db::ItemKind& kind_in(const db::Option& option) const {
        if (option.verb() == db::BUY) return row_at(content.items(), option.item());
        return option.item() == 0 ? db::ItemKind::default_instance() : kind_of(item_in(option));
    }

    /// The first of the bot's options with `verb` that `suits`.
    Choice option(db::Verb verb, const std::function<bool(const db::Option&)>& suits = {}) const {
        const auto found = std::ranges::find_if(
            options, [&](Choice each) { return each->verb() == verb && (!suits || suits(*each)); });
        return found == options.end() ? nullptr : *found;
    }

    /// The same, at `target`.
    Choice option_at(db::Verb verb, Cell target) const {
        return option(verb, [&](const db::Option& each) { return cell_of(each) == target; });
    }

    /// How many of the items that the bot carries `suit`.
    std::int64_t carries(const std::function<bool(const db::Item&)>& suit) const {
        return std::ranges::count_if(state.items(), [&](const db::Item& item) {
            return item.holder() == self.id() && suit(item);
        });
    }

    /// The enemy at `target`; null if there is none.
    const db::Enemy* enemy_at(Cell target) const {
        const auto found = std::ranges::find_if(
            enemies, [&](const db::Enemy* enemy) { return cell_of(*enemy) == target; });
        return found == enemies.end() ? nullptr : *found;
    }

    /// Whether an enemy stands within `range` steps of `target`.
    bool enemy_within(Cell target, std::int32_t range) const {
        return std::ranges::any_of(enemies, [&](const db::Enemy* enemy) {
            return steps_between(cell_of(*enemy), target) <= range;
        });
    }

    /// The first step of the shortest safe walk to a cell that `is_goal`.
    Choice step_to(const std::function<bool(Cell)>& is_goal) const;

    /// The same, to within `range` steps of `target`.
    Choice step_beside(Cell target, std::int32_t range = 1) const {
        return step_to([&](Cell each) { return steps_between(each, target) <= range; });
    }

    /// Whether a player to whom the bot gives way stands at `target`: its leader, or one in an
    /// earlier seat who is not idle. Two bots that want one cell would swap places for ever.
    bool gives_way_at(Cell target) const {
        return std::ranges::any_of(state.players(), [&](const db::Player& other) {
            return other.status() == db::Player::AWAKE && other.region() == self.region() &&
                   cell_of(other) == target &&
                   (&other == leader || (other.id() < self.id() && other.acted() >= self.acted()));
        });
    }
};

/// Whether enemies of `kind` have the behaviour `name`.
inline bool does(const db::EnemyKind& kind, std::string_view name) {
    return std::ranges::count(kind.behaviours(), name) > 0;
}

/// What the bot remembers from turn to turn.
struct Memory {
    std::int32_t waits = 0;      ///< How many turns running it has waited.
    std::int32_t dodges = 0;     ///< How often it has stepped aside since it last fought back.
    std::optional<Cell> quarry;  ///< Where it last saw the enemy that it was going for.
    std::int32_t region = 0;     ///< Where that was.
    bool mending = false;        ///< Whether it is drinking itself back to health.
    bool prepared = false;       ///< Whether it has set out for a guardian since it last died.
    std::optional<pb::Place> sent_to;  ///< Where a person has sent it, until it is there.
    std::int32_t holding = 0;          ///< For how many more turns it stays where it was sent.
    std::set<std::int32_t> passed;     ///< The ids of items that its leader has stood by, and left.
    std::set<Cell> searched;           ///< What it has seen in this round of seeking a guardian.
};

/// What to do in `situation`, in a world that is all in sight; see overland.cpp.
Choice travel_overland(const Situation& situation, Memory& memory);

/// What to do in `situation`, in the dark; see delving.cpp.
Choice delve(const Situation& situation, Memory& memory);

/// What to do in `situation`, which has a leader, in any world; see escort.cpp.
Choice escort(const Situation& situation, Memory& memory);

/// The best blow, skill, draught or sidestep in `situation`; null if the bot had
/// better walk or wait. See skirmish.cpp.
Choice skirmish(const Situation& situation);

/// Whether an enemy of `situation` has marked `cell` for a blow that stepping away avoids.
bool is_marked(const Situation& situation, Cell cell);

}  // namespace hollowgate::bots::designborne
