// The phases of a turn, in their order.
#include "server/modes/designborne/turn.hpp"

#include "server/modes/designborne/actions.hpp"
#include "server/modes/designborne/death.hpp"
#include "server/modes/designborne/enemies.hpp"
#include "server/modes/designborne/gear.hpp"
#include "server/modes/designborne/powers.hpp"
#include "server/modes/designborne/sight.hpp"

namespace hollowgate::designborne {
namespace {

/// Has the players of `quest` do what they chose, in an order that rotates. A choice that is no
/// longer legal becomes a wait.
void move_players(Quest& quest) {
    std::vector<Player*> order;
    for (auto& [seat, player] : quest.players) {
        if (player.awake()) order.push_back(&player);
    }
    if (order.empty()) return;
    std::ranges::rotate(order, order.begin() + ((quest.turn - 1) % std::ssize(order)));
    std::vector<Spot> entered;
    for (Player* player : order) {
        const std::optional<Action> choice = std::exchange(player->choice, std::nullopt);
        if (!choice) continue;
        player->acted = quest.turn;
        const bool steps = choice->verb == Verb::MOVE;
        // Of two who step to one cell, the second must not swap the first out of it again.
        if (steps && std::ranges::count(entered, Spot{player->spot.region, choice->cell}) > 0)
            continue;
        if (check_action(quest, *player, *choice)) {
            perform(quest, *player, *choice);
            if (steps) entered.push_back(player->spot);
        } else {
            quest.note(*player, Event::NOTE, "waited, as someone else was quicker.");
        }
    }
}

/// Has the conditions of `actor` of `quest` take their toll, and counts them down.
void suffer_conditions(Quest& quest, Actor actor) {
    constexpr std::int32_t burn_damage = 8;
    constexpr std::int32_t poison_damage = 4;
    if (!actor.present()) return;
    const Conditions had = actor.conditions();
    const Spot spot = actor.spot();
    for (std::int32_t& turns : actor.conditions().values) turns = std::max(0, turns - 1);
    if (had[Condition::burning] > 0) {
        hurt(quest, actor, burn_damage, {.name = "flames", .from = spot.cell});
        const auto fire = kind_where(quest.world.catalogue.grounds, &GroundKind::fire);
        if (fire && quest.terrain[spot].flammable)
            lay_ground(quest, spot, quest.world.catalogue.grounds[*fire]);
    }
    if (had[Condition::poisoned] > 0)
        hurt(quest, actor, poison_damage, {.name = "poison", .from = spot.cell});
}

/// Counts down each skill in `quest`, and ends those that run out.
void count_down_skills(Quest& quest) {
    for (Item& item : quest.items) {
        if (item.skill_turns == 0 || item.holder == Seat::none ||
            !quest.takes_part(quest.players.at(item.holder)))
            continue;
        item.skill_turns = std::max(0, item.skill_turns - 1);
        if (item.skill_turns == 0) item.boost = 0;
    }
}

/// Gives each player on the board of `quest` a turn's stamina.
void recover_stamina(Quest& quest) {
    const Rules& rules = quest.rules;
    for (auto& [seat, player] : quest.players) {
        if (!player.awake()) continue;
        const std::int32_t gain = share_of(rules.stamina, rules.stamina_recovery) +
                                  traits_of(quest, player)[Trait::recovery];
        player.stamina = std::min(rules.stamina, player.stamina + gain);
    }
}

/// Whether a player of `quest` is on the board.
bool anyone_awake(const Quest& quest) {
    return std::ranges::any_of(quest.players,
                               [](const auto& entry) { return entry.second.awake(); });
}

}  // namespace

void play_turn(Quest& quest) {
    std::erase_if(quest.enemies, [](const Enemy& enemy) { return enemy.health == 0; });
    quest.flashes.clear();
    move_players(quest);
    for (auto& [seat, player] : quest.players) {
        if (quest.takes_part(player)) suffer_conditions(quest, {&player});
    }
    move_enemies(quest);
    for (Enemy& enemy : quest.enemies) {
        if (is_active(quest, enemy.spot.region)) suffer_conditions(quest, {.enemy = &enemy});
    }
    age_ground(quest);
    raise_enemies(quest);
    count_down_skills(quest);
    recover_stamina(quest);
    if (quest.world.death == Death::dream && !anyone_awake(quest)) end_dream(quest);
    look_around(quest);
    ++quest.turn;
}

}  // namespace hollowgate::designborne
