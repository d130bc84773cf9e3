// Designborne in a real window, played with keys and mouse.
#include <gtest/gtest.h>

#include "common/modes/designborne/messages.hpp"
#include "tests/support/desktop.hpp"
#include "tests/support/host.hpp"
#include "tests/window/designborne_worlds.hpp"

namespace hollowgate::testing {
namespace {

using namespace quest;

/// A spectator over TCP, who tells the test what the server made of the player's input.
struct Onlooker {
    /// An onlooker of the only room on `server`.
    explicit Onlooker(const Host& server)
        : client(server.address(), join_as({.role = "spectator"})) {}

    /// Waits until the first player has acted `turns` times, and returns them as they then are.
    db::Player after(int turns) {
        const auto player = [&] {
            return row_at(reader.read(client.session.replica().snapshot()).players(), 0);
        };
        EXPECT_TRUE(pump_until({&client}, [&] { return player().acted() >= turns; })) << turns;
        EXPECT_EQ(player().acted(), turns);
        return player();
    }

    LiveClient client;                    ///< Watches.
    wire::StateReader<db::State> reader;  ///< Reads what it sees.
};

/// An open field of nine cells by nine, with the player in the middle of it and of the board.
Files field() {
    std::string grid;
    for (int y = 0; y < 9; ++y) grid += y == 4 ? "....@....\n" : ".........\n";
    return {{"field.txt", grid}};
}

TEST(DesignborneWindow, PlaysFromTheMenuThroughPickingUpTheSwordToYouDied) {
    const Host server(Files{{"abandoned-village.txt", std::string("_@1_.+\n")}});
    const Desktop desktop({server.address().text()});
    ASSERT_TRUE(desktop.reaches("Rooms"));
    desktop.click(240, 615);
    ASSERT_TRUE(desktop.reaches("New game"));
    desktop.xdotool({"key", "Up", "Right", "Down", "Return"});
    ASSERT_TRUE(desktop.reaches("Your room"));
    desktop.xdotool({"key", "Return"});
    ASSERT_TRUE(desktop.reaches("Designborne: abandoned-village"));

    Onlooker onlooker(server);
    desktop.xdotool({"key", "Right", "g"});
    EXPECT_EQ(onlooker.after(2).damage(), 110);
    desktop.xdotool({"key", "Right", "Right"});
    EXPECT_EQ(onlooker.after(4).x(), 4);
    desktop.xdotool({"key", "Right", "Right", "Right", "f"});
    EXPECT_EQ(onlooker.after(5).health(), 150) << "no movement key confirms a step into the Void";
    const auto asks = [&] { return desktop.shade(475, 672, 10, 4).blue > 38; };
    ASSERT_TRUE(eventually([&] {
        desktop.xdotool({"key", "Right"});
        return asks();
    }));
    desktop.xdotool({"key", "Return"});
    EXPECT_TRUE(desktop.reaches("YOU DIED"));
}

TEST(DesignborneWindow, EachKeyOfEachLayoutIsOneStepWithNumLockOnOrOff) {
    const Host server(field());
    const Desktop desktop({server.address().text(), "--as", "abstracted-one", "--map", "field"});
    ASSERT_TRUE(desktop.reaches("Designborne: field"));
    Onlooker onlooker(server);
    // The keypad is pressed by its key codes, so that xdotool leaves NumLock alone.
    const Words keypad{"80", "81", "85", "89", "88", "87", "83", "79"};
    const std::array<Cell, 8> ways{
        {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
    Cell cell{4, 4};
    int turns = 0;
    for (const Words& layout : {keypad, keypad, Words{"k", "u", "l", "n", "j", "b", "h", "y"},
                                Words{"Up", "shift+Right", "Right", "ctrl+Right", "Down",
                                      "ctrl+Left", "Left", "shift+Left"}}) {
        for (std::size_t way = 0; way < ways.size(); ++way) {
            desktop.xdotool({"key", layout[way]});
            cell = cell + ways[way];
            ASSERT_EQ(cell_of(onlooker.after(++turns)), cell) << layout[way];
        }
        desktop.xdotool({"key", "Num_Lock"});
    }
}

TEST(DesignborneWindow, AClickTravelsToACell) {
    const Host server(field());
    const Desktop desktop({server.address().text(), "--as", "abstracted-one", "--map", "field"});
    ASSERT_TRUE(desktop.reaches("Designborne: field"));
    Onlooker onlooker(server);
    desktop.click(465 + (4 * 52), 360 - (2 * 52));
    EXPECT_EQ(cell_of(onlooker.after(4)), (Cell{8, 2}));
}

TEST(DesignborneWindow, AnOriginIsChosenByMouseAndOneKeyExploresTheDeep) {
    const Host server;
    const Desktop desktop(
        {server.address().text(), "--as", "abstracted-one", "--map", "the-deep", "--seed", "1"});
    ASSERT_TRUE(desktop.reaches("Designborne: the-deep"));
    Onlooker onlooker(server);
    desktop.click(170, 380);
    EXPECT_GT(onlooker.after(1).extra_health(), 0) << "the Gravedigger";
    desktop.xdotool({"key", "x"});
    EXPECT_TRUE(pump_until({&onlooker.client}, [&] {
        return onlooker.reader.read(onlooker.client.session.replica().snapshot()).quest().turn() >
               4;
    }));
}

TEST(DesignborneWindow, TradingAndAimingWorkByKeys) {
    const Host server(picking_worlds());
    const Desktop desktop({server.address().text(), "--as", "abstracted-one", "--map", "market"});
    ASSERT_TRUE(desktop.reaches("Designborne: market"));
    Onlooker onlooker(server);
    desktop.xdotool({"key", "y", "Return", "1"});
    onlooker.after(3);
    desktop.xdotool({"key", "BackSpace", "v", "Right", "Return"});
    EXPECT_EQ(onlooker.after(4).kills(), 1);
    EXPECT_EQ(onlooker.reader.latest().enemies(0).x(), 1) << "the second aim was taken";
    desktop.xdotool({"key", "v"});
    EXPECT_EQ(onlooker.after(5).kills(), 2) << "a lone aim needs no second key";
}

TEST(DesignborneWindow, TradingAndAimingWorkByMouse) {
    const Host server(picking_worlds());
    const Desktop desktop({server.address().text(), "--as", "abstracted-one", "--map", "market"});
    ASSERT_TRUE(desktop.reaches("Designborne: market"));
    Onlooker onlooker(server);
    const auto click_cell = [&](int x, int y) {
        desktop.click(465 + (52 * (x - 3)), 360 + (52 * (y - 3)));
    };
    // Nothing but the picture tells that a list has opened or closed, so a click waits for that.
    const auto click_line = [&](int line) {
        const auto picture = [&] { return desktop.shade(1000, 250, 200, 200).green; };
        const double before = picture();
        desktop.click(1080, 293 + (31 * line));
        EXPECT_TRUE(eventually([&] { return picture() != before; }));
    };
    click_cell(2, 2);
    onlooker.after(1);
    click_line(2);
    onlooker.after(2);
    click_line(0);
    click_line(2);
    click_cell(4, 6);
    EXPECT_EQ(onlooker.after(3).kills(), 1);
    EXPECT_EQ(onlooker.reader.latest().enemies(0).x(), 1) << "the pot fell beside the other";
}

TEST(DesignborneWindow, ABoonIsChosenByMouse) {
    const Host server(picking_worlds());
    const Desktop desktop(
        {server.address().text(), "--as", "abstracted-one", "--map", "cellar", "--seed", "1"});
    ASSERT_TRUE(desktop.reaches("Designborne: cellar"));
    Onlooker onlooker(server);
    desktop.click(610, 380);
    EXPECT_EQ(onlooker.after(1).extra_health(), 200);
    const auto player = [&] {
        return onlooker.reader.read(onlooker.client.session.replica().snapshot()).players(0);
    };
    ASSERT_TRUE(pump_until({&onlooker.client}, [&] {
        if (player().region() == 0) desktop.xdotool({"key", "--delay", "150", "x", "e"});
        return player().region() == 1;
    }));
    EXPECT_TRUE(pump_until({&onlooker.client}, [&] {
        desktop.click(760, 570);
        return player().extra_health() == 203;
    }));
}

TEST(DesignborneWindow, TappingDDropsNothingAndANumberKeepsItsVerb) {
    const Host server(Files{{"yard.txt", std::string("@1a.\n")}});
    const Desktop desktop({server.address().text(), "--as", "abstracted-one", "--map", "yard"});
    ASSERT_TRUE(desktop.reaches("Designborne: yard"));
    Onlooker onlooker(server);
    desktop.xdotool({"key", "Right", "g", "d", "d", "d", "BackSpace", "Right"});
    EXPECT_EQ(onlooker.after(3).damage(), 110);
    desktop.xdotool({"key", "d", "Return"});
    EXPECT_EQ(onlooker.after(4).damage(), 15);
    desktop.xdotool({"key", "2", "2", "1", "g", "2", "1", "Right"});
    EXPECT_EQ(onlooker.after(7).x(), 3);
    EXPECT_EQ(std::ranges::count(onlooker.reader.latest().items(), 1, &db::Item::holder), 2);
}

TEST(DesignborneWindow, TheAttackKeyClosesInOnAnEnemyThatIsNear) {
    const Host server(picking_worlds());
    const Desktop desktop({server.address().text(), "--as", "abstracted-one", "--map", "market",
                           "--set", "limb_hit=100"});
    ASSERT_TRUE(desktop.reaches("Designborne"));
    Onlooker onlooker(server);
    desktop.xdotool({"key", "a", "a"});
    EXPECT_EQ(onlooker.after(2).kills(), 1);
}

TEST(DesignborneWindow, AClickOnTheSmallMapTravelsThere) {
    const Host server(field());
    const Desktop desktop({server.address().text(), "--as", "abstracted-one", "--map", "field"});
    ASSERT_TRUE(desktop.reaches("Designborne: field"));
    Onlooker onlooker(server);
    desktop.click(874, 56);
    EXPECT_EQ(cell_of(onlooker.after(4)), (Cell{0, 8}));
}

}  // namespace
}  // namespace hollowgate::testing
