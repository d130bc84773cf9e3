// In its turn an enemy first looks about, and then releases what it wound up or tries its
// behaviours. Noticing a player takes the whole turn, so that the player can answer it.
#include "server/modes/designborne/enemies.hpp"

#include "server/modes/designborne/behaviours/list.hpp"
#include "server/modes/designborne/gear.hpp"
#include "server/modes/designborne/sight.hpp"
#include "server/modes/designborne/weather.hpp"

namespace hollowgate::designborne {
namespace {

/// The nearest player whom `enemy` sees in `quest`; null if there is none.
Player* nearest_seen(Quest& quest, const Enemy& enemy) {
    Player* nearest = nullptr;
    std::int32_t range = quest.kind_of(enemy).sight;
    for (auto& [seat, player] : quest.players) {
        const std::int32_t distance = steps_between(player.spot.cell, enemy.spot.cell);
        if (player.awake() && player.spot.region == enemy.spot.region && distance <= range &&
            clear_line(quest, enemy.spot, player.spot.cell)) {
            nearest = &player;
            range = distance - 1;
        }
    }
    return nearest;
}

/// The player whom `enemy` is after in `quest`; null if they are no longer in its region.
Player* target_of(Quest& quest, const Enemy& enemy) {
    const auto found = quest.players.find(enemy.target);
    const bool there = found != quest.players.end() && found->second.awake() &&
                       found->second.spot.region == enemy.spot.region;
    return there ? &found->second : nullptr;
}

/// Gives the unaware `enemy` of `quest` its chance to notice `player`, and says whether it did.
bool notices(Quest& quest, Enemy& enemy, const Player& player) {
    constexpr Percent watchfulness = 55;
    const EnemyKind& kind = quest.kind_of(enemy);
    const Percent chance = std::max(10, watchfulness - traits_of(quest, player)[Trait::stealth]);
    if (!kind.boss && !quest.random.chance(chance)) return false;
    rouse(quest, enemy, player);
    quest.witness(enemy.spot, Event::ALERT, fmt::format("The {} stirred.", kind.guise.name));
    return true;
}

/// Has a follower, `enemy` of `quest`, take a player beside it for its target.
void latch_on(Quest& quest, Enemy& enemy) {
    if (first_of<behaviour::Follow>(quest.kind_of(enemy).behaviours) == nullptr) return;
    for (const Cell way : eight_ways) {
        if (const Seat seat = quest.player_at(enemy.spot + way); seat != Seat::none)
            enemy.target = seat;
    }
}

/// Has `enemy` of `quest` grow to match the party in its region, if it is a kind that does. It does
/// not shrink again, so that nothing is gained by stepping out.
void match_party(const Quest& quest, Enemy& enemy) {
    const EnemyKind& kind = quest.kind_of(enemy);
    if (kind.party_health == 0) return;
    Percent share = -kind.party_health;
    for (const auto& [seat, player] : quest.players)
        share += player.awake() && player.spot.region == enemy.spot.region ? kind.party_health : 0;
    const std::int32_t gain = std::max(0, share_of(kind.health, share) - enemy.extra_health);
    enemy.extra_health += gain;
    enemy.health += gain;
}

/// Has `enemy` take its turn in `quest`.
void take_turn(Quest& quest, Enemy& enemy) {
    const EnemyKind& kind = quest.kind_of(enemy);
    const Player* seen = kind.sight > 0 && !enemy.lurking ? nearest_seen(quest, enemy) : nullptr;
    if (enemy.target == Seat::none) {
        if (seen != nullptr && notices(quest, enemy, *seen)) return;
    } else if (seen != nullptr) {
        rouse(quest, enemy, *seen);
    } else if (kind.sight > 0 && --enemy.patience <= 0) {
        enemy.target = Seat::none;
    }
    latch_on(quest, enemy);
    Player* const target = target_of(quest, enemy);
    if (target == nullptr) enemy.target = Seat::none;
    if (target != nullptr) match_party(quest, enemy);

    EnemyTurn turn{quest, enemy, target, target != nullptr && target == seen, 0};
    if (const auto wound_up = std::exchange(enemy.winding, std::nullopt)) {
        turn.index = *wound_up;
        const auto release = [&](const auto& behaviour) {
            if constexpr (requires { behaviour.release(turn); }) behaviour.release(turn);
        };
        std::visit(release, kind.behaviours[turn.index]);
        return enemy.marks.clear();
    }
    for (const Behaviour& behaviour : kind.behaviours) {
        if (std::visit([&](const auto& each) { return each.act(turn); }, behaviour)) return;
        ++turn.index;
    }
}

}  // namespace

std::optional<Spot> EnemyTurn::pick_neighbour(const std::function<bool(Spot)>& suits) const {
    std::array<Spot, eight_ways.size()> found;
    std::int32_t count = 0;
    for (const Cell way : eight_ways) {
        if (suits(enemy.spot + way)) found[count++] = enemy.spot + way;
    }
    if (count == 0) return std::nullopt;
    return found[quest.random.below(count)];
}

void EnemyTurn::wind_up(std::vector<Cell> marks, std::string_view does) const {
    enemy.winding = index;
    enemy.marks = std::move(marks);
    quest.witness(enemy.spot, Event::ALERT,
                  fmt::format("The {} {}.", quest.kind_of(enemy).guise.name, does));
}

void move_enemies(Quest& quest) {
    // Those who are summoned meanwhile act only from the next turn on.
    const std::size_t count = quest.enemies.size();
    for (std::size_t index = 0; index < count; ++index) {
        Enemy& enemy = quest.enemies[index];
        if (enemy.health == 0 || !is_active(quest, enemy.spot.region)) continue;
        const std::int32_t rain = influence_on(quest, enemy.kind, enemy.spot.region).heals;
        if (rain > 0) enemy.health = std::min(quest.most_health(enemy), enemy.health + rain);
        if (enemy.conditions[Condition::stunned] == 0) take_turn(quest, enemy);
    }
}

void raise_enemies(Quest& quest) {
    for (std::int32_t index = 0; index < std::ssize(quest.world.regions); ++index) {
        const Region& region = quest.world.regions[index];
        if (!is_active(quest, index)) continue;
        for (const Cell cell : region.spawners) {
            if (std::ssize(quest.enemies) >= quest.rules.max_enemies) return;
            const GroundKind& ground = quest.terrain[{index, cell}];
            if (!ground.raises && ground.code != Ground::graveyard) continue;
            const Kind kind = ground.raises.value_or(region.raises);
            const Percent chance = share_of(quest.world.catalogue.enemies[kind].raise,
                                            influence_on(quest, kind, index).raise);
            if (quest.random.chance(chance) && !quest.taken({index, cell}) &&
                (ground.most == 0 || quest.count_raised(kind, index) < ground.most))
                quest.add_enemy(kind, {index, cell}).raised = true;
        }
    }
}

bool is_active(const Quest& quest, std::int32_t region) {
    return !quest.world.descent || std::ranges::any_of(quest.players, [&](const auto& entry) {
        return entry.second.awake() && entry.second.spot.region == region;
    });
}

bool is_fleeing(const Quest& quest, const Enemy& enemy) {
    const EnemyKind& kind = quest.kind_of(enemy);
    const auto* flee = first_of<behaviour::Flee>(kind.behaviours);
    return flee != nullptr && enemy.target != Seat::none &&
           (enemy.loot || enemy.health <= share_of(quest.most_health(enemy), flee->below));
}

}  // namespace hollowgate::designborne
