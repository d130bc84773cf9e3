// Fireballs, wounds, aim and recovery.
#include <gtest/gtest.h>

#include "server/modes/labyrinth/fireballs.hpp"
#include "tests/support/property.hpp"
#include "tests/unit/server/modes/labyrinth/arena.hpp"

namespace hollowgate::labyrinth {
namespace {

using namespace std::chrono_literals;
using motion::middle_of;

/// Guards that neither move nor hurt.
const Overrides statues{
    {"guard_patrol_speed", "0"}, {"guard_chase_speed", "0"}, {"guard_damage", "0"}};

/// Fires the first hunter's one shot to the east in `arena`, and returns it as it bursts.
Fireball one_shot(Arena& arena) {
    arena.tick(fire_east);
    while (arena.hunt.fireballs.front().burst == Burst::flying) arena.tick();
    return arena.hunt.fireballs.front();
}

/// The widest that 2,000 shots of `body`, which has `stats`, stray in `hunt`, in degrees.
double widest_stray(Hunt& hunt, const Body& body, const CombatStats& stats) {
    int widest = 0;
    for (int shot = 0; shot < 2000; ++shot)
        widest = std::max(widest, std::abs(stray(hunt, body, stats, Angle{}).signed_units()));
    return widest * 360.0 / Angle::turn;
}

TEST(Fireballs, FlyStraightAndExplodeOnTheFirstWallBoxOrBody) {
    for (const auto& [obstacle, x] :
         {std::pair{"|", 9 * 256}, {"X", 9 * 256}, {"G", (9 * 256) + 128 - 102}}) {
        Arena arena({std::string("C       ") + obstacle + " G ", "           T"}, statues);
        const Fireball burst = one_shot(arena);
        EXPECT_NEAR(burst.position.x, x, 1) << obstacle;
        EXPECT_EQ(burst.position.y, middle_of({1, 1}).y);
        EXPECT_EQ(burst.velocity, (Vec{205, 0})) << "24 cells a second";
        EXPECT_EQ(arena.guard().body.health(), obstacle[0] == 'G' ? 40 : 60);
        EXPECT_EQ(arena.hunt.guards.back().body.health(), 60);
    }
}

TEST(Fireballs, NeverTunnelThroughAWallOrACorner) {
    EXPECT_TRUE(testing::holds(
        [] {
            Overrides fast = statues;
            fast["hunter_fireball_speed"] = std::to_string(testing::any_from(2, 100));
            Arena arena({"C XG", "TXG ", "XG  "}, fast);
            for (int shot = 0; shot < 16; ++shot) {
                arena.play(400ms,
                           {.forward = 1,
                            .facing = Angle::of(shot % 2 == 0 ? 8192 : testing::any_from(0, 16384)),
                            .fire = true});
            }
            for (const Guard& guard : arena.hunt.guards)
                RC_ASSERT(guard.body.wounded_at == Ticks{});
        },
        60));
}

TEST(Fireballs, PassThroughAlliesButHurtRivals) {
    for (const auto& [teams, health] : {std::pair{"coop", 100}, {"versus", 80}}) {
        Arena arena({"C  C    T"}, {{"teams", teams}});
        one_shot(arena);
        EXPECT_EQ(arena.hunter(2).body.health(), health);
        EXPECT_EQ(arena.hunter(1).body.health(), 100);
    }
    Arena guards({"C  G  G T"}, {{"guard_chase_speed", "0"}});
    guards.play(1500ms);
    EXPECT_EQ(guards.guard(0).body.health(), 60);
    EXPECT_EQ(guards.hunter().body.health(), 60);
    EXPECT_NEAR(guards.hunter().hit_from.signed_units(), 0, Angle::degrees(3).units)
        << "from the east";
}

TEST(Fireballs, LeaveAHunterEveryThirtyFiveHundredthsOfASecond) {
    Arena arena({"C    T"});
    arena.play(35s, fire_east);
    EXPECT_EQ(arena.hunt.shots, 100);
}

TEST(Health, IsLostWhenHitAndThreeHitsFellAGuard) {
    Arena arena({"C   G   T"}, statues);
    arena.play(1s, fire_east);
    EXPECT_EQ(arena.guard().activity, Activity::dead);
    EXPECT_EQ(arena.hunter().felled, 1);
    arena.play(20s, walk_east);
    EXPECT_EQ(arena.guard().body.health(), 0) << "the dead do not recover";
    EXPECT_EQ(motion::cell_of(arena.hunter().body.position), (Cell{8, 1})) << "nor block";
}

TEST(Health, IsRegainedAfterATimeWithoutAWound) {
    Arena arena({"C T|G"});
    wound(arena.hunter().body, 50, arena.hunt.tick);
    wound(arena.guard().body, 50, arena.hunt.tick);
    arena.play(5s);
    EXPECT_EQ(arena.hunter().body.health(), 50);
    arena.play(3s);
    EXPECT_EQ(arena.hunter().body.health(), 74);
    EXPECT_EQ(arena.guard().body.health(), 10);
    arena.play(10s);
    EXPECT_EQ(arena.hunter().body.health(), 100);
    EXPECT_EQ(arena.guard().body.health(), 50);
}

TEST(Health, StartingValuesAndTheRecoveryTimeAreSettings) {
    Arena arena({"C T|G"},
                {{"hunter_health", "7"}, {"guard_health", "300"}, {"recovery_delay", "0.5"}});
    EXPECT_EQ(arena.hunter().body.health(), 7);
    EXPECT_EQ(arena.guard().body.health(), 300);
    wound(arena.hunter().body, 6, arena.hunt.tick);
    arena.play(1s);
    EXPECT_EQ(arena.hunter().body.health(), 5);
}

TEST(Health, IsRegainedFromABoxWhichReturnsAfterThirtySeconds) {
    Arena arena({"TC H"}, {{"hunter_recovery", "0"}});
    arena.play(1s, walk_east);
    EXPECT_EQ(arena.hunt.health_boxes_back_at[0], Ticks{}) << "a whole hunter leaves it lying";
    wound(arena.hunter().body, 90, arena.hunt.tick);
    arena.play(30s);
    EXPECT_EQ(arena.hunter().body.health(), 50);
    arena.tick();
    EXPECT_EQ(arena.hunter().body.health(), 90);
}

TEST(Aim, WorsensAsHealthFallsForGuardsAndHuntersEachByItsOwnCoefficient) {
    Arena arena({"C T|G"});
    EXPECT_EQ(widest_stray(arena.hunt, arena.hunter().body, arena.hunt.rules.hunter), 0);
    EXPECT_NEAR(widest_stray(arena.hunt, arena.guard().body, arena.hunt.rules.guard), 2, 0.4);
    wound(arena.hunter().body, 50, {});
    wound(arena.guard().body, 30, {});
    EXPECT_NEAR(widest_stray(arena.hunt, arena.hunter().body, arena.hunt.rules.hunter), 3, 0.2);
    EXPECT_NEAR(widest_stray(arena.hunt, arena.guard().body, arena.hunt.rules.guard), 12, 0.4);
}

}  // namespace
}  // namespace hollowgate::labyrinth
