// The Warden inside a guard. It walks by a hunter's inputs, and is quicker and tougher than alone.
#pragma once

#include "server/modes/labyrinth/hunt.hpp"

namespace hollowgate::labyrinth {

/// Puts the Warden of `hunt` into the guard with `id`, or says why not.
Result<> step_into(Hunt& hunt, std::int32_t id);

/// Takes the Warden of `hunt` out of their guard, if any, which keeps watch where it stands.
void step_out(Hunt& hunt);

/// How far `guard` of `hunt` walks in a tick with the Warden inside.
Length possessed_speed(const Hunt& hunt, const Guard& guard);

/// Plays one tick for that `guard` by the inputs that are `due`, among the bodies at `hunters`.
void play_possessed(Hunt& hunt, Guard& guard, const DueInputs& due, std::span<const Vec> hunters);

}  // namespace hollowgate::labyrinth
