// A gamepad, from made-up events as SFML reports an Xbox pad's on Linux.
#include "client/ui/gamepad.hpp"

#include <gtest/gtest.h>

namespace hollowgate::ui {
namespace {

using sf::Joystick;

/// Has the button `number` of `pad` go `down` or up.
void press(Gamepad& pad, unsigned number, bool down = true) {
    sf::Event event{};
    event.type = down ? sf::Event::JoystickButtonPressed : sf::Event::JoystickButtonReleased;
    event.joystickButton = {0, number};
    pad.take(event);
}

/// Moves `axis` of `pad` to `position`, from -100 to 100.
void move(Gamepad& pad, Joystick::Axis axis, float position) {
    sf::Event event{};
    event.type = sf::Event::JoystickMoved;
    event.joystickMove = {0, axis, position};
    pad.take(event);
}

/// Each stroke's button, and the key that it is in menus.
using Heard = std::vector<std::pair<Pad, Key>>;

/// The strokes of `pad` after `seconds` more.
Heard heard(Gamepad& pad, float seconds = 0) {
    Heard all;
    for (const Stroke& each : pad.strokes(Seconds(seconds))) all.emplace_back(*each.pad, each.key);
    return all;
}

TEST(Gamepad, ItsButtonsWorkMenusAndNeverRepeat) {
    Gamepad pad;
    for (const unsigned number : {0U, 2U, 7U, 30U}) press(pad, number);
    EXPECT_EQ(heard(pad),
              (Heard{{Pad::a, Key::Enter}, {Pad::x, Key::Unknown}, {Pad::start, Key::Escape}}));
    EXPECT_EQ(heard(pad, 5), Heard());
    press(pad, 0, false);
    EXPECT_EQ(pad.down(), (std::set{Pad::x, Pad::start}));
}

TEST(Gamepad, AHeldDirectionRepeatsAfterAWhile) {
    Gamepad pad;
    move(pad, Joystick::PovY, 100);
    EXPECT_EQ(heard(pad), (Heard{{Pad::down, Key::Down}}));
    EXPECT_EQ(heard(pad, 0.3F), Heard());
    EXPECT_EQ(heard(pad, 0.2F), (Heard{{Pad::down, Key::Down}}));
    move(pad, Joystick::PovY, 0);
    EXPECT_EQ(heard(pad, 1), Heard());
}

TEST(Gamepad, OnePushOfTheStickIsOneStrokeHoweverItWavers) {
    Gamepad pad;
    move(pad, Joystick::X, -60);
    move(pad, Joystick::Y, -60);
    move(pad, Joystick::X, -10);
    move(pad, Joystick::Y, -95);
    EXPECT_EQ(heard(pad), (Heard{{Pad::tilt_north_west, Key::Unknown}}));
    move(pad, Joystick::Y, 0);
    move(pad, Joystick::X, 100);
    EXPECT_EQ(heard(pad), (Heard{{Pad::tilt_east, Key::Right}}));
}

TEST(Gamepad, SticksRestInADeadZoneAndReachOne) {
    Gamepad pad;
    move(pad, Joystick::X, 15);
    move(pad, Joystick::V, -60);
    EXPECT_EQ(pad.left_stick(), Point());
    EXPECT_NEAR(pad.right_stick().y, -0.5, 1e-5);
    move(pad, Joystick::X, 100);
    move(pad, Joystick::Y, 100);
    EXPECT_NEAR(std::hypot(pad.left_stick().x, pad.left_stick().y), 1, 1e-5);
}

TEST(Gamepad, ATriggerIsAButtonAndUnpluggingLetsGoOfAll) {
    Gamepad pad;
    move(pad, Joystick::R, -100);
    EXPECT_TRUE(pad.down().empty());
    move(pad, Joystick::R, 80);
    move(pad, Joystick::U, 80);
    EXPECT_EQ(pad.down(), std::set{Pad::right_trigger});
    sf::Event gone{};
    gone.type = sf::Event::JoystickDisconnected;
    pad.take(gone);
    EXPECT_TRUE(pad.down().empty());
    EXPECT_EQ(pad.right_stick(), Point());
}

}  // namespace
}  // namespace hollowgate::ui
