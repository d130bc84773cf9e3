// What the keys and buttons mean, by the player's bindings.
#include "client/ui/input.hpp"

namespace hollowgate::ui {
namespace {

/// Whether what is `beside` has a use for `stroke`.
bool is_claimed(const Stroke& stroke, Beside beside) {
    if (beside == Beside::nothing) return false;
    if (beside == Beside::text_field && !stroke.pad)
        return stroke.key < Key::F1 || stroke.key > Key::Pause;
    constexpr std::array navigation{Key::Escape, Key::Enter,   Key::Space, Key::Tab,
                                    Key::Left,   Key::Right,   Key::Up,    Key::Down,
                                    Key::PageUp, Key::PageDown};
    return stroke.pad == Pad::b || std::ranges::count(navigation, stroke.key) > 0;
}

}  // namespace

void Input::add(Stroke stroke) {
    // Shift and Ctrl also count when they are sticky, or on another key.
    const auto holds = [&](Action action) {
        const auto does = [&](Trigger each) { return bindings->does(each, action); };
        return std::ranges::any_of(keys, does) || std::ranges::any_of(buttons, does) ||
               std::ranges::any_of(pad_buttons, does) ||
               (stroke.shift && does(Scancode::left_shift)) ||
               (stroke.control && does(Scancode::left_control));
    };
    stroke.veer = (holds(Action::veer_south) ? 1 : 0) - (holds(Action::veer_north) ? 1 : 0);
    strokes.push_back(stroke);
}

bool Input::means(const Stroke& stroke, Action action) const {
    return bindings->does(stroke.trigger(), action);
}

bool Input::pressed(Action action, Beside beside) const {
    const auto by_stroke = [&](const Stroke& each) {
        return !each.repeat && means(each, action) && !is_claimed(each, beside);
    };
    const auto by_click = [&](Button each) {
        return bindings->does(each, action) && (each != Button::Left || beside == Beside::nothing);
    };
    return std::ranges::any_of(strokes, by_stroke) || std::ranges::any_of(clicks, by_click);
}

bool Input::struck(Action action) const {
    return pressed(action) ||
           std::ranges::any_of(strokes, [&](const Stroke& each) { return means(each, action); });
}

bool Input::held(Action action) const {
    const auto does = [&](Trigger each) { return bindings->does(each, action); };
    return pressed(action) || std::ranges::any_of(keys, does) ||
           std::ranges::any_of(buttons, does) || std::ranges::any_of(pad_buttons, does);
}

Input Input::without(std::span<const Action> actions) const {
    const auto taken = [&](Trigger trigger) {
        return std::ranges::any_of(actions,
                                   [&](Action each) { return bindings->does(trigger, each); });
    };
    Input rest = *this;
    std::erase_if(rest.strokes, [&](const Stroke& each) { return taken(each.trigger()); });
    std::erase_if(rest.keys, taken);
    std::erase_if(rest.clicks, taken);
    std::erase_if(rest.buttons, taken);
    std::erase_if(rest.pad_buttons, taken);
    return rest;
}

bool Input::backs_out() const {
    return pressed(Key::Escape) || std::ranges::count(strokes, Pad::b, &Stroke::pad) > 0;
}

}  // namespace hollowgate::ui
