// An evening in two windows: one hosts, the other joins by the invitation, and they go from a maze
// to a marsh by a vote.
#include <gmock/gmock.h>

#include "client/session/invitation.hpp"
#include "tests/support/host.hpp"
#include "tests/window/title.hpp"

namespace hollowgate::testing {
namespace {

/// Hosts the maze in the file `path` from the title of `desktop`, and returns the invitation.
std::string host_the_file(const Desktop& desktop, const std::string& path) {
    if (!from_title(desktop, TitleButton::host, "New game: ")) return "";
    desktop.click(300, 656);
    if (!desktop.reaches("Open a map")) return "";
    paste(desktop, path);
    desktop.xdotool({"key", "Return"});
    if (!desktop.reaches("New game: Nook")) return "";
    desktop.click(930, 656);
    return open_to_this_machine(desktop);
}

TEST(PartyWindow, TwoPlayAMazeVoteForAMarshAndPlayThatAndTheScoreCarries) {
    const Scratch maps;
    const Desktop ann({}, "name = \"Ann\"\ndetail = \"low\"\n");
    const std::string line = host_the_file(ann, maps.write("nook.txt", "+---+\n|C T|\n+---+\n"));
    const auto invitation = session::parse_invitation(line);
    ASSERT_TRUE(invitation) << line;
    const Desktop bob({line}, "name = \"Bob\"\ndetail = \"low\"\n");
    ASSERT_TRUE(bob.reaches("Waiting for friends"));
    LiveClient witness(invitation->server, join_as({.role = "spectator", .room = "nook"}));
    const auto room = [&]() -> auto& { return witness.session.replica().room(); };
    const auto until = [&](const std::function<bool()>& holds) {
        return pump_until({&witness}, holds);
    };
    const auto votes = [&] {
        const auto marsh = std::ranges::find(room().ballot(), "marsh", &pb::Choice::map);
        return marsh == room().ballot().end() ? pb::Choice() : *marsh;
    };

    bob.xdotool({"key", "Return"});
    ASSERT_TRUE(until([&] { return room().seats_size() == 2 && room().seats(1).ready(); }));
    ann.xdotool({"key", "Escape"});
    ASSERT_TRUE(ann.reaches("Waiting for friends"));
    ann.xdotool({"key", "Return"});
    ASSERT_TRUE(bob.reaches("Labyrinth"));
    ASSERT_TRUE(until([&] {
        bob.xdotool({"key", "z"});
        return witness.session.replica().marks().contains(Seat{2});
    })) << "a ping";
    bob.xdotool({"keydown", "w"});
    ASSERT_TRUE(ann.reaches("Victory") && bob.reaches("Victory"));
    bob.xdotool({"keyup", "w"});

    ann.click(1180, 525);  // We vote.
    ASSERT_TRUE(until([&] { return room().match().decider() == pb::Match::VOTE; }));
    ann.click(950, 525);  // Propose another.
    ASSERT_TRUE(ann.reaches("Next match: "));
    ann.click(495, 60);
    ASSERT_TRUE(ann.reaches("Next match: The Marsh"));
    ann.click(930, 656);
    ASSERT_TRUE(until([&] { return votes().votes() == 1; }));
    ASSERT_TRUE(until([&] {
        bob.click(1000, 262 + (29 * votes().id()));
        return votes().votes() == 2;
    }));
    for (const Desktop* each : {&ann, &bob}) {
        ASSERT_TRUE(each->reaches("Victory"));
        each->click(200, 560);  // Ready.
    }

    ASSERT_TRUE(ann.reaches("Crossing: marsh") && bob.reaches("Crossing: marsh"));
    ASSERT_TRUE(eventually([&] { return ann.shade(700, 580, 100, 20).red > 200; })) << "the form";
    ann.xdotool({"key", "0", "Tab", "1", "0", "Return"});
    ASSERT_TRUE(until([&] {
        // Behind the wisp, as seen from the lantern. Only a pointer that has moved pushes.
        for (const Desktop* each : {&ann, &bob})
            each->xdotool({"mousemove", "120", "600", "mousemove", "133", "594"});
        return room().match().ended() == 2;
    }));
    EXPECT_EQ(room().seats_size(), 2);
    for (const pb::Seat& each : room().seats()) EXPECT_GE(each.points(), 2) << each.name();
}

}  // namespace
}  // namespace hollowgate::testing
