// Whole matches of the hunter bot, through the real room loop and frames.
#include "client/bots/labyrinth/hunter_bot.hpp"

#include <gtest/gtest.h>

#include "server/modes/labyrinth/generator.hpp"
#include "tests/support/rehearsal.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;

/// How many of the seeds 1 to `seeds` a lone bot wins in `catalog`, joining as `options` say.
int wins(const room::Catalog& catalog, JoinAs options, int seeds) {
    int won = 0;
    options.role = "hunter";
    for (int seed = 1; seed <= seeds; ++seed) {
        Rehearsal rehearsal(catalog);
        options.seed = seed;
        const Visitor& bot = rehearsal.join(options, bots::make_hunter_bot);
        EXPECT_TRUE(rehearsal.run_until([&] { return bot.match().over(); }, 15min))
            << options.map << " " << seed;
        EXPECT_TRUE(bot.refusals.empty());
        won += bot.row().result() == pb::Seat::WON ? 1 : 0;
    }
    return won;
}

TEST(HunterBot, WinsMostMatchesOnEveryShippedMaze) {
    const room::Catalog catalog = shipped_catalog();
    ASSERT_EQ(catalog[0].maps.size(), 5U);
    for (const auto& [name, map] : catalog[0].maps)
        EXPECT_GE(wins(catalog, {.map = name}, 10), 7) << name;
}

TEST(HunterBot, ClearsASealedMazeOfTacticalGuards) {
    const JoinAs options{.map = "the-folded-keep",
                         .settings = {{"objective", "clear"}, {"guards", "tactical"}}};
    EXPECT_GE(wins(shipped_catalog(), options, 5), 3);
}

TEST(HunterBot, WinsGeneratedMazes) {
    const room::Catalog catalog =
        shipped_catalog({{"made.txt", labyrinth::generate_maze(92, 62, 7)}});
    EXPECT_GE(wins(catalog, {.map = "made"}, 5), 4);
}

TEST(HunterBot, FindsItsWayThroughGapsOneCellWide) {
    const room::Catalog catalog =
        shipped_catalog({{"tight.txt", "+-----+\n|C|  T|\n| | +-+\n|  G  |\n+-----+\n"}});
    EXPECT_EQ(wins(catalog, {.map = "tight"}, 5), 5);
}

TEST(HunterBot, TakesATreasureThatItStartsBeside) {
    EXPECT_EQ(wins(shipped_catalog({{"near.txt", "+--+\n|CT|\n+--+\n"}}), {.map = "near"}, 1), 1);
}

TEST(HunterBot, ExactlyOneOfFourRivalsWins) {
    Rehearsal rehearsal(shipped_catalog());
    const JoinAs options{
        .role = "hunter", .map = "four-gates", .seed = 1, .settings = {{"teams", "versus"}}};
    const Visitor& first = rehearsal.join(options, bots::make_hunter_bot);
    for (int rival = 0; rival < 3; ++rival) rehearsal.join(options, bots::make_hunter_bot);
    ASSERT_TRUE(rehearsal.run_until([&] { return first.match().over(); }, 30min));
    EXPECT_EQ(std::ranges::count(first.replica.room().seats(), pb::Seat::WON, &pb::Seat::result),
              1);
    EXPECT_EQ(std::ranges::count(first.replica.room().seats(), pb::Seat::LOST, &pb::Seat::result),
              3);
}

}  // namespace
}  // namespace hollowgate::testing
