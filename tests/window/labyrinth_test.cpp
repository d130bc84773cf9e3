// The real client in a real window, played with keys and mouse.
#include <gtest/gtest.h>

#include "common/modes/labyrinth/predictor.hpp"
#include "proto/labyrinth.pb.h"
#include "tests/support/desktop.hpp"
#include "tests/support/host.hpp"
#include "tests/support/md2.hpp"
#include "tests/window/title.hpp"

namespace hollowgate::testing {
namespace {

/// A corridor to the east, and round the corner one to the south, with a guard and the treasure.
constexpr std::string_view corner_maze =
    "+-------+\n"
    "|C      |\n"
    "+-----+ |\n"
    "      | |\n"
    "      | |\n"
    "      |G|\n"
    "      |T|\n"
    "      +-+\n";

/// A spectator over TCP, who tells the test what the server made of the player's input.
struct Witness {
    /// A witness of the only room on the server at `address`.
    explicit Witness(const session::Address& address)
        : client(address, join_as({.role = "spectator"})) {}

    /// Waits until `condition` holds of the hunt and its first hunter, and says whether it came to.
    bool sees(const std::function<bool(const pb::labyrinth::State&, const pb::labyrinth::Hunter&)>&
                  condition) {
        return pump_until({&client}, [&] {
            const pb::labyrinth::State& state = reader.read(client.session.replica().snapshot());
            return state.hunters_size() > 0 && condition(state, state.hunters(0));
        });
    }

    LiveClient client;                               ///< Watches.
    wire::StateReader<pb::labyrinth::State> reader;  ///< Reads what it sees.
};

TEST(LabyrinthWindow, KeysAndMousePlayFromTheMenuToAWonMatchAndOnToTheNext) {
    const Scratch folder;
    folder.write("maps/first-light.txt", corner_maze);
    // The guard keeps to its post until it sees the hunter, however long the menus take.
    const Host server(
        {"--config",
         folder.write("c.toml", "maps = ['maps']\n[labyrinth]\nguard_patrol_speed = 0\n")});
    Desktop desktop;
    ASSERT_TRUE(from_title(desktop, TitleButton::join, "Join a server"));
    desktop.xdotool({"type", server.address().text()});
    desktop.xdotool({"key", "Return"});
    ASSERT_TRUE(desktop.reaches("Rooms"));
    desktop.click(240, 615);
    ASSERT_TRUE(desktop.reaches("New game"));
    desktop.xdotool({"key", "--repeat", "7", "Tab"});  // To the hunter's health.
    desktop.xdotool({"key", "Right", "Right"});
    desktop.click(930, 656);
    ASSERT_TRUE(desktop.reaches("Your room"));
    desktop.xdotool({"key", "Return"});
    ASSERT_TRUE(desktop.reaches("Labyrinth: first-light"));

    Witness witness(server.address());
    ASSERT_TRUE(witness.sees([](auto& state, auto& hunter) {
        return state.hunt().hunter_health() == 400 && hunter.input() > 0;
    }));
    desktop.xdotool({"keydown", "w"});
    ASSERT_TRUE(witness.sees(
        [](auto&, auto& hunter) { return motion::cell_of(motion::position_of(hunter)).x == 7; }));
    desktop.xdotool({"keyup", "w"});
    for (const int facing : {32, 64}) {
        desktop.xdotool({"mousemove_relative", "314", "0"});
        ASSERT_TRUE(witness.sees([&](auto&, auto& hunter) { return hunter.facing() == facing; }));
    }
    desktop.xdotool({"mousedown", "1"});
    ASSERT_TRUE(witness.sees([](auto&, auto& hunter) { return hunter.felled() == 1; }));
    desktop.xdotool({"mouseup", "1", "keydown", "w"});
    ASSERT_TRUE(desktop.reaches("Victory"));

    desktop.xdotool({"keyup", "w", "key", "Return"});
    ASSERT_TRUE(
        pump_until({&witness.client}, [&] { return witness.client.match().number() == 2; }));
    EXPECT_TRUE(desktop.reaches("Labyrinth: first-light"));
}

TEST(LabyrinthWindow, SoloPlayNeedsNoServerAndEscapePausesIt) {
    Desktop desktop;
    ASSERT_TRUE(from_title(desktop, TitleButton::custom, "New game"));
    desktop.xdotool({"key", "Return"});
    ASSERT_TRUE(desktop.reaches("Labyrinth: first-light"));
    // Torchlight on the wall to the right, and the amber bar of full health.
    EXPECT_TRUE(eventually([&] {
        return desktop.shade(1000, 250, 200, 100).red >
               desktop.shade(1000, 250, 200, 100).blue + 15;
    }));
    EXPECT_GT(desktop.shade(60, 676, 200, 6).red, 200);
    const Shade clock = desktop.shade(755, 22, 45, 18);
    EXPECT_LT(clock.red, clock.blue + 15) << "a maze without a Warden has no clock running out";

    desktop.xdotool({"key", "Escape"});
    ASSERT_TRUE(desktop.reaches("Paused"));
    desktop.xdotool({"key", "Up", "Return"});
    EXPECT_EQ(desktop.game().wait(), 0);
}

TEST(LabyrinthWindow, AHunterWhoStandsInAGuardsSightIsDefeated) {
    const Scratch folder;
    const std::string maze = folder.write("duel.txt", "+------+\n|C  G T|\n+------+\n");
    const Desktop desktop(
        {"--as", "hunter", "--map", maze, "--set", "safe_time=0", "--set", "hunter_health=20"});
    EXPECT_TRUE(desktop.reaches("Defeat"));
}

TEST(LabyrinthWindow, AModelBesideTheMazeIsItsGuard) {
    const Scratch folder;
    folder.write("modeles/garde.md2", pyramid_md2());
    folder.write("modeles/garde.tga", green_tga());
    const std::string maze = folder.write("duel.txt", "+------+\n|C G  T|\n+------+\n");
    const Desktop desktop({"--as", "hunter", "--map", maze, "--set", "guard_patrol_speed=0",
                           "--set", "safe_time=600"},
                          "hints = false\n");
    EXPECT_TRUE(eventually([&] {
        const Shade shade = desktop.shade(630, 480, 20, 20);
        return shade.green > shade.red + 60;
    }));
}

TEST(LabyrinthWindow, LosingTheFocusStopsMovement) {
    const Host server(
        Files{{"hall.txt", "+" + std::string(400, '-') + "+\n|C" + std::string(398, ' ') + "T|\n+" +
                               std::string(400, '-') + "+\n"}});
    const Desktop desktop({server.address().text(), "--as", "hunter", "--map", "hall"});
    ASSERT_TRUE(desktop.reaches("Labyrinth: hall"));
    Witness witness(server.address());
    desktop.xdotool({"keydown", "w"});
    ASSERT_TRUE(witness.sees([](auto&, auto& hunter) { return hunter.x_rate() > 0; }));
    desktop.xdotool({"windowfocus", "0"});
    // An input that was applied without moving is a key let go, not a late packet.
    EXPECT_TRUE(witness.sees([](auto&, auto& hunter) {
        return hunter.input_rate() > 0 && hunter.x_rate() == 0 && hunter.x() < 300 * 256;
    }));
}

}  // namespace
}  // namespace hollowgate::testing
