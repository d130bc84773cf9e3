// What a player can do in a game, and which keys and buttons do it. Scenes ask for actions, never
// for keys, so that all of them can be rebound and played on a gamepad. A key is bound by its
// place, so a binding holds under any layout.
#pragma once

#include <array>
#include <span>

#include "client/ui/triggers.hpp"

namespace hollowgate::ui {

// clang-format off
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
    explore, rest, hurl, veer_north, veer_south,
    // In every mode.
    ping, menu, controls, chat, full_screen,
    // The numbered entries of a menu in a game, or its cards.
    entry_1, entry_2, entry_3, entry_4, entry_5, entry_6, entry_7, entry_8, entry_9, entry_0,
    // Also as a spectator.
    glyphs, zoom_in, zoom_out, scoreboard,
    // Only as a spectator.
    next_camera, previous_player, next_player, rise, sink,
    // Only in a replay.
    play_pause, frame_back, frame_on, slower, faster, skip_back, skip_on, to_start, to_end,
    save_replay,
};
// clang-format on

/// How many actions there are.
constexpr std::size_t action_count = static_cast<std::size_t>(Action::save_replay) + 1;

/// The action that chooses the entry numbered `digit`, from 0 to 9.
constexpr Action entry_action(int digit) {
    return static_cast<Action>(static_cast<int>(Action::entry_1) + ((digit + 9) % 10));
}

/// When an action is of use. Two actions can share a key unless they share one of these.
enum Occasion : unsigned {
    hunting = 1,
    by_turns = 2,
    watching = 4,
    crossing = 8,
    warding = 16,
    between = 32,  ///< Outside play itself, as in a lobby or at a fork of the road.
};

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

/// Which triggers do each action, and what the player knows them by.
class Bindings {
public:
    /// The usual ones, with the labels of a US keyboard.
    Bindings() { reset(); }

    /// Gives every action its usual triggers.
    void reset();

    /// Labels keys by `layout` from now on, which is not null.
    void set_layout(std::shared_ptr<const KeyboardLayout> layout) { layout_ = std::move(layout); }

    /// What keys are labelled by.
    const KeyboardLayout& layout() const { return *layout_; }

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

    /// The label of the main trigger of `action`, such as "W": the pad's if `on_pad` and it has
    /// any.
    std::string name(Action action, bool on_pad = false) const;

    /// Another action that `trigger` would do at the same time, if it did `action`.
    std::optional<Action> rival(Action action, Trigger trigger) const;

    /// Another action that a trigger of `action` would do at the same time, and that trigger.
    std::optional<std::pair<Action, Trigger>> conflict(Action action) const;

    /// Whether both bind everything alike, whatever their labels.
    bool operator==(const Bindings& other) const { return triggers_ == other.triggers_; }

private:
    std::array<std::vector<Trigger>, action_count> triggers_;  ///< By action.

    /// See layout().
    std::shared_ptr<const KeyboardLayout> layout_ = std::make_shared<KeyboardLayout>();
};

}  // namespace hollowgate::ui
