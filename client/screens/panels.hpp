// The panels with buttons that lie over a live room: the menu, the waiting room and the result. The
// last two have party_panel.hpp beside them.
#pragma once

#include "client/screens/added_bots.hpp"

namespace hollowgate::screens {

/// What the player chose on a panel.
enum class PanelAction {
    none,
    resume,
    controls,
    scoreboard,
    settings,
    take_seat,
    watch,
    add_bot,
    remove_bots,
    people,
    invite,
    swap_role,
    start,
    start_again,
    choose,
    go_on,
    play_again,
    same_seed,
    replay,
    leave,
    quit,
};

/// What a panel works with.
struct PanelContext {
    const Frame& frame;         ///< To show it in.
    ui::Focus& focus;           ///< Of its buttons.
    const AppState& app;        ///< For the modes' titles, and whether the player is alone.
    session::Session& session;  ///< In the room.
    bool own_room;              ///< Whether the player may add bots to it.
    bool has_bots;              ///< Whether they have.
    const session::Suggestion* suggestion;  ///< What to offer after a victory; may be null.
};

/// Where the chat goes on `canvas` while the waiting room or the result shows.
ui::Rect chat_below_panels(const ui::Canvas& canvas);

/// Shows the menu in `context`.
PanelAction show_menu(const PanelContext& context);

/// Shows what is about to be played in `context`, a match of `info`, and offers to start it.
PanelAction show_waiting_room(const PanelContext& context, const scenes::ModeInfo& info);

/// Shows the result in `context` in the words of `info` and of any `scene`, and offers what can
/// follow.
PanelAction show_ending(const PanelContext& context, const scenes::ModeInfo& info,
                        const scenes::Scene* scene);

/// Lists the people in the room, to mute or remove them, and manages the player's `bots`, of which
/// they may add more to their `own_room`. It is nested.
NextScreen people_screen(std::shared_ptr<AddedBots> bots, bool own_room);

}  // namespace hollowgate::screens
