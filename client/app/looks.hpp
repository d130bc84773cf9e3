// The one place in the windowed client that lists the modes.
#pragma once

#include <vector>

#include "client/scenes/crossing/crossing_scene.hpp"
#include "client/scenes/designborne/designborne_scene.hpp"
#include "client/scenes/labyrinth/labyrinth_scene.hpp"

namespace hollowgate::app {

/// How each mode appears.
inline std::vector<scenes::ModeLook> all_looks() {
    return {scenes::labyrinth::look(), scenes::designborne::look(), scenes::crossing::look()};
}

}  // namespace hollowgate::app
