// Invitations, the port for friends and further maps, with the real programs on the loopback.
#include <csignal>
#include <fstream>

#include <gmock/gmock.h>

#include "client/session/invitation.hpp"
#include "client/session/key_probe.hpp"
#include "tests/support/host.hpp"

namespace hollowgate::testing {
namespace {

using session::Invitation;
using ::testing::HasSubstr;
using ::testing::Not;

/// A match that is going on in a server of the loopback, which is then opened to friends there.
struct OpenedGame {
    OpenedGame() {
        pump_frames(ann, 1);
        std::string name;
        std::istringstream(host.admin({"friends", "open", "127.0.0.1"}).output) >> name >>
            invitation.server.port >> name >> invitation.server.key >> name >>
            invitation.server.secret;
    }

    /// The command line of a console bot that follows `line`.
    static Words bot_with(const Invitation& line) {
        return {program("hollowgate-cli"), "bot", line.text(), "--name", "Bob"};
    }

    /// Waits until the room has `count` players who are connected, and says whether it came to.
    bool seats(int count) {
        return pump_until({&ann}, [&] {
            return std::ranges::count_if(ann.session.replica().room().seats(),
                                         &pb::Seat::connected) == count;
        });
    }

    Host host;  ///< The server.
    LiveClient ann{host.address(), join_as({.role = "runner",
                                            .room = "Ann's den",
                                            .password = "inner",
                                            .wait = true})};     ///< Was there first.
    Invitation invitation{{"127.0.0.1"}, "Ann's den", "inner"};  ///< To her room.
};

TEST(Friends, AnInvitationAloneLeadsIntoTheRoomOverTlsAndNoSecretShowsAnywhere) {
    OpenedGame game;
    const std::string secret = game.invitation.server.secret;
    ASSERT_EQ(secret.size(), 24);
    Process bob(OpenedGame::bot_with(game.invitation));
    ASSERT_TRUE(game.seats(2)) << bob.errors();
    EXPECT_THAT(game.host.admin({"players"}).output,
                ::testing::ContainsRegex("'Bob' plays .* with TLS"));
    std::string command_line;
    std::getline(std::ifstream(fmt::format("/proc/{}/cmdline", bob.id())), command_line);
    EXPECT_THAT(command_line, HasSubstr("Bob"));

    ASSERT_EQ(game.host.admin({"friends", "close"}).status, 0);
    EXPECT_EQ(bob.wait(), 1);
    EXPECT_THAT(bob.errors(), HasSubstr("The host has stopped hosting."));
    EXPECT_TRUE(game.seats(1)) << "the host plays on";
    for (const std::string& shown :
         {command_line, bob.errors(), bob.output(), game.host.process().errors()})
        EXPECT_THAT(shown, ::testing::AllOf(Not(HasSubstr(secret)), Not(HasSubstr("inner"))));
}

TEST(Friends, OnlyTheFirstPersonLeadsAndNoSpectatorOfBotsDoes) {
    Host host;
    LiveClient bot(host.address(), join_as({.role = "runner", .room = "r", .bot = true}));
    pump_frames(bot, 1);
    LiveClient watcher(host.address(), join_as({.role = "spectator", .room = "r"}));
    pump_frames(watcher, 1);
    EXPECT_FALSE(watcher.session.leads()) << "no seat, and no leader";
    LiveClient ann(host.address(), join_as({.role = "runner", .room = "r"}));
    ASSERT_TRUE(pump_until({&ann, &bot}, [&] {
        return ann.session.leads() && bot.session.replica().room().match().leader() != 0;
    }));
    EXPECT_FALSE(bot.session.leads());
}

TEST(Friends, AreNotLeftWaitingForAServerThatStops) {
    OpenedGame game;
    Process bob(OpenedGame::bot_with(game.invitation));
    ASSERT_TRUE(game.seats(2)) << bob.errors();
    ASSERT_EQ(game.host.stop(SIGTERM), 0);
    EXPECT_EQ(bob.wait(), 1);
    EXPECT_THAT(bob.errors(), HasSubstr("The host has stopped hosting."));
}

TEST(Friends, AWrongFingerprintOrSecretIsRefusedWithItsCause) {
    OpenedGame game;
    const auto refusal = [&](const std::function<void(Invitation&)>& spoil) {
        Invitation wrong = game.invitation;
        spoil(wrong);
        const Finished bot = run(OpenedGame::bot_with(wrong));
        EXPECT_EQ(bot.status, 1);
        return bot.errors;
    };
    EXPECT_THAT(
        refusal([](Invitation& line) { line.server.key = "SHA256:" + std::string(64, '0'); }),
        HasSubstr("does not have the invitation's fingerprint, so nothing was sent"));
    EXPECT_THAT(refusal([](Invitation& line) { line.server.secret = "guess-one"; }),
                HasSubstr("wrong password for this server"));
    EXPECT_THAT(refusal([](Invitation& line) { line.room_secret = "guess-two"; }),
                HasSubstr("wrong password for room"));
    EXPECT_THAT(refusal([](Invitation& line) { line.room = "gone"; }),
                HasSubstr("There is no room 'gone'"));
    EXPECT_THAT(game.host.process().errors(), Not(HasSubstr("guess-")));
}

TEST(Friends, TheSecretHoldsOnBothPortsThroughAReloadAndIsNewAtEachOpening) {
    OpenedGame game;
    ASSERT_EQ(game.host.admin({"reload"}).status, 0);
    for (const std::string& port : {game.host.address().text(), game.invitation.server.text()})
        EXPECT_THAT(run({program("hollowgate-cli"), "rooms", port}).errors,
                    HasSubstr("A password is needed"));
    EXPECT_THAT(game.host.admin({"friends", "open", "127.0.0.1"}).errors, HasSubstr("already"));
    EXPECT_THAT(game.host.admin({"friends", "router"}).errors, HasSubstr("on the loopback"));

    ASSERT_EQ(game.host.admin({"friends", "close"}).status, 0);
    EXPECT_EQ(run(game.host.cli("rooms")).status, 0);
    EXPECT_THAT(
        game.host.admin({"friends", "open", "127.0.0.1"}).output,
        ::testing::AllOf(HasSubstr("secret "), Not(HasSubstr(game.invitation.server.secret))));
}

TEST(Friends, AServerOnTheLoopbackIsAskedForTheKeyThatAnInvitationNeeds) {
    Host host;
    const Scratch profile;
    session::Network network;
    const session::KeyProbe probe(network, host.address(), session::Profile(profile.path()));
    ASSERT_TRUE(eventually([&] {
        network.run();
        return probe.key() != "";
    }));
    EXPECT_TRUE(host.logs("fingerprint is " + probe.key().value() + "\n"));
}

TEST(Offer, AddsAMapOrAFolderToARunningServerAndNamesAFault) {
    const Host host;
    const Scratch maps;
    const std::string good = maps.write("my maze.txt", "+----+\n|C  T|\n+----+\n");
    const std::string bad = maps.write("bad.txt", "+----+\n|C   |\n+----+\n");
    EXPECT_EQ(host.admin({"offer", good}).output, "labyrinth my maze\n");
    EXPECT_THAT(host.admin({"offer", bad}).errors, HasSubstr(bad + ":"));
    EXPECT_THAT(host.admin({"offer", maps.path() + "/none.txt"}).errors,
                HasSubstr("cannot be read"));
    maps.write("second.txt", "+-----+\n|C   T|\n+-----+\n");
    EXPECT_THAT(host.admin({"offer", maps.path()}).output,
                ::testing::StartsWith("labyrinth my maze\nlabyrinth second\nskipped " + bad));
    EXPECT_THAT(run(host.cli("bot") + Words{"--map", "my maze"}).output, HasSubstr("won"));
}

TEST(PlaylistOption, NamesAnEntryThatIsNoModeAndMap) {
    const Host host;
    const Finished bot = run(host.cli("bot") + Words{"--playlist", "labyrinth/first-light,marsh"});
    EXPECT_EQ(bot.status, 2);
    EXPECT_THAT(bot.errors, HasSubstr("MODE/MAP, such as crossing/marsh, not 'marsh'"));
}

}  // namespace
}  // namespace hollowgate::testing
