// The part of the HUD that shows a hunter's spells, mana and keys, in a maze that has any.
#pragma once

#include "client/scenes/labyrinth/frame_view.hpp"

namespace hollowgate::scenes::labyrinth {

/// The action that casts the spell at `index`, from 1 to motion::spell_keys.
ui::Action action_for_spell(std::int32_t index);

/// Draws on `canvas` what `self` of `frame` carries.
void draw_belongings(ui::Canvas& canvas, const FrameView& frame, const pb::labyrinth::Hunter& self);

}  // namespace hollowgate::scenes::labyrinth
