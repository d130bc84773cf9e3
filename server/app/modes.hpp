// The one place on the server that lists the modes.
#pragma once

#include <vector>

#include "server/game/mode.hpp"

namespace hollowgate::app {

/// Every mode. A map's file belongs to the first that recognises it.
std::vector<Mode> all_modes();

}  // namespace hollowgate::app
