// A race as messages: its State for viewers, and that with the little more that a save needs.
#pragma once

#include "server/modes/crossing/race.hpp"

namespace hollowgate::crossing {

/// Replaces the contents of `state` with what viewers see of `race`.
void describe_race(const Race& race, pb::crossing::State& state);

/// All of `race` that its rules and seed do not give, encoded.
std::string save_race(const Race& race);

/// The race of `rules` and `seed` that save_race made `bytes` of, unless they are damaged.
Result<Race> restore_race(const Rules& rules, std::uint64_t seed, std::string_view bytes);

}  // namespace hollowgate::crossing
