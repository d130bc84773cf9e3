// The ground of a region, which never moves. It is painted in squares of a few cells as they come
// into view, and each is then one picture to draw.
#pragma once

#include <map>

#include <SFML/Graphics/RenderTexture.hpp>

#include "client/scenes/designborne/view.hpp"
#include "client/ui/canvas.hpp"

namespace hollowgate::scenes::designborne {

/// The painted ground.
class Land {
public:
    /// Draws as much of `region` as `lens` shows on `canvas`.
    void draw(ui::Canvas& canvas, const db::Region& region, const Lens& lens);

    /// Draws all of `region` over `area` of `canvas`, with a spot of colour for each cell.
    void draw_small(ui::Canvas& canvas, const db::Region& region, const ui::Rect& area);

private:
    /// Forgets what was painted, unless it was of `region`.
    void turn_to(const db::Region& region);

    const db::Region* region_ = nullptr;         ///< What was painted.
    unsigned pixels_ = 0;                        ///< The side of a cell in those pictures.
    std::map<Cell, sf::RenderTexture> squares_;  ///< By their place, in squares.
    std::optional<sf::Texture> small_;           ///< A pixel for each cell.
};

}  // namespace hollowgate::scenes::designborne
