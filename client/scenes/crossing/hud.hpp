// What is written over a race: the clock, the way to go, the other runners and the minimap.
#pragma once

#include "client/scenes/crossing/race_frame.hpp"

namespace hollowgate::scenes::crossing {

/// Draws all of that for `frame` on `canvas`.
void draw_hud(ui::Canvas& canvas, const RaceFrame& frame);

/// Where the line of progress ends, at its lantern, in a HUD over `area`.
inline ui::Point progress_end(const ui::Rect& area) {
    return {area.width - 44, 23};
}

}  // namespace hollowgate::scenes::crossing
