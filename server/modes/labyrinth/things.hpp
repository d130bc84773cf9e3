// The things that a maze declares, and those of them that are picked up or pulled. The rest are in
// doors.hpp, hearths.hpp and hazards.hpp.
#pragma once

#include "server/modes/labyrinth/hunt.hpp"

namespace hollowgate::labyrinth {

/// What a thing is doing. The values are those on the wire.
enum class ThingState { idle = 0, warning = 1, active = 2, spent = 3 };

/// What the thing at `index` of `hunt` is doing.
ThingState state_of(const Hunt& hunt, std::size_t index);

/// Plays one tick for each thing of `hunt`.
void play_things(Hunt& hunt);

/// How many of the secret walls of `hunt` have been found, and how many there are.
std::pair<int, int> secrets_of(const Hunt& hunt);

}  // namespace hollowgate::labyrinth
