// What stands between hunters and a win: hearths, gates that plates hold, and the chest itself. And
// what a hunter is told of their safety and their fall.
#include <gmock/gmock.h>

#include "server/modes/labyrinth/card.hpp"
#include "server/modes/labyrinth/generator.hpp"
#include "server/modes/labyrinth/hearths.hpp"
#include "server/modes/labyrinth/treasure.hpp"
#include "tests/unit/server/modes/labyrinth/slow_link.hpp"

namespace hollowgate::labyrinth {
namespace {

using namespace std::chrono_literals;

/// The whole state of `arena`.
pb::labyrinth::State whole_state(const Arena& arena) {
    pb::labyrinth::State state;
    describe_hunt(arena.hunt, state);
    return state;
}

/// The first thing that `check` says of the maze `text`, which must be refused.
std::string first_fault_in(const std::string& text) {
    MapReport report;
    EXPECT_FALSE(try_text_maze(text, report));
    return report.diagnostics.errors().at(0).message;
}

TEST(Hearth, SealsTheTreasureUntilAHunterHasStoodAtItAndThenGivesMana) {
    Arena arena(furnished({"FCT"}));
    arena.wait(11900ms);
    EXPECT_EQ(hearths_left(arena.hunt), 1);
    EXPECT_EQ(arena.hunter().taking, Ticks{});
    arena.wait(100ms);
    EXPECT_EQ(hearths_left(arena.hunt), 0);
    EXPECT_EQ(arena.hunter().mana, 4);
    arena.wait(3s);
    EXPECT_TRUE(is_over(arena.hunt));
}

TEST(Hearth, DoesNotGoOutUnderAHunterWhoCastsButDoesUnderTheirFriend) {
    Arena alone(furnished({"FC    T"}));
    alone.play(5s, fire_east);
    EXPECT_EQ(alone.hunt.things[0].progress, Ticks{});
    Arena pair(furnished({"FCC   T"}));
    pair.play(5s, fire_east);
    EXPECT_EQ(pair.hunt.things[0].progress, 5s);
}

TEST(Hearth, DoesNotGoOutUnderAHunterWhoIsBeingWounded) {
    Overrides quick = rooted;
    quick.insert({{"guard_reload", "0.5"}, {"guard_damage", "1"}, {"guard_aim_base", "0"}});
    Arena arena(furnished({"WC   G T"}), quick);
    arena.wait(10s);
    EXPECT_LT(arena.hunt.things[0].progress, 1s);
}

TEST(Hearth, IsKeptByAGuardAtItAndRekindledAtHalfTheSpeedOnceTheHuntersHaveGone) {
    Overrides harmless = rooted;
    harmless.emplace("guard_reload", "60");
    harmless.emplace("guard_wind_up", "10");
    Arena arena(furnished({"GWC       T"}), harmless);
    arena.hunt.things[0].progress = 4s;
    arena.wait(2s);
    EXPECT_EQ(arena.hunt.things[0].progress, 4s);
    arena.hunter().body.position = motion::middle_of({8, 1});
    arena.wait(2s);
    EXPECT_EQ(arena.hunt.things[0].progress, 3s);
}

TEST(Hearth, CallsGuardsFromOutOfSightAndRaisesThemIfTheyAreDead) {
    Arena arena(furnished({"FC       ", "-------+ ", "T G  G   "}),
                {{"guard_patrol_speed", "0"}, {"guard_damage", "0"}});
    arena.guard(1).body.life = 0;
    arena.wait(8s);
    EXPECT_EQ(arena.guard(0).activity, Activity::attack);
    EXPECT_EQ(arena.guard(1).activity, Activity::attack);
}

TEST(Hearth, ThatCannotBeReachedIsAnError) {
    EXPECT_THAT(first_fault_in("F = hearth\n" + walled({"C T|F"})),
                ::testing::HasSubstr("no hunter can reach this hearth"));
}

TEST(Hearth, AndTheCastellanComeIntoAGeneratedMazeWhenAskedFor) {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const std::int32_t side = seed == 1 ? least_generated_side : 60;
        const Maze maze = read_text_maze(generate_furnished_maze(
            side, side, seed, {.tier = 3, .hearths = 2, .castellan = true}));
        if (seed == 1) continue;
        EXPECT_EQ(maze.hearths.size(), 2U) << seed;
        EXPECT_EQ(seals_left(begin_hunt(maze, rules_of(settings_with({})), 1)), 1) << seed;
    }
}

TEST(StarPlate, HoldsItsGateForLongEnoughToRunThereAndTheGateThenStaysOpen) {
    for (const char* speed : {"1", "5", "20"}) {
        Arena arena(furnished({"Cp            P  T"}),
                    {{"hunter_speed", speed}, {"take_time", "600"}});
        arena.play(20s, walk_east);
        EXPECT_EQ(state_of(arena.hunt, 1), ThingState::spent) << speed;
        EXPECT_GT(motion::cell_of(arena.hunter().body.position).x, 15) << speed;
    }
}

TEST(StarPlate, LetsItsGateShutOnOneWhoDawdlesUnlessAFriendStandsOnIt) {
    Arena arena(furnished({"Cp  C         P  T"}));
    arena.play(600ms, walk_east);
    EXPECT_EQ(state_of(arena.hunt, 1), ThingState::warning);
    arena.wait(6s);
    arena.play(4s, walk_east);
    EXPECT_EQ(motion::cell_of(arena.hunter().body.position).x, 14);
    arena.hunter(2).body.position = motion::middle_of({2, 1});
    arena.wait(20s);
    EXPECT_FALSE(arena.hunt.terrain().solid({15, 1}));
}

TEST(StarPlate, AndItsGateArePredictedWithoutACorrection) {
    Arena arena(furnished({"Cp        P     T"}));
    SlowLink link(arena, 150ms);
    link.hold(2800ms, walk_east);
    EXPECT_GT(motion::cell_of(link.own.position()).x, 12);
    EXPECT_EQ(link.worst_correction, 0);
}

TEST(StarPlate, WithALockedDoorBeforeItsGateIsAnError) {
    EXPECT_THAT(first_fault_in("p = star-plate\nP = star-gate\nk = brass-key\nK = brass-door\n" +
                               walled({"Ck p K P T"})),
                ::testing::HasSubstr("no way from this plate"));
}

TEST(Chest, StopsAHunterBeforeItWhichIsPredicted) {
    Arena arena({"        ", "C    T  ", "        "}, {{"take_time", "600"}});
    SlowLink link(arena, 150ms);
    link.hold(3s, walk_east);
    EXPECT_NEAR(motion::middle_of({6, 2}).x - arena.hunter().body.position.x,
                2 * motion::body_radius, 2);
    EXPECT_GT(arena.hunter().taking, Ticks{});
    EXPECT_EQ(link.worst_correction, 0);
}

TEST(Chest, NeverShutsAWay) {
    EXPECT_TRUE(maze_from({"C T G"}).terrain.chests.empty());
    EXPECT_TRUE(maze_from({"C TT G", "  TT  "}).terrain.chests.empty());
    EXPECT_TRUE(furnished({"C TD G"}).terrain.chests.empty());
    EXPECT_EQ(maze_from({"C   T"}).terrain.chests.size(), 1U);
    EXPECT_EQ(maze_from({"C T G", "     "}).terrain.chests.size(), 1U);
}

TEST(Safety, IsToldWithTheTickAtWhichItEnds) {
    Arena arena({"C   T"}, {{"safe_time", "10"}});
    arena.wait(9s);
    EXPECT_EQ(whole_state(arena).hunters(0).safe_until(), 300);
    arena.wait(1s);
    EXPECT_EQ(whole_state(arena).hunters(0).safe_until(), 0);
}

TEST(Fall, IsToldWithItsCauseInTheHuntersRowAndTheVerdict) {
    const std::vector<std::tuple<std::string, motion::Input, std::string>> falls{
        {"C  G  ", {}, "Felled by a guard's fireball."},
        {"C  h  ", {}, "Felled by a hound's bite."},
        {"C  E  ", {}, "Felled by a sentinel's beam."},
        {"C  L  ", {}, "Felled by the Castellan's fireball."},
        {"C O   ", fire_east, "Blown up by a powder keg."},
        {"C^X   ", walk_east, "Burnt on a fire trap."},
        {"C ~   ", walk_east, "Swallowed by the Void."}};
    for (const auto& [row, input, cause] : falls) {
        Arena arena(furnished({row, " +----", "     T"}), {{"hunter_health", "10"}});
        arena.play(8s, input);
        EXPECT_EQ(whole_state(arena).hunters(0).cause(), cause);
        EXPECT_EQ(outcome_of(arena.hunt).value().verdict,
                  "The last hunter fell after 0:08. " + cause);
    }
}

TEST(MazeCard, TakesItsTitleFromAFirstLineThatSpellsTheFilesNameAndFromNoOtherComment) {
    const testing::MemoryFolder folder;
    const auto heading = [&](const char* text) {
        return heading_of({"3-the-mill.txt", text, folder, folder});
    };
    EXPECT_EQ(heading("# The Mill: wheels, and a race.\n+").title, "The Mill");
    EXPECT_EQ(heading("# The Mill: wheels, and a race.\n+").about, "Wheels, and a race.");
    EXPECT_EQ(heading("# The Mill:").about, "");
    EXPECT_EQ(heading("# Author: Ada, 12 Mill Lane\n+").about, "");
}

TEST(MazeCard, SketchesThePlanButNoSecret) {
    const MapCard card = card_of(furnished({"C%G^T"}), {});
    EXPECT_EQ(card.size, "7 by 3");
    const std::vector<Ink> row{Ink::wall,  Ink::start,  Ink::wall,
                               Ink::enemy, Ink::hazard, Ink::goal};
    for (std::size_t x = 0; x < row.size(); ++x)
        EXPECT_EQ(static_cast<Ink>(card.sketch.cells.at(7 + x)), row[x]) << x;
    EXPECT_FALSE(card.second_role);
    EXPECT_TRUE(card_of(furnished({"C T"}, "warden = 60\n"), {}).second_role);
}

}  // namespace
}  // namespace hollowgate::labyrinth
