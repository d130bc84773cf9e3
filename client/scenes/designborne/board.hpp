// Draws the region that shows and all that is in it, illustrated or in its classic glyphs.
#pragma once

#include "client/scenes/designborne/animations.hpp"
#include "client/scenes/designborne/fog.hpp"
#include "client/scenes/designborne/land.hpp"
#include "client/ui/preferences.hpp"

namespace hollowgate::scenes::designborne {

/// What one frame of the board is drawn with.
struct Board {
    ui::Canvas& canvas;            ///< What is drawn on.
    const View& view;              ///< The quest.
    const Animations& animations;  ///< Its motion.
    Lens lens;                     ///< Where cells fall.
    float time;                    ///< In seconds, for all that sways and swirls.

    /// A pen for `cell`.
    Pen pen_at(Cell cell) const { return {canvas, lens.project(cell), lens.tile}; }
};

/// Draws `board` in pictures, on `land` and under `fog`. Less `detail` has no shade at the edges,
/// and then no light.
void draw_pictures(const Board& board, Land& land, Fog& fog, ui::Detail detail);

/// Draws `board` in glyphs.
void draw_glyphs(const Board& board);

/// Draws the names, health bars and callouts that float over `board`.
void draw_labels(const Board& board);

}  // namespace hollowgate::scenes::designborne
