// A room as a party: who leads it, whom the leader removes, and the marks that friends share.
#include "tests/support/party.hpp"

#include <gmock/gmock.h>

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;
using room::Departure;
using ::testing::HasSubstr;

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
