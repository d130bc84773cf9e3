// The marsh itself: water and moss, what grows there, the bank round it and the mist over it.
#pragma once

#include <SFML/Graphics/Texture.hpp>

#include "client/scenes/crossing/view.hpp"

namespace hollowgate::scenes::crossing {

/// Draws a marsh of any size from two tiles.
class Ground {
public:
    /// Paints the tiles.
    Ground();

    /// Draws the water, moss and plants of `view` on `canvas`, as they sway at `time`.
    void draw(ui::Canvas& canvas, const View& view, float time) const;

    /// Draws the mist of `view` on `canvas`, as it has drifted by `time`.
    void draw_mist(ui::Canvas& canvas, const View& view, float time) const;

private:
    sf::Texture bog_;   ///< Water and moss.
    sf::Texture mist_;  ///< White, of varying opacity.
};

/// Draws the bank round a field of `size`, as far as it is in `view`, on `canvas`.
void draw_bank(ui::Canvas& canvas, const View& view, ui::Point size);

}  // namespace hollowgate::scenes::crossing
