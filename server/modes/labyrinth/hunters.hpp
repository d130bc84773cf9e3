// What hunters do: appear, obey one input a tick, pick up health, fall and return.
#pragma once

#include "server/modes/labyrinth/hunt.hpp"

namespace hollowgate::labyrinth {

/// Puts the hunter at `seat` into `hunt`: at a start if new, else where they were.
void enter_maze(Hunt& hunt, Seat seat);

/// Queues `input` for `hunter`, unless its number is not new.
Result<> queue_input(Hunter& hunter, const motion::Input& input);

/// Plays one tick for each hunter of `hunt`.
void play_hunters(Hunt& hunt);

}  // namespace hollowgate::labyrinth
