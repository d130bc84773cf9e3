// Powder kegs, fire traps and the plates that set them off. They hurt guards and hunters alike.
#pragma once

#include "server/modes/labyrinth/things.hpp"

namespace hollowgate::labyrinth {

/// Lights the keg of `hunt` whose side is at `point`, if there is one, to the credit of `by`.
void light_keg_at(Hunt& hunt, Vec point, Seat by);

/// Blows up `keg`, the thing at `index` of `hunt`, if its time has come.
void play_keg(Hunt& hunt, std::size_t index, const Keg& keg);

/// What `trap` is doing at the tick `now`, if a plate last set it off at `since`.
ThingState state_of_trap(const Trap& trap, Ticks since, Ticks now);

/// Burns whoever stands on `trap`, the thing at `index` of `hunt`, if it is alight.
void play_trap(Hunt& hunt, std::size_t index, const Trap& trap);

/// Sets off the traps and holds the gates of `plate`, the thing at `index` of `hunt`, if anyone
/// stands on it.
void play_plate(Hunt& hunt, std::size_t index, const Plate& plate);

}  // namespace hollowgate::labyrinth
