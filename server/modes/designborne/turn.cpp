// The phases of a turn, in their order.
#include "server/modes/designborne/turn.hpp"

#include "server/modes/designborne/actions.hpp"
#include "server/modes/designborne/enemies.hpp"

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
    for (Player* player : order) {
        const std::optional<Action> choice = std::exchange(player->choice, std::nullopt);
        if (!choice) continue;
        player->acted = quest.turn;
        if (check_action(quest, *player, *choice)) {
            perform(quest, *player, *choice);
        } else {
            quest.note(*player, Event::NOTE, "waited, as someone else was quicker.");
        }
    }
}

/// Counts down each skill in `quest`, and ends those that run out.
void count_down_skills(Quest& quest) {
    for (Item& item : quest.items) {
        item.skill_turns = std::max(0, item.skill_turns - 1);
        if (item.skill_turns == 0) item.boost = 0;
    }
}

/// Gives each player on the board of `quest` a turn's stamina.
void recover_stamina(Quest& quest) {
    const Rules& rules = quest.rules;
    for (auto& [seat, player] : quest.players) {
        if (player.awake())
            player.stamina = std::min(
                rules.stamina, player.stamina + share_of(rules.stamina, rules.stamina_recovery));
    }
}

}  // namespace

void play_turn(Quest& quest) {
    std::erase_if(quest.enemies, [](const Enemy& enemy) { return enemy.health == 0; });
    move_players(quest);
    move_enemies(quest);
    raise_enemies(quest);
    count_down_skills(quest);
    recover_stamina(quest);
    ++quest.turn;
}

}  // namespace hollowgate::designborne
