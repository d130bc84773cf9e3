// Matches of the Crossing through the real room loop and frames: phases, races, lag, bots and
// saves.
#include <gmock/gmock.h>

#include "client/bots/crossing/runner_bot.hpp"
#include "common/modes/crossing/predictor.hpp"
#include "tests/support/simulated_server.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;
using marsh::pixel;
using ::testing::HasSubstr;
namespace cr = pb::crossing;
using Values = std::map<std::string, std::string>;

/// The switches of the four extras.
constexpr std::array extras{"grow", "turn_with_time", "turn_when_hit", "move"};

/// The settings with those extras on that have their bit in `mask`.
Values with_extras(unsigned mask) {
    Values settings;
    for (std::size_t i = 0; i < extras.size(); ++i)
        settings[extras[i]] = (mask >> i) % 2 == 1 ? "on" : "off";
    return settings;
}

/// The state that `visitor` sees.
cr::State state_of(const Visitor& visitor) {
    return wire::StateReader<cr::State>().read(visitor.replica.snapshot());
}

/// The row of `visitor` in it.
cr::Runner runner_of(const Visitor& visitor) {
    return *marsh::find_runner(state_of(visitor), visitor.seat());
}

/// The command in `bytes`.
cr::Command parsed(const std::string& bytes) {
    cr::Command command;
    EXPECT_TRUE(command.ParseFromString(bytes));
    return command;
}

/// A room of the Crossing, and ways to act in it.
class CrossingRace : public ::testing::Test {
protected:
    /// A runner in the room with `settings`, once there is a field if the room has no start phase.
    Visitor& join(const Values& settings = {{"obstacles", "0"}}, bots::MakeBot make_bot = nullptr) {
        Visitor& visitor = server.join({.role = "runner",
                                        .room = "r",
                                        .seed = 1,
                                        .settings = settings,
                                        .bot = make_bot != nullptr},
                                       make_bot);
        server.run_for(50ms);
        return visitor;
    }

    /// Has `visitor` push their wisp straight at the goal of the least field, in its next tick.
    void push_home(Visitor& visitor) {
        const Ticks tick(runner_of(visitor).tick() + 1);
        server.command(visitor, parsed(marsh::command_of({tick, angle_of({1040, -480})})));
    }

    /// Has `visitor` press Start with `obstacles` and `speed`, and returns the refusal, if any.
    std::string start(Visitor& visitor, std::optional<int> obstacles, std::optional<int> speed) {
        cr::Command command;
        cr::Choices& choices = *command.mutable_start();
        if (obstacles) choices.set_obstacles(*obstacles);
        if (speed) choices.set_speed(*speed);
        visitor.refusals.clear();
        server.command(visitor, command);
        server.run_for(50ms);
        return visitor.refusals.empty() ? "" : visitor.refusals[0].reason();
    }

    /// Waits up to `limit` for the match of `visitor` to end, and says whether it did.
    bool ends(const Visitor& visitor, Time limit = 30s) {
        return server.run_until([&] { return visitor.match().over(); }, limit);
    }

    SimulatedServer server{shipped_catalog()};  ///< Holds the room.
};

TEST_F(CrossingRace, IfEitherInputIsMissingThePlayerIsAskedAgainForBoth) {
    Visitor& player = server.join({.role = "runner", .create = true});
    const std::string both =
        "Please enter both: a number of obstacles from 0 to 100,000, and a speed from 1 to 10.";
    EXPECT_EQ(start(player, {}, 4), both);
    EXPECT_EQ(start(player, 40, {}), both);
    EXPECT_EQ(state_of(player).race().phase(), cr::Race::ASKING);
    EXPECT_EQ(start(player, 0, 4), "");
    EXPECT_EQ(state_of(player).race().phase(), cr::Race::RUNNING);
    EXPECT_THAT(start(player, 5, 4), HasSubstr("already begun"));
}

TEST_F(CrossingRace, AnEntryOutOfRangeKeepsTheStartPhaseOpenAndNamesTheRange) {
    Visitor& player = server.join({.role = "runner", .create = true});
    for (const int obstacles : {-1, 100'001})
        EXPECT_THAT(start(player, obstacles, 4), HasSubstr("from 0 to 100,000"));
    for (const int speed : {-3, 0, 11})
        EXPECT_THAT(start(player, 40, speed), HasSubstr("from 1 to 10"));
    EXPECT_EQ(state_of(player).race().phase(), cr::Race::ASKING);
}

TEST_F(CrossingRace, ACommandLineRoomSkipsTheStartPhaseWithFortyObstaclesAtSpeedFour) {
    const marsh::Field field = marsh::field_of(join({}).replica.content()).value();
    EXPECT_EQ(field.obstacles().size(), 40U);
    EXPECT_EQ(field.terms().speed, 100 * pixel / 30);
}

TEST_F(CrossingRace, ThePlayPhaseIsTimedFromTheFirstPushAndTheEndGivesTheTime) {
    Visitor& player = join({{"obstacles", "0"}, {"speed", "10"}});
    server.run_for(5s);
    push_home(player);
    ASSERT_TRUE(ends(player));
    // 1,145.4 pixels less the radii of 40 and 10, at 300 a second.
    EXPECT_EQ(player.match().verdict(), "The wisp reached the lantern in 3.652 s.");
    EXPECT_EQ(player.row().result(), pb::Seat::WON);
}

TEST_F(CrossingRace, TheEndPhaseTellsOfDefeatAndPlayAgainReturnsToTheStartPhase) {
    Visitor& player = join({{"turn_with_time", "on"}, {"turn_time", "1"}});
    push_home(player);
    ASSERT_TRUE(ends(player));
    EXPECT_THAT(player.match().verdict(), HasSubstr("A stone that had turned devoured the wisp"));
    EXPECT_EQ(player.row().result(), pb::Seat::LOST);
    server.play_again(player);
    server.run_for(1s);
    EXPECT_EQ(player.match().number(), 2);
    EXPECT_EQ(state_of(player).race().phase(), cr::Race::ASKING);
}

TEST_F(CrossingRace, NMayBeLargeAndItsFieldIsMadeBesideTheRooms) {
    const Visitor& other = join();
    server.chores_wait = true;
    const Visitor& player = server.join({.role = "runner", .settings = {{"obstacles", "100,000"}}});
    const std::size_t frames = other.frames;
    server.run_for(1s);
    EXPECT_EQ(state_of(player).race().phase(), cr::Race::MAKING_FIELD);
    EXPECT_GE(other.frames, frames + 29);
    server.chores_wait = false;
    server.run_for(50ms);
    EXPECT_EQ(marsh::field_of(player.replica.content())->obstacles().size(), 100'000U);
}

TEST_F(CrossingRace, AWispWaitsForItsInputsUntilItIsHalfASecondBehind) {
    Visitor& player = join();
    push_home(player);
    server.run_for(500ms);
    EXPECT_EQ(runner_of(player).tick(), 1);
    server.run_for(1s);
    EXPECT_EQ(runner_of(player).tick(), runner_of(player).clock() - 15);
    server.command(player, parsed(marsh::command_of({Ticks(2), Angle::degrees(90)})));
    server.run_for(50ms);
    EXPECT_EQ(runner_of(player).heading(), Angle::degrees(90).units) << "A late push was lost.";
}

TEST_F(CrossingRace, SendingFasterGainsNothingAndNonsenseIsRefused) {
    Visitor& player = join();
    for (int tick = 1; tick <= 65; ++tick)
        server.command(player, parsed(marsh::command_of({Ticks(tick), Angle{}})));
    server.command(player, parsed(marsh::command_of({Ticks(3), Angle{}})));
    server.command(player, cr::Command());
    server.run_for(1s);
    EXPECT_EQ(runner_of(player).tick(), 30);
    ASSERT_EQ(player.refusals.size(), 3U);
    EXPECT_THAT(player.refusals[1].reason(), HasSubstr("higher than 64"));
}

TEST_F(CrossingRace, AllClocksStartAsTheCountdownEndsAndTheEndRanksTheRunners) {
    Visitor& slow = join();
    Visitor& quick = join();
    push_home(slow);
    server.run_until([&] { return state_of(slow).race().countdown() == 0; }, 3s);
    EXPECT_EQ(runner_of(slow).fate(), cr::Runner::RESTING) << "A false start counted.";
    push_home(quick);
    server.run_for(2s);
    EXPECT_EQ(runner_of(slow).clock(), runner_of(quick).clock());
    push_home(slow);
    ASSERT_TRUE(ends(slow));
    // The slow one was pushed after 2 s, as its wisp was being coasted half a second behind.
    EXPECT_EQ(std::tuple(quick.row().rank(), quick.feat()), std::tuple(1, "10.967 s"));
    EXPECT_EQ(std::tuple(slow.row().rank(), slow.feat()), std::tuple(2, "12.467 s"));
}

TEST_F(CrossingRace, ARaceClosesAMinuteAfterTheFirstArrival) {
    const Visitor& idler = join();
    Visitor& rival = join();
    server.run_for(4s);
    push_home(rival);
    ASSERT_TRUE(
        server.run_until([&] { return runner_of(rival).fate() == cr::Runner::ARRIVED; }, 30s));
    EXPECT_FALSE(ends(idler, 59900ms));
    EXPECT_TRUE(ends(idler, 200ms));
    EXPECT_EQ(idler.feat(), "stranded 0% across");
}

TEST_F(CrossingRace, ALatecomerHasAClockOfTheirOwn) {
    Visitor& first = join();
    push_home(first);
    server.run_for(5s);
    Visitor& late = join();
    server.run_for(1s);
    push_home(late);
    ASSERT_TRUE(ends(late));
    EXPECT_EQ(late.feat(), first.feat());
}

TEST_F(CrossingRace, AWispHangsStillWhileItsRunnerIsAwayAndThatTimeCounts) {
    Visitor& player = join();
    push_home(player);
    const Visitor& other = join();
    server.run_for(1s);
    server.depart(player, room::Departure::dropped);
    server.run_for(50ms);
    const int x = state_of(other).runners(0).x();
    server.run_for(10s);
    EXPECT_EQ(state_of(other).runners(0).x(), x);
    const Visitor& back =
        server.join({.role = "runner", .room = "r", .token = player.joined.token()});
    ASSERT_TRUE(ends(back, 2min));
    EXPECT_THAT(back.feat(), ::testing::StartsWith("21."));
}

TEST_F(CrossingRace, SixteenBotsThatJoinOneAfterAnotherShareOneCountdown) {
    const Visitor& first = join({}, bots::make_runner_bot);
    for (int rival = 0; rival < 15; ++rival) join({}, bots::make_runner_bot);
    server.run_for(4s);
    const cr::State state = state_of(first);
    EXPECT_EQ(std::ranges::count(state.runners(), state.runners(0).clock(), &cr::Runner::clock),
              16);
    EXPECT_GT(state.runners(0).clock(), 0);
    ASSERT_TRUE(ends(first));
    EXPECT_GE(std::ranges::count(first.replica.room().seats(), pb::Seat::WON, &pb::Seat::result),
              13);
}

TEST_F(CrossingRace, ABotPressesStartUnlessAPersonIsSeated) {
    const JoinAs options{
        .role = "runner", .room = "r", .settings = {{"obstacles", "0"}}, .create = true};
    Visitor& person = server.join(options);
    const Visitor& bot = join({}, bots::make_runner_bot);
    server.run_for(10s);
    EXPECT_EQ(state_of(bot).race().phase(), cr::Race::ASKING);
    server.depart(person, room::Departure::left);
    EXPECT_TRUE(ends(bot));
    EXPECT_TRUE(bot.refusals.empty());
}

/// How many of the seeds 1 to `seeds` a lone bot wins with `settings`.
int wins(const Values& settings, int seeds) {
    const Catalog catalog = shipped_catalog();
    int won = 0;
    for (int seed = 1; seed <= seeds; ++seed) {
        SimulatedServer server(catalog);
        const Visitor& bot = server.join({.role = "runner", .seed = seed, .settings = settings},
                                         bots::make_runner_bot);
        EXPECT_TRUE(server.run_until([&] { return bot.match().over(); }, 5min)) << seed;
        EXPECT_TRUE(bot.refusals.empty());
        won += bot.row().result() == pb::Seat::WON ? 1 : 0;
    }
    return won;
}

TEST(CrossingBot, WinsAtFortyObstaclesAndSpeedFour) {
    EXPECT_GE(wins({}, 10), 8);
}

TEST(CrossingBot, WinsAtTheLowestAndTheTopSpeedAndOnALargeField) {
    EXPECT_GE(wins({{"speed", "1"}}, 5), 4);
    EXPECT_GE(wins({{"speed", "10"}}, 5), 4);
    EXPECT_GE(wins({{"obstacles", "1000"}, {"speed", "7"}}, 3), 2);
}

TEST(CrossingExtras, EachIsASwitchAndAnyCombinationPlays) {
    for (unsigned mask = 0; mask < 16; ++mask) {
        SimulatedServer server(shipped_catalog());
        const Visitor& bot = server.join(
            {.role = "runner", .seed = mask, .settings = with_extras(mask)}, bots::make_runner_bot);
        EXPECT_TRUE(server.run_until([&] { return bot.match().over(); }, 2min)) << mask;
        const marsh::Terms terms = marsh::field_of(bot.replica.content())->terms();
        EXPECT_EQ((terms.grow_time > Ticks{} ? 1U : 0) + (terms.turn_time > Ticks{} ? 2 : 0) +
                      (terms.turn_when_hit ? 4 : 0) + (terms.move_pace > 0 ? 8 : 0),
                  mask);
    }
}

TEST(CrossingSaves, ARestoredGameGoesOnIdentically) {
    const Catalog catalog = shipped_catalog();
    const MatchConfig config = configure_match(**find_offer(catalog, "runner"),
                                               join_as({.seed = 5, .settings = with_extras(15)}))
                                   .value();
    const std::unique_ptr<Game> game = config.map->start(config.setup);
    for (int seat = 1; seat <= 8; ++seat) game->arrive(Seat{seat}, {});
    EXPECT_TRUE(config.map->restore(config.setup, game->save()).value()->take_chore());
    const Chore chore = game->take_chore().value();
    chore.work();
    chore.finish(2s);
    const auto play = [](Game& played, int from, int to) {
        for (int tick = from; tick < to; ++tick) {
            const marsh::Input input{Ticks(tick - 80), Angle::degrees(-10 * (tick % 11))};
            if (tick > 90) {
                EXPECT_TRUE(played.command(Seat{(tick % 8) + 1}, marsh::command_of(input), {}));
            }
            played.step({});
        }
    };
    play(*game, 0, 300);
    ASSERT_GT(dynamic_cast<const cr::MarshState&>(game->describe({})).struck_stones_size(), 0);
    const std::unique_ptr<Game> restored = config.map->restore(config.setup, game->save()).value();
    EXPECT_EQ(restored->due(), game->due());
    EXPECT_EQ(*restored->content(), *game->content());
    play(*game, 300, 900);
    play(*restored, 300, 900);
    EXPECT_EQ(restored->save(), game->save());
    EXPECT_FALSE(config.map->restore(config.setup, "damaged"));
}

TEST_F(CrossingRace, APushShowsInTheVeryNextDrawnFrame) {
    const Visitor& player = join();
    const marsh::Field field = marsh::field_of(player.replica.content()).value();
    marsh::OwnWisp own(field, player.seat());
    own.correct(state_of(player));
    EXPECT_TRUE(own.update({}, 1s).empty());
    own.update(Angle::degrees(0), 8ms);
    EXPECT_GT(own.position().x, field.start().x);
    own.update(Angle::degrees(90), 8ms);
    EXPECT_GT(own.position().y, field.start().y);
}

}  // namespace
}  // namespace hollowgate::testing
