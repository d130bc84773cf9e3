// What players bring from the match before in a campaign, and take to the next: health, vials and
// the traits of their relics. From descent to descent they also keep their boons and their pack.
#pragma once

#include "server/modes/designborne/quest.hpp"

namespace hollowgate::designborne {

/// Gives the new `player` of `quest` what they bring.
void unpack(Quest& quest, Player& player);

/// What the players of `quest` take with them.
Carry carry_of(const Quest& quest);

}  // namespace hollowgate::designborne
