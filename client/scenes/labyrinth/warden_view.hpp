// The Warden's view from above: the maze in fog where no guard sees, the cursor, and the bar.
#pragma once

#include "client/scenes/labyrinth/guard_sight.hpp"
#include "client/scenes/labyrinth/warden_controls.hpp"

namespace hollowgate::scenes::labyrinth {

/// What the Warden sees and does while they are in no guard.
class WardenView {
public:
    /// The view in `context` of `level`.
    WardenView(SceneContext context, const Level& level);

    /// Lets `elapsed` pass, acts on `input`, and draws `frame` on `canvas`.
    void show(ui::Canvas& canvas, const ui::Input& input, const FrameView& frame, Seconds elapsed);

    /// Lets `elapsed` pass in `frame` while the Warden is inside a guard.
    void follow(const FrameView& frame, Seconds elapsed);

    /// Takes in that an order was refused for `reason`.
    void refused(const std::string& reason) { controls_.refuse(reason); }

    /// Where the Warden hears from: over the middle of the chart, facing north.
    Camera ears() const { return {view_.centre + vec3{0, 5, 0}, -tau / 4}; }

    /// The parts of the canvas that showed something of `frame` that must not be covered.
    std::vector<ui::Rect> keep_clear(const FrameView& frame) const;

    /// The list of controls, as `guide` names them.
    static std::vector<Control> list(const Guide& guide);

    /// What `guide` should teach in `state`, if anything.
    std::optional<Hint> hint(const Guide& guide, const pb::labyrinth::State& state) const;

private:
    /// Draws on `canvas` where in `frame` nothing may be raised or laid.
    void draw_forbidden(ui::Canvas& canvas, const FrameView& frame) const;

    /// Draws on `canvas` which guards of `frame` are chosen, and the box round them.
    void draw_choice(ui::Canvas& canvas, const FrameView& frame) const;

    /// Draws the cursor in `frame` on `canvas`, with what it would do or why it did not.
    void draw_cursor(ui::Canvas& canvas, const FrameView& frame) const;

    /// A few words on what is under the cursor in `frame`, if anything.
    std::string subject_in(const FrameView& frame) const;

    WardenControls controls_;  ///< Give the orders.
    GuardSight sight_;         ///< The fog.
    sf::Texture plan_;         ///< The maze under it.
    ChartView view_{};         ///< How that was last shown.
};

}  // namespace hollowgate::scenes::labyrinth
