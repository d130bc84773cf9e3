// A small moving picture of each mode, for the menus.
#pragma once

#include <vector>

#include "client/scenes/scene.hpp"

namespace hollowgate::app {

/// `looks`, with the pictures of the three single modes.
std::vector<scenes::ModeLook> with_posters(std::vector<scenes::ModeLook> looks);

}  // namespace hollowgate::app
