// The marsh itself: water and moss, what grows there, the bank round it and the mist over it.
#pragma once

#include <SFML/Graphics/Texture.hpp>

#include "client/scenes/crossing/view.hpp"
#include "client/ui/preferences.hpp"

namespace hollowgate::scenes::crossing {

/// Draws a marsh of any size from two pictures.
class Ground {
public:
    /// Paints the pictures.
    Ground();

    /// Draws the water, moss, plants and mist of `view` on `canvas`, as they are at `time`. Less
    /// `detail` has no mist, and then no plants.
    void draw(ui::Canvas& canvas, const View& view, float time, ui::Detail detail);

private:
    sf::Texture bog_;   ///< A tile of water and moss.
    sf::Texture mist_;  ///< One bank of mist.
};

/// Draws a tuft of reeds at `foot` on `canvas`, at `zoom`, bent by `sway`. `kind` varies it.
void draw_reeds(ui::Canvas& canvas, ui::Point foot, float zoom, float sway, std::int32_t kind);

/// Draws two lily pads at `at` on `canvas`, at `zoom`, turned by `angle`.
void draw_lilies(ui::Canvas& canvas, ui::Point at, float zoom, float angle);

/// Draws the bank round a field of `size`, as far as it is in `view`, on `canvas`.
void draw_bank(ui::Canvas& canvas, const View& view, ui::Point size);

}  // namespace hollowgate::scenes::crossing
