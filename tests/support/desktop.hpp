// The real windowed client on a virtual display, worked with real key and mouse events.
#pragma once

#include <optional>

#include "tests/support/process.hpp"

namespace hollowgate::testing {

/// The colour of a part of the screen, each from 0 to 255.
struct Shade {
    double red = 0;    ///< The mean of its pixels' red.
    double green = 0;  ///< Likewise.
    double blue = 0;   ///< Likewise.
};

/// The start of a command that runs on `display`, with no sound, and with its files in `home`.
Words on_display(const std::string& display, const Scratch& home);

/// An Xvfb of 1280 by 720 that one hollowgate fills.
class Desktop {
public:
    /// Starts hollowgate with `arguments` and the settings file `settings`, if that is not empty.
    /// It always gets `variables`, each as KEY=VALUE. The keyboard has `layout`, or else the US
    /// one.
    explicit Desktop(const Words& arguments = {}, std::string_view settings = {},
                     Words variables = {}, const std::string& layout = {});

    /// Starts hollowgate with `arguments` in place of the last, and gives its window the focus.
    void start(const Words& arguments = {});

    /// Runs xdotool with `words`, such as {"key", "Return"}, and returns what it prints.
    std::string xdotool(const Words& words) const;

    /// Gives the keyboard `layout`, such as "fr", or "us,ru" for two to switch between.
    void set_layout(const std::string& layout) const;

    /// The display's name.
    const std::string& display() const { return display_; }

    /// Clicks the left button at the pixel (`x`, `y`).
    void click(int x, int y) const;

    /// What the title bar says after the game's name: which screen shows.
    std::string title() const;

    /// Waits until title() starts with `wanted`, and says whether it came to.
    bool reaches(std::string_view wanted) const;

    /// Waits until title() has `wanted` anywhere, and says whether it came to.
    bool mentions(std::string_view wanted) const;

    /// The client's folder, for settings and data alike.
    std::filesystem::path folder() const { return home_.path() + "/hollowgate"; }

    /// Waits until its settings file has `wanted`, and says whether it came to.
    bool keeps(std::string_view wanted) const;

    /// The mean colour of the `width` by `height` pixels from (`x`, `y`).
    Shade shade(int x, int y, int width, int height) const;

    /// The window's id, for xdotool.
    const std::string& window() const { return window_; }

    /// The client's process.
    Process& game() { return *game_; }

private:
    /// `command`, to be run on this display.
    Words here(const Words& command) const;

    Scratch home_;                 ///< The client's XDG folders.
    Words variables_;              ///< Further ones of its environment.
    Process xvfb_;                 ///< The display.
    std::string display_;          ///< Its name.
    std::optional<Process> game_;  ///< The client.
    std::string window_;           ///< Its window.
};

}  // namespace hollowgate::testing
