// The words at the top of every view: what is to be done and by when, and what is happening now.
#pragma once

#include "client/scenes/labyrinth/frame_view.hpp"

namespace hollowgate::scenes::labyrinth {

/// Draws the goal and the clock of `frame` at the top of `canvas`.
void draw_goal(ui::Canvas& canvas, const FrameView& frame);

/// What there is to tell of the hunter `self` in `frame`; empty if nothing.
std::string remark_on(const FrameView& frame, const pb::labyrinth::Hunter& self);

/// The same for the Warden.
std::string remark_for_warden(const FrameView& frame);

}  // namespace hollowgate::scenes::labyrinth
