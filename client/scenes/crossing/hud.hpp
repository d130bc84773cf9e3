// What is written over a race: the clock, the way to go, the other runners and the minimap.
#pragma once

#include "client/scenes/crossing/moment.hpp"

namespace hollowgate::scenes::crossing {

/// Draws all of that for `moment` on `canvas`.
void draw_hud(ui::Canvas& canvas, const Moment& moment);

}  // namespace hollowgate::scenes::crossing
