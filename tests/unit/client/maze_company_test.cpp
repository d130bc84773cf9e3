// The Labyrinth's bots beside people and against them: the hunter as company, and the Warden.
#include <gtest/gtest.h>

#include "client/bots/labyrinth/aim.hpp"
#include "client/bots/labyrinth/warden_bot.hpp"
#include "common/modes/labyrinth/known_maze.hpp"
#include "common/modes/labyrinth/orders.hpp"
#include "common/modes/labyrinth/predictor.hpp"
#include "common/modes/labyrinth/sight.hpp"
#include "server/replay/verifier.hpp"
#include "tests/support/recording_server.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;

/// A person and a bot in a hall, with a guard round a corner and the treasure beyond.
class MazeCompany : public ::testing::Test {
public:
    /// The cell of the hunter of `visitor`.
    Cell cell_of(const Visitor& visitor) {
        return motion::cell_of(motion::position_of(*motion::find_hunter(state(), visitor.seat())));
    }

    /// What the person sees.
    const pb::labyrinth::State& state() { return reader.read(person.replica.snapshot()); }

    /// Has the person walk `forward` for `ticks`.
    void walk(int forward, int ticks) {
        while (ticks-- > 0) {
            pb::labyrinth::Command command;
            command.set_number(++inputs);
            command.set_forward(forward);
            simulated.command(person, command);
            simulated.run_for(34ms);
        }
    }

    /// Has the person ping `cell`.
    void ping(Cell cell) {
        simulated.run_until([&] { return bot.replica.ready(); }, 1s);
        pb::Place place;
        place.set_x(motion::middle_of(cell).x);
        place.set_y(motion::middle_of(cell).y);
        place.set_seat(number(person.seat()));
        bot.replica.apply(place);
    }

    /// The lobby.
    SimulatedServer simulated{shipped_catalog({{"hall.txt",
                                                "+------------------------------+\n"
                                                "|C                             |\n"
                                                "|C                             |\n"
                                                "+--------------------------+   |\n"
                                                "|                              |\n"
                                                "|  T         G                 |\n"
                                                "|                              |\n"
                                                "+------------------------------+\n"}})};
    JoinAs options{.role = "hunter",
                   .room = "r",
                   .map = "hall",
                   .seed = 1,
                   .settings = {{"guard_patrol_speed", "0"}}};  ///< The room.
    Visitor& person = simulated.join(options);                  ///< Who leads.
    /// Who follows.
    Visitor& bot =
        simulated.join({.role = "hunter", .room = "r", .bot = true}, bots::make_maze_bot);
    wire::StateReader<pb::labyrinth::State> reader;  ///< See state().
    int inputs = 0;                                  ///< How many the person has sent.
};

TEST_F(MazeCompany, ABotWaitsForAPersonAndThenFollowsThem) {
    simulated.run_for(30s);
    EXPECT_FALSE(person.match().over());
    EXPECT_EQ(cell_of(bot), (Cell{1, 2}));
    walk(1, 120);
    simulated.run_for(2s);
    EXPECT_GT(cell_of(person).x, 18);
    EXPECT_LE(std::abs(cell_of(person).x - cell_of(bot).x), 5);
}

TEST_F(MazeCompany, ABotGoesWhereItIsPingedFightsThereAndComesBack) {
    ping({22, 5});
    simulated.run_for(15s);
    EXPECT_EQ(cell_of(bot), (Cell{22, 5}));
    EXPECT_EQ(motion::find_hunter(state(), bot.seat())->felled(), 1);
    simulated.run_for(20s);
    EXPECT_LT(cell_of(bot).x, 8);
}

TEST_F(MazeCompany, ABotLeavesTheTreasureToAPersonEvenIfItIsPingedUntilTheyHaveGone) {
    ping({3, 5});
    simulated.run_for(25s);
    EXPECT_TRUE(within(motion::middle_of(cell_of(bot)), motion::middle_of({3, 5}), 800));
    EXPECT_FALSE(person.match().over());
    simulated.depart(person, room::Departure::left);
    EXPECT_TRUE(simulated.run_until([&] { return bot.match().over(); }, 1min));
    EXPECT_EQ(bot.row().result(), pb::Seat::WON);
}

TEST(BotHands, BelowTheBestReactLateAndMissByAFewDegrees) {
    for (const auto& [skill, ticks, degrees] : {std::tuple{bots::Skill::best, 1, 0},
                                                {bots::Skill::fair, 7, 3},
                                                {bots::Skill::novice, 10, 4}}) {
        bots::Aim aim(skill, Seat{1});
        int waited = 1;
        while (!aim.react(true)) ++waited;
        EXPECT_EQ(waited, ticks);
        std::int32_t worst = 0;
        for (int tick = 0; tick < 400; ++tick) {
            aim.aim_at({});
            worst = std::max(worst, std::abs(aim.facing().signed_units()));
        }
        EXPECT_LE(worst, Angle::degrees(degrees).units);
        EXPECT_GE(worst, Angle::degrees(degrees).units / 2);
    }
}

TEST(WardenRoom, HasAMazeFitForItAndBeginsShortlyAfterItsFirstHunterJoins) {
    SimulatedServer simulated(shipped_catalog());
    wire::StateReader<pb::labyrinth::State> reader;
    const Visitor& warden = simulated.join({.role = "warden", .room = "r"}, bots::make_maze_bot);
    EXPECT_EQ(warden.joined.map(), "the-wardens-keep");
    simulated.run_for(20s);
    EXPECT_TRUE(reader.read(warden.replica.snapshot()).warden().waiting());
    Visitor& hunter =
        simulated.join({.role = "hunter", .room = "r", .bot = true}, bots::make_maze_bot);
    simulated.run_for(7s);
    const pb::labyrinth::State& state = reader.read(warden.replica.snapshot());
    EXPECT_GT(state.hunt().tick(), state.hunt().starts_at());
    EXPECT_FALSE(state.warden().waiting() || state.runes().empty());

    pb::labyrinth::Command order;
    EXPECT_TRUE(order.ParseFromString(motion::order_of(pb::labyrinth::Order::SEND, {10, 10})));
    simulated.command(hunter, order);
    EXPECT_EQ(hunter.refusals.at(0).reason(), "Only the Warden gives orders.");
}

TEST(WardenBot, UsesEveryPowerKnowsOnlyWhatGuardsSeeAndItsMatchVerifiesAcrossARestart) {
    RecordingServer server;
    JoinAs options{.role = "warden", .room = "r", .seed = 1, .bot = true};
    const Visitor& warden = server.simulated.join(options, bots::make_maze_bot);
    std::vector<JoinAs> players{options};
    players[0].token = warden.joined.token();
    options.role = "hunter";
    for (int hunter = 0; hunter < 3; ++hunter) {
        players.push_back(options);
        players.back().token = server.simulated.join(options, bots::make_maze_bot).joined.token();
    }
    server.simulated.run_for(7s);
    server.restart(false);

    Visitor& back = server.simulated.join(players[0], bots::make_maze_bot);
    std::vector<Visitor*> hunters;
    for (const JoinAs& each : std::span(players).subspan(1))
        hunters.push_back(&server.simulated.join(each, bots::make_maze_bot));
    server.simulated.run_until([&] { return back.replica.ready(); }, 1s);
    pb::labyrinth::Content content;
    EXPECT_TRUE(content.ParseFromString(back.replica.content()));
    motion::KnownMaze maze = motion::KnownMaze::read(content).value();
    wire::StateReader<pb::labyrinth::State> reader;
    std::set<std::string> seen;
    back.on_frame = [&] {
        const pb::labyrinth::State& state = reader.read(back.replica.snapshot());
        maze.update(state, back.seat());
        for (const pb::labyrinth::Hunter& hunter : state.hunters()) {
            // A row is up to a twentieth of a cell off, so any part of the figure counts.
            const auto sees = [&](const pb::labyrinth::Guard& guard) {
                return guard.health() > 0 && std::ranges::any_of(four_ways, [&](Cell way) {
                           return motion::in_sight(
                               maze.terrain(), motion::position_of(guard),
                               motion::position_of(hunter) + (Vec{way.x, way.y} * 20));
                       });
            };
            seen.insert(hunter.hidden()                             ? "hidden"
                        : std::ranges::any_of(state.guards(), sees) ? "in sight"
                                                                    : "told of without sight");
        }
        for (const auto& rune : state.runes())
            seen.insert(pb::labyrinth::Rune::Sort_Name(rune.sort()));
        if (std::ranges::any_of(maze.things(), &motion::KnownThing::barred)) seen.insert("barred");
        if (state.warden().inside()) seen.insert("inside");
    };
    server.simulated.run_for(30s);
    server.simulated.run_until([&] { return seen.size() >= 6; }, 130s);
    back.on_frame = nullptr;
    EXPECT_EQ(seen,
              (std::set<std::string>{"RISING", "SNARE", "barred", "hidden", "in sight", "inside"}));

    for (Visitor* hunter : hunters) server.simulated.depart(*hunter, room::Departure::left);
    server.finish(back);
    EXPECT_EQ(back.row().result(), pb::Seat::WON);
    const Result<replay::Verified> verified =
        replay::verify(contents_of(server.files().at(0)), server.catalog);
    ASSERT_TRUE(verified) << verified.error();
    EXPECT_EQ(verified->resumed, 1U);
    EXPECT_EQ(verified->verdict, back.match().verdict());
}

}  // namespace
}  // namespace hollowgate::testing
