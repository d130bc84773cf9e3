// A hunt as bytes, and back.
#pragma once

#include "server/modes/labyrinth/hunt.hpp"

namespace hollowgate::labyrinth {

/// All of `hunt` that its maze, rules and seed do not say.
std::string save_hunt(const Hunt& hunt);

/// The hunt in `maze` by `rules` with `seed` that `bytes` were saved from.
Result<Hunt> restore_hunt(const Maze& maze, const Rules& rules, std::uint64_t seed,
                          std::string_view bytes);

}  // namespace hollowgate::labyrinth
