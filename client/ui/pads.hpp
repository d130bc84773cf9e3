// Reads gamepads through SDL's controller interface, whose database knows where each model has its
// buttons. Nothing else of SDL is used.
#pragma once

#include "client/ui/gamepad.hpp"

namespace hollowgate::ui {

/// Every pad that is connected, now or later.
class Pads {
public:
    /// Starts to look for them. If SDL cannot, there are none.
    Pads();
    ~Pads();

    Pads(const Pads&) = delete;
    Pads& operator=(const Pads&) = delete;

    /// Tells `gamepad` all that they have done since the last call.
    void poll(Gamepad& gamepad) const;

private:
    bool started_;  ///< Whether SDL could start.
};

}  // namespace hollowgate::ui
