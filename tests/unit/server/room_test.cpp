// The room loop and the lobby, with the Labyrinth as their real-time game.
#include <gmock/gmock.h>

#include "client/bots/labyrinth/hunter_bot.hpp"
#include "proto/designborne.pb.h"
#include "proto/labyrinth.pb.h"
#include "tests/support/pattern.hpp"
#include "tests/support/simulated_server.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;
using room::Departure;
using ::testing::HasSubstr;

/// A lobby that also offers "near", a maze that a bot wins in three seconds.
class Rooms : public ::testing::Test, public SimulatedServer {
public:
    Rooms() : SimulatedServer(shipped_catalog({{"near.txt", "+--+\n|CT|\n+--+\n"}})) {}

    /// The hunt as `visitor` knows it.
    static pb::labyrinth::State hunt(const Visitor& visitor) {
        return wire::StateReader<pb::labyrinth::State>().read(visitor.replica.snapshot());
    }

    /// The names of the open rooms.
    std::vector<std::string> open_rooms() {
        Visitor& asker = connect();
        pb::ClientMessage message;
        message.mutable_list_rooms();
        say(asker, message);
        std::vector<std::string> names;
        for (const auto& each : asker.lobby.rooms()) names.push_back(each.room());
        return names;
    }

    /// Has `visitor` pause the match if `paused`, else resume it.
    void pause(Visitor& visitor, bool paused) {
        pb::ClientMessage message;
        message.set_pause(paused);
        say(visitor, message);
    }

    /// Why joining as `options` say is refused.
    std::string refusal(const JoinAs& options) { return join(options).refusals.at(0).reason(); }
};

TEST_F(Rooms, ARealTimeGameStepsThirtyTimesASecondWithoutDrift) {
    const Visitor& hunter = join({.role = "hunter", .settings = {{"guard_damage", "0"}}});
    run_for(100s);
    EXPECT_EQ(hunt(hunter).hunt().tick(), 3000);
    EXPECT_EQ(hunter.frames, 3000U);
}

TEST_F(Rooms, AfterAStallOnlyAFewTicksAreCaughtUp) {
    const Visitor& hunter = join({.role = "hunter"});
    run_for(1s);
    stall(10s);
    run_for(1s);
    EXPECT_EQ(hunt(hunter).hunt().tick(), 65);
}

TEST_F(Rooms, PlayersWithoutARoomShareOneOnlyIfItFits) {
    EXPECT_EQ(join({.role = "hunter"}).joined.room(), "first-light");
    EXPECT_EQ(join({.role = "hunter", .settings = {{"hunter_health", "100"}}}).joined.room(),
              "first-light");
    EXPECT_EQ(join({.role = "hunter", .settings = {{"hunter_health", "99"}}}).joined.room(),
              "first-light 2");
    EXPECT_EQ(join({.role = "hunter", .seed = 5}).joined.room(), "first-light 3");
    EXPECT_EQ(join({.role = "hunter", .create = true}).joined.room(), "first-light 4");
    EXPECT_EQ(join({.role = "hunter", .map = "near"}).joined.room(), "near");
}

TEST_F(Rooms, TheSeventeenthHunterIsRefusedButMayWatchOrGetAnotherRoom) {
    for (int i = 0; i < 16; ++i)
        ASSERT_EQ(number(join({.role = "hunter", .room = "r"}).seat()), i + 1);
    EXPECT_EQ(join({.role = "hunter", .room = "r"}).refusals.at(0).cause(), pb::Refusal::FULL);
    EXPECT_EQ(join({.role = "spectator", .room = "r"}).joined.room(), "r");
    EXPECT_EQ(join({.role = "hunter"}).joined.room(), "first-light");
}

TEST_F(Rooms, ABadRequestSaysWhatThereIsAndMakesNoRoom) {
    EXPECT_THAT(refusal({.role = "huntr"}), HasSubstr("Did you mean 'hunter'?"));
    EXPECT_THAT(refusal({.role = "hunter", .map = "first-lite"}),
                HasSubstr("Did you mean 'first-light'?"));
    EXPECT_THAT(refusal({.role = "hunter", .settings = {{"guard_health", "0"}}}),
                HasSubstr("from 1 to 1000000"));
    EXPECT_THAT(refusal({.role = "spectator", .room = "r"}), HasSubstr("no room 'r'"));
    EXPECT_TRUE(open_rooms().empty());
    join({.role = "hunter", .room = "r"});
    EXPECT_THAT(refusal({.role = "hunter", .room = "r", .create = true}), HasSubstr("already"));
}

TEST_F(Rooms, AServerHasOnlySoManyRooms) {
    for (std::size_t i = 0; i < 500; ++i)
        ASSERT_TRUE(join({.role = "hunter", .room = std::to_string(i)}).refusals.empty());
    EXPECT_THAT(refusal({.role = "hunter", .room = "more"}),
                HasSubstr("no space for another room"));
}

TEST_F(Rooms, NamesAreCleanAndUniqueAmongPlayersAndSpectators) {
    EXPECT_EQ(join({.role = "hunter", .name = "Ann\n"}).joined.name(), "Ann");
    EXPECT_EQ(join({.role = "hunter", .name = " Ann"}).joined.name(), "Ann 2");
    EXPECT_EQ(join({.role = "spectator", .name = "A\x07nn"}).joined.name(), "Ann 3");
    EXPECT_EQ(join({.role = "hunter"}).joined.name(), "Player");
}

TEST_F(Rooms, ARoomIsReclaimedWhenItsLastViewerLeaves) {
    Visitor& hunter = join({.role = "hunter"});
    Visitor& spectator = join({.role = "spectator"});
    depart(hunter, Departure::left);
    EXPECT_EQ(open_rooms().size(), 1U);
    depart(spectator, Departure::dropped);
    EXPECT_TRUE(open_rooms().empty());
    EXPECT_FALSE(lobby().rooms().wake_at());
}

TEST_F(Rooms, TheMatchPausesWhileNobodyIsConnectedAndGoesOnWithTheToken) {
    Visitor& hunter = join({.role = "hunter", .room = "r"});
    const Visitor& spectator = join({.role = "spectator"});
    run_for(1s);
    depart(hunter, Departure::dropped);
    run_for(100s);
    EXPECT_EQ(spectator.frames, 31U);
    EXPECT_TRUE(spectator.match().paused());
    EXPECT_EQ(hunt(spectator).hunters(0).status(), pb::labyrinth::Hunter::AWAY);

    EXPECT_EQ(join({.role = "hunter", .room = "r", .token = hunter.joined.token()}).seat(),
              hunter.seat());
    run_for(1s);
    EXPECT_EQ(hunt(spectator).hunt().tick(), 60);
    EXPECT_EQ(hunt(spectator).hunters(0).status(), pb::labyrinth::Hunter::SAFE);
}

TEST_F(Rooms, ASeatIsHeldForTwoMinutesAndOnlyForItsToken) {
    depart(join({.role = "hunter", .room = "r"}), Departure::dropped);
    Visitor& stranger = join({.role = "hunter", .room = "r", .token = std::string(16, '\0')});
    EXPECT_EQ(number(stranger.seat()), 2);
    depart(stranger, Departure::left);
    run_for(119s);
    EXPECT_EQ(open_rooms().size(), 1U);
    run_for(2s);
    EXPECT_TRUE(open_rooms().empty());
}

TEST_F(Rooms, ATokenReplacesItsOwnDeadConnectionEvenInAFullRoom) {
    const Visitor& old = join({.role = "hunter", .room = "r"});
    for (int others = 0; others < 15; ++others) join({.role = "hunter", .room = "r"});
    EXPECT_EQ(join({.role = "hunter", .room = "r", .token = old.joined.token()}).seat(),
              old.seat());
    run_for(1s);
    EXPECT_EQ(old.refusals.at(0).cause(), pb::Refusal::REPLACED);
    EXPECT_EQ(old.frames, 0U);
}

TEST_F(Rooms, OnlyALonePlayerCanPauseAndANewcomerEndsThat) {
    Visitor& first = join({.role = "hunter"});
    pause(first, true);
    run_for(5s);
    EXPECT_EQ(hunt(first).hunt().tick(), 0);
    join({.role = "hunter"});
    pause(first, true);
    run_for(1s);
    EXPECT_EQ(hunt(first).hunt().tick(), 30);
    EXPECT_THAT(first.refusals.at(0).reason(), HasSubstr("solo"));
}

TEST_F(Rooms, OnePersonAmongBotsCanPauseUntilTheyGo) {
    Visitor& person = join({.role = "hunter"});
    Visitor& bot = join({.role = "hunter", .bot = true});
    pause(bot, true);
    EXPECT_THAT(bot.refusals.at(0).reason(), HasSubstr("solo"));
    pause(person, true);
    run_for(1s);
    EXPECT_EQ(hunt(bot).hunt().tick(), 0);
    depart(person, Departure::dropped);
    run_for(1s);
    EXPECT_EQ(hunt(bot).hunt().tick(), 30);
}

TEST_F(Rooms, NoCommandIsTakenDuringAPause) {
    Visitor& person = join({.role = "abstracted-one"});
    Visitor& bot = join({.role = "abstracted-one", .bot = true});
    pause(person, true);
    pb::designborne::Command wait;
    wait.set_turn(1);
    command(person, wait);
    command(bot, wait);
    EXPECT_EQ(person.refusals.at(0).reason(), "The match is paused.");
    EXPECT_TRUE(bot.refusals.empty()) << "it could not know yet";
    EXPECT_EQ(person.room()->commands(), 0);
}

TEST_F(Rooms, ANameThatOnlyLooksDifferentIsTheSameName) {
    join({.role = "hunter", .room = "den", .name = "Ann"});
    for (const std::string unseen : {"\u200D", "\uFE0F", "\u3164"}) {
        const Visitor& twin =
            join({.role = "hunter", .room = "den" + unseen, .name = "Ann" + unseen});
        EXPECT_EQ(twin.joined.room(), "den");
        EXPECT_THAT(twin.joined.name(), has_pattern(" [2-4]$"));
    }
}

TEST_F(Rooms, ARoomsNameIsRefusedRatherThanCut) {
    const std::string longest(24, 'r');
    EXPECT_EQ(join({.role = "hunter", .room = longest}).joined.room(), longest);
    EXPECT_THAT(refusal({.role = "hunter", .room = longest + "x"}), HasSubstr("at most 24"));
}

TEST_F(Rooms, ASpectatorWhoNamesNoRoomGetsTheBusiestWithoutAPassword) {
    for (int i = 0; i < 2; ++i) join({.role = "hunter", .room = "locked", .password = "x"});
    EXPECT_THAT(refusal({.role = "spectator"}), HasSubstr("without a password"));
    join({.role = "hunter", .room = "open"});
    EXPECT_EQ(join({.role = "spectator"}).joined.room(), "open");
}

TEST_F(Rooms, WhatFollowsAJoinWaitsForItsPassword) {
    Visitor& visitor = connect();
    pb::ClientMessage message;
    *message.mutable_join() = join_as({.role = "hunter", .password = "x"});
    lobby().hear(visitor, message, now());
    message.set_pause(true);
    lobby().hear(visitor, message, now());
    EXPECT_TRUE(visitor.inbox.empty()) << "the hash is made on another thread";
    run_for(1s);
    EXPECT_TRUE(visitor.refusals.empty() && visitor.match().paused());
}

TEST_F(Rooms, NoSeedFollowsFromAnotherUnlessSomeoneAsksForTheSame) {
    Visitor& hunter = join({.role = "hunter", .map = "near"}, bots::make_hunter_bot);
    const auto next_seed = [&](bool same) {
        run_until([&] { return hunter.match().over(); }, 1min);
        pb::ClientMessage again;
        again.mutable_play_again()->set_same_seed(same);
        say(hunter, again);
        run_for(100ms);
        return hunter.room()->match().config().setup.seed;
    };
    const std::uint64_t second = next_seed(false);
    EXPECT_EQ(next_seed(true), second);
    const std::uint64_t third = next_seed(false);
    // Each of these fails by chance once in four billion runs.
    EXPECT_GT(second >> 32U, 0U);
    EXPECT_NE(third >> 32U, second >> 32U);
    EXPECT_GT(configure_match(shipped_catalog()[0], {}).value().setup.seed >> 32U, 0U);
}

TEST_F(Rooms, ASaveIsNotTakenForAStep) {
    pb::designborne::Command wait;
    wait.set_turn(1);
    command(join({.role = "abstracted-one"}), wait);
    lobby::Rooms& rooms = lobby().rooms();
    std::vector<bool> steps;
    while (rooms.wake_at()) steps.push_back(rooms.advance(*rooms.wake_at()).has_value());
    EXPECT_THAT(steps, ::testing::Contains(true));
    EXPECT_FALSE(steps.back()) << "the turn is saved half a second later";
}

TEST_F(Rooms, AnotherMatchStartsWhenAllAskOrTenSecondsAfterTheFirst) {
    Visitor& first = join({.role = "hunter", .map = "near"}, bots::make_hunter_bot);
    Visitor& second = join({.role = "hunter", .map = "near"});
    ASSERT_TRUE(run_until([&] { return first.match().over(); }, 1min));
    run_for(1min);
    EXPECT_EQ(second.row().result(), pb::Seat::WON);
    EXPECT_GT(lobby().rooms().wake_at(), now() + 20s) << "nothing is due but the lead's lapse";

    play_again(first);
    run_for(9s);
    EXPECT_TRUE(second.match().restarting());
    run_for(2s);
    EXPECT_EQ(second.match().number(), 2);
    EXPECT_EQ(second.match().ended(), 1);

    ASSERT_TRUE(run_until([&] { return second.match().over(); }, 1min));
    play_again(first);
    play_again(second);
    run_for(100ms);
    EXPECT_EQ(second.match().number(), 3);
}

TEST_F(Rooms, SomeoneWhoJoinsAFinishedMatchGetsTheNext) {
    Visitor& first = join({.role = "hunter", .room = "r", .map = "near"}, bots::make_hunter_bot);
    ASSERT_TRUE(run_until([&] { return first.match().over(); }, 1min));
    const Visitor& late = join({.role = "hunter", .room = "r"});
    depart(first, Departure::left);
    run_for(1s);
    EXPECT_EQ(late.replica.room().standings().at(0).feat(), "took the treasure, 0 felled")
        << "though that player has left";
    EXPECT_EQ(late.match().number(), 2);
    EXPECT_EQ(hunt(late).hunters_size(), 1);
}

TEST_F(Rooms, AViewerWhoSleptThroughTheEndStillLearnsTheOutcome) {
    const Visitor& hunter = join({.role = "hunter", .map = "near"}, bots::make_hunter_bot);
    Visitor& sleeper = join({.role = "spectator"});
    sleeper.reading = false;
    run_for(1min);
    EXPECT_EQ(sleeper.inbox.size(), 1 + room::frame_window);
    sleeper.reading = true;
    run_for(1ms);
    EXPECT_TRUE(sleeper.replica.snapshot() == hunter.replica.snapshot());
    EXPECT_THAT(sleeper.match().verdict(), HasSubstr("treasure was taken"));
}

TEST_F(Rooms, AFrameIsEncodedOnceForAllViewersOfAnAudience) {
    for (const char* role : {"hunter", "spectator"}) {
        Visitor& first = join({.role = role});
        run_for(1s);
        Visitor& second = join({.role = role});
        run_for(1s);
        first.reading = second.reading = false;
        run_for(100ms);
        ASSERT_EQ(first.inbox.size(), 3U);
        EXPECT_EQ(first.inbox, second.inbox) << "the very same buffers";
    }
}

TEST_F(Rooms, ASpectatorCannotAct) {
    join({.role = "hunter"});
    Visitor& spectator = join({.role = "spectator"});
    command(spectator, pb::labyrinth::Command());
    pause(spectator, true);
    play_again(spectator);
    ASSERT_EQ(spectator.refusals.size(), 3U);
    for (const auto& each : spectator.refusals)
        EXPECT_EQ(each.cause(), pb::Refusal::ILLEGAL_COMMAND);
}

}  // namespace
}  // namespace hollowgate::testing
