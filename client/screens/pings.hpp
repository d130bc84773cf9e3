// Shows the places that a party marks, over any mode's scene: a ring that ripples where the place
// is in view, and an arrow at the edge where it is not.
#pragma once

#include <map>

#include "client/scenes/scene.hpp"

namespace hollowgate::screens {

/// The pings of one scene.
class Pings {
public:
    /// Lets `elapsed` pass, and draws the marks of the replica in `context` on the `canvas` of
    /// `scene`. A new one also sounds.
    void show(ui::Canvas& canvas, const scenes::Scene& scene, const scenes::SceneContext& context,
              Seconds elapsed);

private:
    /// A player's last mark, as it is shown.
    struct Shown {
        std::uint32_t number = 0;  ///< Of the mark.
        Seconds age{};             ///< Since it came.
    };

    std::map<Seat, Shown> shown_;  ///< By who made it.
};

}  // namespace hollowgate::screens
