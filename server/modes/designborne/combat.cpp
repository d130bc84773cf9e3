// Every loss of health goes through hurt(), and every move through move_to().
#include "server/modes/designborne/combat.hpp"

#include "server/modes/designborne/death.hpp"
#include "server/modes/designborne/gear.hpp"
#include "server/modes/designborne/powers.hpp"
#include "server/modes/designborne/weather.hpp"

namespace hollowgate::designborne {
namespace {

/// Has one of the wards of `player` in `quest` undo the wound that has just left them no health.
void use_ward(Quest& quest, Player& player) {
    constexpr std::int32_t gold = 0xFFB440;
    ++player.wards_used;
    const std::int32_t gain = heal(quest, player, std::max(1, most_health(quest, player) / 3));
    quest.note(player, Event::RESTORE, "cheated death, and a ward broke.", std::nullopt, gain);
    quest.flash(Flash::BLESSING, player.spot, player.spot.cell, gold);
}

/// Has `player` of `quest` lose `damage` to `cause`.
void hurt_player(Quest& quest, Player& player, std::int32_t damage, const Cause& cause) {
    const Traits traits = traits_of(quest, player);
    Enemy* const enemy = cause.by.enemy;
    if (enemy != nullptr) damage = std::max(1, damage - traits[Trait::armour]);
    player.health = std::max(0, player.health - damage);
    if (quest.world.rest) player.scars += share_of(damage, quest.world.rest->scars);
    fit_health(quest, player);
    quest.note(player, Event::WOUND, fmt::format("took {} from the {}.", damage, cause.name),
               cause.from, damage);
    if (player.health == 0 && player.wards_used < traits[Trait::wards]) use_ward(quest, player);
    if (player.health == 0) return kill(quest, player, fmt::format("fell to the {}", cause.name));
    // This turn counts down too, so it loses two.
    if (enemy != nullptr && traits[Trait::chill] > 0 && quest.random.chance(traits[Trait::chill]))
        afflict(quest, cause.by, Condition::stunned, 3);
    if (enemy != nullptr && traits[Trait::thorns] > 0 &&
        steps_between(enemy->spot.cell, player.spot.cell) == 1)
        hurt(quest, {.enemy = enemy}, traits[Trait::thorns], {{&player}, "thorns"});
}

/// Has `enemy` of `quest` lose `damage` to `cause`.
void hurt_enemy(Quest& quest, Enemy& enemy, std::int32_t damage, const Cause& cause) {
    const std::string& name = quest.kind_of(enemy).guise.name;
    Player* const player = cause.by.player;
    enemy.health = std::max(0, enemy.health - damage);
    enemy.lurking = false;
    if (player != nullptr && cause.name.empty()) {
        quest.note(*player, Event::HIT, fmt::format("hit the {} for {}.", name, damage),
                   enemy.spot.cell, damage);
    } else {
        quest.witness(enemy.spot, Event::HARM,
                      fmt::format("The {} took {} from the {}.", name, damage, cause.name), damage);
    }
    if (enemy.health == 0) return defeat(quest, enemy, player);
    if (player != nullptr) rouse(quest, enemy, *player);
}

}  // namespace

Actor actor_at(Quest& quest, Spot spot) {
    const Seat seat = quest.player_at(spot);
    return seat != Seat::none ? Actor{&quest.players.at(seat)}
                              : Actor{nullptr, quest.enemy_at(spot)};
}

Cause cause_of(const Quest& quest, Enemy& enemy) {
    const EnemyKind& kind = quest.kind_of(enemy);
    const Percent rage = enemy.conditions[Condition::enraged] > 0 ? 150 : 100;
    const Percent weather = influence_on(quest, enemy.kind, enemy.spot.region).damage;
    return {.by = {.enemy = &enemy},
            .name = kind.guise.name,
            .from = enemy.spot.cell,
            .blow = {share_of(share_of(kind.blow.damage, weather), rage), kind.blow.hit},
            .colour = kind.guise.colour};
}

std::int32_t damage_to(const Quest& quest, const Player& player, const Enemy& enemy,
                       std::int32_t damage) {
    using enum Condition;
    const Traits traits = traits_of(quest, player);
    const Conditions& has = enemy.conditions;
    const bool unaware = quest.kind_of(enemy).sight > 0 && enemy.target == Seat::none;
    const bool flanked = std::ranges::any_of(eight_ways, [&](Cell way) {
        const Seat seat = quest.player_at(enemy.spot + way);
        return seat != Seat::none && seat != player.seat;
    });
    Percent share = 100;
    if (unaware || has[stunned] + has[rooted] > 0) share += traits[Trait::ambush];
    if (has[burning] + has[poisoned] > 0) share += traits[Trait::cruelty];
    if (flanked) share += traits[Trait::flank];
    return share_of(damage, share);
}

bool strike(Quest& quest, Actor victim, const Cause& cause) {
    Player* const striker = victim.enemy != nullptr ? cause.by.player : nullptr;
    if (quest.random.chance(cause.blow.hit)) {
        if (striker == nullptr) {
            hurt(quest, victim, cause.blow.damage, cause);
        } else {
            hurt(quest, victim, damage_to(quest, *striker, *victim.enemy, cause.blow.damage),
                 {cause.by});
        }
        return true;
    }
    if (victim.player != nullptr) {
        quest.note(*victim.player, Event::DODGE, fmt::format("dodged the {}.", cause.name),
                   cause.from);
    } else if (striker != nullptr) {
        quest.note(*striker, Event::MISS,
                   fmt::format("missed the {}.", quest.kind_of(*victim.enemy).guise.name),
                   victim.spot().cell);
        rouse(quest, *victim.enemy, *striker);
    }
    return false;
}

void hurt(Quest& quest, Actor victim, std::int32_t damage, const Cause& cause) {
    if (!victim.present()) return;
    if (victim.conditions()[Condition::warded] > 0) damage = share_of(damage, 50);
    if (victim.player != nullptr) return hurt_player(quest, *victim.player, damage, cause);
    hurt_enemy(quest, *victim.enemy, damage, cause);
}

std::int32_t heal(Quest& quest, Player& player, std::int32_t amount) {
    const std::int32_t gain = std::min(amount, most_health(quest, player) - player.health);
    player.health += gain;
    player.scars = std::max(0, player.scars - gain);
    return gain;
}

void afflict(Quest& quest, Actor victim, Condition condition, std::int32_t turns) {
    if (!victim.present()) return;
    Enemy* const enemy = victim.enemy;
    if (condition == Condition::burning) {
        const bool proof = enemy != nullptr
                               ? quest.kind_of(*enemy).fireproof
                               : traits_of(quest, *victim.player)[Trait::fireproof] > 0;
        if (proof || quest.terrain[victim.spot()].douses) return;
    }
    if (enemy != nullptr && (condition == Condition::stunned || condition == Condition::rooted)) {
        if (quest.kind_of(*enemy).boss) return;
        enemy->winding.reset();
        enemy->marks.clear();
    }
    std::int32_t& left = victim.conditions()[condition];
    if (left == 0 && victim.player != nullptr) {
        quest.note(*victim.player, Event::NOTE,
                   fmt::format("became {}.", condition_names[static_cast<std::size_t>(condition)]));
    }
    left = std::max(left, turns);
}

void rouse(const Quest& quest, Enemy& enemy, const Player& player) {
    constexpr std::int32_t patience = 12;
    if (quest.kind_of(enemy).sight == 0 || enemy.health == 0) return;
    enemy.target = player.seat;
    enemy.goal = player.spot.cell;
    enemy.patience = patience;
}

void gather_runes(Quest& quest, Player& player) {
    std::int64_t found = 0;
    std::erase_if(quest.items, [&](const Item& item) {
        const bool taken = item.runes > 0 && item.spot == player.spot;
        if (taken) found += item.runes;
        return taken;
    });
    if (found == 0) return;
    player.runes =
        static_cast<std::int32_t>(std::min<std::int64_t>(most_runes, player.runes + found));
    quest.note(player, Event::TRADE, fmt::format("gathered {} runes.", found));
}

void move_to(Quest& quest, Actor actor, Spot spot, Actor by) {
    if (actor.player != nullptr) {
        actor.player->spot = spot;
    } else {
        quest.occupied[spot.region][actor.enemy->spot.cell] = 0;
        quest.occupied[spot.region][spot.cell] = actor.enemy->id;
        actor.enemy->spot = spot;
    }
    tread(quest, actor, by);
}

void tread(Quest& quest, Actor actor, Actor by) {
    const Spot spot = actor.spot();
    const GroundKind& ground = quest.terrain[spot];
    if (ground.deadly && actor.player != nullptr)
        return kill(quest, *actor.player, "fell into the Void");
    if (ground.deadly && !quest.kind_of(*actor.enemy).void_proof)
        return swallow(quest, *actor.enemy, by.player);
    if (ground.douses) actor.conditions()[Condition::burning] = 0;
    if (actor.player != nullptr) gather_runes(quest, *actor.player);
    if (ground.effects.empty()) return;
    if (ground.leaves && ground.lasts == 0) use_up(quest, spot);
    const Cause cause{.by = actor.enemy != nullptr ? Actor{by.player} : Actor{},
                      .name = ground.guise.name,
                      .from = spot.cell,
                      .colour = ground.guise.colour};
    apply_all(ground.effects, {quest, cause, spot, actor});
}

}  // namespace hollowgate::designborne
