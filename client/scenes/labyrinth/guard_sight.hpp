// The Warden's fog: which cells the guards see, and where each hunter was last seen. It is only a
// picture of what the server does, which tells the Warden nothing beyond it.
#pragma once

#include <SFML/Graphics/Texture.hpp>

#include "client/scenes/labyrinth/chart.hpp"

namespace hollowgate::scenes::labyrinth {

/// What the guards of one maze see.
class GuardSight {
public:
    /// The sight in `level`, with nothing seen.
    explicit GuardSight(const Level& level);

    /// Looks through the guards of `frame`, `elapsed` after the last time.
    void look(const FrameView& frame, Seconds elapsed);

    /// Darkens what no guard sees in `view` of `canvas`.
    void draw_fog(ui::Canvas& canvas, const ChartView& view) const;

    /// Marks there where the hunters who are now hidden were last seen, and how far out each
    /// hearth was.
    void draw_ghosts(ui::Canvas& canvas, const ChartView& view) const;

private:
    /// The last that was seen of a hunter.
    struct Ghost {
        vec3 position;  ///< Where they were.
        float yaw;      ///< Which way they faced.
        Seconds age{};  ///< How long ago.
    };

    /// Notes the hunters and the hearths of `frame`, `elapsed` after the last time.
    void remember(const FrameView& frame, Seconds elapsed);

    std::map<std::int32_t, std::vector<Cell>> views_;  ///< What each guard sees, by id.
    std::map<Seat, Ghost> ghosts_;                     ///< By seat.
    std::map<Cell, std::int32_t> hearths_;             ///< The progress last seen at each.
    Grid<float> clearness_;  ///< Of each cell: it eases to 1 in sight, and to 0 out of it.
    sf::Texture fog_;        ///< A pixel for each cell.
    std::size_t looks_ = 0;  ///< How many there have been. The guards take turns to look afresh.
};

}  // namespace hollowgate::scenes::labyrinth
