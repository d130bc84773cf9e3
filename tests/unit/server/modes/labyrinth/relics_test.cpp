// What each of the relics' effects does in a maze.
#include <gtest/gtest.h>

#include "server/game/relic_effects.hpp"
#include "server/modes/labyrinth/saving.hpp"
#include "tests/unit/server/modes/labyrinth/arena.hpp"

namespace hollowgate::labyrinth {
namespace {

using namespace std::chrono_literals;

/// An arena whose guards stand still and aim true, and whose first hunter has relics.
struct RelicArena : Arena {
    /// One inside `rows`, where that hunter has `effects`.
    RelicArena(const std::vector<std::string>& rows, Belongings effects)
        : Arena(furnished(rows), {{"guard_patrol_speed", "0"},
                                  {"guard_chase_speed", "0"},
                                  {"guard_aim_base", "0"},
                                  {"hunter_aim_coefficient", "0"}}) {
        hunt.carry.seats[Seat{1}] = std::move(effects);
    }

    /// Throws one fireball east, and waits for it to land.
    void shoot() {
        tick(fire_east);
        wait(300ms);
    }
};

TEST(Relics, DamageFuryAndAmbushAddUp) {
    RelicArena arena({"C  L T"},
                     {maze_effect::damage(50), maze_effect::fury(100), maze_effect::ambush(200)});
    const auto dealt = [&] {
        const std::int32_t before = arena.guard().body.health();
        arena.hunter().body.reload_left = {};
        arena.shoot();
        return before - arena.guard().body.health();
    };
    EXPECT_EQ(dealt(), 30);
    arena.guard().frozen_until = 100s;
    EXPECT_EQ(dealt(), 70);
    arena.hunt.fireballs.clear();
    arena.hunter().body.life = 49 * life_per_point;
    EXPECT_EQ(dealt(), 90);
}

TEST(Relics, ArmourChangesWoundsButNotThePit) {
    for (const auto& [armour, left] : {std::pair{50, 90}, {-50, 70}}) {
        RelicArena arena({"C ~G T", "      "},
                         {maze_effect::armour(armour), maze_effect::wards(1)});
        arena.wait(1s);
        EXPECT_EQ(arena.hunter().body.health(), left);
        arena.play(500ms, walk_east);
        EXPECT_FALSE(arena.hunter().body.alive());
    }
}

TEST(Relics, FireproofLeavesAHunterUnhurtAndUnmovedByKegsAndTraps) {
    RelicArena arena({"C^O   ", "     T"}, {maze_effect::fireproof(1)});
    arena.hunter().body.position = motion::middle_of({2, 1});
    arena.shoot();
    arena.wait(4s);
    EXPECT_FALSE(arena.hunt.terrain().solid({3, 1}));
    EXPECT_EQ(arena.hunter().body.health(), 100);
    EXPECT_EQ(arena.hunter().body.position, motion::middle_of({2, 1}));
}

TEST(Relics, ShovePushesAGuardIntoAPitForWhichLeechAndSiphonPay) {
    RelicArena arena({"C  G~ ", "     T"},
                     {maze_effect::shove(100), maze_effect::leech(15), maze_effect::siphon(2)});
    wound(arena.hunter().body, 50, {});
    arena.shoot();
    EXPECT_FALSE(arena.guard().body.alive());
    EXPECT_EQ(arena.hunter().body.health(), 65);
    EXPECT_EQ(arena.hunter().mana, 2);
}

TEST(Relics, BurstChainsFromGuardToGuardAndCountsEachOnce) {
    RelicArena arena({"C  GGG G    G T"}, {maze_effect::damage(200), maze_effect::burst(60)});
    arena.shoot();
    EXPECT_EQ(arena.hunter().felled, 4);
    EXPECT_TRUE(arena.guard(4).body.alive());
}

TEST(Relics, ChillFreezesNearGuardsAtAWoundOnceInTenSeconds) {
    RelicArena arena({"C  G T"}, {maze_effect::chill(2000)});
    arena.wait(1s);
    const Ticks thaw = arena.guard().frozen_until;
    EXPECT_EQ(thaw, arena.hunter().body.wounded_at + 2s);
    arena.wait(5s);
    EXPECT_LT(arena.hunter().body.health(), 80);
    EXPECT_EQ(arena.guard().frozen_until, thaw);
}

TEST(Relics, AWardSavesAHunterOnceEvenAcrossASave) {
    RelicArena arena({"C  h T"}, {maze_effect::wards(1)});
    arena.hunter().body.life = 1;
    arena.guard().body.position = arena.hunter().body.position + Vec{200, 0};
    arena.wait(500ms);
    EXPECT_EQ(arena.hunter().body.health(), 34);
    EXPECT_GT(arena.hunter().warded_until, arena.hunt.tick);
    Hunt restored = restore_hunt(arena.maze, arena.hunt.rules, 1, save_hunt(arena.hunt)).value();
    restored.carry = arena.hunt.carry;
    for (int tick = 0; tick < 100; ++tick) play_tick(restored);
    EXPECT_FALSE(restored.hunters.at(Seat{1}).body.alive());
}

}  // namespace
}  // namespace hollowgate::labyrinth
