// The one place in the windowed client that lists the modes.
#pragma once

#include <vector>

#include "client/scenes/crossing/crossing_scene.hpp"
#include "client/scenes/designborne/designborne_scene.hpp"
#include "client/scenes/labyrinth/labyrinth_scene.hpp"
#include "client/scenes/pilgrimage/pilgrimage_scene.hpp"

namespace hollowgate::app {

/// How each mode appears that is not made of others.
inline std::vector<scenes::ModeLook> single_looks() {
    return {scenes::labyrinth::look(), scenes::designborne::look(), scenes::crossing::look()};
}

/// How each mode appears.
inline std::vector<scenes::ModeLook> all_looks() {
    std::vector<scenes::ModeLook> looks = single_looks();
    looks.push_back(scenes::pilgrimage::look(
        [](scenes::Stage stage) { return scenes::pilgrimage::make_scene(stage, single_looks()); }));
    return looks;
}

}  // namespace hollowgate::app
