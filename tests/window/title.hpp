// The ways from the title screen, and through an invitation, for tests of what lies beyond.
#pragma once

#include "tests/support/desktop.hpp"

namespace hollowgate::testing {

/// The title's buttons, in reading order.
enum class TitleButton { host, join, resume, custom, progress, replays, settings, quit };

/// Waits for the title on `desktop` and clicks `button`. Says whether that leads to `screen`.
inline bool from_title(const Desktop& desktop, TitleButton button, std::string_view screen) {
    if (!desktop.reaches("Menu")) return false;
    const int place = static_cast<int>(button);
    desktop.click(140 + (182 * (place % 4)), 629 + (50 * (place / 4)));
    return desktop.reaches(screen);
}

/// Clicks the Labyrinth's card on the title of `desktop`.
inline void click_labyrinth_card(const Desktop& desktop) {
    desktop.click(400, 280);
}

/// Copies the invitation that `desktop` is about to show, and returns it; empty if that fails.
inline std::string copy_invitation(const Desktop& desktop) {
    const bool copied = desktop.reaches("Invitation") && eventually([&] {
                            if (desktop.title() == "Invitation") desktop.xdotool({"key", "Return"});
                            return desktop.title() == "Invitation copied";
                        });
    return copied ? desktop.xdotool({"exec", "--sync", "xclip", "-out", "-selection", "clipboard"})
                  : "";
}

/// Answers the question on `desktop` so that only this machine can connect, and copies the
/// invitation.
inline std::string open_to_this_machine(const Desktop& desktop) {
    if (!desktop.reaches("Where are your friends?")) return "";
    desktop.click(640, 445);
    return copy_invitation(desktop);
}

/// Hosts the default maze from the title of `desktop`, for this machine alone. Returns the
/// invitation, which still shows.
inline std::string host_a_game(const Desktop& desktop) {
    if (!from_title(desktop, TitleButton::host, "New game: ")) return "";
    desktop.xdotool({"key", "Return"});
    return open_to_this_machine(desktop);
}

/// Puts `text` on the clipboard of `desktop`, and presses Ctrl+V.
inline void paste(const Desktop& desktop, const std::string& text) {
    const Scratch folder;
    desktop.xdotool(
        {"exec", "--sync", "xclip", "-selection", "clipboard", folder.write("text", text)});
    eventually([&] {
        return desktop.xdotool({"exec", "--sync", "xclip", "-out", "-selection", "clipboard"}) ==
               text;
    });
    desktop.xdotool({"key", "ctrl+v"});
}

}  // namespace hollowgate::testing
