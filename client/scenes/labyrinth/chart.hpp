// The maze from above: a hunter's minimap of what they have seen, a spectator's overview, and what
// the Warden commands on.
#pragma once

#include "client/scenes/labyrinth/frame_view.hpp"

namespace hollowgate::scenes::labyrinth {

/// Which part of the maze a chart shows, and where.
struct ChartView {
    ui::Rect area;          ///< On the canvas.
    vec3 centre;            ///< The place in its middle.
    float scale;            ///< Points to a cell.
    bool labelled = false;  ///< Whether hunters are named, and a watcher is told what guards do.
    const sf::Texture* plan = nullptr;  ///< From paint_plan(), to stand for the cells; or null.

    /// Where `position` is on the canvas.
    ui::Point at(vec3 position) const {
        return ui::middle(area) + (ui::Point{position.x - centre.x, position.z - centre.z} * scale);
    }

    /// How large a mark is, in points.
    float mark_size() const { return std::clamp(scale * (labelled ? 0.7F : 0.55F), 4.F, 16.F); }

    /// From how many cells away a guard's mark can be pointed at.
    float pick_reach() const { return (mark_size() + 4) / scale; }

    /// Calls `visit` with each cell of `level` that is in the area.
    void for_each_cell(const Level& level, auto visit) const {
        const vec3 reach = vec3{area.width, 0, area.height} / (2 * scale);
        const Cell least = cell_under(centre - reach);
        const Cell most = cell_under(centre + reach);
        for (int y = std::max(least.y, 0); y <= std::min(most.y, level.inside.height() - 1); ++y) {
            for (int x = std::max(least.x, 0); x <= std::min(most.x, level.inside.width() - 1); ++x)
                visit(Cell{x, y});
        }
    }
};

/// With fewer points to a cell than this, there are too many cells in view to draw one by one.
constexpr float least_drawn_scale = 4;

/// Draws the floors and walls of `frame` on `canvas` in `view`: for a hunter, those that were seen.
void draw_ground(ui::Canvas& canvas, const FrameView& frame, const ChartView& view);

/// Draws what stands and moves on them.
void draw_marks(ui::Canvas& canvas, const FrameView& frame, const ChartView& view);

/// Draws both, cut to the view's area.
void draw_chart(ui::Canvas& canvas, const FrameView& frame, const ChartView& view);

/// Draws what the chart's marks mean on `canvas`, in a row centred on `at`.
void draw_legend(ui::Canvas& canvas, ui::Point at);

}  // namespace hollowgate::scenes::labyrinth
