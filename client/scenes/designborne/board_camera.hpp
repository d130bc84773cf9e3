// Where the board is seen from: over the followed player, over all of a region, or wherever a
// watcher has panned to.
#pragma once

#include "client/scenes/cameras.hpp"
#include "client/scenes/designborne/view.hpp"
#include "client/scenes/steering.hpp"

namespace hollowgate::scenes::designborne {

/// The board's camera.
class BoardCamera {
public:
    /// Zooms by `input` over `area`, where `view` shows. If `watching`, it also pans for `elapsed`,
    /// and that frees the camera of `cameras`.
    void steer(const View& view, const ui::Input& input, const ui::Rect& area, Seconds elapsed,
               Cameras& cameras, bool watching);

    /// Glides on `view` for `elapsed` as `shot` asks, and returns the lens for `area` at `scale`
    /// pixels to the point, thrown by `jolt` points.
    Lens aim(const View& view, CameraMode shot, const ui::Rect& area, float scale, Seconds elapsed,
             ui::Point jolt);

    /// Has the next aim() arrive at once.
    void cut() { region_.reset(); }

    /// Puts `place`, in cells, in the middle of a free camera.
    void look_at(ui::Point place) { pan_.centre = place; }

    /// What is in the middle of the board, in cells.
    ui::Point centre() const { return pan_.centre; }

private:
    Pan pan_;         ///< In cells.
    float tile_ = 0;  ///< The side of a cell round a player, in points; 0 until the first frame.
    std::optional<std::int32_t> region_;  ///< The one that it last aimed at.
};

/// The players of `view`, as a camera sees them: best in a fight, wounded, or near the way out.
std::vector<Subject> subjects_of(const View& view);

}  // namespace hollowgate::scenes::designborne
