// Draws the stones and maws that are in view, exactly where the rules have them.
#pragma once

#include "client/scenes/crossing/moment.hpp"

namespace hollowgate::scenes::crossing {

/// Draws the obstacles of `moment` on `canvas`.
void draw_obstacles(ui::Canvas& canvas, const Moment& moment);

}  // namespace hollowgate::scenes::crossing
