// A player's death takes one of the three forms of world.hpp's Death.
#include "server/modes/designborne/death.hpp"

#include "server/modes/designborne/combat.hpp"
#include "server/modes/designborne/gear.hpp"

namespace hollowgate::designborne {
namespace {

/// The spot nearest to `spot` in `quest` that `suits`, over any ground; failing that, `spot`.
Spot nearest_over_all(const Quest& quest, Spot spot, const auto& suits) {
    const auto open = [&](Cell cell) { return !quest.terrain[{spot.region, cell}].solid; };
    const auto stop = [&](Cell cell, std::int32_t /*steps*/) {
        return suits(Spot{spot.region, cell});
    };
    const Cell size = quest.world.regions[spot.region].size();
    return {spot.region, quest::flood(size, {spot.cell}, open, stop).found.value_or(spot.cell)};
}

/// The spot nearest to `spot` in `quest` that is not the Void, so that what lies there can be had.
Spot firm_spot(const Quest& quest, Spot spot) {
    return nearest_over_all(quest, spot, [&](Spot each) { return !quest.terrain[each].deadly; });
}

/// Lays `runes` at `spot` of `quest` as the lost purse of `owner`, or of nobody.
void drop_runes(Quest& quest, Spot spot, std::int32_t runes, Seat owner) {
    const auto kind = kind_where(quest.world.catalogue.items, &ItemKind::purse);
    if (runes == 0 || !kind) return;
    Item& item = quest.add_item(*kind, spot);
    item.runes = runes;
    item.owner = owner;
}

/// Opens the gates of `quest` that the dead `enemy` was the last to guard, or makes them appear.
void release_gates(Quest& quest, const Enemy& enemy) {
    for (std::size_t index = 0; index < quest.gates.size(); ++index) {
        const Gate& gate = quest.world.gates[index];
        GateState& state = quest.gates[index];
        if (gate.guardian != enemy.kind || gate.spot.region != enemy.spot.region) continue;
        const auto guards = [&](const Enemy& other) {
            return other.health > 0 && other.kind == enemy.kind &&
                   other.spot.region == enemy.spot.region;
        };
        if (std::ranges::any_of(quest.enemies, guards)) continue;
        if (!gate.appears && std::exchange(state.locked, false))
            quest.witness(enemy.spot, Event::UNLOCKED, fmt::format("The {} opened.", gate.name));
        if (state.spot) continue;
        const Spot spot = nearest_over_all(quest, enemy.spot, [&](Spot each) {
            return quest.vacant(each) && quest.terrain.at(each) != Ground::gate &&
                   std::ranges::count(quest.items, each, &Item::spot) == 0;
        });
        state.spot = spot;
        quest.terrain.change(spot, Ground::gate);
        quest.witness(spot, Event::UNLOCKED, fmt::format("The {} appeared.", gate.name));
    }
}

/// Counts a kill for `victor` of `quest`, and gives them what their traits take from it.
void reward(Quest& quest, Player& victor) {
    ++victor.kills;
    if (!victor.awake()) return;
    const Traits traits = traits_of(quest, victor);
    heal(quest, victor, traits[Trait::leech]);
    victor.stamina = std::min(quest.rules.stamina, victor.stamina + traits[Trait::second_wind]);
}

/// Has the dead `enemy` of `quest` hurt those beside it, if `victor` has the trait for that.
void burst(Quest& quest, const Enemy& enemy, Player& victor) {
    const std::int32_t damage = traits_of(quest, victor)[Trait::burst];
    if (damage == 0) return;
    for (const Cell way : eight_ways) {
        const Spot spot = enemy.spot + way;
        quest.flash(Flash::BLAST, spot, enemy.spot.cell, quest.kind_of(enemy).guise.colour);
        hurt(quest, {.enemy = quest.enemy_at(spot)}, damage, {{&victor}, "burst"});
    }
}

}  // namespace

void defeat(Quest& quest, Enemy& enemy, Player* victor) {
    const EnemyKind& kind = quest.kind_of(enemy);
    const std::optional<Kind> stolen = enemy.loot;
    quest.remove(enemy);
    release_gates(quest, enemy);
    const Spot spot = nearest_over_all(quest, enemy.spot, [&](Spot each) {
        return !quest.terrain[each].deadly && !quest.blocked(each);
    });
    std::string loot;
    const auto drop = [&](Kind item) {
        loot +=
            (loot.empty() ? " It dropped: " : ", ") + name_of(quest, quest.add_item(item, spot));
    };
    for (const auto& [item, chance] : kind.drops) {
        if (quest.random.chance(chance)) drop(item);
    }
    if (stolen) drop(*stolen);
    drop_runes(quest, spot, kind.runes, Seat::none);
    if (!loot.empty()) loot += '.';
    if (victor == nullptr)
        return quest.witness(enemy.spot, Event::KILL, fmt::format("The {} died.", kind.guise.name));
    reward(quest, *victor);
    quest.note(*victor, Event::KILL, fmt::format("defeated the {}.{}", kind.guise.name, loot),
               enemy.spot.cell);
    burst(quest, enemy, *victor);
}

void swallow(Quest& quest, Enemy& enemy, Player* victor) {
    const std::string& name = quest.kind_of(enemy).guise.name;
    const bool lured = enemy.target != Seat::none;
    quest.remove(enemy);
    if (victor != nullptr) {
        reward(quest, *victor);
        quest.note(*victor, Event::KILL, fmt::format("gave the {} to the Void.", name),
                   enemy.spot.cell);
    } else if (lured) {
        quest.witness(enemy.spot, Event::KILL, fmt::format("The Void took the {}.", name));
    }
    release_gates(quest, enemy);
}

void kill(Quest& quest, Player& player, std::string_view how) {
    player.health = player.scars = 0;
    player.status = pb::designborne::Player::DEAD;
    player.conditions = {};
    player.choice.reset();
    player.epitaph = how;
    ++player.deaths;
    if (quest.world.death == Death::final) spill(quest, player);
    if (quest.world.death == Death::dream) {
        std::erase_if(quest.items, [&](const Item& item) { return item.owner == player.seat; });
        drop_runes(quest, firm_spot(quest, player.spot), std::exchange(player.runes, 0),
                   player.seat);
    }
    quest.note(player, Event::DEATH, fmt::format("{}.", how));
}

void spill(Quest& quest, const Player& player) {
    if (quest.terrain[player.spot].deadly)
        std::erase_if(quest.items, [&](const Item& item) { return item.holder == player.seat; });
    for (Item& item : quest.items) {
        if (item.holder == player.seat) item.pass_to(Seat::none, player.spot);
    }
}

bool may_concede(const Quest& quest, const Player& player) {
    if (!player.dead() || player.away || quest.world.death == Death::dream || quest.escapes > 0)
        return false;
    bool awaited = false;
    for (const auto& [seat, other] : quest.players) {
        if (other.dead() || other.withdrawn) continue;
        if (!other.away) return false;
        awaited = true;
    }
    return awaited;
}

void end_dream(Quest& quest) {
    for (Enemy& enemy : quest.enemies) {
        if (enemy.health == 0) continue;
        enemy.health = quest.kind_of(enemy).health;
        enemy.extra_health = 0;
        enemy.target = Seat::none;
        if (enemy.raised) quest.remove(enemy);
    }
    for (std::size_t index = 0; index < quest.gates.size(); ++index) {
        const Gate& gate = quest.world.gates[index];
        GateState& state = quest.gates[index];
        const bool has_lock = !gate.open && (!gate.guardian || gate.appears);
        if (has_lock && state.spot && !quest.taken(*state.spot)) state.locked = true;
    }
}

}  // namespace hollowgate::designborne
