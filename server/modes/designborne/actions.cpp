// Hands each question to the rule of the action's verb.
#include "server/modes/designborne/actions.hpp"

#include "server/modes/designborne/death.hpp"
#include "server/modes/designborne/descent.hpp"
#include "server/modes/designborne/verbs/attack.hpp"
#include "server/modes/designborne/verbs/buy.hpp"
#include "server/modes/designborne/verbs/choose.hpp"
#include "server/modes/designborne/verbs/consume.hpp"
#include "server/modes/designborne/verbs/drink.hpp"
#include "server/modes/designborne/verbs/drop.hpp"
#include "server/modes/designborne/verbs/improve.hpp"
#include "server/modes/designborne/verbs/move.hpp"
#include "server/modes/designborne/verbs/pick_up.hpp"
#include "server/modes/designborne/verbs/rest.hpp"
#include "server/modes/designborne/verbs/revive.hpp"
#include "server/modes/designborne/verbs/sell.hpp"
#include "server/modes/designborne/verbs/talk.hpp"
#include "server/modes/designborne/verbs/throw.hpp"
#include "server/modes/designborne/verbs/travel.hpp"
#include "server/modes/designborne/verbs/unlock.hpp"
#include "server/modes/designborne/verbs/use_skill.hpp"
#include "server/modes/designborne/verbs/wait.hpp"

namespace hollowgate::designborne {
namespace {

/// All that there is to a verb; see verbs/verb.hpp.
struct VerbRule {
    Verb verb;                                 ///< Which.
    Takes takes;                               ///< The parts of an action that count.
    void (*propose)(Menu&);                    ///< Adds each such action that might be legal.
    Result<> (*check)(const Attempt&);         ///< Says whether one is, or why not.
    void (*perform)(Quest&, Player&, Action);  ///< Does a legal one.
    Wording (*word)(const Attempt&);           ///< Words a legal one.
};

/// The rule that the struct `T` spells out.
template <class T>
constexpr VerbRule rule_of{T::verb, T::takes, T::propose, T::check, T::perform, T::word};

// clang-format off
/// Every verb, in the order of a menu.
constexpr std::array verb_rules{
    rule_of<verb::Choose>,
    rule_of<verb::Revive>,
    rule_of<verb::Attack>,
    rule_of<verb::Unlock>,
    rule_of<verb::Travel>,
    rule_of<verb::Talk>,
    rule_of<verb::Buy>,
    rule_of<verb::Sell>,
    rule_of<verb::Improve>,
    rule_of<verb::PickUp>,
    rule_of<verb::UseSkill>,
    rule_of<verb::Throw>,
    rule_of<verb::Consume>,
    rule_of<verb::Drink>,
    rule_of<verb::Drop>,
    rule_of<verb::Rest>,
    rule_of<verb::Wait>,
    rule_of<verb::Move>,
};
// clang-format on

/// The rule of `verb`; null if there is no such verb.
const VerbRule* rule_for(Verb verb) {
    const auto* found = std::ranges::find(verb_rules, verb, &VerbRule::verb);
    return found == verb_rules.end() ? nullptr : found;
}

}  // namespace

std::string Attempt::bearing() const {
    constexpr std::array names{"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
    const Cell off = action.cell - player.spot.cell;
    if (const auto* way = std::ranges::find(eight_ways, off); way != eight_ways.end())
        return names.at(way - eight_ways.begin());
    const auto part = [](std::int32_t steps, char less, char more) {
        return steps == 0 ? "" : fmt::format("{}{}", std::abs(steps), steps < 0 ? less : more);
    };
    return part(off.y, 'N', 'S') + part(off.x, 'W', 'E');
}

Action intent_of(const Quest& quest, const Player& player, Action action) {
    const Spot target{player.spot.region, action.cell};
    // Only a step to a neighbour is looked into, or the refusal would tell of enemies in the dark.
    const bool steps = action.verb == Verb::MOVE && Attempt{quest, player, action}.within(1);
    if (steps && quest.enemy_at(target) != nullptr) {
        const Item* weapon = best_weapon(quest, player);
        return {Verb::ATTACK, action.cell, weapon != nullptr ? weapon->id : 0};
    }
    if (steps && quest.world.folk_at(target) != nullptr) return {Verb::TALK, action.cell};
    const VerbRule* rule = rule_for(action.verb);
    if (rule == nullptr) return action;
    const auto takes = [&](Takes part) {
        return rule->takes == part || rule->takes == Takes::both;
    };
    return {action.verb, takes(Takes::cell) ? action.cell : Cell{},
            takes(Takes::item) ? action.item : 0};
}

Result<> check_action(const Quest& quest, const Player& player, Action action) {
    const VerbRule* rule = rule_for(action.verb);
    if (rule == nullptr) return fail("There is no such action.");
    if (action.verb != Verb::CHOOSE && lacks_origin(quest, player))
        return fail("Choose an origin first.");
    if (action.verb != Verb::WAIT && player.conditions[Condition::stunned] > 0)
        return fail("You are stunned, and can only wait.");
    return rule->check({quest, player, action});
}

void perform(Quest& quest, Player& player, Action action) {
    rule_for(action.verb)->perform(quest, player, action);
}

std::vector<Action> legal_actions(const Quest& quest, const Player& player) {
    Menu menu{quest, player};
    if (lacks_origin(quest, player)) {
        verb::Choose::propose(menu);
    } else if (player.awake()) {
        menu.pack = pack_of(quest, player);
        for (const VerbRule& rule : verb_rules) rule.propose(menu);
        std::erase_if(menu.actions,
                      [&](Action action) { return !check_action(quest, player, action); });
    } else if (player.status == pb::designborne::Player::DORMANT ||
               (player.dead() && quest.world.death == Death::dream) || may_concede(quest, player)) {
        verb::Wait::propose(menu);
    }
    return std::move(menu.actions);
}

Wording wording_of(const Quest& quest, const Player& player, Action action) {
    return rule_for(action.verb)->word({quest, player, action});
}

}  // namespace hollowgate::designborne
