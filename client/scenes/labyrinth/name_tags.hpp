// The words and bars over heads: who a hunter is, and how a guard is and what it does.
#pragma once

#include "client/scenes/labyrinth/chart_marks.hpp"
#include "client/scenes/labyrinth/frame_view.hpp"
#include "client/scenes/labyrinth/perspective.hpp"

namespace hollowgate::scenes::labyrinth {

/// Draws on `canvas` the signs of all in `frame` who can be seen through `perspective`.
void draw_name_tags(ui::Canvas& canvas, const FrameView& frame, const Perspective& perspective);

/// Why there is no health to show for `hunter`.
std::string_view word_for_absence(const pb::labyrinth::Hunter& hunter);

/// The name of `hunter` in `frame`, with a word if their player has left.
std::string tag_of(const FrameView& frame, const pb::labyrinth::Hunter& hunter);

/// Writes with `labels` at `at` what `guard` of `frame` is doing, and to whom.
void label_guard(Labels& labels, const FrameView& frame, const pb::labyrinth::Guard& guard,
                 ui::Point at);

}  // namespace hollowgate::scenes::labyrinth
