// The chart over the whole window: a hunter's map of what they have seen, and a watcher's of all.
#pragma once

#include <SFML/Graphics/Texture.hpp>

#include "client/scenes/labyrinth/chart.hpp"
#include "client/scenes/steering.hpp"

namespace hollowgate::scenes::labyrinth {

/// The large chart, with its zoom.
class Overview {
public:
    /// Draws `frame` on `canvas`, zoomed by `input`, which a watcher also pans for `elapsed`. A
    /// hunter's keeps `focus` in sight. Returns the hunter whom `input` clicks, if any.
    Seat show(ui::Canvas& canvas, const ui::Input& input, const FrameView& frame, vec3 focus,
              Seconds elapsed);

    /// How it was last shown.
    const ChartView& view() const { return view_; }

private:
    Pan pan_;                          ///< In cells.
    ChartView view_{};                 ///< See view().
    bool zoomed_ = false;              ///< Whether it is closer than shows all of the maze.
    std::optional<sf::Texture> plan_;  ///< See ChartView; made when first needed.
};

}  // namespace hollowgate::scenes::labyrinth
