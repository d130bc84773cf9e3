// The picture behind the menus: a ruined gate at night, with embers rising from it.
#pragma once

#include "client/ui/canvas.hpp"

namespace hollowgate::screens {

/// Draws the backdrop on all of `canvas`, without its embers.
void draw_backdrop(ui::Canvas& canvas);

/// Draws its embers on `canvas` as they are at `time`, in seconds, at `opacity`.
void draw_embers(ui::Canvas& canvas, float time, float opacity);

/// Draws a panel of `size` with `heading` on `canvas`, where menus stand beside the gate, and
/// returns the area under the heading.
ui::Rect menu_panel(ui::Canvas& canvas, ui::Point size, std::string_view heading);

}  // namespace hollowgate::screens
