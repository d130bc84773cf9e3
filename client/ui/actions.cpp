// The table of actions with their usual keys, and the names of all keys and buttons.
#include "client/ui/actions.hpp"

#include <algorithm>

#include "common/core/text.hpp"

namespace hollowgate::ui {
namespace {

// clang-format off
/// In the order of SFML's keys, from Escape on.
constexpr std::array key_names{
    "Esc", "Ctrl", "Shift", "Alt", "Super", "Right Ctrl", "Right Shift", "Right Alt", "Right Super",
    "Menu", "[", "]", ";", ",", ".", "'", "/", "\\", "`", "=", "-", "Space", "Enter", "Backspace",
    "Tab", "Page Up", "Page Down", "End", "Home", "Insert", "Delete", "Keypad +", "Keypad -",
    "Keypad *", "Keypad /", "Left", "Right", "Up", "Down"};
static_assert(Key::Escape + key_names.size() == Key::Numpad0);

/// In the order of SFML's buttons.
constexpr std::array button_names{
    "Left click", "Right click", "Middle click", "Mouse 4", "Mouse 5"};

/// In the order of Pad.
constexpr std::array pad_names{
    "Pad A", "Pad B", "Pad X", "Pad Y", "LB", "RB", "Select", "Start", "LT", "RT", "LS", "RS",
    "Pad up", "Pad down", "Pad left", "Pad right",
    "Stick E", "Stick SE", "Stick S", "Stick SW", "Stick W", "Stick NW", "Stick N", "Stick NE"};
static_assert(pad_names.size() == static_cast<std::size_t>(Pad::tilt_north_east) + 1);
// clang-format on

/// The name of `key`; empty if it has none.
std::string key_name(Key key) {
    if (key < Key::A || key > Key::F15) return "";
    if (key <= Key::Z) return {static_cast<char>('A' + (key - Key::A))};
    if (key <= Key::Num9) return std::to_string(key - Key::Num0);
    if (key < Key::Numpad0) return key_names.at(static_cast<std::size_t>(key - Key::Escape));
    if (key <= Key::Numpad9) return "Keypad " + std::to_string(key - Key::Numpad0);
    return "F" + std::to_string(key - Key::F1 + 1);
}

/// Whether `trigger` is a gamepad's.
bool is_pad(const Trigger& trigger) {
    return std::holds_alternative<Pad>(trigger);
}

/// Whether `action` is one of the four ways to walk.
bool walks(Action action) {
    using enum Action;
    return action == forward || action == back || action == left || action == right;
}

}  // namespace

std::span<const ActionInfo> all_actions() {
    using enum Action;
    constexpr unsigned moving = hunting | crossing | warding | watching;
    constexpr unsigned viewing = by_turns | watching;
    // clang-format off
    static const std::array<ActionInfo, action_count> table{{
        {forward, "forward", "Forwards", moving, {Key::W, Key::Up, Button::Right}},
        {back, "back", "Backwards", moving, {Key::S, Key::Down}},
        {left, "left", "Left", moving, {Key::A}},
        {right, "right", "Right", moving, {Key::D}},
        {turn_left, "turn_left", "Turn left", hunting, {Key::Left}},
        {turn_right, "turn_right", "Turn right", hunting, {Key::Right}},
        {look_up, "look_up", "Look up", hunting, {Key::PageUp}},
        {look_down, "look_down", "Look down", hunting, {Key::PageDown}},
        {fire, "fire", "Throw a fireball", hunting,
         {Button::Left, Key::Space, Key::LControl, Pad::right_trigger, Pad::a}},
        {spell_1, "spell_1", "First spell", hunting, {Key::Num1, Pad::left_bumper}},
        {spell_2, "spell_2", "Second spell", hunting,
         {Key::Num2, Button::XButton1, Pad::right_bumper}},
        {spell_3, "spell_3", "Third spell", hunting,
         {Key::Num3, Button::XButton2, Pad::left_trigger}},
        {drink, "drink", "Drink a vial", hunting, {Key::Q, Pad::x}},
        {map, "map", "Map", hunting | watching, {Key::M, Pad::y}},
        {dash, "dash", "Dash", crossing, {Key::Space, Button::Right, Pad::a}},
        {brake, "brake", "Brake", crossing, {Key::LShift, Pad::left_trigger}},
        {order_1, "order_1", "First order", warding, {Key::Num1, Pad::up}},
        {order_2, "order_2", "Second order", warding, {Key::Num2, Pad::right}},
        {order_3, "order_3", "Third order", warding, {Key::Num3, Pad::down}},
        {order_4, "order_4", "Fourth order", warding, {Key::Num4, Pad::left}},
        {order_5, "order_5", "Fifth order", warding, {Key::Num5, Pad::left_bumper}},
        {order_6, "order_6", "Sixth order", warding, {Key::Num6, Pad::right_bumper}},
        {possess, "possess", "Step into a guard", warding | hunting, {Key::E, Pad::b}},
        {north, "north", "North", by_turns,
         {Key::Up, Key::K, Key::Numpad8, Pad::up, Pad::tilt_north}},
        {south, "south", "South", by_turns,
         {Key::Down, Key::J, Key::Numpad2, Pad::down, Pad::tilt_south}},
        {west, "west", "West", by_turns,
         {Key::Left, Key::H, Key::Numpad4, Pad::left, Pad::tilt_west}},
        {east, "east", "East", by_turns,
         {Key::Right, Key::L, Key::Numpad6, Pad::right, Pad::tilt_east}},
        {north_west, "north_west", "North-west", by_turns,
         {Key::Y, Key::Numpad7, Key::Home, Pad::tilt_north_west}},
        {north_east, "north_east", "North-east", by_turns,
         {Key::U, Key::Numpad9, Key::PageUp, Pad::tilt_north_east}},
        {south_west, "south_west", "South-west", by_turns,
         {Key::B, Key::Numpad1, Key::End, Pad::tilt_south_west}},
        {south_east, "south_east", "South-east", by_turns,
         {Key::N, Key::Numpad3, Key::PageDown, Pad::tilt_south_east}},
        {wait, "wait", "Wait a turn", by_turns,
         {Key::Space, Key::Numpad5, Key::Period, Pad::left_bumper}},
        {attack, "attack", "Attack", by_turns, {Key::A}},
        {pick_up, "pick_up", "Pick up", by_turns, {Key::G, Pad::a}},
        {drop, "drop", "Drop", by_turns, {Key::D}},
        {consume, "consume", "Consume", by_turns, {Key::C, Pad::x}},
        {focus, "focus", "Use a skill", by_turns, {Key::F, Pad::y}},
        {use, "use", "Use a gate, or talk", by_turns, {Key::E, Pad::right_bumper}},
        {more, "more", "More actions", by_turns, {Key::M}},
        {leap, "leap", "Confirm", by_turns, {Key::Enter, Pad::right_trigger}},
        {step_back, "step_back", "Go back", by_turns, {Key::Backspace, Pad::b}},
        {explore, "explore", "Explore", by_turns, {Key::X, Pad::left_trigger}},
        {rest, "rest", "Rest", by_turns, {Key::R}},
        {hurl, "throw", "Throw", by_turns, {Key::V}},
        {ping, "ping", "Ping a place", hunting | crossing | by_turns, {Key::Z, Pad::right_stick}},
        {glyphs, "glyphs", "Classic glyphs", viewing, {Key::T}},
        {zoom_in, "zoom_in", "Zoom in", viewing, {Key::Equal, Key::Add}},
        {zoom_out, "zoom_out", "Zoom out", viewing, {Key::Hyphen, Key::Subtract}},
        {scoreboard, "scoreboard", "Scoreboard", moving | viewing, {Key::Tab, Pad::select}},
        {next_camera, "next_camera", "Next camera", watching, {Key::C, Pad::x}},
        {previous_player, "previous_player", "Previous player", watching,
         {Key::Left, Pad::left_bumper}},
        {next_player, "next_player", "Next player", watching, {Key::Right, Pad::right_bumper}},
        {rise, "rise", "Rise", watching, {Key::E, Pad::right_trigger}},
        {sink, "sink", "Sink", watching, {Key::Q, Pad::left_trigger}},
    }};
    // clang-format on
    return table;
}

const ActionInfo& info_of(Action action) {
    return all_actions()[static_cast<std::size_t>(action)];
}

std::string name_of(Trigger trigger) {
    if (const auto* key = std::get_if<Key>(&trigger)) return key_name(*key);
    if (const auto* button = std::get_if<Button>(&trigger)) return button_names.at(*button);
    return pad_names.at(static_cast<std::size_t>(std::get<Pad>(trigger)));
}

std::optional<Trigger> trigger_named(std::string_view name) {
    const std::string wanted = lower_case(trimmed(name));
    const auto among = [&]<class Kind>(Kind /*kind*/, std::size_t count) -> std::optional<Trigger> {
        for (std::size_t i = 0; i < count; ++i) {
            if (lower_case(name_of(static_cast<Kind>(i))) == wanted) return static_cast<Kind>(i);
        }
        return std::nullopt;
    };
    if (const auto key = among(Key{}, Key::F15 + 1)) return key;
    if (const auto button = among(Button{}, button_names.size())) return button;
    return among(Pad{}, pad_names.size());
}

Bindings::Bindings() {
    for (const ActionInfo& each : all_actions()) set(each.action, each.usual);
}

Bindings Bindings::azerty() {
    Bindings bindings;
    bindings.rebind(Action::forward, Key::Z);
    bindings.rebind(Action::left, Key::Q);
    bindings.rebind(Action::drink, Key::A);
    bindings.rebind(Action::sink, Key::A);
    bindings.rebind(Action::ping, Key::W);
    return bindings;
}

void Bindings::rebind(Action action, Trigger trigger) {
    const auto same_device = [&](const Trigger& each) { return each.index() == trigger.index(); };
    for (const ActionInfo& other : all_actions()) {
        std::vector<Trigger>& theirs = triggers_.at(static_cast<std::size_t>(other.action));
        const bool is_main = other.action == action && std::ranges::find_if(theirs, same_device) ==
                                                           std::ranges::find(theirs, trigger);
        if (!is_main && (other.occasions & info_of(action).occasions) != 0 &&
            std::ranges::count_if(theirs, same_device) > 1)
            std::erase(theirs, trigger);
    }
    std::vector<Trigger>& own = triggers_.at(static_cast<std::size_t>(action));
    const auto main = std::ranges::find_if(own, same_device);
    if (main == own.end()) return own.push_back(trigger);
    *main = trigger;
}

bool Bindings::does(Trigger trigger, Action action) const {
    return std::ranges::count(of(action), trigger) > 0;
}

std::string Bindings::name(Action action, bool on_pad) const {
    const std::vector<Trigger>& triggers = of(action);
    if (triggers.empty()) return "None";
    const auto main = std::ranges::find(triggers, on_pad, is_pad);
    return name_of(main == triggers.end() ? triggers.front() : *main);
}

std::optional<std::pair<Action, Trigger>> Bindings::conflict(Action action) const {
    for (const ActionInfo& other : all_actions()) {
        if (other.action == action || (other.occasions & info_of(action).occasions) == 0) continue;
        for (const Trigger& trigger : of(action)) {
            // A mouse button walks only in first person, so it is free for a wisp or a Warden.
            const bool idle =
                std::holds_alternative<Button>(trigger) && (walks(action) || walks(other.action)) &&
                (other.occasions & info_of(action).occasions & (hunting | watching)) == 0;
            if (does(trigger, other.action) && !idle) return std::pair(other.action, trigger);
        }
    }
    return std::nullopt;
}

}  // namespace hollowgate::ui
