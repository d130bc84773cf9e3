// What follows when a player or an enemy dies: drops, gates that open, and waking from a dream.
#pragma once

#include "server/modes/designborne/quest.hpp"

namespace hollowgate::designborne {

/// Has `enemy` of `quest` die of its wounds and drop what it has. `victor` may have dealt the last.
void defeat(Quest& quest, Enemy& enemy, Player* victor);

/// Has the Void take `enemy` of `quest`, with all that it has. `victor` may have put it there.
void swallow(Quest& quest, Enemy& enemy, Player* victor);

/// Has `player` of `quest` die, who `how`, as in "fell into the Void".
void kill(Quest& quest, Player& player, std::string_view how);

/// Lays all that `player` carries in `quest` where they stand, unless the Void keeps it.
void spill(Quest& quest, const Player& player);

/// Whether `player` may end `quest`: they and all who are connected are dead for good, but a member
/// who is away still lives.
bool may_concede(const Quest& quest, const Player& player);

/// Undoes what a party did in `quest` before it all fell: raised enemies vanish, gates lock, and
/// the other enemies heal.
void end_dream(Quest& quest);

}  // namespace hollowgate::designborne
