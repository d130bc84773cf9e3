// The parts of the HUD that are about rivals: the countdown, the running score, and who felled
// whom.
#pragma once

#include "client/scenes/labyrinth/frame_view.hpp"

namespace hollowgate::scenes::labyrinth {

/// What the rivals of `frame` must do now, in a few words.
std::string goal_of_rivals(const FrameView& frame);

/// Draws those parts of `frame` on `canvas`. A match against a Warden has the countdown too.
void draw_rivalry(ui::Canvas& canvas, const FrameView& frame);

}  // namespace hollowgate::scenes::labyrinth
