// Each kind of guard's tell, and its counter.
#include <gtest/gtest.h>

#include "server/modes/labyrinth/harm.hpp"
#include "server/modes/labyrinth/treasure.hpp"
#include "tests/unit/server/modes/labyrinth/arena.hpp"

namespace hollowgate::labyrinth {
namespace {

using namespace std::chrono_literals;

/// Plays `arena` until its guard at `index` winds up, and says whether it came to within 10 s.
bool until_it_winds_up(Arena& arena, std::size_t index = 0) {
    const Ticks end = arena.hunt.tick + 10s;
    while (arena.guard(index).wound_up == Ticks{} && arena.hunt.tick < end) arena.tick();
    return arena.guard(index).wound_up > Ticks{};
}

/// Fells the guard at `index` of `arena`.
void fell(Arena& arena, std::size_t index) {
    strike(arena.hunt, {.guard = &arena.guard(index)}, {100'000, {}, 0, Seat::none});
}

TEST(Hound, OutrunsAHunterAndBitesUnlessTheyBackAwayAsItCrouches) {
    for (const bool backs_away : {false, true}) {
        Arena arena(furnished({"T     C            h"}));
        arena.tick();
        EXPECT_GT(-arena.guard().body.velocity.x, arena.hunt.rules.hunter_speed);
        ASSERT_TRUE(until_it_winds_up(arena));
        arena.play(450ms, {.forward = backs_away ? -1 : 0});
        EXPECT_EQ(arena.hunter().body.health(), backs_away ? 100 : 88);
        EXPECT_EQ(arena.hunt.shots, 0);
    }
}

TEST(Hound, FollowsTheScentRoundACorner) {
    Arena arena(furnished({"C          h", " +----------", "           T"}));
    arena.tick();
    arena.hunter().body.position = motion::middle_of({1, 3});
    arena.play(4s);
    EXPECT_LT(arena.hunter().body.health(), 100);
}

TEST(ShieldBearer, StopsFireballsFromTheFrontButTurnsTooSlowlyForOneWhoCirclesIt) {
    Overrides rules = rooted;
    rules["guard_damage"] = "0";
    Arena arena(
        furnished({"       ", "       ", "       ", " C S   ", "       ", "       ", "      T"}),
        rules);
    arena.guard().body.facing = Angle::degrees(180);
    arena.play(3s, fire_east);
    EXPECT_EQ(arena.guard().body.health(), 78);
    for (int tick = 0; tick < 90; ++tick)
        arena.tick({.strafe = 1,
                    .facing = angle_of(arena.guard().body.position - arena.hunter().body.position),
                    .fire = true});
    EXPECT_FALSE(arena.guard().body.alive());
}

TEST(Sentinel, NeverMovesAndItsBeamKeepsToTheLineThatItShowed) {
    for (const bool steps_aside : {false, true}) {
        Arena arena(furnished({"C            E", "              ", "T             "}));
        ASSERT_TRUE(until_it_winds_up(arena));
        arena.play(500ms);
        EXPECT_EQ(arena.hunt.shots, 0);
        arena.play(700ms, {.strafe = steps_aside ? 1 : 0});
        EXPECT_EQ(arena.hunt.shots, 1);
        EXPECT_EQ(arena.hunter().body.health(), steps_aside ? 100 : 60);
        EXPECT_EQ(arena.guard().body.position, motion::middle_of({14, 1}));
    }
}

TEST(Sentinel, FallsToItsOwnBeamInAMirror) {
    Arena arena(furnished({"Cr        E", "T          "}));
    arena.play(200ms, walk_east);
    arena.tick({.fire = true, .spell = 3});
    arena.play(2s);
    EXPECT_FALSE(arena.guard().body.alive());
    EXPECT_EQ(arena.hunter().body.health(), 100);
}

TEST(Herald, RunsForTheOthersAndItsHornBringsThemUnlessItIsStopped) {
    for (const bool stopped : {false, true}) {
        Arena arena(furnished({"C      N    ", "----------+ ", "G          T"}),
                    {{"guard_patrol_speed", "0"}, {"guard_damage", "0"}});
        ASSERT_TRUE(until_it_winds_up(arena));
        arena.play(2s);
        EXPECT_EQ(motion::cell_of(arena.guard().body.position).y, 3);
        EXPECT_EQ(arena.guard(1).activity, Activity::patrol);
        if (stopped) fell(arena, 0);
        arena.play(8s);
        EXPECT_EQ(arena.guard(1).activity, stopped ? Activity::patrol : Activity::attack);
    }
}

TEST(BoneCaller, RaisesTheFallenUnlessAWoundBreaksItsSpell) {
    for (const bool wounded : {false, true}) {
        Arena arena(furnished({"CT|B    G"}), rooted);
        fell(arena, 1);
        arena.play(1s);
        if (wounded) wound(arena.guard().body, 1, arena.hunt.tick);
        arena.play(700ms);
        EXPECT_EQ(arena.guard(1).body.health(), wounded ? 0 : 60);
    }
}

TEST(BoneCaller, RaisesAGuardThreeTimesAtMost) {
    Arena arena(furnished({"C      ", "-----+ ", "T G B  "}), rooted);
    for (int fall = 1; fall <= 4; ++fall) {
        strike(arena.hunt, {.guard = &arena.guard()}, {.damage = 60});
        arena.wait(5s);
        EXPECT_EQ(arena.guard().body.alive(), fall < 4) << fall;
    }
}

TEST(BoneCaller, CannotRaiseWhatTheVoidTook) {
    Arena arena(furnished({"CT|B   ~G"}), rooted);
    arena.guard(1).body.position = motion::middle_of({8, 1});
    arena.play(5s);
    EXPECT_FALSE(arena.guard(1).body.alive());
}

TEST(Castellan, MakesItsMovesInTurnAndSealsTheTreasure) {
    Arena arena(furnished({"CT        L"}), {{"guard_damage", "0"}});
    std::vector<int> volleys;
    while (volleys.size() < 4) {
        const std::int32_t before = arena.hunt.shots;
        arena.tick();
        if (arena.hunt.shots > before) volleys.push_back(arena.hunt.shots - before);
    }
    EXPECT_EQ(volleys, (std::vector{5, 1, 4, 5}));
    EXPECT_FALSE(outcome_of(arena.hunt));
    fell(arena, 0);
    arena.play(4s);
    EXPECT_TRUE(outcome_of(arena.hunt));
}

TEST(GuardKinds, FollowTheSettings) {
    Arena arena(furnished({"CT|hL"}), {{"guard_health", "10"}});
    EXPECT_EQ(arena.guard(0).body.health(), 5);
    EXPECT_EQ(arena.guard(1).body.health(), 200);
}

}  // namespace
}  // namespace hollowgate::labyrinth
