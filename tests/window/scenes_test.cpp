// What the scenes draw of a ghost and of a paused replay, and what they make of a player's
// settings.
#include <gtest/gtest.h>

#include "common/modes/crossing/messages.hpp"
#include "common/modes/labyrinth/predictor.hpp"
#include "proto/labyrinth.pb.h"
#include "tests/support/desktop.hpp"
#include "tests/support/host.hpp"
#include "tests/support/short_pilgrimage.hpp"
#include "tests/window/straight_flight.hpp"

namespace hollowgate::testing {
namespace {

/// Has `runner` fly north, away from the ghost, and ask for a pause half way through its flight.
/// Says whether the match came to stand still.
bool fly_north_and_pause(LiveClient& runner) {
    const auto state = [&] { return tables_in<pb::crossing::State>(runner.session.replica()); };
    if (!pump_until({&runner}, [&] {
            return !runner.session.replica().content().empty() && state().runners_size() == 1;
        }))
        return false;
    runner.session.command(marsh::command_of({Ticks(1), Angle::degrees(270)}));
    runner.on_frame = [&, asked = false]() mutable {
        const pb::crossing::Runner own = state().runners(0);
        if (asked) return;
        if (own.clock() > own.tick())
            runner.session.command(marsh::command_of({Ticks(own.clock()), {}}));
        asked = own.clock() >= 50;
        if (asked) runner.session.pause(true);
    };
    const bool paused = pump_until({&runner}, [&] { return runner.match().paused(); });
    runner.on_frame = nullptr;
    return paused;
}

TEST(ScenesWindow, TheGhostIsWhereTheBestRunWasAtTheFollowedRunnersTime) {
    const Host host;
    record_a_straight_flight(host);
    std::optional<LiveClient> runner;
    const auto own = [&] {
        return tables_in<pb::crossing::State>(runner->session.replica()).runners(0);
    };
    // A stall can carry the clock past the ghost's whole flight, and then another room is tried.
    std::string room;
    int tries = 0;
    ASSERT_TRUE(eventually([&] {
        room = fmt::format("r{}", ++tries);
        runner.emplace(host.address(),
                       join_as({.role = "runner",
                                .room = room,
                                .seed = 1,
                                .settings = {{"obstacles", "0"}, {"speed", "10"}}}));
        return fly_north_and_pause(*runner) && own().tick() >= 30 && own().tick() <= 70;
    }));
    const marsh::Field field = marsh::field_of(runner->session.replica().content()).value();
    const Desktop desktop({host.address().text(), "--as", "spectator", "--room", room});
    const auto green_at = [&](std::int32_t tick) {
        const Vec flown = along(angle_of(field.goal() - field.start()), field.terms().speed * tick);
        const Vec at = Vec{185, 570} + scaled(flown, 7, 8L * marsh::pixel);
        return desktop.shade(at.x - 10, at.y - 10, 20, 20).green;
    };
    EXPECT_TRUE(pump_until({&*runner}, [&] {
        const std::int32_t tick = own().tick();
        return green_at(tick) > 100 && green_at(tick + 6) < 100 && green_at(tick - 6) < 100;
    }));
    EXPECT_GT(desktop.shade(296, 20, 12, 12).green, 70) << "its badge";
}

TEST(ScenesWindow, APausedReplayShowsEachFrameThatItStepsOrJumpsTo) {
    const Host host;
    const Desktop desktop({"--replay", record_a_straight_flight(host)});
    const auto under_way = [&] { return desktop.shade(952, 22, 10, 2).red > 200; };
    const auto clock = [&] { return desktop.shade(580, 12, 90, 22).red; };
    desktop.xdotool({"key", "comma", "Home"});
    ASSERT_TRUE(desktop.mentions("paused at frame 0 "));
    EXPECT_TRUE(eventually([&] { return !under_way(); }));
    desktop.xdotool({"key", "--repeat", "60", "period"});
    ASSERT_TRUE(desktop.mentions("paused at frame 60 "));
    EXPECT_TRUE(eventually(under_way)) << "the line to the lantern";
    const double before = clock();
    desktop.xdotool({"key", "period"});
    ASSERT_TRUE(desktop.mentions("paused at frame 61 "));
    EXPECT_TRUE(eventually([&] { return std::abs(clock() - before) > 0.5; }));
    desktop.xdotool({"key", "comma"});
    EXPECT_TRUE(eventually([&] { return std::abs(clock() - before) < 0.5; }));
}

/// A hunter's window on a hall, and a spectator who says what the server has.
struct Hall {
    /// One with the settings file `settings`.
    explicit Hall(const std::string& settings)
        : server(Files{{"hall.txt", "+------+\n|C    T|\n+------+\n"}}),
          desktop(Words{server.address().text(), "--as", "hunter", "--map", "hall", "--set",
                        "safe_time=600"},
                  "learnt = ['labyrinth.controls', 'labyrinth.walk']\n" + settings) {
        EXPECT_TRUE(desktop.reaches("Labyrinth: hall"));
        EXPECT_TRUE(eventually([&] { return desktop.shade(60, 676, 100, 6).red > 200; }));
        witness.emplace(server.address(), join_as({.role = "spectator"}));
    }

    /// Waits until `condition` holds of the hunter, and says whether it came to.
    bool sees(const std::function<bool(const pb::labyrinth::Hunter&)>& condition) {
        return pump_until({&*witness}, [&] {
            const auto& hunters = reader.read(witness->session.replica().snapshot()).hunters();
            return !hunters.empty() && condition(hunters.Get(0));
        });
    }

    /// Whether the chest is at the pixel row `y`, in the middle of the window.
    bool chest_at(int y) const {
        const Shade shade = desktop.shade(625, y - 4, 30, 8);
        return shade.red > shade.blue + 100;
    }

    Host server;                                     ///< Holds the room.
    Desktop desktop;                                 ///< Plays.
    std::optional<LiveClient> witness;               ///< Watches.
    wire::StateReader<pb::labyrinth::State> reader;  ///< Reads what it sees.
};

TEST(ScenesWindow, AHunterHasTheirOwnKeysAndMouseSpeed) {
    Hall hall("mouse_speed = 2.0\n[keys]\nforward = ['I']\n");
    hall.desktop.xdotool({"mousemove_relative", "157", "0"});
    ASSERT_TRUE(hall.sees([](auto& hunter) { return hunter.facing() == 32; }));
    hall.desktop.xdotool({"keydown", "i"});
    EXPECT_TRUE(
        hall.sees([](auto& hunter) { return motion::cell_of(motion::position_of(hunter)).x > 1; }));
}

TEST(ScenesWindow, TheFieldOfViewAndAnInvertedMouseMoveTheChestInEveryDetail) {
    // The chest's middle is 0.75 below the eye and 4.7 ahead of it.
    for (const auto& [detail, degrees, row] :
         {std::tuple("low", 70, 506), std::tuple("medium", 96, 452),
          std::tuple("high", 120, 419)}) {
        const Hall hall(fmt::format("detail = '{}'\nfield_of_view = {}\ninvert_mouse = true\n",
                                    detail, degrees));
        EXPECT_TRUE(eventually([&, row = row] { return hall.chest_at(row); })) << detail;
        EXPECT_FALSE(hall.chest_at(360)) << detail;
        hall.desktop.xdotool({"mousemove_relative", "--", "0", "-63"});
        EXPECT_TRUE(eventually([&] { return hall.chest_at(360); })) << detail;
    }
}

}  // namespace
}  // namespace hollowgate::testing
