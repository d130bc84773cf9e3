// The default keys and buttons, their names and labels, and what the input makes of them.
#include <gtest/gtest.h>

#include "client/scenes/steering.hpp"

namespace hollowgate::ui {
namespace {

TEST(Bindings, NoDefaultDoesTwoThingsAtOnce) {
    for (std::size_t index = 0; const ActionInfo& each : all_actions()) {
        EXPECT_EQ(each.action, static_cast<Action>(index++)) << each.key;
        EXPECT_FALSE(Bindings().conflict(each.action)) << each.key;
    }
}

TEST(Bindings, EveryKeyIsFoundByItsName) {
    for (unsigned code = 1; code < scancode_limit; ++code) {
        const Trigger key = static_cast<Scancode>(code);
        EXPECT_EQ(trigger_named(name_of(key)), key) << name_of(key);
    }
    EXPECT_FALSE(trigger_named(""));
}

TEST(Bindings, ALabelIsWhatIsPrintedOnTheKey) {
    const auto label = [](Scancode key, char32_t plain, char32_t shifted) {
        return label_of(key, {{key, {plain, shifted}}});
    };
    EXPECT_EQ(label(Scancode::digit_2, U'ě', U'2'), "2");
    EXPECT_EQ(label(Scancode::minus, U'ß', U'?'), "ß");
    EXPECT_EQ(label(Scancode::quote, U'i', U'İ'), "İ");
    EXPECT_EQ(label(Scancode::w, U'ς', U'Σ'), "ς") << "or it would look like the key of σ";
    EXPECT_EQ(label(Scancode::w, U'\u0948', U'ऐ'), "◌\u0948");
    EXPECT_EQ(label(Scancode::w, 0, 0), "W");
}

TEST(Bindings, AnyKeyCanVeerAStep) {
    Bindings bindings;
    bindings.set(Action::veer_north, {Scancode::caps_lock});
    Input input{.keys = {Scancode::caps_lock}, .bindings = &bindings};
    input.add({.place = Scancode::left});
    input.keys = {Scancode::left_shift};
    input.add({.shift = true, .place = Scancode::left});
    EXPECT_EQ(input.strokes[0].veer, -1);
    EXPECT_EQ(input.strokes[1].veer, 0);
}

TEST(Bindings, AMenuKeepsTheKeysThatItNeeds) {
    Bindings bindings;
    bindings.rebind(Action::chat, Scancode::enter);
    const Input input{.strokes = {{.key = Key::Enter, .place = Scancode::enter}},
                      .bindings = &bindings};
    EXPECT_TRUE(input.pressed(Action::chat));
    EXPECT_FALSE(input.pressed(Action::chat, Beside::menu));
}

TEST(Bindings, TheRightButtonWalksAHunterButDoesNotSteerAFlatView) {
    const Input input{.buttons = {Button::Right}};
    EXPECT_EQ(scenes::way_of(input, false), Point(0, -1));
    EXPECT_EQ(scenes::way_of(input, true), Point());
}

}  // namespace
}  // namespace hollowgate::ui
