// Whole matches of the careful bot, through the real room loop and frames.
#include <gtest/gtest.h>

#include "client/bots/designborne/careful_bot.hpp"
#include "client/cli/page.hpp"
#include "common/modes/designborne/messages.hpp"
#include "tests/support/quest_runs.hpp"
#include "tests/support/simulated_server.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;
namespace db = pb::designborne;

/// How many of the seeds 1 to `seeds` a lone bot wins on the shipped world, after `waits` turns.
int wins(int seeds, int waits) {
    const Catalog catalog = shipped_catalog();
    int won = 0;
    for (int seed = 1; seed <= seeds; ++seed) {
        SimulatedServer server(catalog);
        Visitor& bot = server.join({.role = "abstracted-one", .seed = seed});
        db::Command wait;
        for (wait.set_turn(1); wait.turn() <= waits; wait.set_turn(wait.turn() + 1)) {
            if (wait.turn() == waits) bot.pilot.emplace(bots::make_careful_bot);
            server.command(bot, wait);
            server.run_for(5ms);
        }
        EXPECT_TRUE(server.run_until([&] { return bot.match().over(); }, 20s)) << seed;
        EXPECT_TRUE(bot.refusals.empty()) << seed;
        won += bot.row().result() == pb::Seat::WON ? 1 : 0;
    }
    ::testing::Test::RecordProperty("wins", won);
    return won;
}

TEST(DesignborneBot, WinsBetween60And95PercentOf200SoloGames) {
    const int won = wins(200, 1);
    EXPECT_GE(won, 120);
    EXPECT_LE(won, 190);
}

TEST(DesignborneBot, StillWinsMostGamesAfter2000TurnsOfWaitingIndoors) {
    EXPECT_GT(wins(10, 2000), 5);
}

TEST(DesignborneBot, APartyOfEightFindsTheWayOut) {
    const Catalog catalog = shipped_catalog();
    for (int seed = 1; seed <= 5; ++seed) {
        SimulatedServer server(catalog);
        std::vector<const Visitor*> party(8);
        for (const Visitor*& member : party)
            member = &server.join({.role = "abstracted-one", .seed = seed}, bots::make_careful_bot);
        ASSERT_TRUE(server.run_until([&] { return party[0]->match().over(); }, 1min)) << seed;
        EXPECT_TRUE(std::ranges::any_of(
            party, [](const Visitor* member) { return member->row().result() == pb::Seat::WON; }));
    }
}

TEST(DesignborneBot, FinishesTheForestWatchersStoryByTradingAndImproving) {
    int won = 0;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        QuestRun run = run_quest({"the-forest-watcher", seed});
        won += run.won && run.verbs[db::IMPROVE] > 0 && run.verbs[db::BUY] + run.verbs[db::SELL] > 0
                   ? 1
                   : 0;
        EXPECT_EQ(run.refusals, 0) << seed;
    }
    EXPECT_GE(won, 2);
}

TEST(DesignborneBot, PlaysTheDeepToAnEndAtEachSkillAndInAParty) {
    for (const bots::Skill skill : {bots::Skill::novice, bots::Skill::fair, bots::Skill::best}) {
        for (const int players : {1, 3}) {
            QuestRun run = run_quest(
                {.world = "the-deep", .skill = skill, .players = players, .most_deaths = 99});
            EXPECT_TRUE(run.over) << players;
            EXPECT_EQ(run.refusals, 0);
            EXPECT_EQ(run.verbs[db::USE_SKILL] > 0, skill != bots::Skill::novice);
            EXPECT_TRUE(run.verbs[db::THROW] == 0 || skill == bots::Skill::best);
        }
    }
}

TEST(DesignborneRoom, OneInWhichNobodyActsIsNeverWoken) {
    SimulatedServer server(shipped_catalog());
    const Visitor& idler = server.join({.role = "abstracted-one"});
    server.run_for(1h);
    EXPECT_EQ(idler.frames, 1U);
    EXPECT_FALSE(server.lobby().rooms().wake_at());
}

TEST(DesignbornePage, OnATerminalAThrowAtTheGroundIsAimedByDirectionsWithinItsRange) {
    db::Content content;
    content.add_regions()->add_rows(".......");
    const db::State state;
    quest::Chart chart(content);
    chart.update(state, 0);
    db::Option pot;
    pot.set_range(3);
    pot.set_radius(1);
    const session::Replica replica;
    const db::Player self;
    cli::Page page{replica, content, state, chart, self, Seat::none, Cell{80, 24}, {}, pot};
    for (int press = 0; press < 5; ++press) page.aim = page.moved_aim("l");
    EXPECT_EQ(quest::area_of(*page.aim), (std::vector<Cell>{{2, 0}, {3, 0}, {4, 0}}));
    EXPECT_EQ(std::ranges::count(page.text(0), '*'), 3);
    EXPECT_FALSE(page.moved_aim("v"));
}

TEST(DesignborneChart, RaggedRowsAndIndicesOutOfRangeReadAsNothing) {
    db::Content content;
    content.add_regions()->add_rows("...");
    content.mutable_regions(0)->add_rows(".");
    quest::Chart chart(content);
    chart.update({}, 0);
    EXPECT_TRUE(chart.safe({2, 0}));
    EXPECT_FALSE(chart.safe({2, 1}));
    for (const int index : {-1, 1}) {
        chart.update({}, index);
        EXPECT_EQ(chart.size(), Cell{});
    }
}

}  // namespace
}  // namespace hollowgate::testing
