// What a menu shows of a pilgrimage.
#pragma once

#include "server/modes/pilgrimage/route.hpp"

namespace hollowgate::pilgrimage {

/// The card of `route`. Its sketch is a road's typical map, or else the first chapter's sketch.
MapCard card_of(const Route& route);

}  // namespace hollowgate::pilgrimage
