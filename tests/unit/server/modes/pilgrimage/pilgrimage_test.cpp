// Whole pilgrimages through the real lobby, on a turned clock.
#include <gmock/gmock.h>

#include "client/cli/roles.hpp"
#include "common/modes/designborne/messages.hpp"
#include "proto/crossing.pb.h"
#include "proto/designborne.pb.h"
#include "proto/labyrinth.pb.h"
#include "tests/support/short_pilgrimage.hpp"
#include "tests/support/simulated_server.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::StartsWith;
namespace db = pb::designborne;
namespace pg = pb::pilgrimage;

/// A room that plays the short pilgrimage.
class Pilgrimage : public ::testing::Test {
protected:
    /// A new pilgrim, played by the bot if `bot`, who takes back the seat of `token` if given.
    Visitor& join(bool bot = false, const std::string& token = "") {
        return server.join({.role = "pilgrim", .room = "r", .map = "short", .token = token},
                           bot ? cli::make_pilgrim : nullptr);
    }

    /// The run as `visitor` sees it.
    static pg::Journey journey(const Visitor& visitor) {
        return tables_in(visitor.replica).journey();
    }

    /// Lets time pass until `visitor` sees `phase` of `chapter`, and says whether they came to.
    bool reach(const Visitor& visitor, pg::Journey::Phase phase, int chapter) {
        return server.run_until(
            [&] {
                return visitor.replica.ready() && journey(visitor).phase() == phase &&
                       journey(visitor).chapter() == chapter;
            },
            3min);
    }

    /// Has `visitor` give `vote` on the open page.
    void cast(Visitor& visitor, pg::Vote vote = pg::GO_ON) {
        server.run_for(50ms);
        pg::Command command;
        command.set_page(journey(visitor).page());
        command.set_vote(vote);
        server.command(visitor, command);
    }

    /// Has `visitor` spend a turn of the village on the first of their options that `words` start.
    void act(Visitor& visitor, std::string_view words) {
        const auto state = tables_in<db::State>(visitor.replica);
        const auto option = std::ranges::find_if(state.options(), [&](const db::Option& each) {
            return Seat{each.seat()} == visitor.seat() &&
                   (words == "Void" ? each.deadly() : each.label().starts_with(words));
        });
        ASSERT_NE(option, state.options().end()) << words;
        pb::ClientMessage message;
        message.set_command(quest::command_for(state, *option));
        server.say(visitor, message);
        server.run_for(300ms);
    }

    /// A pilgrim who has begun the village.
    Visitor& set_out() {
        Visitor& visitor = join();
        cast(visitor);
        EXPECT_TRUE(reach(visitor, pg::Journey::PLAYING, 0));
        return visitor;
    }

    SimulatedServer server{shipped_catalog(short_pilgrimage())};  ///< Where it is played.
};

TEST_F(Pilgrimage, VialsComeIntoTheMazeAndLivingGuardsIntoTheMarsh) {
    Visitor& ada = set_out();
    for (int item = 0; item < 3; ++item) {
        act(ada, "Move E");
        act(ada, "Pick up");
    }
    ada.pilot.emplace(cli::make_pilgrim);
    act(ada, "Wait");
    ASSERT_TRUE(reach(ada, pg::Journey::STORY, 1));
    EXPECT_EQ(tables_in(ada.replica).pilgrims(0).vials(), 2);
    ASSERT_TRUE(reach(ada, pg::Journey::PLAYING, 1));
    EXPECT_EQ(tables_in<pb::labyrinth::State>(ada.replica).hunters(0).vials(), 2);
    ASSERT_TRUE(reach(ada, pg::Journey::PLAYING, 2));
    EXPECT_EQ(tables_in<pb::crossing::State>(ada.replica).choices().obstacles(), 4);

    ASSERT_TRUE(server.run_until([&] { return ada.match().over(); }, 1min));
    EXPECT_THAT(ada.match().verdict(), StartsWith("The pilgrimage was made in "));
    EXPECT_EQ(ada.feat(), "won 3 of 3 chapters");
    EXPECT_EQ(journey(ada).phase(), pg::Journey::SUMMARY);
    EXPECT_THAT(tables_in(ada.replica).legs(1).verdict(), StartsWith("The treasure was taken"));
}

TEST_F(Pilgrimage, ALostChapterIsTriedAgainFromItsStartOrGivenUp) {
    Visitor& ada = set_out();
    cast(ada, pg::GIVE_UP);
    ASSERT_EQ(ada.refusals.size(), 1U) << "no page is open";
    act(ada, "Void");
    EXPECT_EQ(journey(ada).phase(), pg::Journey::PLAYING) << "the end stays in view";
    ASSERT_TRUE(reach(ada, pg::Journey::SETBACK, 0));
    cast(ada);
    ASSERT_TRUE(reach(ada, pg::Journey::PLAYING, 0));
    EXPECT_EQ(tables_in<db::State>(ada.replica).quest().turn(), 1);
    EXPECT_EQ(tables_in(ada.replica).legs(0).tries(), 2);

    act(ada, "Void");
    ASSERT_TRUE(reach(ada, pg::Journey::SETBACK, 0));
    cast(ada, pg::GIVE_UP);
    ASSERT_TRUE(reach(ada, pg::Journey::SUMMARY, 0));
    cast(ada);
    server.run_for(1s);
    EXPECT_EQ(ada.match().verdict(), "The pilgrimage was given up in chapter 1 of 3.");
    EXPECT_EQ(ada.row().result(), pb::Seat::LOST);
}

TEST_F(Pilgrimage, TheFallenReturnAndALatecomerJoinsTheChapterUnderWay) {
    Visitor& ada = set_out();
    join(true);
    server.run_for(20ms);
    act(ada, "Void");
    ASSERT_TRUE(reach(ada, pg::Journey::STORY, 1));
    EXPECT_THAT(tables_in(ada.replica).deeds(1).feat(), StartsWith("fell"));
    cast(ada);
    ASSERT_TRUE(reach(ada, pg::Journey::PLAYING, 1));
    const auto hunt = tables_in<pb::labyrinth::State>(ada.replica);
    ASSERT_EQ(hunt.hunters_size(), 2);
    EXPECT_EQ(hunt.hunters(0).health(), 25);
}

TEST_F(Pilgrimage, APageWaitsForAReaderButNotForEverOnceAnotherHasTurnedIt) {
    Visitor& ada = join();
    join(true);
    server.run_for(10min);
    EXPECT_EQ(journey(ada).phase(), pg::Journey::STORY) << "a bot hurries nobody";
    join();
    cast(ada);
    server.run_for(29s);
    EXPECT_EQ(journey(ada).phase(), pg::Journey::STORY);
    server.run_for(2s);
    EXPECT_EQ(journey(ada).phase(), pg::Journey::PLAYING);
}

TEST_F(Pilgrimage, TheDeadDoNotWaitForDaysForOneWhoQuit) {
    Visitor& ada = set_out();
    Visitor& bo = join();
    server.run_for(50ms);
    for (Visitor* each : {&bo, &ada}) act(*each, "Wait");
    server.depart(bo, room::Departure::left);
    server.run_for(50ms);
    act(ada, "Void");
    EXPECT_GT(journey(ada).countdown_ms(), 0);
    ASSERT_TRUE(reach(ada, pg::Journey::SETBACK, 0));
    cast(ada);
    ASSERT_TRUE(reach(ada, pg::Journey::PLAYING, 0));
    EXPECT_EQ(tables_in<db::State>(ada.replica).players_size(), 1);
    join(false, bo.joined.token());
    server.run_for(50ms);
    EXPECT_EQ(tables_in<db::State>(ada.replica).players_size(), 2);
}

TEST_F(Pilgrimage, AChaptersCountdownRunsOnItsOwnClock) {
    server.restart(shipped_catalog(
        {{"foe.txt", "@.t..=\n"},
         {"short.toml",
          "[[chapters]]\ntitle='A'\nstory='B'\nmode='designborne'\nmap='foe.txt'\n"}}));
    Visitor& ada = join();
    join();
    cast(ada);
    ASSERT_TRUE(reach(ada, pg::Journey::PLAYING, 0));
    act(ada, "Wait");
    EXPECT_NEAR(tables_in<db::State>(ada.replica).quest().countdown_ms(), 10'000, 100);
}

TEST_F(Pilgrimage, GoesOnAfterARestartAtAnyMoment) {
    const Catalog catalog = shipped_catalog(short_pilgrimage());
    Visitor* ada = &server.join({.role = "pilgrim",
                                 .room = "r",
                                 .map = "short",
                                 .settings = {{"reading_time", "1"}, {"aftermath", "1"}}},
                                cli::make_pilgrim);
    int restarts = 0;
    for (; restarts < 100 && !server.run_until([&] { return ada->match().over(); }, 1300ms);
         ++restarts) {
        server.restart(catalog);
        ada = &join(true, ada->joined.token());
    }
    EXPECT_GT(restarts, 8);
    EXPECT_EQ(ada->row().result(), pb::Seat::WON);
    const pg::State state = tables_in(ada->replica);
    for (const pg::Leg& leg : state.legs()) EXPECT_EQ(leg.tries(), 1);
}

/// A game of a pilgrimage that is one generated maze, with `settings`, `seed` and `date`, once that
/// maze is under way.
std::unique_ptr<Game> maze_run(const std::map<std::string, std::string>& settings,
                               std::uint64_t seed, std::int32_t date) {
    static const Catalog catalog =
        shipped_catalog({{"one.toml",
                          "[[chapters]]\ntitle='A'\nstory='B'\nmode='labyrinth'\ngenerate={width="
                          "40,height=30}\n"}});
    MatchConfig config =
        configure_match(*find_offer(catalog, "pilgrim").value(),
                        join_as({.map = "one", .seed = seed, .settings = settings}))
            .value();
    config.setup.date = date;
    std::unique_ptr<Game> game = config.map->start(config.setup);
    game->arrive(Seat{1}, {});
    pg::Command command;
    command.set_page(1);
    command.set_vote(pg::GO_ON);
    EXPECT_TRUE(game->command(Seat{1}, command.SerializeAsString(), {}));
    EXPECT_FALSE(game->due()) << "the page waits for the maze";
    const Chore chore = game->take_chore().value();
    chore.work();
    chore.finish({});
    game->step(game->due().value());
    return game;
}

TEST(DailyPilgrimage, TakesItsSeedFromTheDateAndHasItsOwnRecords) {
    const auto daily = maze_run({{"daily", "on"}}, 1, 20261225);
    EXPECT_EQ(*daily->content(), *maze_run({{"daily", "on"}}, 2, 20261225)->content());
    EXPECT_NE(*daily->content(), *maze_run({{"daily", "on"}}, 1, 20261226)->content());
    EXPECT_EQ(daily->choices().at("daily"), "2026-12-25");
    EXPECT_EQ(daily->own_seed(), 20261225U);

    const auto plain = maze_run({}, 1, 20261225);
    EXPECT_EQ(*plain->content(), *maze_run({}, 1, 20261226)->content());
    EXPECT_NE(*plain->content(), *maze_run({}, 2, 20261225)->content());
    EXPECT_TRUE(plain->choices().empty());
}

TEST(PilgrimBot, PlaysEachChapterAtTheRoomsDifficulty) {
    SimulatedServer server(shipped_catalog());
    const Visitor& bot = server.join(
        {.role = "pilgrim", .seed = 2, .settings = {{"difficulty", "easy"}}}, cli::make_pilgrim);
    ASSERT_TRUE(server.run_until(
        [&] { return tables_in(bot.replica).journey().mode() == "crossing"; }, 1h));
    EXPECT_EQ(tables_in<pb::crossing::State>(bot.replica).choices().speed(), 3) << "easy";
    ASSERT_TRUE(server.run_until([&] { return bot.match().over(); }, 1h));
    EXPECT_EQ(bot.row().result(), pb::Seat::WON);
}

TEST(PilgrimBot, WinsMostSeedsAloneAndInAPartyOfEight) {
    const Catalog catalog = shipped_catalog();
    int wins = 0;
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        SimulatedServer server(catalog);
        JoinAs options{.role = "pilgrim", .room = "r", .seed = seed};
        options.bot = true;
        const Visitor& first = server.join(options, cli::make_pilgrim);
        for (int more = seed == 5 ? 7 : 0; more > 0; --more)
            server.join(options, cli::make_pilgrim);
        server.run_until([&] { return first.match().over(); }, 1h);
        wins += first.row().result() == pb::Seat::WON ? 1 : 0;
    }
    EXPECT_GE(wins, 4);
}

}  // namespace
}  // namespace hollowgate::testing
