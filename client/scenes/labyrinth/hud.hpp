// What is written over the 3D view: aim, health, the goal, the party, and signs over heads.
#pragma once

#include "client/scenes/labyrinth/frame_view.hpp"
#include "client/scenes/labyrinth/perspective.hpp"

namespace hollowgate::scenes::labyrinth {

/// Draws the HUD of `frame` on `canvas`, seen through `perspective`.
void draw_hud(ui::Canvas& canvas, const FrameView& frame, const Perspective& perspective);

/// Where the parts of that are.
std::vector<ui::Rect> parts_of_hud(const FrameView& frame, const Perspective& perspective);

}  // namespace hollowgate::scenes::labyrinth
