// The words and bars over heads: who a hunter is, and how a guard is and what it does.
#pragma once

#include "client/scenes/labyrinth/lens.hpp"
#include "client/scenes/labyrinth/moment.hpp"
#include "client/scenes/marks.hpp"

namespace hollowgate::scenes::labyrinth {

/// The colour of a guard that sees nobody, on a chart or in words.
constexpr ui::Colour watchful_ink{150, 190, 230};

/// Draws on `canvas` the signs of all in `moment` who can be seen through `lens`.
void draw_signs(ui::Canvas& canvas, const Moment& moment, const Lens& lens);

/// Writes with `labels` at `at` what `guard` of `moment` is doing, and to whom.
void label_guard(Labels& labels, const Moment& moment, const pb::labyrinth::Guard& guard,
                 ui::Point at);

}  // namespace hollowgate::scenes::labyrinth
