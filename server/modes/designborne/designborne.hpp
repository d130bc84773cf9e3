// Designborne: turn-based, played as the Abstracted One. This is all that a server sees of it.
#pragma once

#include "server/game/mode.hpp"

namespace hollowgate::designborne {

/// The mode. It takes any file for one of its maps, so it is asked last.
Mode mode();

}  // namespace hollowgate::designborne
