// What the window shows of a host's server: passwords, waiting, chat, a lost link, a kick.
#include <csignal>

#include <gmock/gmock.h>

#include "tests/support/desktop.hpp"
#include "tests/support/host.hpp"
#include "tests/window/title.hpp"

namespace hollowgate::testing {
namespace {

/// Types `text` on `desktop`, and presses Enter.
void enter(const Desktop& desktop, const std::string& text) {
    desktop.xdotool({"type", text});
    desktop.xdotool({"key", "Return"});
}

TEST(HostingWindow, AsksForPasswordsWaitsChatsComesBackAfterARestartAndIsToldOfAKick) {
    Host host({}, {"env", "HOLLOWGATE_PASSWORD=outer"});
    LiveClient creator(host.address(),
                       join_as({.role = "hunter",
                                .room = "r",
                                .settings = {{"safe_time", "600"}},
                                .password = "inner",
                                .wait = true}),
                       nullptr, {}, {.password = "outer"});
    ASSERT_TRUE(pump_frames(creator, 1));
    const Desktop desktop(
        {host.address().text(), "--as", "hunter", "--room", "r", "--name", "Ann"});
    ASSERT_TRUE(desktop.reaches("Password"));
    enter(desktop, "outer");
    ASSERT_TRUE(eventually(
        [&] { return host.admin({"players"}).output.find("lobby") != std::string::npos; }));
    ASSERT_TRUE(desktop.reaches("Password"));
    enter(desktop, "inner");
    ASSERT_TRUE(desktop.reaches("Waiting for friends"));

    desktop.xdotool({"key", "F2"});
    enter(desktop, "ready when you are");
    ASSERT_TRUE(pump_until({&creator}, [&] { return !creator.chat.empty(); }));
    EXPECT_EQ(creator.chat[0], "<Ann> ready when you are");
    creator.session.start();
    creator.pump();
    ASSERT_TRUE(desktop.reaches("Labyrinth"));

    host.stop(SIGTERM);
    ASSERT_TRUE(desktop.reaches("Reconnecting"));
    host.start();
    ASSERT_TRUE(desktop.reaches("Labyrinth"));
    EXPECT_TRUE(host.logs("'Ann' came back"));
    ASSERT_EQ(host.admin({"kick", "Ann"}).status, 0);
    EXPECT_TRUE(desktop.reaches("Kicked"));
}

TEST(HostingWindow, AServerThatWasJoinedIsAmongTheRecentOnes) {
    const Host host;
    const Desktop desktop({host.address().text()});
    ASSERT_TRUE(desktop.reaches("Rooms"));
    desktop.xdotool({"key", "Escape"});
    ASSERT_TRUE(from_title(desktop, TitleButton::join, "Join a server"));
    desktop.xdotool(
        {"key", "BackSpace", "Up", "Return"});  // Clears the field, and takes the last button.
    EXPECT_TRUE(desktop.reaches("Rooms"));
}

}  // namespace
}  // namespace hollowgate::testing
