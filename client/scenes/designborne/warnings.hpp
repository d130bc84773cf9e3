// What is drawn on the board to warn and to explain: the cells that are about to be struck, what
// enemies have in mind, conditions, where a skill will fall, and the weather.
#pragma once

#include "client/scenes/designborne/board.hpp"

namespace hollowgate::scenes::designborne {

/// Draws the cells of `board` that enemies will strike next turn, hatched, and their lines of fire.
void draw_marks(const Board& board);

/// Draws the cells of `board` that `option` will hit.
void draw_area(const Board& board, const db::Option& option);

/// Draws with `pen` at `time` the signs of `conditions` round a figure.
void draw_conditions(const Pen& pen, const Actor::Conditions& conditions, float time);

/// Draws over `actor`, an enemy of `board`, the sign of what it has in mind.
void draw_mood(const Board& board, const Actor& actor);

/// Draws the shots, blasts and blessings that are under way on `board`.
void draw_flashes(const Board& board);

/// The weather over the region of `view`; null if it has none.
const db::Sky* sky_over(const View& view);

/// Draws that weather over `board`, or else what drifts through the air of its region.
void draw_air(const Board& board);

}  // namespace hollowgate::scenes::designborne
