// Roads through the real lobby, on a turned clock: forks, relics, embers and the tale.
#include <gmock/gmock.h>

#include "common/modes/designborne/messages.hpp"
#include "tests/support/road_runs.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::SizeIs;
using ::testing::StartsWith;
namespace db = pb::designborne;
namespace pg = pb::pilgrimage;

/// The shipped maps and the brief road.
const Catalog& road_catalog() {
    static const Catalog catalog = shipped_catalog(brief_road());
    return catalog;
}

/// The page that `visitor` has open.
pg::Content page_of(const Visitor& visitor) {
    pg::Content content;
    EXPECT_TRUE(content.ParseFromString(visitor.replica.content()));
    return content;
}

/// A room that plays the brief road.
class Road : public ::testing::Test {
protected:
    /// A new pilgrim, who takes back the seat of `token` if given.
    Visitor& join(const std::string& token = "") {
        Visitor& visitor =
            server.join({.role = "pilgrim", .room = "r", .map = "brief", .token = token});
        server.run_for(50ms);
        return visitor;
    }

    /// A new pilgrim who is a bot, and says so.
    Visitor& add_bot() {
        JoinAs options{.role = "pilgrim", .room = "r", .map = "brief"};
        options.bot = true;
        return server.join(options, cli::make_pilgrim);
    }

    /// The run as `visitor` sees it.
    static pg::Journey journey(const Visitor& visitor) {
        return tables_in(visitor.replica).journey();
    }

    /// The relics that `visitor` carries, or else is `offered`.
    static std::vector<int> relics(const Visitor& visitor, bool offered) {
        std::vector<int> ids;
        const pg::State state = tables_in(visitor.replica);
        for (const pg::Holding& row : state.holdings()) {
            if (Seat{row.seat()} == visitor.seat() && row.offered() == offered)
                ids.push_back(row.relic());
        }
        return ids;
    }

    /// Lets time pass until `visitor` sees `phase` of `chapter`, and says whether they came to.
    bool reach(const Visitor& visitor, pg::Journey::Phase phase, int chapter) {
        return server.run_until(
            [&] {
                return visitor.replica.ready() && journey(visitor).phase() == phase &&
                       journey(visitor).chapter() == chapter;
            },
            10min);
    }

    /// Has `visitor` give `vote` on the open page, for `way`, or else take `relic`.
    void say(Visitor& visitor, pg::Vote vote = pg::GO_ON, int way = 0, int relic = 0) {
        pg::Command command;
        command.set_page(journey(visitor).page());
        command.set_vote(vote);
        command.set_way(way);
        command.set_relic(relic);
        server.command(visitor, command);
        server.run_for(400ms);
    }

    /// Has `visitor` say that they are `here`, or else idle.
    void stir(Visitor& visitor, bool here = true) {
        pg::Command command;
        command.set_here(here);
        server.command(visitor, command);
        server.run_for(50ms);
    }

    /// Has `visitor` step into the pit of a lane.
    void leap(Visitor& visitor) {
        const auto state = tables_in<db::State>(visitor.replica);
        const auto option = std::ranges::find_if(state.options(), [&](const db::Option& each) {
            return Seat{each.seat()} == visitor.seat() && each.deadly();
        });
        ASSERT_NE(option, state.options().end())
            << state.ShortDebugString() << journey(visitor).ShortDebugString();
        pb::ClientMessage message;
        message.set_command(quest::command_for(state, *option));
        server.say(visitor, message);
        server.run_for(400ms);
    }

    /// Has a bot play for `visitor` until the fork before `chapter` opens.
    void play_to(Visitor& visitor, int chapter) {
        visitor.pilot.emplace(cli::make_pilgrim);
        visitor.on_frame = [&] {
            if (journey(visitor).chapter() == chapter) visitor.pilot.reset();
        };
        say(visitor, pg::FOLLOW);
        ASSERT_TRUE(reach(visitor, pg::Journey::FORK, chapter));
        visitor.on_frame = nullptr;
    }

    SimulatedServer server{road_catalog()};  ///< Where it is played.
};

TEST_F(Road, TheWayWithMoreVotesIsTakenAndAVoteCanBeChanged) {
    Visitor& ada = join();
    Visitor& bo = join();
    Visitor& cy = join();
    say(ada, pg::GO_ON, 1);
    say(bo, pg::GO_ON, 1);
    say(bo, pg::GO_ON, 2);
    say(cy, pg::GO_ON, 3);
    EXPECT_THAT(cy.refusals.at(0).reason(), HasSubstr("Way 3 does not lead on from here."));
    say(cy, pg::GO_ON, 2);
    EXPECT_EQ(journey(ada).phase(), pg::Journey::STORY);
    EXPECT_EQ(tables_in(ada.replica).legs(0).way(), 2);
}

TEST_F(Road, AnEvenVoteTakesTheSaferWay) {
    Visitor& ada = join();
    Visitor& bo = join();
    const int safer = page_of(ada).ways(0).danger() == 0 ? 1 : 2;
    say(ada, pg::GO_ON, 3 - safer);
    say(bo, pg::GO_ON, safer);
    EXPECT_EQ(tables_in(ada.replica).legs(0).way(), safer);
}

TEST_F(Road, BotsVoteAfterAPersonAndNeverOutvoteThem) {
    Visitor& ada = join();
    add_bot();
    add_bot();
    server.run_for(10min);
    const pg::State state = tables_in(ada.replica);
    ASSERT_EQ(state.journey().phase(), pg::Journey::FORK);
    EXPECT_EQ(std::ranges::count(state.pilgrims(), pg::UNDECIDED, &pg::Pilgrim::vote), 3);
    const int safer = page_of(ada).ways(0).danger() == 0 ? 1 : 2;
    say(ada, pg::GO_ON, safer);
    EXPECT_EQ(tables_in(ada.replica).legs(0).way(), safer) << "though bots alone would dare";
}

TEST_F(Road, BotsDoNotWinAChapterForAPersonWhoTakesNoStep) {
    Visitor& ada = join();
    add_bot();
    say(ada);
    say(ada);
    server.run_for(10min);
    EXPECT_EQ(journey(ada).phase(), pg::Journey::PLAYING);
    EXPECT_EQ(journey(ada).chapter(), 0);
}

TEST_F(Road, AfterAChapterAPilgrimTakesOneOfThreeRelicsAndKeepsIt) {
    Visitor& ada = join();
    EXPECT_THAT(relics(ada, true), SizeIs(0));
    play_to(ada, 1);
    const std::vector<int> offer = relics(ada, true);
    ASSERT_THAT(offer, SizeIs(3));
    int other = 1;
    while (std::ranges::count(offer, other) > 0) ++other;
    say(ada, pg::UNDECIDED, 0, other);
    say(ada, pg::UNDECIDED, 0, offer[1]);
    say(ada, pg::UNDECIDED, 0, offer[2]);
    EXPECT_THAT(ada.refusals, SizeIs(2));

    server.restart(road_catalog());
    EXPECT_THAT(relics(join(ada.joined.token()), false), ElementsAre(offer[1]));
}

TEST_F(Road, ALatecomerIsDueAllTheRelicsThatThePartyHasEarned) {
    Visitor& ada = join();
    play_to(ada, 4);
    Visitor& bo = join();
    const pg::State state = tables_in(bo.replica);
    const auto earned = std::ssize(relics(ada, false)) + state.pilgrims(0).relics_due();
    EXPECT_GE(earned, 4);
    EXPECT_EQ(state.pilgrims(1).relics_due(), earned);
    for (int taken = 0; taken < earned; ++taken) say(bo, pg::UNDECIDED, 0, relics(bo, true).at(0));
    EXPECT_THAT(relics(bo, false), SizeIs(earned));
    EXPECT_THAT(relics(bo, true), SizeIs(0));
}

TEST_F(Road, EachLossCostsAnEmberAndTheLastEndsTheRunWithItsTale) {
    Visitor& ada = join();
    play_to(ada, 3);
    for (int embers = 3; embers > 0; --embers) {
        ASSERT_EQ(journey(ada).phase(), pg::Journey::FORK);
        EXPECT_EQ(journey(ada).embers(), embers);
        say(ada);
        say(ada);
        leap(ada);
        ASSERT_TRUE(reach(ada, pg::Journey::SETBACK, 3));
        say(ada);
    }
    ASSERT_EQ(journey(ada).phase(), pg::Journey::SUMMARY);
    EXPECT_THAT(page_of(ada).story(),
                ElementsAre("Act 1. You passed the lane, passed the cell and passed the pond.",
                            AllOf(StartsWith("Act 2. An ember went out in the lane ("),
                                  HasSubstr("The last ember went out in the lane ("))));
    say(ada);
    EXPECT_EQ(ada.match().verdict(), "The last ember went out in the lane, in chapter 4 of 9.");
    EXPECT_EQ(ada.row().result(), pb::Seat::LOST);
}

TEST_F(Road, OneWhoLetsACountdownRunOutIsNotWaitedForUntilTheyStir) {
    Visitor& ada = join();
    Visitor& bo = join();
    say(ada);
    ASSERT_TRUE(reach(ada, pg::Journey::STORY, 0));
    server.run_for(10min);
    EXPECT_EQ(journey(ada).phase(), pg::Journey::STORY) << "the idle hurry nobody";
    say(ada);
    ASSERT_EQ(journey(ada).phase(), pg::Journey::PLAYING);

    leap(ada);
    server.run_for(35s);
    ASSERT_EQ(journey(ada).phase(), pg::Journey::SETBACK) << "nor do they keep the fallen waiting";
    stir(bo);
    say(ada);
    EXPECT_EQ(journey(ada).phase(), pg::Journey::SETBACK);
    EXPECT_GT(journey(ada).countdown_ms(), 0);
}

TEST_F(Road, TheLastOneStandingMayThinkLongButNotForEver) {
    Visitor& ada = join();
    Visitor& bo = join();
    for (Visitor* each : {&ada, &bo, &ada, &bo}) say(*each);
    leap(ada);
    server.run_for(110s);
    stir(bo);
    server.run_for(110s);
    EXPECT_EQ(journey(ada).phase(), pg::Journey::PLAYING);
    server.run_for(15s);
    EXPECT_EQ(journey(ada).phase(), pg::Journey::SETBACK);
}

TEST_F(Road, AFallenLatecomerDoesNotWaitForAWindowWithNobodyAtIt) {
    Visitor& ada = join();
    say(ada);
    say(ada);
    Visitor& bo = join();
    stir(bo);
    leap(bo);
    EXPECT_GT(journey(bo).countdown_ms(), 100'000);
    stir(ada, false);
    for (int turn = 0; turn < 7 && journey(bo).phase() == pg::Journey::PLAYING; ++turn) {
        const auto state = tables_in<db::State>(ada.replica);
        const auto wait = std::ranges::find(state.options(), "Wait", &db::Option::label);
        pb::ClientMessage message;
        if (wait != state.options().end()) message.set_command(quest::command_for(state, *wait));
        server.say(ada, message);
        server.run_for(5s);
    }
    EXPECT_EQ(journey(bo).phase(), pg::Journey::SETBACK);
}

TEST_F(Road, GoesTheSameWayWithARestartAtAnyMoment) {
    const RoadRun straight = run_road(road_catalog(), "brief", 1, bots::Skill::best);
    ASSERT_TRUE(straight.won);
    JoinAs options{.role = "pilgrim",
                   .room = "r",
                   .map = "brief",
                   .settings = {{"reading_time", "1"}, {"aftermath", "0.5"}}};
    Visitor* ada = &server.join(options, cli::make_pilgrim);
    int restarts = 0;
    for (; restarts < 100 && !server.run_until([&] { return ada->match().over(); }, 2300ms);
         ++restarts) {
        server.restart(road_catalog());
        options.token = ada->joined.token();
        ada = &server.join(options, cli::make_pilgrim);
    }
    EXPECT_GT(restarts, 12);
    EXPECT_THAT(ada->match().verdict(), AllOf(StartsWith("The pilgrims passed the pond after "),
                                              HasSubstr("with 3 embers burning.")));
    EXPECT_EQ(ada->replica.room().standings().at(0).medal(), 3);
    const pg::State state = tables_in(ada->replica);
    ASSERT_EQ(state.holdings_size(), straight.last.holdings_size());
    for (int i = 0; i < state.holdings_size(); ++i)
        EXPECT_EQ(state.holdings(i).relic(), straight.last.holdings(i).relic());
    for (const pg::Leg& leg : state.legs())
        EXPECT_EQ(leg.way(), straight.last.legs(leg.id()).way());
}

}  // namespace
}  // namespace hollowgate::testing
