// What a menu shows of a world.
#pragma once

#include "server/modes/designborne/world.hpp"

namespace hollowgate::designborne {

/// The card of `world`. Its sketch is of the starting map, or of a typical first level.
MapCard card_of(const World& world);

}  // namespace hollowgate::designborne
