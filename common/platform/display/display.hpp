// What the window needs of the desktop, and SFML 2.5 does not offer. It is a library of its own, so
// that the server links nothing graphical.
#pragma once

#include <functional>
#include <string>

#include "common/core/grid.hpp"
#include "common/core/result.hpp"
#include "common/platform/display/native_window.hpp"

namespace hollowgate {

/// The size of the screen in pixels, or why no window can be opened.
Result<Cell> screen_size();

/// How many times its usual size the user wants a window to be, on a dense screen.
float screen_density();

/// Gives the native `window` the program's icon, where the desktop does not do that.
void set_icon(NativeWindow window);

/// Calls `poll`, which reads the events of the native `window`. Where that does not return for as
/// long as the window is dragged, `meanwhile` is called many times a second.
void poll_window(NativeWindow window, const std::function<void()>& poll,
                 const std::function<void()>& meanwhile);

/// Shows `message` in a box, if the program was started with nowhere to print it.
void show_failure(const std::string& message);

/// Asks the window manager to fill the screen with the native `window` if `on`, else to stop.
void set_full_screen(NativeWindow window, bool on);

}  // namespace hollowgate
