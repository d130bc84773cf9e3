// The panels that the play screen lays over any mode's scene.
#pragma once

#include "client/screens/screen.hpp"

namespace hollowgate::screens {

/// What the player chose on a panel.
enum class Wish { none, resume, controls, start, play_again, leave, quit };

/// Lists `controls`, and those of every mode, at the left of `canvas`.
void show_controls(ui::Canvas& canvas, std::vector<scenes::Control> controls);

/// Shows the menu in `frame` with `focus`, under a heading that says whether the game is `paused`.
/// It sets the volume of `speaker` itself.
Wish show_menu(const Frame& frame, ui::Focus& focus, bool paused, audio::Speaker& speaker);

/// The heading over the result of the match in `session`, of a mode that appears as `look`.
std::string_view result_heading(const session::Session& session, const scenes::ModeLook& look);

/// Shows the result of the match in `session` in `frame` with `focus`, in the words of `look`.
Wish show_result(const Frame& frame, ui::Focus& focus, const session::Session& session,
                 const scenes::ModeLook& look);

}  // namespace hollowgate::screens
