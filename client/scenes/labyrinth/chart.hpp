// The maze from above: a hunter's minimap of what they have seen, and a spectator's overview.
#pragma once

#include "client/scenes/labyrinth/moment.hpp"

namespace hollowgate::scenes::labyrinth {

/// Which part of the maze a chart shows, and where.
struct ChartView {
    ui::Rect area;  ///< On the canvas.
    vec3 centre;    ///< The place in its middle.
    float scale;    ///< Points to a cell.
};

/// The view that fits `site` into `area`, magnified by `zoom`. Where that is too large, it keeps
/// `focus` in sight.
ChartView fit_chart(const Site& site, const ui::Rect& area, float zoom, vec3 focus);

/// Draws `moment` on `canvas` in `view`: all of it for a spectator, and else what was seen.
void draw_chart(ui::Canvas& canvas, const Moment& moment, const ChartView& view);

/// Draws what the chart's marks mean on `canvas`, in a row centred on `at`.
void draw_legend(ui::Canvas& canvas, ui::Point at);

}  // namespace hollowgate::scenes::labyrinth
