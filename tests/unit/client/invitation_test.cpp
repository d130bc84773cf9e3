// The line that invites a friend: it survives chats and shells, and its errors give no secret away.
#include "client/session/invitation.hpp"

#include <gmock/gmock.h>

#include "client/cli/options.hpp"
#include "common/core/names.hpp"
#include "tests/support/pattern.hpp"
#include "tests/support/property.hpp"

namespace hollowgate::testing {
namespace {

using session::Invitation;
using session::parse_destination;

/// An invitation with every part.
Invitation full_invitation() {
    return {{"attic.example", 4000, "SHA256:" + std::string(64, 'a'), "swordfish"},
            "Ann's den",
            "opensesame"};
}

TEST(Invitation, IsOneLineOfTheAddressTheRoomTheSecretsAndTheKey) {
    EXPECT_EQ(full_invitation().text(),
              "hollowgate://attic.example:4000/room=Ann%27s%20den/secret=swordfish/"
              "room-secret=opensesame/key=" +
                  std::string(64, 'a'));
}

TEST(Invitation, IsToTheConsoleAKeyAndARoomTogether) {
    cli::Options options;
    options.address = full_invitation().server;
    EXPECT_FALSE(options.invited());
    options.join.set_room("den");
    EXPECT_TRUE(options.invited());
    options.address = parse_destination("attic.example").value().server;
    EXPECT_FALSE(options.invited());
}

TEST(Invitation, GivesBackAnyRoomAndSecretsAndNeedsNoQuotesInAShell) {
    EXPECT_TRUE(
        holds([](const std::string& room, const std::string& secret, const std::string& other) {
            Invitation sent = full_invitation();
            sent.room = printable(room) + "/key=/secret=x";
            sent.server.secret = printable(secret);
            sent.room_secret = printable(other);
            RC_ASSERT(sent.text().find_first_of(" \t\n&?*;|<>()$`'\"\\#!~{}") == std::string::npos);
            const Invitation got = parse_destination(sent.text()).value();
            RC_ASSERT(got.room == sent.room);
            RC_ASSERT(got.server.secret == sent.server.secret);
            RC_ASSERT(got.room_secret == sent.room_secret);
            RC_ASSERT(got.server.key == sent.server.key);
        }));
}

TEST(Invitation, IsFoundInWhatAChatOrABrowserMakesOfIt) {
    const std::string line = full_invitation().text();
    for (const std::string& pasted :
         {"Come along: " + line + ". See you!", "<" + line + ">", line + "/", "  " + line + "\r\n",
          "`" + line + "`", "HOLLOWGATE" + line.substr(10), line + "/later=1", line + "\xC2\xA0now",
          line.substr(0, line.size() - 64) + std::string(64, 'A')}) {
        const Result<Invitation> got = parse_destination(pasted);
        ASSERT_TRUE(got) << pasted;
        EXPECT_EQ(got->text(), line);
    }
}

TEST(Invitation, ToAnIpv6AddressOrToNoRoomIsReadBack) {
    const Invitation sent{{"2001:db8::7", 27373, full_invitation().server.key}};
    const Invitation got = parse_destination(sent.text()).value();
    EXPECT_EQ(got.server.host, "2001:db8::7");
    EXPECT_EQ(got.room, "");
}

TEST(Invitation, ThatIsCutAnywhereIsRefusedWithoutQuotingASecret) {
    const std::string line = full_invitation().text();
    const auto hides_secrets = ::testing::Not(has_pattern("sword|opens"));
    for (std::size_t kept = 12; kept < line.size(); ++kept) {
        const Result<Invitation> got = parse_destination(line.substr(0, kept));
        ASSERT_FALSE(got) << kept;
        EXPECT_THAT(got.error(), hides_secrets);
    }
    for (std::size_t lost = 1; lost < line.find("/key="); ++lost) {
        const Result<Invitation> got = parse_destination(line.substr(lost));
        ASSERT_FALSE(got) << lost;
        EXPECT_THAT(got.error(), hides_secrets);
    }
}

TEST(Invitation, NamesThePartThatIsDamaged) {
    const auto fault = [](std::string_view from, std::string_view to) {
        std::string line = full_invitation().text();
        return parse_destination(line.replace(line.find(from), from.size(), to)).error();
    };
    EXPECT_THAT(fault(":4000", ":70000"), ::testing::HasSubstr("damaged address"));
    EXPECT_THAT(fault("%20", "%0A"), ::testing::HasSubstr("damaged room name"));
    EXPECT_THAT(fault("swordfish", "sword%f"), ::testing::HasSubstr("damaged secret"));
    EXPECT_THAT(fault("key=", "key=a"), ::testing::HasSubstr("damaged key"));
}

}  // namespace
}  // namespace hollowgate::testing
