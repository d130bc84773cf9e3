// A room as a party: its leader, its running score, what it plays next, marks and removals.
#include <set>

#include <gmock/gmock.h>

#include "client/cli/roles.hpp"
#include "tests/support/rehearsal.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;
using room::Departure;
using ::testing::HasSubstr;

/// A lobby with two mazes that a bot wins in three seconds.
class Party : public ::testing::Test, public Rehearsal {
public:
    Party() : Rehearsal(catalog()) {}

    /// What it offers.
    static Catalog catalog() {
        return shipped_catalog(
            {{"near.txt", "+--+\n|CT|\n+--+\n"}, {"by_the_door.txt", "+--+\n|TC|\n+--+\n"}});
    }

    /// A person called `name`, who enters the room "r" as `options` say.
    Visitor& guest(const std::string& name, JoinAs options = {}) {
        options.name = options.identity = name;
        options.room = "r";
        if (options.role.empty()) options.role = "hunter";
        if (options.map.empty()) options.map = "near";
        Visitor& visitor = join(options);
        run_for(50ms);
        return visitor;
    }

    /// A visitor who asks to play `playlist` in the room "r", with `settings`.
    Visitor& with_playlist(const std::vector<std::string>& playlist,
                           const std::map<std::string, std::string>& settings = {}) {
        Visitor& visitor = connect();
        pb::ClientMessage message;
        *message.mutable_join() = join_as({.role = "hunter", .room = "r", .settings = settings});
        message.mutable_join()->mutable_playlist()->Add(playlist.begin(), playlist.end());
        say(visitor, message);
        return visitor;
    }

    /// Has `visitor` send what `fill` makes of a message, and lets the answer arrive.
    void ask(Visitor& visitor, const std::function<void(pb::ClientMessage&)>& fill) {
        pb::ClientMessage message;
        fill(message);
        say(visitor, message);
        run_for(50ms);
    }

    /// Has `visitor` choose `map` of `mode`.
    void choose(Visitor& visitor, const std::string& mode, const std::string& map) {
        ask(visitor, [&](pb::ClientMessage& message) {
            message.mutable_choose()->set_mode(mode);
            message.mutable_choose()->set_map(map);
        });
    }

    /// Has `visitor` call a vote.
    void call_vote(Visitor& visitor) {
        ask(visitor, [](pb::ClientMessage& message) { message.set_decide_by(pb::Match::VOTE); });
    }

    /// Has `visitor` ask for `action` on the one called `name`.
    void moderate(Visitor& visitor, pb::Moderate::Action action, const std::string& name) {
        ask(visitor, [&](pb::ClientMessage& message) {
            message.mutable_moderate()->set_action(action);
            message.mutable_moderate()->set_name(name);
        });
    }

    /// Has `visitor` mark a place.
    void mark(Visitor& visitor, int x) {
        ask(visitor, [&](pb::ClientMessage& message) { message.mutable_mark()->set_x(x); });
    }

    /// Has `visitor` walk to the treasure of a short maze.
    void win(Visitor& visitor) {
        const int ended = visitor.match().ended();
        visitor.pilot.emplace(bots::make_hunter_bot);
        ASSERT_TRUE(run_until([&] { return visitor.match().ended() > ended; }, 1min));
        visitor.pilot.reset();
    }
};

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

TEST_F(Party, TheLeadPassesOnWhenItsHolderIdlesOrLeavesButNeverToABot) {
    Visitor& ann = guest("Ann", {.create = true, .wait = true});
    guest("Bot", {.bot = true});
    run_for(10min);
    Visitor& ben = guest("Ben");
    run_for(room::lead_patience - 10s);
    ask(ann, [](pb::ClientMessage& message) { message.mutable_chat()->set_text("one moment"); });
    run_for(room::lead_patience - 10s);
    EXPECT_EQ(Seat{ben.match().leader()}, ann.seat());
    run_for(11s);
    EXPECT_EQ(Seat{ben.match().starter()}, ben.seat());

    depart(ben, Departure::left);
    run_for(50ms);
    EXPECT_EQ(Seat{ann.match().leader()}, ann.seat());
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

TEST_F(Party, OneWhomTheLeaderRemovesStaysOutUnderAnyNameAndAcrossARestart) {
    Visitor& ann = guest("Ann", {.role = "abstracted-one", .map = "abandoned-village"});
    ann.pilot.emplace(bots::make_careful_bot);
    ann.on_frame = [&] {
        if (lobby().rooms().named("r")->commands() > 0) ann.pilot.reset();
    };
    call_vote(ann);  // So that there is a frame to answer.
    ASSERT_TRUE(run_until([&] { return lobby().rooms().named("r")->commands() > 0; }, 1min));
    Visitor& ben = guest("Ben", {.role = "abstracted-one", .address = "192.0.2.7"});
    moderate(ben, pb::Moderate::REMOVE, "Ann");
    EXPECT_THAT(ben.refusals.at(0).reason(), HasSubstr("leader"));
    moderate(ann, pb::Moderate::REMOVE, "Ben");
    EXPECT_EQ(ben.refusals.at(1).cause(), pb::Refusal::KICKED);
    EXPECT_EQ(ann.replica.room().seats_size(), 1);

    restart(catalog());
    guest("Ann", {.role = "abstracted-one"});
    const auto is_barred = [&](const std::string& name, const JoinAs& options) {
        const Visitor& visitor = guest(name, options);
        return !visitor.refusals.empty() && visitor.refusals[0].cause() == pb::Refusal::KICKED;
    };
    EXPECT_TRUE(is_barred("Ben", {.role = "abstracted-one", .address = "192.0.2.8"}));
    EXPECT_TRUE(is_barred("Not Ben", {.role = "spectator", .address = "192.0.2.7"}));
    EXPECT_FALSE(is_barred("Cy", {.role = "abstracted-one", .address = "192.0.2.9"}));
}

TEST_F(Party, ALaterLeaderCannotRemoveTheRoomsOwner) {
    Visitor& ann = guest("Ann");
    Visitor& ben = guest("Ben");
    moderate(ann, pb::Moderate::PROMOTE, "Ben");
    EXPECT_EQ(Seat{ann.match().leader()}, ben.seat());
    moderate(ben, pb::Moderate::REMOVE, "Ann");
    EXPECT_THAT(ben.refusals.at(0).reason(), HasSubstr("theirs"));
    EXPECT_THAT(ann.refusals, ::testing::IsEmpty());
}

TEST_F(Party, TheOwnerIsNotKeptOutWithTheirBot) {
    Visitor& ann = guest("Ann");
    Visitor& ben = guest("Ben", {.address = "192.0.2.7"});
    guest("Bot", {.bot = true});
    depart(ann, Departure::left);
    moderate(ben, pb::Moderate::REMOVE, "Bot");
    ASSERT_EQ(ben.replica.room().seats_size(), 1);
    EXPECT_THAT(guest("Ann").refusals, ::testing::IsEmpty());
}

TEST_F(Party, ARemovalReachesAnAwaySeatAndEveryWindowOfThatPlayer) {
    Visitor& ann = guest("Ann");
    Visitor& ben = guest("Ben");
    const Visitor& twin =
        join({.role = "spectator", .room = "r", .name = "Twin", .identity = "Ben"});
    depart(ben, Departure::dropped);
    moderate(ann, pb::Moderate::REMOVE, "Ben");
    EXPECT_EQ(ann.replica.room().seats_size(), 1);
    EXPECT_EQ(twin.refusals.at(0).cause(), pb::Refusal::KICKED);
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

TEST_F(Party, AMarkReachesFriendsButNoRivalAndNotTooOften) {
    Visitor& ann = guest("Ann");
    const Visitor& ben = guest("Ben");
    mark(ann, 7);
    mark(ann, 8);
    EXPECT_EQ(ben.replica.marks().at(ann.seat()).place.x(), 7);
    run_for(1s);
    mark(ann, 9);
    EXPECT_EQ(ben.replica.marks().at(ann.seat()).place.x(), 9);

    const JoinAs duel{.role = "hunter", .room = "duel", .settings = {{"teams", "versus"}}};
    Visitor& first = join(duel);
    const Visitor& second = join(duel);
    const Visitor& watcher = join({.role = "spectator", .room = "duel"});
    run_for(1s);
    mark(first, 1);
    EXPECT_EQ(first.replica.marks().size(), 1U);
    EXPECT_TRUE(second.replica.marks().empty());
    EXPECT_TRUE(watcher.replica.marks().empty());
}

}  // namespace
}  // namespace hollowgate::testing
