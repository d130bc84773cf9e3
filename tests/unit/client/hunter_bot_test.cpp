// Whole matches of the hunter bot, through the real room loop and frames.
#include "client/bots/labyrinth/hunter_bot.hpp"

#include <gtest/gtest.h>

#include "client/bots/labyrinth/steering.hpp"
#include "client/cli/roles.hpp"
#include "common/modes/labyrinth/predictor.hpp"
#include "proto/labyrinth.pb.h"
#include "server/modes/labyrinth/generator.hpp"
#include "tests/support/simulated_server.hpp"
#include "tests/support/spell_fights.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;

/// A hunter who runs straight for the treasure, and neither fires nor dodges.
class Sprinter final : public bots::Bot {
public:
    /// A sprinter for `seat` in the maze `content`.
    Sprinter(const pb::labyrinth::Content& content, Seat seat)
        : terrain_(motion::terrain_of(content).value()),
          predictor_(terrain_, seat),
          routes_(terrain_, std::array{Cell{content.treasures(0).x(), content.treasures(0).y()}},
                  motion::Walker::hunter) {}

    /// Makes one; see MakeBot.
    static Result<std::unique_ptr<Bot>> make(const session::Replica& replica, Seat seat,
                                             bots::Skill /*skill*/) {
        pb::labyrinth::Content content;
        EXPECT_TRUE(content.ParseFromString(replica.content()));
        return std::make_unique<Sprinter>(content, seat);
    }

    std::optional<std::string> think(const session::Replica& replica) override {
        predictor_.correct(reader_.read(replica.snapshot()));
        const Vec here = predictor_.latest().position;
        const Vec way = bots::way_along(terrain_, routes_, here, 0);
        return predictor_.advance({.forward = way != Vec{} ? 1 : 0, .facing = angle_of(way)});
    }

private:
    motion::Terrain terrain_;                         ///< The maze.
    motion::Predictor predictor_;                     ///< Where it is.
    motion::Routes routes_;                           ///< The way to the treasure.
    wire::StateReader<pb::labyrinth::State> reader_;  ///< What it sees.
};

/// How many of the seeds 1 to `seeds` a lone bot of `make` wins in `catalog`, joining as `options`
/// say.
int wins(const Catalog& catalog, JoinAs options, int seeds,
         bots::MakeBot make = bots::make_hunter_bot) {
    int won = 0;
    options.role = "hunter";
    for (int seed = 1; seed <= seeds; ++seed) {
        SimulatedServer server(catalog);
        options.seed = seed;
        const Visitor& bot = server.join(options, make);
        EXPECT_TRUE(server.run_until([&] { return bot.match().over(); }, 15min))
            << options.map << " " << seed;
        EXPECT_TRUE(bot.refusals.empty());
        won += bot.row().result() == pb::Seat::WON ? 1 : 0;
    }
    return won;
}

TEST(HunterBot, WinsMostMatchesOnEveryPlainShippedMaze) {
    const Catalog catalog = shipped_catalog();
    ASSERT_EQ(catalog[0].maps.size(), 7U);
    for (const auto& [name, map] : catalog[0].maps) {
        if (map.card->second_role) continue;
        EXPECT_GE(wins(catalog, {.map = name}, 10), 7) << name;
    }
}

TEST(HunterBot, OneThatRunsStraightForTheTreasureWithoutFiringLosesMost) {
    EXPECT_LT(wins(shipped_catalog(), {.map = "the-long-dark"}, 20, Sprinter::make), 10);
}

TEST(HunterBot, ClearsASealedMazeOfTacticalGuards) {
    const JoinAs options{.map = "the-folded-keep",
                         .settings = {{"objective", "clear"}, {"guards", "tactical"}}};
    EXPECT_GE(wins(shipped_catalog(), options, 5), 3);
}

TEST(HunterBot, WinsGeneratedMazes) {
    const Catalog catalog = shipped_catalog({{"made.txt", labyrinth::generate_maze(92, 62, 7)}});
    EXPECT_GE(wins(catalog, {.map = "made"}, 5), 4);
}

TEST(HunterBot, FindsItsWayThroughGapsOneCellWide) {
    const Catalog catalog =
        shipped_catalog({{"tight.txt", "+-----+\n|C|  T|\n| | +-+\n|  G  |\n+-----+\n"}});
    EXPECT_EQ(wins(catalog, {.map = "tight"}, 5), 5);
}

TEST(HunterBot, TakesATreasureThatItStartsBeside) {
    EXPECT_EQ(wins(shipped_catalog({{"near.txt", "+--+\n|CT|\n+--+\n"}}), {.map = "near"}, 1), 1);
}

TEST(HunterBot, WinsEachSpellsFightWithItAndMostlyLosesWithout) {
    const Catalog catalog = shipped_catalog(spell_fights());
    for (const std::string spell : {"frost", "lance", "mirror"}) {
        EXPECT_GE(wins(catalog, {.map = spell}, 10), 8) << spell;
        EXPECT_LE(wins(catalog, {.map = "no-" + spell}, 10), 4) << spell;
    }
}

TEST(HunterBot, AFairOneCastsSpellsAndANoviceDoesNot) {
    const Catalog catalog = shipped_catalog(spell_fights());
    const auto fair = [](const session::Replica& replica, Seat seat, bots::Skill /*skill*/) {
        return bots::make_hunter_bot(replica, seat, bots::Skill::fair);
    };
    const auto novice = [](const session::Replica& replica, Seat seat, bots::Skill /*skill*/) {
        return bots::make_hunter_bot(replica, seat, bots::Skill::novice);
    };
    EXPECT_GE(wins(catalog, {.map = "lance"}, 5, fair), 4);
    EXPECT_EQ(wins(catalog, {.map = "lance"}, 5, novice), 0);
}

TEST(HunterBot, FetchesKeysAndPullsLeversInTheirOrder) {
    const Catalog catalog =
        shipped_catalog({{"locks.txt",
                          "k = brass-key\nK = brass-door\nu = sun-lever\nU = sun-gate\n~ = pit\n"
                          "+-----------------+\n|u K  C  ~ k| U  T|\n+--+    ~~  | +---+\n   |     "
                          "     |\n   +----------+\n"}});
    EXPECT_EQ(wins(catalog, {.map = "locks"}, 1), 1);
}

TEST(HunterBot, RunsFromAPlateToItsGateAndWalksRoundTheChestToAHearth) {
    const Catalog catalog =
        shipped_catalog({{"run.txt",
                          "p = star-plate\nP = star-gate\nF = hearth\n+--------+-----------+\n"
                          "|p       |           |\n|    C   P   T      F|\n|        |           |\n"
                          "+--------+-----------+\n"}});
    EXPECT_EQ(wins(catalog, {.map = "run"}, 1), 1);
}

TEST(HunterBot, WinsGeneratedMazesWithLocks) {
    const Catalog catalog =
        shipped_catalog({{"made.txt", labyrinth::generate_furnished_maze(60, 40, 7)}});
    EXPECT_GE(wins(catalog, {.map = "made"}, 5), 4);
}

TEST(HunterBot, FourRivalsPlayRoundsAndAHeistToTheEnd) {
    for (const char* teams : {"rounds", "heist"}) {
        SimulatedServer server(shipped_catalog());
        const JoinAs options{
            .role = "hunter", .map = "four-gates", .seed = 1, .settings = {{"teams", teams}}};
        const Visitor& first = server.join(options, bots::make_hunter_bot);
        for (int rival = 0; rival < 3; ++rival) server.join(options, bots::make_hunter_bot);
        ASSERT_TRUE(server.run_until([&] { return first.match().over(); }, 30min)) << teams;
        EXPECT_TRUE(first.replica.room().standings(0).feat().starts_with("3 rounds")) << teams;
    }
}

TEST(HunterBot, PassesAChestInADoorwayOnTheSideThatHasRoom) {
    // The doorway is two cells wide, and the chest stands just behind its northern half.
    motion::Terrain terrain{.blocks = Grid<motion::Block>(8, 6, motion::Block::floor)};
    for (const int y : {0, 1, 4, 5}) terrain.blocks[{4, y}] = motion::Block::wall;
    terrain.chests = {{3, 2}};
    const motion::Routes routes(terrain, std::array{Cell{0, 0}}, motion::Walker::hunter);
    Vec here = motion::middle_of({6, 2}) - Vec{0, 40};
    for (int tick = 0; tick < 150; ++tick) {
        const Vec way =
            bots::round_chests(terrain, here, bots::way_along(terrain, routes, here, 0));
        const motion::Input input{.forward = way != Vec{} ? 1 : 0, .facing = angle_of(way)};
        here = motion::stride(terrain, here, input, 43, {}, false).position;
    }
    EXPECT_EQ(motion::cell_of(here), (Cell{0, 0}));
}

TEST(HunterBot, WinsTheNineHalls) {
    SimulatedServer server(shipped_catalog());
    const Visitor& bot =
        server.join({.role = "pilgrim", .map = "the-nine-halls", .seed = 1}, cli::make_pilgrim);
    ASSERT_TRUE(server.run_until([&] { return bot.match().over(); }, 40min));
    EXPECT_EQ(bot.row().result(), pb::Seat::WON) << bot.match().verdict();
}

TEST(HunterBot, ExactlyOneOfFourRivalsWins) {
    SimulatedServer server(shipped_catalog());
    const JoinAs options{
        .role = "hunter", .map = "four-gates", .seed = 1, .settings = {{"teams", "versus"}}};
    const Visitor& first = server.join(options, bots::make_hunter_bot);
    for (int rival = 0; rival < 3; ++rival) server.join(options, bots::make_hunter_bot);
    ASSERT_TRUE(server.run_until([&] { return first.match().over(); }, 30min));
    EXPECT_EQ(std::ranges::count(first.replica.room().seats(), pb::Seat::WON, &pb::Seat::result),
              1);
    EXPECT_EQ(std::ranges::count(first.replica.room().seats(), pb::Seat::LOST, &pb::Seat::result),
              3);
}

}  // namespace
}  // namespace hollowgate::testing
