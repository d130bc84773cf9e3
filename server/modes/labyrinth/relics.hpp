// What a pilgrim's relics do in a maze. Each is a named effect in the hunt's carry, and a hunter
// who brings none is untouched by all of this.
#pragma once

#include "server/modes/labyrinth/harm.hpp"

namespace hollowgate::labyrinth {

/// `blow` as the relics of its dealer and of `victim` in `hunt` make it; nothing if they undo it.
std::optional<Blow> with_relics(const Hunt& hunt, const Victim& victim, Blow blow);

/// Lets the relics of `hunter` in `hunt` answer `blow`, which has just wounded or felled them.
void answer_wound(Hunt& hunt, Hunter& hunter, const Blow& blow);

/// Gives the hunter at `seat` of `hunt` what their relics grant for having felled `guard`.
void reward_feller(Hunt& hunt, Seat seat, const Guard& guard);

}  // namespace hollowgate::labyrinth
