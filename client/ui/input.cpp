// What the keys and buttons mean, by the player's bindings.
#include "client/ui/input.hpp"

namespace hollowgate::ui {

bool Input::means(const Stroke& stroke, Action action) const {
    return bindings->does(stroke.pad ? Trigger(*stroke.pad) : Trigger(stroke.key), action);
}

bool Input::pressed(Action action) const {
    const auto struck = [&](const Stroke& each) { return !each.repeat && means(each, action); };
    return std::ranges::any_of(strokes, struck) ||
           std::ranges::any_of(clicks, [&](Button each) { return bindings->does(each, action); });
}

bool Input::held(Action action) const {
    const auto does = [&](Trigger each) { return bindings->does(each, action); };
    return pressed(action) || std::ranges::any_of(keys, does) ||
           std::ranges::any_of(buttons, does) || std::ranges::any_of(pad_buttons, does);
}

bool Input::backs_out() const {
    return pressed(Key::Escape) || std::ranges::count(strokes, Pad::b, &Stroke::pad) > 0;
}

}  // namespace hollowgate::ui
