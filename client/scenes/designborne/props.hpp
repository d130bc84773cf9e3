// The drawings of the ground that moves: the Void, puddles, graves and gates. Times are in seconds.
#pragma once

#include "client/scenes/designborne/pen.hpp"
#include "common/core/grid.hpp"

namespace hollowgate::scenes::designborne {

/// Draws with `pen` what stirs at `time` on `cell`, whose ground is `glyph`.
void draw_stirring(const Pen& pen, char glyph, Cell cell, float time);

/// Draws a gate with `pen` at `time`: barred if `locked`, and shining with `light`.
void draw_gate(const Pen& pen, bool locked, ui::Colour light, float time);

}  // namespace hollowgate::scenes::designborne
