// What a player may do in a turn, and what comes of it. menu.hpp lists and words the choices.
#pragma once

#include "server/modes/designborne/quest.hpp"

namespace hollowgate::designborne {

/// The item `id` of `quest`; null if there is none.
const Item* find_item(const Quest& quest, Id id);

/// The blow of `weapon` in `quest`, with its skill counted; that of the limbs if it is null.
Blow blow_of(const Quest& quest, const Item* weapon);

/// One of each kind of item that `player` carries in `quest`, the best weapon first.
std::vector<const Item*> pack_of(const Quest& quest, const Player& player);

/// The weapon with which `player` strikes best in `quest`; null for the limbs.
const Item* best_weapon(const Quest& quest, const Player& player);

/// What `player` means by `action` in `quest`: a step into an enemy is an attack with the best
/// weapon, and what the verb does not take is cleared.
Action intent_of(const Quest& quest, const Player& player, Action action);

/// Whether the awake `player` may do `action` in `quest`, or why not.
Result<> check_action(const Quest& quest, const Player& player, Action action);

/// Has `player` do the legal `action` in `quest`.
void perform(Quest& quest, Player& player, Action action);

}  // namespace hollowgate::designborne
