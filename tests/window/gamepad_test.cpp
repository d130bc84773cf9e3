// Gamepads, as SDL's virtual devices. One is wired like a DualShock 4 under Linux, whose buttons
// are in another order than an Xbox pad's.
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <gtest/gtest.h>

#include "client/ui/pads.hpp"

namespace hollowgate::ui {
namespace {

/// A virtual pad, and what the game makes of it.
class VirtualPad : public ::testing::Test {
public:
    /// The numbers of its buttons and axes.
    enum Part { cross = 0, square = 3, options = 9, logo = 10 };
    enum Motion { left_x = 0, left_y = 1, right_x = 3, right_y = 4, right_trigger = 5 };

    /// Plugs it in.
    void SetUp() override {
        // It is plugged in twice, as SDL must know its wiring before it comes.
        const auto attach = [] {
            return SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, 6, 13, 1);
        };
        index_ = attach();
        ASSERT_GE(index_, 0) << SDL_GetError();
        std::array<char, 33> guid{};
        SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(index_), guid.data(), guid.size());
        std::fill_n(guid.begin() + 4, 4, '0');  // Its database leaves this checksum out.
        const std::string wiring =
            ",Pad,a:b0,b:b1,x:b3,y:b2,back:b8,start:b9,guide:b10,leftx:a0,lefty:a1,rightx:a3,"
            "righty:a4,lefttrigger:a2,righttrigger:a5,dpup:h0.1,dpdown:h0.4,dpleft:h0.8,dpright:h0."
            "2";
        ASSERT_GE(SDL_GameControllerAddMapping((guid.data() + wiring).c_str()), 0);
        unplug();
        index_ = attach();
        device_ = SDL_JoystickOpen(index_);
        for (const int trigger : {2, 5})
            SDL_JoystickSetVirtualAxis(device_, trigger, SDL_JOYSTICK_AXIS_MIN);
        pads_.poll(pad);
    }

    /// Has its button `number` go `down` or up.
    void press(int number, bool down = true) {
        SDL_JoystickSetVirtualButton(device_, number, down ? 1 : 0);
        pads_.poll(pad);
    }

    /// Moves its `axis` to `percent` of the way, from -100 to 100.
    void move(Motion axis, int percent) {
        SDL_JoystickSetVirtualAxis(device_, axis,
                                   static_cast<Sint16>(percent * SDL_JOYSTICK_AXIS_MAX / 100));
        pads_.poll(pad);
    }

    /// Puts its cross at `position`.
    void point(Uint8 position) {
        SDL_JoystickSetVirtualHat(device_, 0, position);
        pads_.poll(pad);
    }

    /// Pulls it out.
    void unplug() {
        SDL_JoystickDetachVirtual(index_);
        pads_.poll(pad);
    }

    Gamepad pad;  ///< What the game makes of it.

private:
    Pads pads_;                       ///< Reads it.
    int index_ = 0;                   ///< Its number among SDL's devices.
    SDL_Joystick* device_ = nullptr;  ///< It.
};

/// Each stroke's button, and the key that it is in menus.
using Heard = std::vector<std::pair<Pad, Key>>;

/// The strokes of `pad` after `seconds` more.
Heard heard(Gamepad& pad, float seconds = 0) {
    Heard all;
    for (const Stroke& each : pad.strokes(Seconds(seconds))) all.emplace_back(*each.pad, each.key);
    return all;
}

TEST_F(VirtualPad, ItsButtonsWorkMenusAndNeverRepeat) {
    for (const int number : {cross, square, options, logo}) press(number);
    EXPECT_EQ(heard(pad),
              (Heard{{Pad::a, Key::Enter}, {Pad::x, Key::Unknown}, {Pad::start, Key::Escape}}));
    EXPECT_EQ(heard(pad, 5), Heard());
    press(cross, false);
    EXPECT_EQ(pad.down(), (std::set{Pad::x, Pad::start}));
}

TEST_F(VirtualPad, AHeldDirectionRepeatsAfterAWhile) {
    point(SDL_HAT_DOWN);
    EXPECT_EQ(heard(pad), (Heard{{Pad::down, Key::Down}}));
    EXPECT_EQ(heard(pad, 0.3F), Heard());
    EXPECT_EQ(heard(pad, 0.2F), (Heard{{Pad::down, Key::Down}}));
    point(SDL_HAT_CENTERED);
    EXPECT_EQ(heard(pad, 1), Heard());
}

TEST_F(VirtualPad, OnePushOfTheStickIsOneStrokeHoweverItWavers) {
    move(left_x, -60);
    move(left_y, -60);
    move(left_x, -10);
    move(left_y, -95);
    EXPECT_EQ(heard(pad), (Heard{{Pad::tilt_north_west, Key::Unknown}}));
    move(left_y, 0);
    move(left_x, 100);
    EXPECT_EQ(heard(pad), (Heard{{Pad::tilt_east, Key::Right}}));
}

TEST_F(VirtualPad, SticksRestInADeadZoneAndReachOne) {
    move(left_x, 15);
    move(right_y, -60);
    EXPECT_EQ(pad.left_stick(), Point());
    EXPECT_NEAR(pad.right_stick().y, -0.5, 1e-3);
    move(left_x, 100);
    move(left_y, 100);
    EXPECT_NEAR(std::hypot(pad.left_stick().x, pad.left_stick().y), 1, 1e-3);
}

TEST_F(VirtualPad, ATriggerIsAButtonAndUnpluggingLetsGoOfAll) {
    move(right_trigger, -100);
    EXPECT_TRUE(pad.down().empty());
    move(right_trigger, 80);
    move(right_x, 80);
    EXPECT_EQ(pad.down(), std::set{Pad::right_trigger});
    unplug();
    EXPECT_TRUE(pad.down().empty());
    EXPECT_EQ(pad.right_stick(), Point());
}

}  // namespace
}  // namespace hollowgate::ui
