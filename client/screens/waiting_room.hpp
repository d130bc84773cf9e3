// The panel over a room that waits for friends.
#pragma once

#include "client/screens/overlays.hpp"

namespace hollowgate::screens {

/// Shows who is in the room of `session` in `frame` with `focus`, and offers to start it.
Wish show_waiting_room(const Frame& frame, ui::Focus& focus, const session::Session& session);

}  // namespace hollowgate::screens
