// What a player can do in a game, and which keys and buttons do it. Scenes ask for actions, never
// for keys, so that all of them can be rebound and played on a gamepad.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include <SFML/Window/Keyboard.hpp>
#include <SFML/Window/Mouse.hpp>

namespace hollowgate::ui {

using Key = sf::Keyboard::Key;     ///< A key, by what is printed on it.
using Button = sf::Mouse::Button;  ///< A button of the mouse.

// clang-format off
/// A button of a gamepad, by its name on an Xbox pad, or a tilt of its left stick.
enum class Pad {
    a, b, x, y, left_bumper, right_bumper, select, start, left_trigger, right_trigger,
    left_stick, right_stick, up, down, left, right,
    // Clockwise from the right.
    tilt_east, tilt_south_east, tilt_south, tilt_south_west,
    tilt_west, tilt_north_west, tilt_north, tilt_north_east,
};

/// Anything that can be pressed.
using Trigger = std::variant<Key, Button, Pad>;

/// Something that a player or a spectator does. actions.cpp has the usual keys of each.
enum class Action {
    // In real time. They also push a wisp, and move a spectator's free camera.
    forward, back, left, right, turn_left, turn_right,
    // As a hunter.
    look_up, look_down, fire, spell_1, spell_2, spell_3, drink, map,
    // As a wisp.
    dash, brake,
    // As the Warden.
    order_1, order_2, order_3, order_4, order_5, order_6, possess,
    // Turn by turn.
    north, south, west, east, north_west, north_east, south_west, south_east,
    wait, attack, pick_up, drop, consume, focus, use, more, leap, step_back,
    explore, rest, hurl,
    // In every mode.
    ping,
    // Also as a spectator.
    glyphs, zoom_in, zoom_out, scoreboard,
    // Only as a spectator.
    next_camera, previous_player, next_player, rise, sink,
};
// clang-format on

/// How many actions there are.
constexpr std::size_t action_count = static_cast<std::size_t>(Action::sink) + 1;

/// When an action is of use. Two actions can share a key unless they share one of these.
enum Occasion : unsigned { hunting = 1, by_turns = 2, watching = 4, crossing = 8, warding = 16 };

/// What is fixed about an action.
struct ActionInfo {
    Action action;               ///< Which.
    std::string_view key;        ///< Its name in the settings file.
    std::string_view label;      ///< Its name for people.
    unsigned occasions;          ///< The sum of those on which it is of use.
    std::vector<Trigger> usual;  ///< What does it, unless the player says otherwise.
};

/// Every action, in the order of the enum.
std::span<const ActionInfo> all_actions();

/// What is fixed about `action`.
const ActionInfo& info_of(Action action);

/// The name of `trigger`, on screen and in the settings file; empty for a key that has none.
std::string name_of(Trigger trigger);

/// The trigger that name_of() calls `name`, in any case of letters.
std::optional<Trigger> trigger_named(std::string_view name);

/// Which triggers do each action.
class Bindings {
public:
    /// The usual ones, for a QWERTY keyboard.
    Bindings();

    /// The same places on an AZERTY keyboard.
    static Bindings azerty();

    /// The triggers of `action`, the main one first.
    const std::vector<Trigger>& of(Action action) const {
        return triggers_.at(static_cast<std::size_t>(action));
    }

    /// Makes `triggers` those of `action`.
    void set(Action action, std::vector<Trigger> triggers) {
        triggers_.at(static_cast<std::size_t>(action)) = std::move(triggers);
    }

    /// Puts `trigger` in place of the main one of `action` on its device. An action that it would
    /// clash with gives it up, if that has another on the device.
    void rebind(Action action, Trigger trigger);

    /// Whether `trigger` does `action`.
    bool does(Trigger trigger, Action action) const;

    /// The name of the main trigger of `action`, such as "W": the pad's if `on_pad` and it has one.
    std::string name(Action action, bool on_pad = false) const;

    /// Another action that a trigger of `action` would do at the same time, and that trigger.
    std::optional<std::pair<Action, Trigger>> conflict(Action action) const;

    /// Whether both bind everything alike.
    bool operator==(const Bindings&) const = default;

private:
    std::array<std::vector<Trigger>, action_count> triggers_;  ///< By action.
};

}  // namespace hollowgate::ui
