// The panels with buttons that lie over a live room: the menu, the waiting room and the result.
#pragma once

#include "client/screens/screen.hpp"

namespace hollowgate::screens {

/// What the player chose on a panel.
enum class Wish {
    none,
    resume,
    controls,
    scoreboard,
    settings,
    take_seat,
    watch,
    add_bot,
    remove_bots,
    start,
    play_again,
    same_field,
    replay,
    leave,
    quit,
};

/// What a panel works with.
struct PanelStage {
    const Frame& frame;               ///< To show it in.
    ui::Focus& focus;                 ///< Of its buttons.
    const session::Session& session;  ///< In the room.
    bool solo;                        ///< Whether that is on the private server.
    bool own_room;                    ///< Whether the player may add bots to it.
    bool has_bots;                    ///< Whether they have.
};

/// Shows the menu on `stage`.
Wish show_menu(const PanelStage& stage);

/// Shows who is in the room on `stage`, and offers to start it.
Wish show_waiting_room(const PanelStage& stage);

/// Shows the result on `stage` in the words of `look`, and offers what can follow.
Wish show_ending(const PanelStage& stage, const scenes::ModeLook& look);

}  // namespace hollowgate::screens
