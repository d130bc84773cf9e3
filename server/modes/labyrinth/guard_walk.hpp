// How a guard gets about. None walks into a pit, and none on patrol treads on a trap or a plate.
#pragma once

#include "server/modes/labyrinth/hunt.hpp"

namespace hollowgate::labyrinth {

/// How many steps a guard walks at most on the Warden's order.
constexpr std::int32_t farthest_sending = 200;

/// Turns `guard` of `hunt` towards `goal` as far as its kind can in a tick, and says whether it
/// then more or less faces it.
bool turn_to(const Hunt& hunt, Guard& guard, Vec goal);

/// Turns `guard` of `hunt` to `goal` and moves it that way at its quicker pace, round `hunters`.
void hurry(const Hunt& hunt, Guard& guard, Vec goal, std::span<const Vec> hunters);

/// Walks `guard` of `hunt` straight on or, if anything or one of `hunters` is in the way, turns it
/// to a random direction.
void patrol(Hunt& hunt, Guard& guard, std::span<const Vec> hunters);

/// A guard's ways through `hunt` to `goal` from up to 60 steps away, or farther under a Warden.
/// They are valid until the next call.
const motion::Routes& routes_to(Hunt& hunt, Cell goal);

/// The middle of the next cell from `guard` along `routes` in `hunt`, if there is one.
std::optional<Vec> waypoint(const Hunt& hunt, const motion::Routes& routes, const Guard& guard);

}  // namespace hollowgate::labyrinth
