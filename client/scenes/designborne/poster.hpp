// The mode's small moving picture, for the menus.
#pragma once

#include "client/ui/canvas.hpp"

namespace hollowgate::scenes::designborne {

/// Draws it over `area` of `canvas`, as it is after `time` seconds.
void draw_poster(ui::Canvas& canvas, const ui::Rect& area, float time);

}  // namespace hollowgate::scenes::designborne
