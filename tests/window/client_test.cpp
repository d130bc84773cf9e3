// The windowed client apart from any mode: its failures, its menus, and its solo server.
#include <csignal>
#include <fstream>

#include <gmock/gmock.h>

#include "tests/support/desktop.hpp"
#include "tests/support/host.hpp"
#include "tests/support/raw_socket.hpp"
#include "tests/window/title.hpp"

namespace hollowgate::testing {
namespace {

using ::testing::HasSubstr;

/// Whether some process has `text` in its command line.
bool some_process_mentions(const std::string& text) {
    for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
        std::string command;
        std::getline(std::ifstream(entry.path() / "cmdline"), command);
        if (command.find(text) != std::string::npos) return true;
    }
    return false;
}

/// A command that runs the game from `home` as the only client of `xvfb`, printing its frame rate.
Words game_alone_on(Process& xvfb, const Scratch& home) {
    return on_display(":" + xvfb.first_line(), home) + Words{program("hollowgate"), "--report-fps"};
}

TEST(Client, AMissingDisplayGetsAPlainMessage) {
    const Finished game = run({"env", "-u", "DISPLAY", program("hollowgate")});
    EXPECT_EQ(game.status, 1);
    EXPECT_THAT(game.errors, HasSubstr("There is no display"));
    EXPECT_EQ(run({"env", "-u", "DISPLAY", program("hollowgate"), "--version"}).status, 0);
}

TEST(Client, ADisplayWithoutOpenGlGetsAPlainMessage) {
    const Scratch home;
    Process xvfb({"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-extension", "GLX"});
    const Finished game = run(game_alone_on(xvfb, home));
    EXPECT_EQ(game.status, 1);
    EXPECT_THAT(game.errors, HasSubstr("has no OpenGL"));
}

TEST(Client, StartsOnADisplayThatEndsWithItsLastClient) {
    const Scratch home;
    Process xvfb({"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-terminate"});
    Process game(game_alone_on(xvfb, home));
    EXPECT_THAT(game.first_line(), HasSubstr("frames a second"));
}

TEST(Client, AnUnreachableServerGetsANoticeAndAWayBack) {
    const std::uint16_t closed_port = RawSocket::listen_anywhere().port();
    Desktop desktop({"127.0.0.1:" + std::to_string(closed_port)});
    ASSERT_TRUE(desktop.reaches("No connection"));
    EXPECT_THAT(desktop.game().errors(), HasSubstr("Cannot reach a server"));
    desktop.xdotool({"key", "Return"});
    EXPECT_TRUE(desktop.reaches("Menu"));
}

TEST(Client, ARoomFromTheListIsJoinedAndLeftByMouse) {
    const Host server;
    LiveClient host(server.address(),
                    join_as({.role = "hunter", .settings = {{"safe_time", "600"}}}));
    ASSERT_TRUE(pump_frames(host, 1));
    const auto seats_become = [&](int count) {
        return pump_until({&host},
                          [&] { return host.session.replica().room().seats_size() == count; });
    };
    const Desktop desktop({server.address().text()});
    ASSERT_TRUE(desktop.reaches("Rooms"));
    desktop.click(604, 159);
    ASSERT_TRUE(seats_become(2));
    ASSERT_TRUE(desktop.reaches("Labyrinth"));
    desktop.xdotool({"click", "2"});
    ASSERT_TRUE(desktop.reaches("Game menu"));
    desktop.click(810, 482);
    EXPECT_TRUE(desktop.reaches("Rooms"));
    EXPECT_TRUE(seats_become(1));
}

TEST(Client, OneClickOnTheTitlePlaysAModeAndLeavingLeadsBack) {
    const Desktop desktop;
    ASSERT_TRUE(desktop.reaches("Menu"));
    click_labyrinth_card(desktop);
    ASSERT_TRUE(desktop.reaches("Labyrinth: first-light"));
    desktop.xdotool({"key", "Escape"});
    ASSERT_TRUE(desktop.reaches("Paused"));
    desktop.xdotool({"key", "Up", "Up", "Return"});
    EXPECT_TRUE(desktop.reaches("Menu"));
}

TEST(Client, ItsSoloServerEndsWithItEvenAfterACrash) {
    const Scratch folder;
    const std::string maze = folder.write("mine.txt", "+----+\n|C  T|\n+----+\n");
    Desktop desktop({"--as", "hunter", "--map", maze});
    ASSERT_TRUE(desktop.reaches("Labyrinth: mine"));
    const std::string server_argument = std::string("--maps") + '\0' + maze;
    ASSERT_TRUE(some_process_mentions(server_argument));
    desktop.game().signal(SIGKILL);
    EXPECT_TRUE(eventually([&] { return !some_process_mentions(server_argument); }));
}

}  // namespace
}  // namespace hollowgate::testing
