// What is built on a course, and what marks its dangers: gates, checkpoints and the maws' paths.
#pragma once

#include "client/scenes/crossing/race_frame.hpp"

namespace hollowgate::scenes::crossing {

/// Draws the paths, checkpoints and gates of `course` in `frame` on `canvas`, as they are for the
/// followed wisp.
void draw_waterworks(ui::Canvas& canvas, const RaceFrame& frame, const marsh::Course& course);

}  // namespace hollowgate::scenes::crossing
