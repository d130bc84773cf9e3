// Fireballs and the other thrown spells: they fly straight, and burst on the first wall, box or
// body that they touch, unless their spell says otherwise.
#pragma once

#include "server/modes/labyrinth/hunt.hpp"

namespace hollowgate::labyrinth {

/// Where a shot of `body`, which fights with `stats`, goes in `hunt` when it is aimed at `aim`.
Angle stray(Hunt& hunt, const Body& body, const CombatStats& stats, Angle aim);

/// Adds a shot of `spell` to `hunt`, from `from` towards `heading`, and returns it. `shooter` is
/// its hunter's seat, or none for a guard.
Fireball& launch(Hunt& hunt, Vec from, Seat shooter, Angle heading, std::int32_t spell);

/// The same for a shot of `guard`.
Fireball& launch_from(Hunt& hunt, const Guard& guard, Angle heading, std::int32_t spell);

/// The head start that a shot of `input` gets in `hunt`, for its shooter's lag.
Ticks lag_of(const Hunt& hunt, const motion::Input& input);

/// Moves each fireball of `hunt` by one tick, and wounds what it hits. One with a head start first
/// flies through those past ticks, so that it hits what it hit on its shooter's screen.
void fly_fireballs(Hunt& hunt);

}  // namespace hollowgate::labyrinth
