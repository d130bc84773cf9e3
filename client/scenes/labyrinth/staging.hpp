// Fills the 3D view with what moves: figures, shots, things, the treasure, and the viewer's hand.
#pragma once

#include "client/scenes/labyrinth/frame_view.hpp"
#include "client/scenes/labyrinth/renderer.hpp"

namespace hollowgate::scenes::labyrinth {

/// How far the hunters of `state` have opened the chest at `treasure`, from 0 to 1.
float opening_of(const pb::labyrinth::State& state, vec3 treasure);

/// Adds to `stage` the hunters and the guards of `frame` that `camera` sees, the latter as the
/// models that `renderer` has, if any.
void stage_figures(const FrameView& frame, const Camera& camera, const Renderer& renderer,
                   Stage& stage);

/// Adds to `stage` the things and the runes of `frame` that are in view.
void stage_things(const FrameView& frame, Stage& stage);

/// The whole stage of `frame` as seen from `camera`, for `renderer`. The viewer's hand is kicked
/// back by `recoil`.
Stage stage_of(const FrameView& frame, const Camera& camera, const Recoil& recoil,
               const Renderer& renderer);

}  // namespace hollowgate::scenes::labyrinth
