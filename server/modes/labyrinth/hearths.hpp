// Hearths, which seal the treasure until hunters have held each for long enough to put it out.
#pragma once

#include "server/modes/labyrinth/things.hpp"

namespace hollowgate::labyrinth {

/// What a hearth with `use` is doing at the tick `now`.
ThingState state_of_hearth(const ThingUse& use, Ticks now);

/// How many hearths of `hunt` still burn.
std::int32_t hearths_left(const Hunt& hunt);

/// Plays one tick for `hearth`, the thing at `index` of `hunt`. A hunter at it who is not busy puts
/// it out, guards at it rekindle it half as fast, and with both there nothing happens.
void play_hearth(Hunt& hunt, std::size_t index, const Hearth& hearth);

}  // namespace hollowgate::labyrinth
