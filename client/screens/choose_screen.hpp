// The choice of a match from pictures of the maps. A new game and a party's next match both use it.
#pragma once

#include "client/screens/screen.hpp"

namespace hollowgate::screens {

/// What a match is chosen for.
struct Purpose {
    std::string heading;  ///< Over the choice.
    std::string verb;     ///< On the button that takes it.
    bool in_room;         ///< Whether it is a room's next: it is nested then, and offers no role.

    /// Acts on the chosen match, which the player wants to play in a role.
    std::function<NextScreen(AppState&, const pb::Choose&, const std::string& role)> take;

    ScreenFactory back;      ///< Where backing out leads, unless it is nested.
    bool asks_name = false;  ///< Whether a player who has no name is offered a field for one.
};

/// Chooses among the maps in the catalog of `app`, for `purpose`.
NextScreen choose_screen(AppState& app, Purpose purpose);

}  // namespace hollowgate::screens
