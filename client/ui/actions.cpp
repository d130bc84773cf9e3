// The table of actions with their usual keys, and which of them may share one.
#include "client/ui/actions.hpp"

#include <algorithm>

namespace hollowgate::ui {
namespace {

/// Whether `trigger` is a gamepad's.
bool is_pad(const Trigger& trigger) {
    return std::holds_alternative<Pad>(trigger);
}

/// Whether `action` is one of the four ways to walk.
bool walks(Action action) {
    using enum Action;
    return action == forward || action == back || action == left || action == right;
}

/// Whether `one` zooms and `other` goes by a number. Those may share a key, which then zooms only
/// where the number does nothing. On AZERTY, the key of 6 is also that of the minus.
bool zoom_beside_number(Action one, Action other) {
    using enum Action;
    return (one == zoom_in || one == zoom_out) &&
           ((other >= entry_1 && other <= entry_0) || (other >= order_1 && other <= order_6));
}

}  // namespace

std::span<const ActionInfo> all_actions() {
    using enum Action;
    using At = Scancode;
    constexpr unsigned steering = hunting | crossing | warding;
    constexpr unsigned moving = steering | watching;
    constexpr unsigned viewing = by_turns | watching;
    constexpr unsigned choosing = by_turns | between;
    constexpr unsigned always = moving | choosing;
    // clang-format off
    static const std::array<ActionInfo, action_count> table{{
        {forward, "forward", "Forwards", moving, {At::w, At::up, Button::Right}},
        {back, "back", "Backwards", moving, {At::s, At::down}},
        {left, "left", "Left", moving, {At::a}},
        {right, "right", "Right", moving, {At::d}},
        {turn_left, "turn_left", "Turn left", steering, {At::left}},
        {turn_right, "turn_right", "Turn right", steering, {At::right}},
        {look_up, "look_up", "Look up", hunting, {At::page_up}},
        {look_down, "look_down", "Look down", hunting, {At::page_down}},
        {fire, "fire", "Fire, or choose", hunting | warding,
         {Button::Left, At::space, At::left_control, Pad::right_trigger, Pad::a}},
        {spell_1, "spell_1", "First spell", hunting, {At::digit_1, Pad::left_bumper}},
        {spell_2, "spell_2", "Second spell", hunting,
         {At::digit_2, Button::XButton1, Pad::right_bumper}},
        {spell_3, "spell_3", "Third spell", hunting,
         {At::digit_3, Button::XButton2, Pad::left_trigger}},
        {drink, "drink", "Drink a vial", hunting, {At::q, Pad::x}},
        {map, "map", "Map", hunting | watching, {At::m, Pad::y}},
        {dash, "dash", "Dash", crossing, {At::space, Button::Right, Pad::a}},
        {brake, "brake", "Brake", crossing, {At::left_shift, Pad::left_trigger}},
        {order_1, "order_1", "First order", warding, {At::digit_1, Pad::up}},
        {order_2, "order_2", "Second order", warding, {At::digit_2, Pad::right}},
        {order_3, "order_3", "Third order", warding, {At::digit_3, Pad::down}},
        {order_4, "order_4", "Fourth order", warding, {At::digit_4, Pad::left}},
        {order_5, "order_5", "Fifth order", warding, {At::digit_5, Pad::left_bumper}},
        {order_6, "order_6", "Sixth order", warding, {At::digit_6, Pad::right_bumper}},
        {possess, "possess", "Step into a guard", warding | hunting, {At::e, Pad::b}},
        {north, "north", "North", by_turns,
         {At::up, At::k, At::keypad_8, Pad::up, Pad::tilt_north}},
        {south, "south", "South", by_turns,
         {At::down, At::j, At::keypad_2, Pad::down, Pad::tilt_south}},
        {west, "west", "West", by_turns,
         {At::left, At::h, At::keypad_4, Pad::left, Pad::tilt_west}},
        {east, "east", "East", by_turns,
         {At::right, At::l, At::keypad_6, Pad::right, Pad::tilt_east}},
        {north_west, "north_west", "North-west", by_turns,
         {At::y, At::keypad_7, At::home, Pad::tilt_north_west}},
        {north_east, "north_east", "North-east", by_turns,
         {At::u, At::keypad_9, At::page_up, Pad::tilt_north_east}},
        {south_west, "south_west", "South-west", by_turns,
         {At::b, At::keypad_1, At::end, Pad::tilt_south_west}},
        {south_east, "south_east", "South-east", by_turns,
         {At::n, At::keypad_3, At::page_down, Pad::tilt_south_east}},
        {wait, "wait", "Wait a turn", by_turns,
         {At::space, At::keypad_5, At::period, Pad::left_bumper}},
        {attack, "attack", "Attack", by_turns, {At::a}},
        {pick_up, "pick_up", "Pick up", by_turns, {At::g, Pad::a}},
        {drop, "drop", "Drop", by_turns, {At::d}},
        {consume, "consume", "Consume", by_turns, {At::c, Pad::x}},
        {focus, "focus", "Use a skill", by_turns, {At::f, Pad::y}},
        {use, "use", "Use a gate, or talk", by_turns, {At::e, Pad::right_bumper}},
        {more, "more", "More actions", by_turns, {At::m}},
        {leap, "leap", "Confirm", by_turns, {At::enter, At::keypad_enter, Pad::right_trigger}},
        {step_back, "step_back", "Go back", by_turns, {At::backspace, Pad::b}},
        {explore, "explore", "Explore", by_turns, {At::x, Pad::left_trigger}},
        {rest, "rest", "Rest", by_turns, {At::r}},
        {hurl, "throw", "Throw", by_turns, {At::v}},
        {veer_north, "veer_north", "Hold to veer north", by_turns,
         {At::left_shift, At::right_shift}},
        {veer_south, "veer_south", "Hold to veer south", by_turns,
         {At::left_control, At::right_control}},
        {ping, "ping", "Ping a place", hunting | crossing | by_turns, {At::z, Pad::right_stick}},
        {menu, "menu", "Menu, as with Esc", always, {Button::Middle}},
        {controls, "controls", "Show the controls", always, {At::f1}},
        {chat, "chat", "Chat", always, {At::f2}},
        {full_screen, "full_screen", "Full screen", always, {At::f11}},
        {entry_1, "entry_1", "Entry or card 1", choosing, {At::digit_1}},
        {entry_2, "entry_2", "Entry or card 2", choosing, {At::digit_2}},
        {entry_3, "entry_3", "Entry or card 3", choosing, {At::digit_3}},
        {entry_4, "entry_4", "Entry 4", choosing, {At::digit_4}},
        {entry_5, "entry_5", "Entry 5", choosing, {At::digit_5}},
        {entry_6, "entry_6", "Entry 6", choosing, {At::digit_6}},
        {entry_7, "entry_7", "Entry 7", choosing, {At::digit_7}},
        {entry_8, "entry_8", "Entry 8", choosing, {At::digit_8}},
        {entry_9, "entry_9", "Entry 9", choosing, {At::digit_9}},
        {entry_0, "entry_0", "Entry 0, to look", choosing, {At::digit_0}},
        {glyphs, "glyphs", "Classic glyphs", viewing, {At::t}},
        {zoom_in, "zoom_in", "Zoom in", viewing | warding, {At::equals, At::keypad_plus}},
        {zoom_out, "zoom_out", "Zoom out", viewing | warding, {At::minus, At::keypad_minus}},
        {scoreboard, "scoreboard", "Scoreboard", moving | viewing, {At::tab, Pad::select}},
        {next_camera, "next_camera", "Next camera", watching, {At::c, Pad::x}},
        {previous_player, "previous_player", "Previous player", watching,
         {At::left, Pad::left_bumper}},
        {next_player, "next_player", "Next player", watching, {At::right, Pad::right_bumper}},
        {rise, "rise", "Rise", watching, {At::e, Pad::right_trigger}},
        {sink, "sink", "Sink", watching, {At::q, Pad::left_trigger}},
        {play_pause, "play_pause", "Replay: pause or play", watching, {At::space, Pad::a}},
        {frame_back, "frame_back", "Replay: a frame back", watching, {At::comma}},
        {frame_on, "frame_on", "Replay: a frame on", watching, {At::period}},
        {slower, "slower", "Replay: slower", watching, {At::left_bracket, Pad::down}},
        {faster, "faster", "Replay: faster", watching, {At::right_bracket, Pad::up}},
        {skip_back, "skip_back", "Replay: 10 s back", watching, {At::page_up, Pad::left}},
        {skip_on, "skip_on", "Replay: 10 s on", watching, {At::page_down, Pad::right}},
        {to_start, "to_start", "Replay: to the start", watching, {At::home}},
        {to_end, "to_end", "Replay: to the end", watching, {At::end}},
        {save_replay, "save_replay", "Replay: save the file", watching, {At::f5}},
    }};
    // clang-format on
    return table;
}

const ActionInfo& info_of(Action action) {
    return all_actions()[static_cast<std::size_t>(action)];
}

void Bindings::reset() {
    for (const ActionInfo& each : all_actions()) set(each.action, each.usual);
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
    return label_of(main == triggers.end() ? triggers.front() : *main, *layout_);
}

std::optional<Action> Bindings::rival(Action action, Trigger trigger) const {
    for (const ActionInfo& other : all_actions()) {
        const unsigned shared = other.occasions & info_of(action).occasions;
        if (other.action == action || shared == 0 || !does(trigger, other.action) ||
            zoom_beside_number(action, other.action) || zoom_beside_number(other.action, action))
            continue;
        // A mouse button walks only in first person, so it is free for a wisp or a Warden.
        const bool idle = std::holds_alternative<Button>(trigger) &&
                          (walks(action) || walks(other.action)) &&
                          (shared & (hunting | watching)) == 0;
        if (!idle) return other.action;
    }
    return std::nullopt;
}

std::optional<std::pair<Action, Trigger>> Bindings::conflict(Action action) const {
    for (const Trigger& trigger : of(action)) {
        if (const auto other = rival(action, trigger)) return std::pair(*other, trigger);
    }
    return std::nullopt;
}

}  // namespace hollowgate::ui
