// The things in the marsh. Each kind has a shape of its own, which tells it apart without colour: a
// stone is pale and solid, a maw is a dark pit ringed with teeth, and a wisp is a small flame.
#pragma once

#include "client/ui/canvas.hpp"

namespace hollowgate::scenes::crossing {

/// Where and when a figure is drawn.
struct Figure {
    ui::Point at;           ///< Its middle on the canvas.
    float radius = 0;       ///< What it covers by the rules, in points.
    float time = 0;         ///< In seconds, for its animation.
    std::int32_t kind = 0;  ///< Makes it unlike the others of its sort.
};

/// Draws `stone` on `canvas`, lit from `light` and ringing by `ringing`, from 0 to 1.
void draw_stone(ui::Canvas& canvas, const Figure& stone, ui::Point light, float ringing);

/// Draws the cracks and the ring that warn on `canvas` that `stone` is `share` of the way to
/// turning.
void draw_warning(ui::Canvas& canvas, const Figure& stone, float share);

/// Draws `maw` on `canvas`, gaping by `hunger`, from 0 to 1. It covers all that is deadly of it.
void draw_maw(ui::Canvas& canvas, const Figure& maw, float hunger);

/// Draws `guard` on `canvas`: a suit of armour that wades along `way`, in a ring of the Void.
void draw_guard(ui::Canvas& canvas, const Figure& guard, ui::Point way);

/// Draws `obstacle` on `canvas` from afar, at `opacity`: a ring or a tiny cross if it is a `maw`,
/// and else solid.
void draw_blot(ui::Canvas& canvas, const Figure& obstacle, bool maw, float opacity);

/// Draws `lantern` on its landing on `canvas`.
void draw_lantern(ui::Canvas& canvas, const Figure& lantern);

/// Draws `wisp` on `canvas` in `tint`, flying along `way`, which is zero while it rests.
void draw_wisp(ui::Canvas& canvas, const Figure& wisp, ui::Point way, ui::Colour tint);

/// Draws the hollow shape of `wisp` on `canvas` in `tint`, flying along `way`.
void draw_ghost(ui::Canvas& canvas, const Figure& wisp, ui::Point way, ui::Colour tint);

}  // namespace hollowgate::scenes::crossing
