// What the player did since the last frame, and is still doing. It is built from the window's
// events alone, because SFML's direct queries ignore whether the window has the focus.
#pragma once

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include <SFML/Window/Keyboard.hpp>
#include <SFML/Window/Mouse.hpp>

#include "client/ui/theme.hpp"

namespace hollowgate::ui {

using Key = sf::Keyboard::Key;     ///< A key, by what is printed on it.
using Button = sf::Mouse::Button;  ///< A button of the mouse.

/// One press of a key.
struct Stroke {
    Key key;       ///< Which.
    bool shift;    ///< Whether Shift was down.
    bool control;  ///< Whether Ctrl was down.
    bool repeat;   ///< Whether it comes of holding the key.
};

/// One frame's input.
struct Input {
    std::vector<Stroke> strokes;  ///< In this frame, in order.
    std::u32string typed;         ///< The characters that they made.
    std::set<Key> keys;           ///< Those that are down.
    std::set<Button> clicks;      ///< Those that went down in this frame.
    std::set<Button> buttons;     ///< Those that are down.
    Point pointer{-1, -1};        ///< Where the mouse is.
    bool pointer_moved = false;   ///< Whether it moved in this frame.
    Point look;                   ///< How far a captured mouse moved, in pixels.
    float wheel = 0;              ///< Notches turned, upwards.

    /// Whether `key` went down in this frame.
    bool pressed(Key key) const {
        return std::ranges::any_of(strokes,
                                   [&](Stroke each) { return each.key == key && !each.repeat; });
    }

    /// Whether `key` is down, or was for a moment of this frame.
    bool held(Key key) const { return keys.contains(key) || pressed(key); }

    /// Whether `button` is down, or was for a moment of this frame.
    bool held(Button button) const { return buttons.contains(button) || clicks.contains(button); }

    /// Whether the left button went down inside `rect` in this frame.
    bool clicked(const Rect& rect) const {
        return clicks.contains(Button::Left) && rect.contains(pointer);
    }
};

}  // namespace hollowgate::ui
