// The column beside the Warden's chart: what is known of each hunter, and what the marks mean.
#pragma once

#include "client/scenes/labyrinth/frame_view.hpp"

namespace hollowgate::scenes::labyrinth {

/// How many points at the right of the view the column takes.
constexpr float warden_panel_width = 204;

/// Draws it for `frame` over `area` of `canvas`.
void draw_warden_panel(ui::Canvas& canvas, const FrameView& frame, ui::Rect area);

}  // namespace hollowgate::scenes::labyrinth
