// The ground of a course: its water, mud, currents and banks. It is painted piece by piece as it
// comes into view, so a frame costs one layer of texture however much is drawn on it.
#pragma once

#include <map>

#include <SFML/Graphics/Texture.hpp>

#include "client/scenes/crossing/terrain_painter.hpp"
#include "client/scenes/crossing/view.hpp"
#include "client/ui/preferences.hpp"

namespace hollowgate::scenes::crossing {

/// Draws the ground of one course.
class Terrain {
public:
    /// That of `course`, which must outlive it.
    explicit Terrain(const marsh::Course& course);

    /// Draws what `view` shows of it on `canvas` at `time`. Low `detail` filters nothing.
    void draw(ui::Canvas& canvas, const View& view, float time, ui::Detail detail);

    /// Draws all of it from afar, as `view` shows it, on `canvas` at `opacity`.
    void draw_plan(ui::Canvas& canvas, const View& view, float opacity) const;

private:
    /// Paints up to `budget` of the pieces from `first` to `last` that are not yet painted, and
    /// says whether that was all of them.
    bool paint_pieces(Cell first, Cell last, int budget);

    const marsh::Course& course_;         ///< What is drawn.
    TerrainPainter painter_;              ///< Paints the pictures.
    sf::Texture plan_;                    ///< All of it, coarsely.
    std::map<Cell, sf::Texture> pieces_;  ///< Those that were lately in view, by column and row.
};

/// Calls `visit(square, middle)` for each square of a course that is in `view`, with its middle on
/// the field.
void for_each_square(const View& view, const auto& visit) {
    const Cell first = marsh::square_at(units(view.centre - view.reach())) - Cell{1, 1};
    const Cell last = marsh::square_at(units(view.centre + view.reach())) + Cell{1, 1};
    for (Cell square = first; square.y <= last.y; ++square.y) {
        for (square.x = first.x; square.x <= last.x; ++square.x)
            visit(square, Vec{square.x + 1, square.y + 1} * marsh::tile_size);
    }
}

}  // namespace hollowgate::scenes::crossing
