// What a party plays next: the leader's choice, a vote or a playlist, and the cards to choose from.
#include <set>

#include <gmock/gmock.h>

#include "tests/support/party.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;
using room::Departure;
using ::testing::HasSubstr;

TEST_F(Party, TheLeadersChoiceOfAnotherModeIsPlayedOnTheSameConnectionAndTheScoreCarries) {
    Visitor& ann = guest("Ann");
    Visitor& ben = guest("Ben");
    const Visitor& watcher = guest("Cy", {.role = "spectator"});
    const std::string token = ben.joined.token();
    win(ann);
    choose(ben, "crossing", "marsh");
    EXPECT_THAT(ben.refusals.at(0).reason(), HasSubstr("leader"));
    choose(ann, "crossing", "marsh");
    EXPECT_EQ(ben.replica.room().ballot().at(ben.match().next() - 1).map(), "marsh");

    play_again(ann);
    play_again(ben);
    run_for(4s);
    for (const Visitor* each : std::array<const Visitor*, 3>{&ann, &ben, &watcher}) {
        EXPECT_EQ(each->joined.mode(), "crossing");
        EXPECT_EQ(each->joined.role(), "runner");
        EXPECT_EQ(each->match().number(), 2);
        EXPECT_EQ(each->replica.player(ben.seat()).points(), 1);
    }
    EXPECT_EQ(ben.joined.token(), token);
    EXPECT_EQ(ben.match().next(), 0) << "a choice is for one match";

    depart(ben, Departure::dropped);
    const Visitor& back = join({.role = "hunter", .room = "r", .token = token});
    EXPECT_EQ(back.seat(), ben.seat()) << "one who missed the change of mode still gets back in";
}

TEST_F(Party, AVoteGoesToTheMostAndATieToTheLeader) {
    Visitor& ann = guest("Ann");
    Visitor& ben = guest("Ben");
    Visitor& cy = guest("Cy");
    const auto next = [&] { return cy.replica.room().ballot().at(cy.match().next() - 1); };
    win(ann);
    call_vote(ann);
    EXPECT_GE(cy.replica.room().ballot_size(), 4) << "the same again, and one of each other mode";
    EXPECT_EQ(next().map(), "near");
    choose(ben, "crossing", "marsh");
    choose(ann, "labyrinth", "by_the_door");
    EXPECT_EQ(next().title(), "By the door");
    choose(cy, "crossing", "");
    EXPECT_EQ(next().map(), "marsh");
    EXPECT_EQ(next().votes(), 2);

    play_again(ben);
    run_for(room::planning_patience + 1s);
    EXPECT_EQ(cy.joined.map(), "marsh");
    EXPECT_EQ(cy.match().decider(), pb::Match::VOTE);
    EXPECT_EQ(cy.row().vote(), 0);
}

TEST_F(Party, APlaylistIsPlayedInTurnAndOutlivesARestart) {
    Visitor* ann = &with_playlist({"labyrinth/near", "labyrinth/by_the_door", "labyrinth/near"});
    std::vector<std::string> played;
    for (int match = 0; match < 5; ++match) {
        played.push_back(ann->joined.map());
        run_for(50ms);
        win(*ann);
        restart(catalog());
        ann = &join({.role = "hunter", .room = "r", .token = ann->joined.token()});
        play_again(*ann);
        run_for(50ms);
    }
    EXPECT_THAT(played,
                ::testing::ElementsAre("near", "by_the_door", "near", "near", "by_the_door"));
    EXPECT_EQ(ann->row().points(), 5);
}

TEST_F(Party, ABallotTellsNothingOfTheRunningMatchsSeed) {
    Visitor& ann = guest("Ann");
    std::set<std::string> suggested;
    for (int ballot = 0; ballot < 40; ++ballot) {
        call_vote(ann);
        for (const pb::Choice& each : ann.replica.room().ballot()) {
            if (each.mode() == "crossing") suggested.insert(each.map());
        }
        ask(ann, [](pb::ClientMessage& message) { message.set_decide_by(pb::Match::LEADER); });
    }
    EXPECT_EQ(ann.match().number(), 1);
    EXPECT_GT(suggested.size(), 1U) << "one seed, so anything drawn from it would be the same";
}

TEST_F(Party, ALatecomerIsToldOfAPlaylistThatIsSetAside) {
    call_vote(with_playlist({"labyrinth/near", "crossing/marsh"}));
    const Visitor& ben = guest("Ben");
    EXPECT_EQ(ben.match().decider(), pb::Match::VOTE);
    EXPECT_TRUE(ben.match().has_playlist());
    const Visitor& elsewhere = join({.role = "hunter", .room = "other"});
    run_for(50ms);
    EXPECT_EQ(elsewhere.match().number(), 1);
    EXPECT_FALSE(elsewhere.match().has_playlist());
}

TEST(Lineup, ShowsEachChoiceAsTheMapThatItWouldPlay) {
    const auto catalog = std::make_shared<const Catalog>(Party::catalog());
    const Offer& offer = *offer_of(*catalog, "labyrinth");
    const MatchConfig present = configure_match(offer, join_as({.map = "near"})).value();
    const auto shown = [&](const std::string& mode, const std::string& map) {
        pb::Choose choice;
        choice.set_mode(mode);
        choice.set_map(map);
        pb::RoomState state;
        room::Lineup(catalog, std::vector{choice}).describe(present, {}, state);
        return state.ballot(0);
    };
    EXPECT_EQ(shown("labyrinth", "BY_THE_DOOR").title(), "By the door");
    EXPECT_EQ(shown("crossing", "").map(), offer_of(*catalog, "crossing")->defaults.map);
    EXPECT_EQ(shown("crossing", "withdrawn").mode(), "labyrinth");
    EXPECT_EQ(shown("crossing", "withdrawn").title(), "Near");
}

TEST_F(Party, APlaylistSaysTheRoleAndSharesOutTheSettings) {
    const Visitor& ann =
        with_playlist({"crossing/marsh", "labyrinth"}, {{"obstacles", "3"}, {"guard_damage", "0"}});
    EXPECT_EQ(ann.joined.role(), "runner");
    EXPECT_EQ(lobby().rooms().named("r")->match().config().setup.settings["obstacles"], 3);
    EXPECT_EQ(join({.room = "r"}).joined.role(), "runner") << "no role is the room's usual one";
}

TEST_F(Party, ABadPlaylistIsRefusedWithItsEntry) {
    EXPECT_THAT(with_playlist({"labyrinth/near", "crosing/marsh"}).refusals.at(0).reason(),
                ::testing::AllOf(HasSubstr("Entry 2"), HasSubstr("crossing")));
    EXPECT_THAT(with_playlist({"labyrinth/far"}).refusals.at(0).reason(),
                HasSubstr("no labyrinth map"));
    EXPECT_THAT(with_playlist({"labyrinth/near"}, {{"obstacles", "3"}}).refusals.at(0).reason(),
                HasSubstr("obstacles"));
    EXPECT_THAT(with_playlist(std::vector<std::string>(65, "crossing")).refusals.at(0).reason(),
                HasSubstr("at most 64"));
    EXPECT_TRUE(lobby().rooms().all().empty());
}

TEST_F(Party, ARoomThatWaitsTakesTheLeadersChoiceAtOnceAndSeatsWhomItCan) {
    Visitor& ann = guest("Ann", {.create = true, .wait = true});
    std::vector<Visitor*> others;
    for (int n = 2; n <= 11; ++n) others.push_back(&guest(fmt::format("Guest {}", n)));
    depart(*others[0], Departure::left);
    choose(ann, "designborne", "");
    EXPECT_TRUE(ann.match().waiting());
    EXPECT_EQ(ann.joined.mode(), "designborne");
    ASSERT_EQ(ann.joined.seats(), 8);
    EXPECT_EQ(ann.replica.room().seats_size(), 8);
    EXPECT_EQ(others[7]->seat(), Seat{2});
    EXPECT_EQ(others[9]->seat(), Seat::none);

    choose(ann, "labyrinth", "near");
    EXPECT_EQ(others[9]->row().name(), "Guest 11") << "they get a seat when there is one again";
}

TEST_F(Party, SpectatorsFallBehindWhenThePartyGoesOnToRivals) {
    Visitor& ann = guest("Ann", {.create = true, .wait = true});
    const Visitor& watcher = guest("Cy", {.role = "spectator"});
    ask(ann, [](pb::ClientMessage& message) {
        message.mutable_choose()->set_mode("labyrinth");
        message.mutable_choose()->set_map("near");
        (*message.mutable_choose()->mutable_settings())["teams"] = "versus";
    });
    ASSERT_THAT(ann.refusals, ::testing::IsEmpty());
    EXPECT_EQ(watcher.joined.spectator_delay(), room::rivals_delay.count());
    EXPECT_FALSE(watcher.replica.ready());
    run_for(room::rivals_delay);
    EXPECT_EQ(watcher.match().number(), 2);
}

TEST_F(Party, NeitherABotNorTheOthersHurryALeaderWhoIsChoosing) {
    Visitor& ann = guest("Ann");
    Visitor& ben = guest("Ben");
    win(ann);
    guest("Bot", {.bot = true});
    run_for(1min);
    EXPECT_EQ(ann.match().number(), 1);
    choose(ann, "labyrinth", "by_the_door");
    play_again(ben);
    run_for(room::planning_patience - 1s);
    EXPECT_EQ(ann.match().number(), 1);
    run_for(2s);
    EXPECT_EQ(ann.joined.map(), "by_the_door");
}

TEST_F(Party, AVoteAndItsVoterAreWaitedForThroughADropAndARestart) {
    Visitor& ann = guest("Ann");
    win(ann);
    const std::string token = guest("Bot", {.bot = true}).joined.token();
    call_vote(ann);
    choose(ann, "crossing", "marsh");
    depart(ann, Departure::dropped);
    run_for(20s);
    restart(catalog());
    const Visitor& bot = guest("Bot", {.token = token, .bot = true});
    run_for(40s);
    EXPECT_EQ(bot.match().number(), 1);
    play_again(guest("Ann"));
    run_for(1s);
    EXPECT_EQ(bot.joined.map(), "marsh");
}

TEST_F(Party, ANewcomerHurriesNobody) {
    Visitor& ann = guest("Ann");
    win(ann);
    guest("Ben");
    run_for(1min);
    EXPECT_EQ(ann.match().number(), 1);
}

TEST_F(Party, AGameWithFewerSeatsThanTheLastMatchHadPlayersCanBeResumedAndUnseatsBotsFirst) {
    Visitor& ann = guest("Ann");
    guest("Bot", {.bot = true});
    for (int n = 3; n <= 9; ++n) guest(fmt::format("Guest {}", n));
    win(ann);
    choose(ann, "designborne", "");
    play_again(ann);
    ann.on_frame = [&] {
        if (ann.joined.mode() == "designborne") ann.pilot.emplace(bots::make_careful_bot);
    };
    ASSERT_TRUE(run_until([&] { return ann.joined.mode() == "designborne"; }, 1min));
    run_for(100ms);
    EXPECT_EQ(ann.replica.room().spectators().at(0).name(), "Bot");
    restart(catalog());
    EXPECT_EQ(guest("Ann", {.role = "abstracted-one"}).replica.room().standings_size(), 9);
}

TEST_F(Party, AWaitingRoomTakesTheLeadersChoiceDuringAVoteTooAndKeepsAChosenDelay) {
    Visitor& ann = guest("Ann", {.create = true, .wait = true, .spectator_delay = 10});
    call_vote(ann);
    choose(ann, "labyrinth", "the-wardens-keep");
    EXPECT_EQ(ann.joined.second_role(), "warden");
    ask(ann, [](pb::ClientMessage& message) {
        message.mutable_change_role()->set_play(true);
        message.mutable_change_role()->set_role("warden");
    });
    EXPECT_EQ(ann.joined.role(), "warden");
    EXPECT_EQ(guest("Ben", {.role = "warden"}).refusals.at(0).cause(), pb::Refusal::FULL);
    choose(ann, "labyrinth", "near");
    EXPECT_EQ(ann.joined.role(), "hunter");
    EXPECT_EQ(ann.joined.spectator_delay(), 10U);
}

TEST(Cards, AMissingDefaultMapHasABlankOne) {
    Offer offer = shipped_catalog().front();
    offer.defaults.map = "lost-map";
    pb::ModeSummary summary;
    summarise(offer, true, summary);
    EXPECT_EQ(summary.cards_size(), summary.maps_size());
}

}  // namespace
}  // namespace hollowgate::testing
