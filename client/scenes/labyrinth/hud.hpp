// What is written over the 3D view: aim, health, the goal, the party, and signs over heads.
#pragma once

#include "client/scenes/labyrinth/lens.hpp"
#include "client/scenes/labyrinth/moment.hpp"

namespace hollowgate::scenes::labyrinth {

/// Draws the HUD of `moment` on `canvas`, seen through `lens`.
void draw_hud(ui::Canvas& canvas, const Moment& moment, const Lens& lens);

/// Draws the goal of `moment` at the top of `canvas`.
void draw_goal(ui::Canvas& canvas, const Moment& moment);

}  // namespace hollowgate::scenes::labyrinth
