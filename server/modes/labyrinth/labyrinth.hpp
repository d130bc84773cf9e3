// The Labyrinth: hunters against guards in a maze, in real time. This is all that the rest of the
// server sees of it, beside generator.hpp.
#pragma once

#include "server/game/mode.hpp"

namespace hollowgate::labyrinth {

/// The mode.
Mode mode();

}  // namespace hollowgate::labyrinth
