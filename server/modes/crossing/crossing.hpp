// The Crossing: runners push wisps over a marsh, in real time. This is all that the rest of the
// server sees of it, beside generator.hpp.
#pragma once

#include "server/game/mode.hpp"

namespace hollowgate::crossing {

/// The mode.
Mode mode();

}  // namespace hollowgate::crossing
