// Which relics a pilgrim on a road may take, and what a chapter is told of those that they have.
#pragma once

#include "server/modes/pilgrimage/journey.hpp"

namespace hollowgate::pilgrimage {

/// How many relics `pilgrim` of `journey` has yet to take. A latecomer is due all that the party
/// has earned.
std::int32_t relics_due(const Journey& journey, const Pilgrim& pilgrim);

/// The relics of which the pilgrim at `seat` of `journey` may take one now: up to three, at a fork.
std::vector<Index> relics_on_offer(const Journey& journey, Seat seat);

/// The carry of `journey`, and with it the effects that its relics, its way and its difficulty have
/// in the present chapter.
Carry carry_with_effects(const Journey& journey);

}  // namespace hollowgate::pilgrimage
