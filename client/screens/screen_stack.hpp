// Runs the screens: passes them the session's events and the frames, and changes between them.
#pragma once

#include "client/screens/screen.hpp"
#include "client/screens/still.hpp"

namespace hollowgate::screens {

/// The current screen and those that it is nested over, before the backdrop unless one is a game.
class ScreenStack {
public:
    /// A stack that starts with `first`, in `app`. If that closes, the title follows.
    ScreenStack(AppState& app, NextScreen first) : app_(app) { go(std::move(first)); }

    /// Passes on what the session has heard by `now`, and the time.
    void poll(Instant now);

    /// Notes that the player did something, which keeps the title's embers rising for a while.
    void note_input() {
        touched_at_ = now_;
        note_change();
    }

    /// Whether a frame would differ from the last.
    bool wants_frame() const;

    /// Shows a frame on `canvas` with `input`, `elapsed` after the last.
    void show(ui::Canvas& canvas, const ui::Input& input, Seconds elapsed);

    /// The current screen.
    const Screen& screen() const { return *screens_.back(); }

private:
    /// Notes that the screen must be drawn anew. A widget acts as it is drawn, so what it did shows
    /// only in a second frame.
    void note_change() { frames_owed_ = 2; }

    /// Whether the screen must be drawn anew, rather than shown as it was.
    bool stale() const;

    /// Keeps the player's progress when the room's latest frame has ended a match.
    void follow_match();

    /// Shows the current screen, a menu, before the backdrop on `canvas`, with `input` after
    /// `elapsed`. Returns where it leads.
    NextScreen show_menu(ui::Canvas& canvas, const ui::Input& input, Seconds elapsed);

    /// Takes in `event`, and passes it to each screen.
    void on_event(session::Event event);

    /// Closes the screens that are done, and changes to `next`, if there is one.
    void go(NextScreen next);

    /// Draws the latest toast at the top of `canvas`.
    void show_toast(ui::Canvas& canvas) const;

    AppState& app_;                    ///< What the screens share.
    std::vector<NextScreen> screens_;  ///< Never empty. Each is nested over the one before.
    Still backdrop_;                   ///< Behind the menus.
    Still page_;                       ///< A screen that embers rise over, with its backdrop.
    Instant now_ = Clock::now();       ///< As of the last poll.
    Instant began_at_ = now_;          ///< When it was made.
    Instant touched_at_ = now_;        ///< When the player last did something.
    Instant shown_at_;                 ///< When the last frame was.
    std::optional<std::int32_t> matches_ended_;  ///< In the room, as of its last frame.
    std::string toast_;                          ///< What is shown over the screen.
    Instant toast_until_;                        ///< Until when.
    int frames_owed_ = 0;                        ///< How often the screen is yet to be drawn anew.
};

}  // namespace hollowgate::screens
