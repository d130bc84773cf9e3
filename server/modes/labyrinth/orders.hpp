// The Warden's orders. Whether one is refused never depends on what the Warden cannot know, so
// that no order is a way to find the hunters.
#pragma once

#include "proto/labyrinth.pb.h"
#include "server/modes/labyrinth/hunt.hpp"

namespace hollowgate::labyrinth {

/// Carries out `order` for the Warden of `hunt`, or says why not and changes nothing.
Result<> give_order(Hunt& hunt, const pb::labyrinth::Order& order);

/// Pays for the recruit of `kind` and lets it begin to rise at `cell` of `hunt`, or says why not.
Result<> raise_guard(Hunt& hunt, std::int32_t kind, Cell cell);

/// Where the guard numbered `nth` of several stands that are sent to `cell` of `hunt`.
Cell station_near(const Hunt& hunt, Cell cell, std::size_t nth);

}  // namespace hollowgate::labyrinth
