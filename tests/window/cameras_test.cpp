// Each camera of each mode in a real window: the title says which is chosen, and the pixels show
// it.
#include <gtest/gtest.h>

#include "client/bots/crossing/runner_bot.hpp"
#include "client/bots/labyrinth/hunter_bot.hpp"
#include "proto/designborne.pb.h"
#include "tests/support/desktop.hpp"
#include "tests/support/host.hpp"

namespace hollowgate::testing {
namespace {

/// A room with the players Ada and Bo, and a spectator's window on it.
class CamerasWindow : public ::testing::Test {
protected:
    /// Where the bar's buttons are, in pixels from the left.
    enum Bar { previous = 340, next = 546, automatic = 585, follow = 668, free = 752, map = 836 };

    /// Opens a room on `maps` that Ada joins as `join` and stays idle in, and the window on it.
    void open(const Files& maps, JoinAs join) {
        server.emplace(maps);
        join.room = "r";
        join.name = "Ada";
        ada.emplace(server->address(), join_as(join));
        ASSERT_TRUE(pump_frames(*ada, 1));
        desktop.emplace(Words{server->address().text(), "--as", "spectator"});
        ASSERT_TRUE(captioned("Automatic camera on Ada"));
    }

    /// Lets Bo join in `role`, played by what `make_bot` makes, if that is not null.
    void admit_bo(const std::string& role, bots::MakeBot make_bot) {
        bo.emplace(server->address(), join_as({.role = role, .room = "r", .name = "Bo"}), make_bot);
        ASSERT_TRUE(pump_frames(*bo, 1));
    }

    /// Waits until `condition` holds, and says whether it came to.
    bool until(const std::function<bool()>& condition) {
        return bo ? pump_until({&*ada, &*bo}, condition) : pump_until({&*ada}, condition);
    }

    /// Waits until the title ends in `caption`, and says whether it came to.
    bool captioned(std::string_view caption) {
        return until([&] { return desktop->title().ends_with(caption); });
    }

    /// Whether the pixels round (`x`, `y`) are of a warm colour, as amber, timber and flame are.
    bool warm(int x, int y) const {
        const Shade shade = desktop->shade(x - 4, y - 3, 8, 6);
        return shade.red > shade.blue + 25;
    }

    /// Whether the lantern's flame is at (`x`, `y`).
    bool lantern_at(int x, int y) const { return desktop->shade(x - 3, y - 3, 6, 6).red > 240; }

    /// Clicks `button` of the bar, which lies `shift` pixels to the right of the middle.
    void click(Bar button, int shift = 0) const { desktop->click(button + shift + 8, 688); }

    /// Drags the pointer by (`x`, `y`) from open ground, and waits until that frees the camera.
    bool drag(int x, int y) {
        desktop->xdotool({"mousemove", "860", "420", "mousedown", "1", "mousemove_relative", "--",
                          std::to_string(x), std::to_string(y)});
        const bool freed = captioned("Free camera");
        desktop->xdotool({"mouseup", "1"});
        return freed;
    }

    std::optional<Host> server;      ///< Holds the room.
    std::optional<LiveClient> ada;   ///< Its first player.
    std::optional<LiveClient> bo;    ///< Its second.
    std::optional<Desktop> desktop;  ///< Watches.
};

/// The mean of the colours in `shade`.
double brightness(Shade shade) {
    return (shade.red + shade.green + shade.blue) / 3;
}

TEST_F(CamerasWindow, InTheLabyrinthOneFollowsFliesAndSeesTheMap) {
    const std::string wall = "+" + std::string(40, '-') + "+\n";
    ASSERT_NO_FATAL_FAILURE(open({{"hall.txt", wall + "|C" + std::string(38, ' ') + "T|\n" + wall}},
                                 {.role = "hunter", .map = "hall"}));
    const auto health_bar_shows = [&] { return desktop->shade(60, 676, 100, 6).red > 200; };
    const auto ahead = [&] { return brightness(desktop->shade(560, 250, 160, 300)); };
    EXPECT_TRUE(until(health_bar_shows));

    desktop->xdotool({"key", "c", "c"});
    ASSERT_TRUE(captioned("Free camera"));
    EXPECT_TRUE(until([&] { return !health_bar_shows() && ahead() > 25; }));
    desktop->xdotool({"keydown", "Left"});
    EXPECT_TRUE(until([&] { return brightness(desktop->shade(560, 120, 160, 100)) < 15; }))
        << "it looks out into the dark";
    desktop->xdotool({"keyup", "Left", "key", "m"});
    ASSERT_TRUE(captioned("Whole map"));
    // The maze is 42 cells of 29.9 pixels, and its middle row is at 343.
    EXPECT_TRUE(until([&] { return warm(1223, 343); })) << "the treasure";
    EXPECT_TRUE(until([&] { return warm(57, 343); })) << "Ada";
    desktop->click(57, 343);
    ASSERT_TRUE(captioned("Following Ada"));
    EXPECT_TRUE(until(health_bar_shows));
}

TEST_F(CamerasWindow, InTheLabyrinthTheAutomaticCameraGoesToAFightAndTheMapShowsWhomAGuardSees) {
    ASSERT_NO_FATAL_FAILURE(open(
        {{"bend.txt", "+--------+\n|C       |\n+------+ |\n|T   G   |\n+--------+\n"}},
        {.role = "hunter",
         .map = "bend",
         .settings = {
             {"guard_patrol_speed", "0"}, {"guard_health", "10000"}, {"hunter_health", "10000"}}}));
    click(map);
    ASSERT_TRUE(captioned("Whole map"));
    // The guard's label is under it, in the wall.
    const auto label = [&] { return desktop->shade(630, 406, 64, 12); };
    EXPECT_TRUE(until([&] { return label().blue > label().red + 20; })) << "patrols";
    ASSERT_NO_FATAL_FAILURE(admit_bo("hunter", bots::make_hunter_bot));
    EXPECT_TRUE(until([&] { return label().red > label().blue; })) << "attacks Bo";
    click(automatic);
    EXPECT_TRUE(captioned("Automatic camera on Bo"));
    click(next);
    EXPECT_TRUE(captioned("Following Ada"));
}

TEST_F(CamerasWindow, InDesignborneOneFollowsPansAndSeesTheMapAndTheAutomaticCameraLeavesTheDead) {
    constexpr int shift = -175;  // The side panel leaves the board the left of the window.
    std::string grid;
    for (int y = 0; y < 8; ++y) grid += y == 4 ? "....@+...\n" : ".........\n";
    ASSERT_NO_FATAL_FAILURE(
        open({{"field.txt", grid + "........_\n"}}, {.role = "abstracted-one", .map = "field"}));
    ASSERT_NO_FATAL_FAILURE(admit_bo("abstracted-one", nullptr));
    // The one cell of floorboards, four cells down and right of the middle, tells the view.
    EXPECT_TRUE(until([&] { return warm(465 + (4 * 52), 360 + (4 * 52)); }));
    ASSERT_TRUE(drag(-110, -110));
    EXPECT_TRUE(until([&] { return warm(355 + (4 * 52), 250 + (4 * 52)); }));
    EXPECT_FALSE(warm(465 + (4 * 52), 360 + (4 * 52)));
    click(map, shift);
    ASSERT_TRUE(captioned("Whole map"));
    EXPECT_TRUE(until([&] { return warm(465 + (4 * 64), 360 + (4 * 64)); }));

    click(automatic, shift);
    pb::designborne::Command leap;
    leap.set_turn(1);
    leap.set_verb(pb::designborne::MOVE);
    leap.set_x(5);
    leap.set_y(4);
    ada->session.command(leap.SerializeAsString());
    ASSERT_TRUE(captioned("Automatic camera on Bo"));
    EXPECT_TRUE(until([&] { return warm(1000, 82); })) << "his HP";
    desktop->xdotool({"key", "Left"});
    ASSERT_TRUE(captioned("Following Ada"));
    EXPECT_TRUE(until([&] { return !warm(1000, 82); })) << "hers";
}

TEST_F(CamerasWindow,
       InTheCrossingOneFollowsPansZoomsAndSeesTheMapAndTheAutomaticCameraTakesTheLeader) {
    ASSERT_NO_FATAL_FAILURE(open(
        {}, {.role = "runner", .settings = {{"obstacles", "0"}, {"speed", "1"}}, .bot = true}));
    EXPECT_TRUE(until([&] { return lantern_at(1095, 150); }));
    ASSERT_TRUE(drag(-200, 100));
    EXPECT_TRUE(until([&] { return lantern_at(895, 250); }));
    desktop->xdotool({"key", "equal"});
    EXPECT_TRUE(until([&] { return lantern_at(959, 222); })) << "a quarter farther from the middle";
    desktop->xdotool({"key", "c"});
    ASSERT_TRUE(captioned("Whole map"));
    EXPECT_TRUE(until([&] { return lantern_at(1063, 165); }));

    click(automatic);
    ASSERT_NO_FATAL_FAILURE(admit_bo("runner", bots::make_runner_bot));
    ASSERT_TRUE(captioned("Automatic camera on Bo"));
    EXPECT_TRUE(until([&] { return !warm(201, 570); })) << "Ada's resting wisp is blue";
    click(previous);
    ASSERT_TRUE(captioned("Following Ada"));
    EXPECT_TRUE(until([&] { return warm(201, 570); })) << "and now amber";
}

TEST_F(CamerasWindow, TheChoiceHoldsInTheNextMatch) {
    ASSERT_NO_FATAL_FAILURE(
        open({{"near.txt", "+---+\n|C T|\n+---+\n"}}, {.role = "hunter", .map = "near"}));
    desktop->xdotool({"key", "c"});
    ASSERT_TRUE(captioned("Following Ada"));
    ASSERT_NO_FATAL_FAILURE(admit_bo("hunter", bots::make_hunter_bot));
    ASSERT_TRUE(captioned("Match over"));
    bo->pilot.reset();
    bo->session.play_again();
    ada->session.play_again();
    EXPECT_TRUE(captioned("Following Ada"));
    EXPECT_EQ(ada->match().number(), 2);
}

}  // namespace
}  // namespace hollowgate::testing
