// The one place in the windowed client that lists the modes.
#pragma once

#include <vector>

#include "client/scenes/crossing/crossing_scene.hpp"
#include "client/scenes/designborne/designborne_scene.hpp"
#include "client/scenes/labyrinth/labyrinth_scene.hpp"
#include "client/scenes/pilgrimage/pilgrimage_scene.hpp"

namespace hollowgate::app {

/// How each mode appears that is not made of others.
inline std::vector<scenes::ModeInfo> single_modes() {
    return {scenes::labyrinth::mode_info(), scenes::designborne::mode_info(),
            scenes::crossing::mode_info()};
}

/// How each mode appears.
inline std::vector<scenes::ModeInfo> all_modes() {
    std::vector<scenes::ModeInfo> modes = single_modes();
    modes.push_back(scenes::pilgrimage::mode_info([](scenes::SceneContext context) {
        return scenes::pilgrimage::make_scene(context, single_modes());
    }));
    return modes;
}

/// The match on the title's first card. Its mode has the setting `daily`.
inline pb::Choose showpiece() {
    pb::Choose match;
    match.set_mode("pilgrimage");
    match.set_map("the-long-road");
    return match;
}

}  // namespace hollowgate::app
