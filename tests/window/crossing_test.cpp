// The Crossing in a real window, played with the real pointer and keys.
#include <cmath>

#include <gtest/gtest.h>

#include "common/modes/crossing/messages.hpp"
#include "tests/support/desktop.hpp"
#include "tests/support/host.hpp"
#include "tests/support/lag_proxy.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;
namespace cr = pb::crossing;

constexpr Vec wisp_on_screen{185, 570};  ///< Where it rests on the least field, in pixels.

/// A player's window in the start phase of a room, and a spectator who says what the server has.
class CrossingWindow : public ::testing::Test {
protected:
    void SetUp() override {
        LiveClient host(server.address(),
                        join_as({.role = "runner", .room = "r", .seed = 1, .create = true}));
        ASSERT_TRUE(pump_frames(host, 1));
        witness.emplace(server.address(), join_as({.role = "spectator", .room = "r"}));
        desktop.emplace(Words{proxy.address().text(), "--as", "runner", "--room", "r"});
        ASSERT_TRUE(desktop->reaches("Crossing"));
        host.session.leave();
        ASSERT_TRUE(pump_until({&host, &*witness}, [&] { return state().runners_size() == 1; }));
    }

    /// The state that the witness has.
    const cr::State& state() { return reader.read(witness->session.replica().snapshot()); }

    /// Waits until `condition` holds, and says whether it came to.
    bool until(const std::function<bool()>& condition) {
        return pump_until({&*witness}, condition);
    }

    /// Whether the amber Start button is on the screen.
    bool form_shows() const { return desktop->shade(700, 580, 100, 20).red > 200; }

    /// Whether the form asks for its entries again.
    bool form_complains() const { return desktop->shade(660, 500, 400, 20).red > 40; }

    /// Waits until the lantern of the least field is on the screen, and returns that field.
    marsh::Field field() {
        EXPECT_TRUE(until([&] {
            return state().race().phase() == cr::Race::RUNNING &&
                   desktop->shade(1090, 145, 10, 10).red > 240;
        }));
        return marsh::field_of(witness->session.replica().content()).value();
    }

    /// Types `keys`, and then presses Enter.
    void enter(const std::string& keys) const {
        desktop->xdotool({"type", keys});
        desktop->xdotool({"key", "Return"});
    }

    /// Moves the pointer to `offset` pixels from the resting wisp.
    void point(Vec offset) const {
        const Vec at = wisp_on_screen + offset;
        desktop->xdotool({"mousemove", std::to_string(at.x), std::to_string(at.y)});
    }

    Host server;                                    ///< Holds the room.
    LagProxy proxy{server.address(), 150ms, 10ms};  ///< Between it and the window.
    std::optional<LiveClient> witness;              ///< Watches.
    std::optional<Desktop> desktop;                 ///< Plays.
    wire::StateReader<cr::State> reader;            ///< Reads what the witness sees.
};

/// An offset of the pointer from the start of `field` that soon pushes the wisp into a maw, even
/// if it is half a degree out.
std::optional<Vec> fatal_offset(const marsh::Field& field) {
    const auto fatal = [&](Angle push) {
        marsh::Wisp wisp{.position = field.start()};
        for (marsh::fly(field, wisp, push); !wisp.done() && wisp.tick < 5s;)
            marsh::fly(field, wisp);
        return wisp.fate == marsh::Fate::devoured;
    };
    for (int degrees = 0; degrees < 360; degrees += 2) {
        const Vec offset = along(Angle::degrees(degrees), 70);
        const Angle push = angle_of(Vec{} - offset);
        if (fatal(push) && fatal(push + Angle::of(91)) && fatal(push - Angle::of(91)))
            return offset;
    }
    return std::nullopt;
}

TEST_F(CrossingWindow, ItAsksAgainForAnEmptyInputAndThePointerPushesToAWinAndALoss) {
    ASSERT_TRUE(until([&] { return form_shows(); }));
    EXPECT_FALSE(form_complains());
    desktop->xdotool({"key", "BackSpace"});
    desktop->click(930, 590);
    ASSERT_TRUE(until([&] { return form_complains(); }));
    EXPECT_EQ(state().race().phase(), cr::Race::ASKING);

    enter(" 0 \t10");
    EXPECT_TRUE(field().obstacles().empty());
    point({-52, 24});
    ASSERT_TRUE(until([&] { return desktop->title() == "Safe across"; }));
    EXPECT_TRUE(witness->match().verdict().starts_with("The wisp reached the lantern in 3.6"));

    desktop->click(230, 558);
    ASSERT_TRUE(until([&] { return witness->match().number() == 2 && form_shows(); }));
    enter("50\t10");
    point(fatal_offset(field()).value());
    EXPECT_TRUE(until([&] { return desktop->title() == "Defeat"; }));
}

TEST_F(CrossingWindow, TheKeyboardAloneFillsTheFormAndPushes) {
    ASSERT_TRUE(until([&] { return form_shows(); }));
    enter("many");
    ASSERT_TRUE(until([&] { return form_complains(); }));
    enter("1,000\t1\t \t\t\t\t");
    ASSERT_TRUE(until([&] { return state().race().phase() == cr::Race::RUNNING; }));
    EXPECT_EQ(std::tuple(state().choices().obstacles(), state().choices().grow()),
              std::tuple(1'000, true));
    EXPECT_TRUE(until([&] {
        desktop->xdotool({"key", "Up"});
        return state().runners(0).heading() == Angle::degrees(270).units;
    }));
}

TEST_F(CrossingWindow, TheMouseAloneFillsTheFormAndTheThreeKindsDifferInColourAndInGrey) {
    ASSERT_TRUE(until([&] { return form_shows(); }));
    desktop->click(1150, 269);
    desktop->click(1198, 323);
    desktop->click(700, 463);
    desktop->click(930, 590);
    const marsh::Field made = field();
    EXPECT_EQ(std::tuple(state().choices().obstacles(), state().choices().speed(),
                         state().choices().turn_when_hit()),
              std::tuple(30, 5, true));

    const auto shade_of = [&](bool forbidden) {
        const auto obstacle =
            std::ranges::find_if(made.obstacles(), [&](const marsh::Obstacle& each) {
                return each.forbidden == forbidden && each.home.x > 500 * marsh::pixel;
            });
        const Vec at = wisp_on_screen + scaled(obstacle->home - made.start(), 7, 8L * marsh::pixel);
        return desktop->shade(at.x - 5, at.y - 5, 10, 10);
    };
    const Shade wisp = desktop->shade(wisp_on_screen.x - 12, wisp_on_screen.y - 12, 24, 24);
    const Shade stone = shade_of(false);
    EXPECT_GT(wisp.red, wisp.blue + 40);
    EXPECT_GT(stone.blue, stone.red);
    EXPECT_GT(stone.green, shade_of(true).green + 60);
}

/// A course with a maw beyond its checkpoint, and the lantern south-east of that.
const Files bent_course{{"bend.toml", R"(
medals = { gold = 600, silver = 700, bronze = 800 }
speed = 100
grid = '''
...C..........
...C..........
...C..........
...C..........
...C..........
...C..........
S..C...x......
...C..........
...C..........
...C..........
...C..........
...C..........
...C.....L....
'''
)"}};

TEST(CourseWindow, APlayerIsSentBackToACheckpointThenBrakesAndDashesToGold) {
    const Host server(bent_course);
    const LagProxy proxy(server.address(), 100ms, 10ms);
    const Desktop desktop(
        {proxy.address().text(), "--as", "runner", "--room", "r", "--map", "bend"});
    ASSERT_TRUE(desktop.reaches("Crossing"));
    LiveClient witness(server.address(), join_as({.role = "spectator", .room = "r"}));
    wire::StateReader<cr::State> reader;
    const auto until = [&](const std::function<bool(const marsh::Wisp&)>& condition) {
        return pump_until({&witness}, [&] {
            const cr::State& state = reader.read(witness.session.replica().snapshot());
            return state.runners_size() == 1 && condition(marsh::wisp_of(state.runners(0), state));
        });
    };
    ASSERT_TRUE(until([&](const auto&) { return desktop.shade(636, 356, 8, 8).red > 200; }))
        << "The wisp rests in the middle.";

    desktop.xdotool({"mousemove", "580", "360"});
    ASSERT_TRUE(until([](const auto& wisp) { return wisp.flame.bites == 1 && !wisp.swallowed(); }));
    ASSERT_TRUE(until([&](const auto&) { return desktop.shade(636, 438, 8, 6).red > 200; }))
        << "The lamps under it are lit.";

    desktop.xdotool({"keydown", "Shift_L", "mousemove", "590", "310"});
    ASSERT_TRUE(until([](const auto& wisp) { return wisp.flame.braking; }));
    desktop.xdotool({"keyup", "Shift_L", "key", "space"});
    ASSERT_TRUE(until([](const auto& wisp) { return wisp.flame.light < marsh::full_light; }));
    ASSERT_TRUE(until([&](const auto&) { return desktop.title() == "Safe across"; }));
    EXPECT_TRUE(
        until([&](const auto&) { return witness.match().verdict().ends_with("That is gold."); }));
}

}  // namespace
}  // namespace hollowgate::testing
