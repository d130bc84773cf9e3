// All that can be pressed, and what it is called. A key has a name, which goes by its place and is
// the same everywhere, and a label, which is what the player's layout puts there.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <SFML/Window/Keyboard.hpp>
#include <SFML/Window/Mouse.hpp>

#include "common/platform/display/keyboard.hpp"

namespace hollowgate::ui {

using Key = sf::Keyboard::Key;     ///< A key, by what it means in a menu or a text field.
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
// clang-format on

/// Anything that an action can be bound to.
using Trigger = std::variant<Scancode, Button, Pad>;

/// The name of `trigger`, such as "W" for the key that a US keyboard has W on.
std::string name_of(Trigger trigger);

/// The trigger that name_of() calls `name`, in any case of letters.
std::optional<Trigger> trigger_named(std::string_view name);

/// What a player with `layout` knows `trigger` by, such as "Z" or "Ц" for the key named "W".
std::string label_of(Trigger trigger, const KeyboardLayout& layout);

/// What the key at `place` in `layout`, which SFML calls `code`, means in a menu or a text field.
/// For shortcuts such as Ctrl+C, a letter that the layout lacks is where a US keyboard has it.
Key meaning_of(Scancode place, Key code, const KeyboardLayout& layout);

}  // namespace hollowgate::ui
