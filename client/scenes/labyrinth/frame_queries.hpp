// What the screens round the scene ask of a frame: how dangerous it is, which parts of it must not
// be covered, and which place the player means.
#pragma once

#include "client/scenes/labyrinth/frame_view.hpp"
#include "client/scenes/labyrinth/perspective.hpp"

namespace hollowgate::scenes::labyrinth {

/// How much danger the music should tell of in `frame`, from 0 to 1.
float danger_in(const FrameView& frame);

/// Where the figures and the HUD of `frame` are on the canvas, seen through `perspective`.
std::vector<ui::Rect> busy_parts(const FrameView& frame, const Perspective& perspective);

/// What `camera` aims at in `frame`: the first guard on its level line, or the floor that it looks
/// down at, or else the floor before the wall.
vec3 aimed_place(const FrameView& frame, const Camera& camera);

}  // namespace hollowgate::scenes::labyrinth
