// Checks a saved hunt, which may be damaged or forged, before any of its numbers is used.
#pragma once

#include "proto/labyrinth.pb.h"
#include "server/modes/labyrinth/hunt.hpp"

namespace hollowgate::labyrinth {

/// Whether the hunt that began as `fresh` can have come to `saved`, as far as going on safely
/// needs.
bool is_possible(const pb::labyrinth::Saved& saved, const Hunt& fresh);

/// The kind of the guard at `index` of `saved`, a hunt in `maze`: that of its post, if it has one.
std::int32_t kind_in(const pb::labyrinth::Saved& saved, int index, const Maze& maze);

}  // namespace hollowgate::labyrinth
