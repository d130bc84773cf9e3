// What is written over a race only on a course, or where wisps are nimble: the course's card, the
// medal within reach, the time at a checkpoint, and the wisp's light.
#pragma once

#include "client/scenes/crossing/race_frame.hpp"

namespace hollowgate::scenes::crossing {

/// Draws all of that for `frame` on `canvas`.
void draw_course_hud(ui::Canvas& canvas, const RaceFrame& frame);

}  // namespace hollowgate::scenes::crossing
