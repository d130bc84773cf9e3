// What enemies do in a turn, and where they come from.
#pragma once

#include "server/modes/designborne/quest.hpp"

namespace hollowgate::designborne {

/// Has each living enemy of `quest`, oldest first, attack a player beside it, or else wander.
void move_enemies(Quest& quest);

/// Gives each graveyard of `quest` its chance to raise its region's enemy.
void raise_enemies(Quest& quest);

}  // namespace hollowgate::designborne
