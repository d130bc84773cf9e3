// Runs the screens: passes them the session's events and the frames, and changes between them.
#pragma once

#include "client/screens/screen.hpp"

namespace hollowgate::screens {

/// The current screen, before the backdrop if it is a menu.
class Shell {
public:
    /// A shell that starts with `first`, in `shared`.
    Shell(Shared& shared, Next first) : shared_(shared), screen_(std::move(first)) {}

    /// Passes on what the session has heard by `now`, and the time.
    void listen(Instant now);

    /// Notes that the player did something, which keeps a menu's backdrop moving for a while.
    void stir() { calm_ = {}; }

    /// Whether a frame would differ from the last.
    bool wants_frame() const;

    /// Shows `frame`.
    void show(const Frame& frame);

    /// The current screen.
    const Screen& screen() const { return *screen_; }

private:
    /// Changes to `next`, if there is one.
    void go(Next next);

    Shared& shared_;     ///< What the screens share.
    Next screen_;        ///< The one that shows.
    Seconds time_{};     ///< Since the start, for the backdrop.
    Seconds calm_{};     ///< Since the player last did something.
    bool news_ = false;  ///< Whether the session or the screen changed since the last frame.
};

}  // namespace hollowgate::screens
