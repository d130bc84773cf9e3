// Proposes every action that might be legal, and lets check_action decide.
#include "server/modes/designborne/menu.hpp"

#include <set>

#include "server/modes/designborne/actions.hpp"

namespace hollowgate::designborne {
namespace {

/// The compass point of the way from `player` to the neighbouring `cell`.
std::string_view way_to(const Player& player, Cell cell) {
    constexpr std::array names{"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
    return names.at(std::ranges::find(eight_ways, cell - player.spot.cell) - eight_ways.begin());
}

/// Adds to `actions` each attack of `player`, who carries `pack`, in `quest`: the best weapon
/// first.
void propose_attacks(const Quest& quest, const Player& player, std::vector<const Item*> pack,
                     std::vector<Action>& actions) {
    pack.insert(best_weapon(quest, player) != nullptr ? pack.end() : pack.begin(), nullptr);
    for (const Item* weapon : pack) {
        for (const Cell way : eight_ways) {
            if (quest.enemy_at(player.spot + way))
                actions.push_back(
                    {Verb::ATTACK, player.spot.cell + way, weapon != nullptr ? weapon->id : 0});
        }
    }
}

/// Adds to `actions` what `player` might do with the gates and the items within reach in `quest`.
void propose_finds(const Quest& quest, const Player& player, std::vector<Action>& actions) {
    for (const Gate& gate : quest.world.gates) {
        if (gate.spot.region != player.spot.region ||
            steps_between(gate.spot.cell, player.spot.cell) > 1)
            continue;
        actions.push_back({quest.blocked(gate.spot) ? Verb::UNLOCK : Verb::TRAVEL, gate.spot.cell});
    }
    std::set<Kind> kinds;
    for (const Item& item : quest.items) {
        if (item.holder == Seat::none && item.spot == player.spot && kinds.insert(item.kind).second)
            actions.push_back({Verb::PICK_UP, {}, item.id});
    }
}

/// The words for doing `verb` with `item` in `quest`.
Wording item_wording(const Quest& quest, Verb verb, const Item& item) {
    const ItemKind& kind = quest.kind_of(item);
    const std::string& name = kind.guise.name;
    if (verb == Verb::PICK_UP) return {"Pick up " + name};
    if (verb == Verb::DROP) return {"Drop " + name};
    if (verb == Verb::CONSUME) {
        return {"Consume " + name,
                kind.heals > 0
                    ? fmt::format("+{} HP", share_of(quest.rules.health, kind.heals))
                    : fmt::format("+{} stamina", share_of(quest.rules.stamina, kind.refreshes))};
    }
    const Skill& skill = quest.world.catalogue.skills[*kind.skill];
    return {fmt::format("{} with {}", skill.name, name),
            fmt::format("{} stamina", share_of(quest.rules.stamina, skill.cost))};
}

}  // namespace

std::vector<Action> legal_actions(const Quest& quest, const Player& player) {
    if (player.status == pb::designborne::Player::DORMANT) return {Action{}};
    if (!player.awake()) return {};
    const std::vector<const Item*> pack = pack_of(quest, player);
    std::vector<Action> actions;
    propose_attacks(quest, player, pack, actions);
    propose_finds(quest, player, actions);
    for (const Verb verb : {Verb::USE_SKILL, Verb::CONSUME, Verb::DROP}) {
        for (const Item* item : pack) actions.push_back({verb, {}, item->id});
    }
    actions.push_back({Verb::WAIT});
    for (const Cell way : eight_ways) actions.push_back({Verb::MOVE, player.spot.cell + way});
    std::erase_if(actions, [&](Action action) { return !check_action(quest, player, action); });
    return actions;
}

Wording wording_of(const Quest& quest, const Player& player, Action action) {
    const World& world = quest.world;
    const Item* item = find_item(quest, action.item);
    const auto gate = [&]() -> const Gate& {
        return world.gates[world.gate_at({player.spot.region, action.cell})];
    };
    switch (action.verb) {
        case Verb::WAIT: return {player.awake() ? "Wait" : "Wake up"};
        case Verb::MOVE: return {fmt::format("Move {}", way_to(player, action.cell))};
        case Verb::ATTACK: {
            const Blow blow = blow_of(quest, item);
            return {fmt::format("Attack {} with {}", way_to(player, action.cell),
                                item != nullptr ? quest.kind_of(*item).guise.name : "limbs"),
                    fmt::format("{}, {}%", blow.damage, blow.hit)};
        }
        case Verb::UNLOCK: return {"Unlock the " + gate().name};
        case Verb::TRAVEL:
            return {gate().arrival ? "Travel to the " + world.regions[gate().arrival->region].name
                                   : "Travel out by the " + gate().name};
        default: return item_wording(quest, action.verb, *item);
    }
}

}  // namespace hollowgate::designborne
