// The bar at the foot of the Warden's view: the embers, and a button for each power.
#pragma once

#include "client/scenes/labyrinth/warden_orders.hpp"

namespace hollowgate::scenes::labyrinth {

/// How many points at the bottom of the view the bar takes.
constexpr float warden_bar_height = 92;

/// Draws the Warden's store of embers by itself at the left of `canvas`, if `frame` tells of it:
/// for a spectator, or for the Warden inside a guard.
void draw_wardens_store(ui::Canvas& canvas, const FrameView& frame);

/// Draws the bar of `powers` in `frame` on `canvas`, with the one that is `armed` lit. Returns the
/// one under `pointer`, or null.
const Power* draw_warden_bar(ui::Canvas& canvas, const FrameView& frame,
                             std::span<const Power> powers, const Power* armed, ui::Point pointer);

/// Draws the sign of `power` in `frame` at `at` on `canvas`, `size` in radius, in `tint`.
void mark_power(ui::Canvas& canvas, const FrameView& frame, const Power& power, ui::Point at,
                float size, ui::Colour tint);

}  // namespace hollowgate::scenes::labyrinth
