// Spectators: changing places with players, and seeing a room late.
#include <gmock/gmock.h>

#include "client/cli/roles.hpp"
#include "tests/support/simulated_server.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::IsEmpty;

/// A room `r`, and ways to act in it.
class Watching : public ::testing::Test {
public:
    /// A new spectator called `name`.
    Visitor& watch(const std::string& name = "Eye") {
        Visitor& spectator = server.join({.role = "spectator", .room = "r", .name = name});
        server.run_for(50ms);
        return spectator;
    }

    /// Has `visitor` ask to `play`, or else to watch.
    void change_role(Visitor& visitor, bool play) {
        pb::ClientMessage message;
        message.mutable_change_role()->set_play(play);
        server.say(visitor, message);
        server.run_for(50ms);
    }

    /// Has `visitor` say `text`.
    void chat(Visitor& visitor, const std::string& text) {
        pb::ClientMessage message;
        message.mutable_chat()->set_text(text);
        server.say(visitor, message);
        server.run_for(50ms);
    }

    SimulatedServer server{shipped_catalog(), {.spectators = 2}};  ///< Has the room.
};

TEST_F(Watching, ASpectatorTakesAFreeSeatAndAPlayerGivesTheirsUpInEveryMode) {
    for (const cli::BotRole& each : cli::bot_roles) {
        Visitor& player = server.join({.role = std::string(each.role), .room = "r", .name = "P"});
        Visitor& spectator = watch();
        change_role(spectator, true);
        EXPECT_EQ(spectator.seat(), Seat{2}) << each.mode;
        EXPECT_EQ(spectator.row().name(), "Eye");
        EXPECT_FALSE(spectator.joined.token().empty());
        change_role(player, false);
        EXPECT_EQ(player.seat(), Seat::none);
        ASSERT_EQ(player.replica.room().seats_size(), 1) << "the seat is not held";
        EXPECT_EQ(player.replica.room().spectators(0).name(), "P");
        EXPECT_EQ(player.replica.snapshot().step, spectator.replica.snapshot().step);
        for (Visitor* visitor : {&player, &spectator})
            server.depart(*visitor, room::Departure::left);
    }
}

TEST_F(Watching, ANamelessSpectatorWhoTakesASeatIsCalledAPlayer) {
    server.join({.role = "hunter", .room = "r", .name = "Ada"});
    Visitor& nameless = watch("");
    EXPECT_EQ(nameless.joined.name(), "Spectator");
    change_role(nameless, true);
    EXPECT_EQ(nameless.joined.name(), "Player");
}

TEST_F(Watching, AChangeThatHasNoPlaceIsRefusedAndChangesNothing) {
    Visitor& player = server.join({.role = "abstracted-one", .room = "r"});
    for (int i = 1; i < player.joined.seats(); ++i)
        server.join({.role = "abstracted-one", .room = "r"});
    Visitor& spectator = watch();
    watch();
    change_role(spectator, true);
    change_role(player, false);
    for (const Visitor* visitor : {&player, &spectator})
        EXPECT_EQ(visitor->refusals.at(0).cause(), pb::Refusal::FULL);
    EXPECT_EQ(player.replica.room().seats_size(), 8);
    EXPECT_EQ(player.replica.room().spectators_size(), 2);
}

TEST_F(Watching, WithADelayNoFrameIsNewerThanThatNotEvenAKeyframe) {
    Visitor& player =
        server.join({.role = "runner", .room = "r", .spectator_delay = 5}, bots::make_runner_bot);
    std::map<std::uint32_t, std::pair<Instant, wire::Snapshot>> shown;
    player.on_frame = [&] {
        shown[player.replica.snapshot().step] = {server.now(), player.replica.snapshot()};
    };
    const auto check = [&](Visitor& spectator) {
        spectator.on_frame = [&] {
            const auto& [when, state] = shown.at(spectator.replica.snapshot().step);
            EXPECT_GE(server.now() - when, 5s);
            EXPECT_EQ(spectator.replica.snapshot(), state);
        };
    };
    Visitor& early = watch();
    check(early);
    EXPECT_EQ(early.joined.spectator_delay(), 5U);
    server.run_for(4900ms);
    EXPECT_FALSE(early.replica.ready());
    EXPECT_EQ(early.replica.content(), "");

    server.run_for(2s);
    Visitor& late = watch();
    check(late);
    EXPECT_EQ(late.replica.snapshot(), early.replica.snapshot());
    early.reading = false;  // It falls behind, and catches up by a keyframe.
    server.run_for(3s);
    early.reading = true;
    ASSERT_TRUE(server.run_until([&] { return player.match().over(); }, 10min));
    EXPECT_FALSE(late.match().over());
    server.run_for(5s);
    EXPECT_TRUE(late.match().over() && early.match().over());
}

TEST_F(Watching, OfRivalsIsDelayedUnlessTheCreatorChoseOtherwise) {
    const auto delay = [&](JoinAs options) {
        options.role = "hunter";
        options.create = true;
        return server.join(options).joined.spectator_delay();
    };
    EXPECT_EQ(delay({}), 0U);
    EXPECT_EQ(delay({.settings = {{"teams", "versus"}}}), 10U);
    EXPECT_EQ(delay({.settings = {{"teams", "versus"}}, .spectator_delay = 0}), 0U);
}

TEST_F(Watching, ADelayedSpectatorGetsASeatOnlyWithTheNextMatch) {
    Visitor& player =
        server.join({.role = "runner", .room = "r", .spectator_delay = 5}, bots::make_runner_bot);
    Visitor& spy = watch();
    server.run_for(6s);
    change_role(spy, true);
    change_role(spy, false);
    EXPECT_THAT(spy.refusals.at(0).reason(), ::testing::HasSubstr("a seat in the next"));
    EXPECT_NEAR(player.replica.snapshot().step - spy.replica.snapshot().step, 150, 1);

    ASSERT_TRUE(server.run_until([&] { return player.match().over(); }, 10min));
    server.play_again(player);
    server.run_for(4s);
    EXPECT_EQ(spy.seat(), Seat{2});
    EXPECT_EQ(spy.match().number(), 2);
}

TEST_F(Watching, APlayerWhoTurnsSpectatorIsDelayedToo) {
    const Visitor& player = server.join({.role = "hunter", .room = "r", .spectator_delay = 2});
    Visitor& spy = server.join({.role = "hunter", .room = "r"});
    server.run_for(3s);
    change_role(spy, false);
    EXPECT_NEAR(player.replica.snapshot().step - spy.replica.snapshot().step, 60, 1);
}

TEST_F(Watching, WithADelayOnlyTheFallenHearSpectatorsWhoHearPlayersLate) {
    Visitor& living = server.join(
        {.role = "hunter",
         .room = "r",
         .map = "four-gates",
         .settings = {{"hunter_health", "1"}, {"guard_health", "9999"}, {"safe_time", "600"}},
         .name = "Alive",
         .spectator_delay = 3});
    Visitor& doomed = server.join({.role = "hunter", .room = "r"}, bots::make_hunter_bot);
    Visitor& spectator = watch();
    const auto is_down = [&] { return doomed.room()->match().game().fallen(doomed.seat()); };
    ASSERT_TRUE(server.run_until(is_down, 5min));
    chat(spectator, "behind you");
    EXPECT_THAT(living.chat, IsEmpty());
    EXPECT_THAT(doomed.chat, ElementsAre("Eye: behind you"));

    chat(living, "hello");
    server.run_for(2900ms);
    EXPECT_THAT(spectator.chat, ElementsAre("Eye: behind you"));
    server.run_for(100ms);
    EXPECT_THAT(spectator.chat, ElementsAre("Eye: behind you", "Alive: hello"));
}

TEST_F(Watching, TheDelayIsAtMostAMinuteAndOutlastsARestart) {
    EXPECT_EQ(
        server.join({.role = "hunter", .room = "r", .spectator_delay = 61}).refusals.at(0).cause(),
        pb::Refusal::BAD_OPTION);
    server.join({.role = "hunter", .room = "r", .spectator_delay = 60});
    EXPECT_NE(server.join({.role = "hunter"}).joined.room(), "r")
        << "a stranger did not ask for one";
    server.restart(shipped_catalog());
    const Visitor& spectator = watch();
    server.run_for(59s);
    EXPECT_FALSE(spectator.replica.ready());
    server.run_for(2s);
    EXPECT_TRUE(spectator.replica.ready());
}

}  // namespace
}  // namespace hollowgate::testing
