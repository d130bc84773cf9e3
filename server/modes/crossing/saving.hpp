// A race as bytes, and back.
#pragma once

#include "server/modes/crossing/race.hpp"

namespace hollowgate::crossing {

/// All of `race` that its rules and seed do not give, encoded.
std::string save_race(const Race& race);

/// The race of `rules` and `seed` that save_race made `bytes` of, unless they are damaged.
Result<Race> restore_race(const Rules& rules, std::uint64_t seed, std::string_view bytes);

}  // namespace hollowgate::crossing
