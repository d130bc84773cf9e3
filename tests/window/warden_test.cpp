// The Warden in a real window, against a hunter who is the test's.
#include <gtest/gtest.h>

#include "common/modes/labyrinth/predictor.hpp"
#include "proto/labyrinth.pb.h"
#include "tests/support/desktop.hpp"
#include "tests/support/host.hpp"
#include "tests/window/warden_maze.hpp"

namespace hollowgate::testing {
namespace {

/// A match in small_keep whose Warden has the window.
struct WardenMatch {
    /// One that the Warden wins after `seconds`.
    explicit WardenMatch(int seconds)
        : server(Files{{"keep.txt", small_keep(seconds)}}),
          desktop(
              {server.address().text(), "--as", "warden", "--map", "keep", "--room", "r",
               "--spectator-delay", "0", "--set", "guard_patrol_speed=0", "--set", "safe_time=600"},
              "hints = false\n") {
        EXPECT_TRUE(desktop.reaches("Labyrinth: keep - The Warden"));
        hunter.emplace(server.address(), join_as({.role = "hunter", .room = "r"}));
        witness.emplace(server.address(), join_as({.role = "spectator", .room = "r"}));
    }

    /// Waits until `condition` holds of the whole hunt, and says whether it came to.
    bool sees(const std::function<bool(const pb::labyrinth::State&)>& condition) {
        return pump_until({&*hunter, &*witness}, [&] {
            return condition(reader.read(witness->session.replica().snapshot()));
        });
    }

    /// The pixel in the middle of `cell`. The chart has 48 to a cell.
    static Cell pixel_of(Cell cell) { return {58 + (48 * cell.x), 223 + (48 * cell.y)}; }

    /// Puts the pointer on `cell`, and then runs xdotool with `words`.
    void at(Cell cell, const Words& words) const {
        const Cell pixel = pixel_of(cell);
        desktop.xdotool(Words{"mousemove", std::to_string(pixel.x), std::to_string(pixel.y)} +
                        words);
    }

    /// How bright the middle of `cell` is.
    double brightness_of(Cell cell) const {
        const Shade shade = desktop.shade(pixel_of(cell).x - 8, pixel_of(cell).y - 8, 16, 16);
        return (shade.red + shade.green + shade.blue) / 3;
    }

    Host server;                                     ///< Holds the room.
    Desktop desktop;                                 ///< Plays the Warden.
    std::optional<LiveClient> hunter;                ///< Stands at the start.
    std::optional<LiveClient> witness;               ///< Watches.
    wire::StateReader<pb::labyrinth::State> reader;  ///< Reads what it sees.
};

TEST(WardenWindow, GivesEveryOrderByMouseAndKeysAndFightsInsideAGuard) {
    WardenMatch match(600);
    const auto cell_of = [](const auto& row) { return motion::cell_of(motion::position_of(row)); };
    EXPECT_TRUE(eventually([&] {
        return match.brightness_of({13, 2}) > 2 * match.brightness_of({4, 2});
    })) << "what no guard sees is in fog";

    match.desktop.click(320, 674);
    match.at({11, 1}, {"click", "1"});
    ASSERT_TRUE(match.sees([&](auto& state) {
        return state.runes_size() > 0 && cell_of(state.runes(0)) == Cell{11, 1};
    })) << "the first button, and then the floor";
    match.at({12, 4}, {"key", "6"});
    ASSERT_TRUE(match.sees([&](auto& state) {
        return std::ranges::any_of(state.runes(), [&](auto& rune) {
            return rune.sort() == pb::labyrinth::Rune::SNARE && cell_of(rune) == Cell{12, 4};
        });
    }));
    ASSERT_TRUE(match.sees([](auto& state) {
        return state.guards_size() > 1 && state.hunt().tick() > state.hunt().starts_at();
    }));
    match.at({9, 3}, {"key", "5"});
    ASSERT_TRUE(match.sees([](auto& state) {
        return std::ranges::count(state.things(), pb::labyrinth::ThingState::ACTIVE,
                                  &pb::labyrinth::ThingState::stage) == 1;
    })) << "the nearest door is barred";

    match.at({16, 2}, {"key", "e"});
    ASSERT_TRUE(match.desktop.mentions("Inside a guard"));
    match.desktop.xdotool({"keydown", "w", "mousedown", "1"});
    ASSERT_TRUE(match.sees([](auto& state) { return state.fireballs_size() > 0; }));
    ASSERT_TRUE(match.sees([&](auto& state) {
        return state.guards(0).possessed() && cell_of(state.guards(0)) != Cell{16, 2};
    }));
    match.desktop.xdotool({"keyup", "w", "mouseup", "1", "key", "e"});
    ASSERT_TRUE(match.desktop.mentions("The Warden"));

    match.at({18, 1}, {"click", "3"});
    EXPECT_TRUE(match.sees([](auto& state) {
        return std::ranges::count(state.guards(), motion::middle_of({18, 1}).x,
                                  &pb::labyrinth::Guard::goal_x) > 0;
    })) << "the right button sends the nearest";
}

TEST(WardenWindow, WinsWhenTheClockRunsOut) {
    WardenMatch match(1);
    ASSERT_TRUE(match.sees([&](auto&) { return match.witness->match().over(); }));
    EXPECT_TRUE(match.desktop.reaches("Victory"));
}

}  // namespace
}  // namespace hollowgate::testing
