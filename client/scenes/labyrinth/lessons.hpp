// Chooses which of a maze's own hints to show: each guard's and thing's when it is first met, and
// each spell's when it is learnt.
#pragma once

#include "client/scenes/labyrinth/frame_view.hpp"

namespace hollowgate::scenes::labyrinth {

/// The hints of one scene.
class Lessons {
public:
    /// Looks for something new to the hunter of `frame`, whose eye is at `eye`.
    void look(const FrameView& frame, vec3 eye);

    /// The hint that is due. It stays until it is learnt, or its subject has been gone for a
    /// moment.
    const std::optional<Hint>& current() const { return current_; }

private:
    std::optional<Hint> current_;  ///< See current().
    bool about_guard_ = false;     ///< Whether its subject is a guard.
    float last_due_ = 0;           ///< When that was last there, by the frames' time.
};

}  // namespace hollowgate::scenes::labyrinth
