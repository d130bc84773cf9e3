// Keeping order on a real server, and following a playlist on it with the shipped programs.
#include <csignal>

#include <gmock/gmock.h>

#include "tests/support/host.hpp"
#include "tests/support/json_lines.hpp"

namespace hollowgate::testing {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::Not;

/// A player with an identity of their own, which lasts as long as this does.
struct Member {
    /// Enters the endless room of `host` as `name`, or is refused.
    LiveClient& enter(const Host& host) {
        JoinAs options = endless;
        options.name = name;
        client.emplace(host.address(), join_as(options), nullptr, std::chrono::seconds(),
                       session::Credentials{.profile = session::Profile(home.path())});
        pump_until({&*client},
                   [&] { return !client->history.empty() || !client->refusals.empty(); });
        return *client;
    }

    std::string name;                  ///< What they call themselves.
    Scratch home;                      ///< Holds their identity.
    std::optional<LiveClient> client;  ///< Their last connection.
};

/// Waits until `client` has heard a line with `words`, and says whether it came to.
bool hears(LiveClient& client, const std::string& words) {
    return pump_until({&client},
                      [&] { return ::testing::Value(client.chat, Contains(HasSubstr(words))); });
}

TEST(Moderation, ATimedBanSaysItsEndAndLapsesByItself) {
    const Host host;
    Member ben{"Ben"};
    ben.enter(host);
    EXPECT_THAT(host.admin({"ban", "Ben", "for:soon"}).errors, HasSubstr("for:30m"));
    EXPECT_THAT(host.admin({"ban", "Ben", "for:7d", "spam"}).output, HasSubstr("until"));
    EXPECT_THAT(refusal_of(*ben.client).reason(), AllOf(HasSubstr("UTC"), HasSubstr("spam")));
    EXPECT_EQ(ben.enter(host).refusals.at(0).cause(), pb::Refusal::BANNED);

    ASSERT_EQ(host.admin({"unban", "Ben"}).status, 0);
    ben.enter(host);
    ASSERT_EQ(host.admin({"ban", "Ben", "for:1s"}).status, 0);
    EXPECT_TRUE(eventually([&] { return host.admin({"bans"}).output.empty(); }));
    EXPECT_THAT(ben.enter(host).refusals, ::testing::IsEmpty());
}

TEST(Moderation, AModeratorActsFromTheGameAndAllOfItOutlivesARestart) {
    Host host;
    Member ann{"Ann"};
    Member ben{"Ben"};
    ben.enter(host);
    ann.enter(host).session.moderate(pb::Moderate::MUTE, "Ben");
    EXPECT_THAT(refusal_of(*ann.client).reason(), HasSubstr("Only a moderator"));
    ASSERT_EQ(host.admin({"promote", "Ann"}).status, 0);
    ASSERT_TRUE(hears(*ann.client, "now a moderator"));
    EXPECT_TRUE(ann.client->session.joined().moderator());
    ann.client->session.moderate(pb::Moderate::MUTE, "Ben");
    ASSERT_TRUE(hears(*ann.client, "is muted"));

    host.stop(SIGTERM);
    host.start();
    ann.enter(host);
    ben.enter(host).session.say("", "hello");
    EXPECT_THAT(refusal_of(*ben.client).reason(), HasSubstr("muted on this server until"));
    Member alias{"Not Ben"};
    for (int visit = 0; visit < 2; ++visit) {
        alias.enter(host).session.say("", "hello again");
        EXPECT_THAT(refusal_of(*alias.client).reason(), HasSubstr("muted"));
    }
    ann.client->session.moderate(pb::Moderate::UNMUTE, "Ben");
    ASSERT_TRUE(hears(*ann.client, "may speak again"));
    ben.client->session.say("", "sorry");
    ben.client->pump();
    ASSERT_TRUE(hears(*ann.client, "sorry"));
    EXPECT_THAT(ann.client->chat, Not(Contains(HasSubstr("hello"))));

    ann.client->session.moderate(pb::Moderate::BAN, "Ben", 5);
    ASSERT_TRUE(hears(*ann.client, "is banned"));
    EXPECT_THAT(host.admin({"bans"}).output, HasSubstr("Ben"));
    ASSERT_EQ(host.admin({"demote", "Ann"}).status, 0);
    ASSERT_TRUE(hears(*ann.client, "no longer a moderator"));
    ann.client->session.moderate(pb::Moderate::CLOSE_ROOM, "");
    EXPECT_THAT(refusal_of(*ann.client).reason(), HasSubstr("Only a moderator"));
}

TEST(Moderation, AnyoneMutesAnotherForThemselvesAlone) {
    const Host host;
    Member ann{"Ann"};
    Member ben{"Ben"};
    ann.enter(host).session.mute("Ben", true);
    ben.enter(host).session.say("", "boo");
    ASSERT_TRUE(hears(*ben.client, "boo"));
    ASSERT_EQ(host.admin({"say", "after"}).status, 0);
    ASSERT_TRUE(hears(*ann.client, "after"));
    EXPECT_EQ(ann.client->chat.size(), 1U);
}

TEST(Moderation, ClosingARoomSendsItsPeopleAwayWithTheReason) {
    const Host host;
    Member ann{"Ann"};
    ann.enter(host);
    EXPECT_THAT(host.admin({"close", "nowhere"}).errors, HasSubstr("no open room"));
    ASSERT_EQ(host.admin({"close", "r", "bed", "time"}).status, 0);
    EXPECT_EQ(refusal_of(*ann.client).reason(), "The host closed this room: bed time");
    EXPECT_THAT(host.admin({"status"}).output, HasSubstr("rooms 0"));
}

TEST(Moderation, ChatIsLoggedOnlyIfTheHostAsksAndThenPlayersAreTold) {
    for (const bool logged : {false, true}) {
        Host host({"--greeting", "Welcome in", logged ? "--log-chat" : "--no-log-chat"});
        Member ann{"Ann"};
        ann.enter(host).session.say("", "a private word");
        ASSERT_TRUE(hears(*ann.client, "a private word"));
        EXPECT_EQ(ann.client->chat.at(0), "The host says: Welcome in");
        EXPECT_EQ(::testing::Value(ann.client->chat, Contains(HasSubstr("log of all chat"))),
                  logged);
        host.stop(SIGTERM);
        EXPECT_EQ(::testing::Value(host.process().errors(), HasSubstr("a private word")), logged);
    }
}

TEST(PrintConfig, NamesWhereEachValueCameFrom) {
    const Scratch folder;
    const std::string file = folder.write("host.toml", "# mine\nname = 'Den'\nport = 1\n");
    const std::string printed = run({"env", "HOLLOWGATE_MAX_ROOMS=7", program("hollowgate-server"),
                                     "--config", file, "--port", "2", "--print-config"})
                                    .output;
    EXPECT_THAT(printed, AllOf(HasSubstr("host.toml, line 2.\nname = \"Den\""),
                               HasSubstr("the command line.\nport = 2"),
                               HasSubstr("HOLLOWGATE_MAX_ROOMS.\nmax_rooms = 7"),
                               HasSubstr("the defaults.\nlan = true")));
}

TEST(Playlist, BotsFollowItFromModeToModeAndPlayItThroughOnce) {
    const Host host(Files{{"near.txt", "+--+\n|CT|\n+--+\n"}});
    const Finished bots =
        run(host.cli("bot") + Words{"--playlist",
                                    "labyrinth/near,designborne/abandoned-village,labyrinth/near",
                                    "--count", "2", "--json"});
    ASSERT_EQ(bots.status, 0) << bots.errors;
    for (const auto& line : objects_in(bots.output)) EXPECT_EQ(line["matches"], 3);
    EXPECT_TRUE(host.logs("goes on to designborne"));
}

TEST(Console, HasHelpAndChats) {
    const Host host;
    LiveClient ann(host.address(), join_as({.role = "abstracted-one", .room = "r", .name = "Ann"}));
    ASSERT_TRUE(pump_frames(ann, 1));
    const Finished played =
        run({"sh", "-c", R"(printf 'help\nsay well met\nwho\n' | "$@")", "sh",
             program("hollowgate-cli"), "play", host.address().text(), "--room", "r"});
    EXPECT_THAT(played.output, AllOf(HasSubstr("mute NAME"), HasSubstr("Ann: 0 points, leads")));
    EXPECT_TRUE(hears(ann, "well met"));
}

}  // namespace
}  // namespace hollowgate::testing
