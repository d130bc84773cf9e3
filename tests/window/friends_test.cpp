// Hosting from the window, and joining by an invitation. All of it stays on the loopback.
#include <gmock/gmock.h>

#include "client/session/invitation.hpp"
#include "tests/support/host.hpp"
#include "tests/window/title.hpp"

namespace hollowgate::testing {
namespace {

/// What the admin command `players` says on the solo server of `desktop`.
std::string players_at(const Desktop& desktop) {
    return run({program("hollowgate-cli"), "admin", "--data", desktop.folder() / "solo", "players"})
        .output;
}

TEST(FriendsWindow, OneHostsAndAnotherJoinsByPastingTheInvitationUntilTheHostStops) {
    Desktop ann({}, "name = \"Ann\"\ndetail = \"low\"\n");
    const std::string line = host_a_game(ann);
    const auto invitation = session::parse_invitation(line);
    ASSERT_TRUE(invitation) << line;
    EXPECT_EQ(invitation->server.host, "127.0.0.1");

    Desktop bob({}, "name = \"Bob\"\ndetail = \"low\"\n");
    ASSERT_TRUE(bob.reaches("Menu"));
    paste(bob, "Come and play! " + line);
    ASSERT_TRUE(bob.reaches("Waiting for friends"));
    EXPECT_THAT(players_at(ann), ::testing::ContainsRegex("'Bob' plays in .* with TLS"));

    ann.click(360, 608);  // Stop hosting.
    ASSERT_TRUE(bob.reaches("No connection"));
    EXPECT_THAT(bob.game().errors(), ::testing::HasSubstr("The host has stopped hosting."));
    EXPECT_THAT(ann.game().errors() + bob.game().errors(),
                ::testing::Not(::testing::HasSubstr(invitation->server.secret)));
}

TEST(FriendsWindow, APrivateRoomOnAnothersServerHasAnInvitationAndAWrongOneIsRefusedWithItsCause) {
    Host host({}, {"env", "HOLLOWGATE_PASSWORD=outer"});
    Desktop ann({host.address().text()}, "detail = \"low\"\n", {"HOLLOWGATE_PASSWORD=outer"});
    ASSERT_TRUE(ann.reaches("Rooms"));
    ann.click(240, 615);
    ASSERT_TRUE(ann.reaches("New game: "));
    ann.xdotool({"key", "Return"});
    ASSERT_TRUE(ann.reaches("Your room"));
    ann.xdotool({"key", "Up", "Right", "Down", "Return"});
    const session::Invitation invitation = session::parse_invitation(copy_invitation(ann)).value();
    EXPECT_EQ(invitation.server.secret, "outer");
    EXPECT_EQ(invitation.room_secret.size(), 24);

    session::Invitation wrong = invitation;
    wrong.room_secret = "guess";
    Desktop bob({wrong.text()}, "detail = \"low\"\n");
    EXPECT_TRUE(bob.reaches("Wrong secret"));
    wrong = invitation;
    wrong.server.secret = "guess";
    bob.start({wrong.text()});
    EXPECT_TRUE(bob.reaches("Wrong secret"));
    wrong.server.key = "SHA256:" + std::string(64, '0');
    bob.start({wrong.text()});
    ASSERT_TRUE(bob.reaches("No connection"));
    EXPECT_THAT(bob.game().errors(), ::testing::HasSubstr("the invitation's fingerprint"));
    bob.start({invitation.text()});
    EXPECT_TRUE(bob.reaches("Waiting for friends"));
    EXPECT_THAT(host.process().errors(),
                ::testing::Not(::testing::HasSubstr(invitation.room_secret)));
}

}  // namespace
}  // namespace hollowgate::testing
