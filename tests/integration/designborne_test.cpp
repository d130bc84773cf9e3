// Designborne end to end: a real server, with a party and with the console over TCP.
#include <csignal>

#include <gmock/gmock.h>

#include "client/bots/designborne/careful_bot.hpp"
#include "common/modes/designborne/messages.hpp"
#include "tests/support/host.hpp"

namespace hollowgate::testing {
namespace {

using namespace quest;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::Not;

/// A world of two maps that a bot leaves in a few turns, and a grid for the console.
const Files small_worlds{
    {"yard.txt", "+@1-.=\n"},
    {"grids/near.txt", "++++++\n.@1-.=\n......\n"},
    {"grids/far.txt", "....=\n"},
    {"pair.toml",
     "start = 'near'\n"
     "maps.near = {grid = 'grids/near.txt', gates = [{at = [5, 1], to = 'far', arrive = [0, 0]}]}\n"
     "maps.far = {grid = 'grids/far.txt', gates = [{at = [4, 0], exit = true}]}\n"}};

/// What the console prints on `server` when it plays the yard from `input`.
std::string transcript(const Host& server, std::string_view input) {
    const Finished console = run(server.cli("play") + Words{"--map", "yard"}, input);
    EXPECT_EQ(console.status, 0) << console.errors;
    return console.output;
}

TEST(DesignborneOverTcp, ThreePlayersOnTwoMapsOneIdleAndOneDeadFinishBeforeASpectator) {
    const Host server(small_worlds);
    const auto join = join_as({.role = "abstracted-one",
                               .room = "r",
                               .map = "pair",
                               .settings = {{"pass_time", "0.02"}, {"escape_patience", "0.3"}}});
    LiveClient idler(server.address(), join);
    ASSERT_TRUE(pump_frames(idler, 1));
    LiveClient spectator(server.address(), join_as({.role = "spectator", .room = "r"}));
    wire::StateReader<db::State> reader;
    bool on_two_maps = false;
    spectator.on_frame = [&] {
        const auto& players = reader.read(spectator.session.replica().snapshot()).players();
        on_two_maps =
            on_two_maps || (players.size() == 3 && players[0].region() != players[2].region());
    };
    LiveClient doomed(server.address(), join);
    ASSERT_TRUE(pump_until({&idler, &spectator, &doomed},
                           [&] { return reader.latest().players_size() == 2; }));
    const db::State& state = reader.latest();
    const auto leap = std::ranges::find_if(state.options(), [](const db::Option& option) {
        return option.seat() == 2 && option.deadly();
    });
    doomed.session.command(command_for(state, *leap));

    LiveClient hero(server.address(), join, bots::make_careful_bot);
    ASSERT_TRUE(
        pump_until({&idler, &spectator, &doomed, &hero}, [&] { return spectator.match().over(); }));
    EXPECT_TRUE(on_two_maps);
    EXPECT_EQ(state.players(0).status(), db::Player::DORMANT);
    EXPECT_EQ(state.players(1).status(), db::Player::DEAD);
    EXPECT_EQ(spectator.session.replica().player(Seat{3}).result(), pb::Seat::WON);
}

TEST(DesignborneConsole, PrintsEachTurnAndPlaysALineATurnToYouEscaped) {
    const std::string output = transcript(
        Host(small_worlds), "e\nPick up\r\nfocus\n6\npick up the old key\ne\nunlock\ntravel");
    EXPECT_THAT(output,
                HasSubstr("+@1-.=\nYou woke in the yard.\nHP 150/150  Stamina 200/200\n  Wait\n"));
    EXPECT_THAT(
        output,
        HasSubstr("You used Focus: 121 damage for 5 turns.\nHP 150/150  Stamina 162/200\n"));
    EXPECT_THAT(output, EndsWith("\nYOU ESCAPED\n"));
}

TEST(DesignborneConsole, APipeStepsIntoTheVoidUnaskedAndReadsYouDied) {
    EXPECT_THAT(transcript(Host(small_worlds), "w\nwait\n"), EndsWith("\nYOU DIED\n"));
}

TEST(DesignborneConsole, WhatIsRefusedCostsNoTurnAndTheEndOfInputEndsIt) {
    const std::string output = transcript(Host(small_worlds), "n\ndance\n\nwait\n");
    EXPECT_THAT(output, HasSubstr("The land ends there.\n'dance' is not a direction"));
    EXPECT_THAT(output, HasSubstr("turn 2\n"));
    EXPECT_THAT(output, Not(HasSubstr("turn 3\n")));
}

TEST(DesignborneConsole, SharesAWorldWithOtherClients) {
    const Host server(small_worlds);
    LiveClient friendly(server.address(),
                        join_as({.role = "abstracted-one", .map = "yard", .name = "Ada"}));
    ASSERT_TRUE(pump_frames(friendly, 1));
    EXPECT_THAT(transcript(server, "wait\n"), HasSubstr("+@@-1=\nAda woke in the yard.\nYou woke"));
}

TEST(DesignborneConsole, ChoosesAnOriginLooksAndExploresInTheDeep) {
    const Host server;
    const Finished console = run(server.cli("play") + Words{"--map", "the-deep", "--seed", "1"},
                                 "wait\nchoose poacher\nlook\nexplore\n");
    EXPECT_THAT(console.output, HasSubstr("Choose Lamplighter: Keep your distance"));
    EXPECT_THAT(console.output, HasSubstr("Choose an origin first."));
    EXPECT_THAT(console.output, HasSubstr("Skinning Knife: "));
    EXPECT_THAT(console.output, ::testing::ContainsRegex("turn ([3-9]|[0-9][0-9]+)\n"));
}

TEST(DesignborneConsole, AimsTradesAndWakesFromADream) {
    const Host server(
        Files{{"grids/g.txt", "+@$T\n#>##\n#?##\n"},
              {"w.toml",
               "include = ['forest/kinds.toml', 'forest/folk.toml']\ndeath = 'dream'\n"
               "maps.g.grid = 'grids/g.txt'\n[enemies.living-branch]\nname = 'Stump'\n"
               "glyph = '?'\nhealth = 999\ndamage = 1\nhit = 0\nbehaviours = []\n"}});
    const std::string output =
        run(server.cli("play") + Words{"--map", "w"},
            "e\ntalk\nbuy refreshing\nsw\npick up great\nstab and step at s\nn\nnw\nw\nw\nwake\n")
            .output;
    EXPECT_THAT(output, HasSubstr("Buy Healing Vial (100 runes, but 25% of the time 150)"));
    EXPECT_THAT(output, HasSubstr("You heard the Traveller"));
    EXPECT_THAT(output, HasSubstr("You bought the Refreshing Flask"));
    EXPECT_THAT(output, HasSubstr("You used Stab and Step."));
    EXPECT_THAT(output, HasSubstr("\nYOU DIED\n"));
    EXPECT_THAT(output.substr(output.find("YOU DIED")), HasSubstr("You woke"));
}

TEST(DesignborneConsole, ThrowsAtTheGroundByItsBearing) {
    const Host server(Files{{"grids/g.txt", "@p...\n.....\n"},
                            {"w.toml",
                             "include = ['deep/ground.toml', 'deep/items.toml']\n"
                             "maps.g = {grid = 'grids/g.txt', legend = {p = 'void-seed'}}\n"}});
    const std::string output =
        run(server.cli("play") + Words{"--map", "w"},
            "e\npick up void\nthrow void seed at 9e\nthrow void seed at 1s2e\nse\ne\n")
            .output;
    EXPECT_THAT(output, HasSubstr("or at another cell within 4"));
    EXPECT_THAT(output, HasSubstr("You have no clear throw to there"));
    EXPECT_THAT(output, HasSubstr("You fell into the Void."));
}

TEST(DesignborneOverTcp, ABotsMatchInTheForestAndInTheDeepVerifies) {
    for (const char* map : {"the-forest-watcher", "the-deep"}) {
        Host server;
        LiveClient bot(server.address(), join_as({.role = "abstracted-one", .map = map, .seed = 1}),
                       bots::make_careful_bot);
        for (std::size_t frames = 200; !bot.match().over(); frames += 200) {
            ASSERT_LT(frames, 8000U) << map;
            ASSERT_TRUE(pump_until(
                {&bot}, [&] { return bot.match().over() || bot.history.size() > frames; }));
        }
        server.stop(SIGTERM);
        const std::filesystem::path file =
            *std::filesystem::directory_iterator(server.data() + "/replays");
        const Finished done = run({program("hollowgate-server"), "verify", file});
        EXPECT_EQ(done.status, 0) << done.errors;
        EXPECT_THAT(done.output, HasSubstr(bot.match().verdict()));
    }
}

TEST(DesignborneGenerate, PrintsALevelOfTheDeepThatItsSeedDecides) {
    const auto level = [](const char* seed, const char* number) {
        return run({program("hollowgate-server"), "generate", "designborne", "--seed", seed,
                    "--level", number});
    };
    EXPECT_THAT(level("1", "3").output,
                ::testing::AllOf(HasSubstr("@"), HasSubstr("="), HasSubstr("S")));
    EXPECT_EQ(level("1", "3").output, level("1", "3").output);
    EXPECT_NE(level("1", "3").output, level("2", "3").output);
    EXPECT_THAT(level("1", "10").errors, HasSubstr("The level must be from 1 to 9."));
}

TEST(DesignborneConsole, SaysWhyItCannotJoin) {
    const Host server;
    const Finished console = run(server.cli("play") + Words{"--map", "nowhere"});
    EXPECT_EQ(console.status, 1);
    EXPECT_THAT(console.errors, HasSubstr("nowhere"));
}

}  // namespace
}  // namespace hollowgate::testing
