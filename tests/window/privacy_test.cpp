// What the window tells a server of its player, and what it does about a changed key.
#include <csignal>

#include <gmock/gmock.h>

#include "tests/support/client_hello.hpp"
#include "tests/support/desktop.hpp"
#include "tests/support/host.hpp"
#include "tests/window/title.hpp"

namespace hollowgate::testing {
namespace {

TEST(PrivacyWindow, APasswordFromTheEnvironmentGoesOnlyToTheServerOnTheCommandLine) {
    const RawSocket meant = RawSocket::listen_anywhere();
    const RawSocket other = RawSocket::listen_anywhere();
    const Desktop desktop({fmt::format("127.0.0.1:{}", meant.port())}, {},
                          {"HOLLOWGATE_PASSWORD=swordfish"});
    const pb::Hello first = hello_on(meant.accept());
    EXPECT_EQ(first.password(), "swordfish");
    ASSERT_TRUE(desktop.reaches("No connection"));
    desktop.xdotool({"key", "Return"});
    ASSERT_TRUE(from_title(desktop, TitleButton::join, "Join a server"));
    desktop.xdotool({"type", fmt::format("127.0.0.1:{}", other.port())});
    desktop.xdotool({"key", "Return"});
    ASSERT_TRUE(eventually([&] { return other.readable(); }));
    const pb::Hello second = hello_on(other.accept());
    EXPECT_EQ(second.password(), "");
    EXPECT_EQ(second.identity().size(), 32);
    EXPECT_NE(second.identity(), first.identity());
}

TEST(PrivacyWindow, APlayerWhoGaveNoNameIsNotCalledByTheirLogin) {
    const Host host;
    const Desktop desktop({host.address().text(), "--as", "hunter"}, {}, {"USER=alovelace"});
    ASSERT_TRUE(desktop.reaches("Labyrinth"));
    EXPECT_THAT(host.admin({"players"}).output, ::testing::HasSubstr("'Player'"));
}

TEST(PrivacyWindow, AChangedKeyIsAcceptedOnlyByItsOwnButton) {
    Host host({"--require-tls"});
    const Words hunt{host.address().text(), "--as", "hunter"};
    Desktop desktop({host.address().text()});
    ASSERT_TRUE(desktop.reaches("Rooms"));
    const std::string known = contents_of(desktop.folder() / "known_servers");
    host.stop(SIGTERM);
    std::filesystem::remove(host.data() + "/tls.pem");
    host.start();

    desktop.start(hunt);
    ASSERT_TRUE(desktop.reaches("The server's key has changed"));
    desktop.xdotool({"key", "Return"});
    ASSERT_TRUE(desktop.reaches("Menu"));
    EXPECT_EQ(contents_of(desktop.folder() / "known_servers"), known);

    desktop.start(hunt);
    ASSERT_TRUE(desktop.reaches("The server's key has changed"));
    desktop.xdotool({"key", "Right", "Return"});
    ASSERT_TRUE(desktop.reaches("Labyrinth"));
    desktop.start({host.address().text()});
    EXPECT_TRUE(desktop.reaches("Rooms"));
}

}  // namespace
}  // namespace hollowgate::testing
