// What the player did since the last frame, and is still doing. It is built from the window's
// events alone, because SFML's direct queries ignore whether the window has the focus.
#pragma once

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "client/ui/preferences.hpp"
#include "client/ui/theme.hpp"

namespace hollowgate::ui {

/// One press of a key, or of a gamepad's button.
struct Stroke {
    Key key;       ///< What it means in a menu or a text field, if anything; also for a pad.
    bool shift;    ///< Whether Shift was down.
    bool control;  ///< Whether Ctrl was down.
    bool repeat;   ///< Whether it comes of holding the key.
    std::optional<Pad> pad;           ///< Set if it is the pad's.
    Scancode place = Scancode::none;  ///< Where it is, if it is a key.
    int veer = 0;  ///< How what was held bends a step: -1 to the north, or 1 to the south.

    /// What was pressed, as actions are bound.
    Trigger trigger() const { return pad ? Trigger(*pad) : Trigger(place); }
};

/// What else is listening to the keys, and has first claim on those that it needs.
enum class Beside { nothing, menu, text_field };

/// One frame's input.
struct Input {
    std::vector<Stroke> strokes;  ///< In this frame, in order.
    std::u32string typed;         ///< The characters that they made.
    std::set<Scancode> keys;      ///< Those that are down.
    std::set<Button> clicks;      ///< Those that went down in this frame.
    std::set<Button> buttons;     ///< Those that are down.
    Point pointer{-1, -1};        ///< Where the mouse is.
    bool pointer_moved = false;   ///< Whether it moved in this frame.
    Point look;                   ///< How far a captured mouse moved, in pixels.
    float wheel = 0;              ///< Notches turned, upwards.
    std::set<Pad> pad_buttons;    ///< Those that are down.
    Point left_stick;           ///< Up to 1 long, right and down; zero at rest. It walks or pushes.
    Point right_stick;          ///< Likewise. It looks.
    bool double_click = false;  ///< Whether a click came just after another, and there.
    bool on_pad = false;        ///< Whether the pad was used after the keyboard and the mouse.
    const Bindings* bindings = &default_preferences().bindings;  ///< What it all means.

    /// Adds `stroke`, whose key or button is among those that are down by now.
    void add(Stroke stroke);

    /// Whether `stroke` does `action`.
    bool means(const Stroke& stroke, Action action) const;

    /// Whether a key or a button of `action` went down in this frame, other than one that is
    /// needed by what is `beside`.
    bool pressed(Action action, Beside beside = Beside::nothing) const;

    /// Whether one went down or repeated.
    bool struck(Action action) const;

    /// Whether one is down, or was for a moment of this frame.
    bool held(Action action) const;

    /// What to press for `action`, on the device in use.
    std::string name_of(Action action) const { return bindings->name(action, on_pad); }

    /// Whether Esc, or the pad's B, asks to leave a menu.
    bool backs_out() const;

    /// This input with nothing pressed or moved, for what lies under a menu.
    Input idle() const { return {.on_pad = on_pad, .bindings = bindings}; }

    /// This input without the keys and buttons of `actions`.
    Input without(std::span<const Action> actions) const;

    /// Whether `key` went down in this frame.
    bool pressed(Key key) const {
        return std::ranges::any_of(strokes,
                                   [&](Stroke each) { return each.key == key && !each.repeat; });
    }

    /// Whether `button` is down, or was for a moment of this frame.
    bool held(Button button) const { return buttons.contains(button) || clicks.contains(button); }

    /// Whether the left button went down inside `rect` in this frame.
    bool clicked(const Rect& rect) const {
        return clicks.contains(Button::Left) && rect.contains(pointer);
    }
};

}  // namespace hollowgate::ui
