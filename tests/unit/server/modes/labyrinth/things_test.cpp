// Doors, keys, levers, finds, kegs, pits and traps: their rules, their prediction and their saves.
#include "server/modes/labyrinth/things.hpp"

#include <gtest/gtest.h>

#include "server/modes/labyrinth/saving.hpp"
#include "server/modes/labyrinth/treasure.hpp"
#include "tests/unit/server/modes/labyrinth/slow_link.hpp"

namespace hollowgate::labyrinth {
namespace {

using namespace std::chrono_literals;

constexpr motion::Input walk_west{.forward = -1};  ///< A hunter's input.

/// The column of the hunter at `seat` of `arena`.
std::int32_t column_in(Arena& arena, int seat = 1) {
    return motion::cell_of(arena.hunter(seat).body.position).x;
}

TEST(Door, HidesAndHoldsGuardsUntilAHunterWalksUp) {
    Arena arena(furnished({"C    D G  T"}), {{"guard_damage", "0"}});
    SlowLink link(arena, 0ms);
    link.hold(20s, {});
    EXPECT_EQ(arena.guard().activity, Activity::patrol);
    EXPECT_GT(arena.guard().body.position.x, 7 * motion::cell_size);
    EXPECT_TRUE(link.shown.guards().empty());
    link.hold(800ms, walk_east);
    EXPECT_EQ(arena.guard().activity, Activity::attack);
    EXPECT_EQ(link.shown.guards_size(), 1);
}

TEST(Door, DoesNotOpenThroughAWall) {
    Arena arena(furnished({"C    ", "---+ ", "T D  "}));
    arena.play(1s, walk_east);
    EXPECT_EQ(state_of(arena.hunt, 0), ThingState::idle);
}

TEST(Key, OpensItsDoorForAPartyButAmongRivalsOnlyForThoseWhoFetchedOne) {
    for (const bool versus : {false, true}) {
        Arena arena(furnished({"k C  CK  T"}), {{"teams", versus ? "versus" : "coop"}});
        arena.play(1s, walk_east);
        EXPECT_EQ(column_in(arena), 6);
        arena.play(2s, walk_west);
        arena.hunter(2).inputs.waiting = {{.number = 1}};
        arena.tick();
        EXPECT_EQ(state_of(arena.hunt, 0), versus ? ThingState::idle : ThingState::spent)
            << "the key";
        EXPECT_EQ(state_of(arena.hunt, 1), versus ? ThingState::idle : ThingState::spent)
            << "the door";
        arena.play(2s, walk_east);
        EXPECT_EQ(column_in(arena), 9) << "before the chest";
    }
}

TEST(Lever, OpensAllItsGatesFromAfar) {
    Arena arena(furnished({"u C    U U T"}));
    arena.play(2s, walk_east);
    EXPECT_EQ(column_in(arena), 7);
    arena.play(2s, walk_west);
    EXPECT_FALSE(arena.hunt.terrain().solid({8, 1}) || arena.hunt.terrain().solid({10, 1}));
}

TEST(SecretWall, OpensOnlyWhenWalkedIntoAndCountsInTheVerdict) {
    Arena arena(
        read_text_maze("% = secret-wall\npar = 60\n" + walled({"C    T", "-%--%-", "      "})));
    arena.play(200ms, walk_east);
    EXPECT_EQ(secrets_of(arena.hunt), std::pair(0, 2));
    arena.play(200ms, {.strafe = 1});
    arena.play(200ms, {.strafe = -1});
    arena.play(5400ms, walk_east);
    EXPECT_EQ(outcome_of(arena.hunt).value().verdict,
              "The treasure was taken after 0:06. Par beaten: 1:00. Secrets: 1 of 2.");
}

TEST(Supplies, GoToTheWholePartyOnceOrToTheFirstRival) {
    for (const bool versus : {false, true}) {
        Arena arena(furnished({"C*v    CT"}), {{"teams", versus ? "versus" : "coop"}});
        arena.play(1s, walk_east);
        arena.play(1s, walk_west);
        EXPECT_EQ(std::pair(arena.hunter().mana, arena.hunter().vials), std::pair(4, 1));
        EXPECT_EQ(arena.hunter(2).mana, versus ? 0 : 4);
    }
}

TEST(Keg, BlowsUpWhenShotAndHurtsAndThrowsEveryoneNearAndLightsTheNext) {
    Arena arena(furnished({"C O O  ", "    G  ", "T------", "   G   "}),
                {{"guard_patrol_speed", "0"},
                 {"guard_chase_speed", "0"},
                 {"guard_wind_up", "9"},
                 {"guard_health", "200"}});
    arena.hunter().body.position.x += 100;
    const Vec stood = arena.guard().body.position;
    arena.tick(fire_east);
    arena.play(1s);
    EXPECT_FALSE(arena.hunt.terrain().solid({3, 1}) || arena.hunt.terrain().solid({5, 1}));
    EXPECT_EQ(arena.hunter().body.health(), 60);
    EXPECT_EQ(arena.hunter().body.position.x, motion::cell_size + motion::body_radius);
    EXPECT_EQ(arena.guard().body.health(), 200 - (2 * 40));
    EXPECT_GT(arena.guard().body.position.x, stood.x + motion::cell_size);
    EXPECT_EQ(arena.guard(1).body.health(), 200) << "a wall shelters it";
}

TEST(Pit, SwallowsAGuardThatABlastThrowsInAndAHunterWhoWalksIn) {
    Arena arena(furnished({"C      OG ~", "          T"}), rooted);
    arena.tick(fire_east);
    arena.play(1s);
    EXPECT_FALSE(arena.guard().body.alive());
    EXPECT_EQ(arena.hunter().felled, 1);
    arena.play(3s, walk_east);
    EXPECT_FALSE(arena.hunter().body.alive());
}

TEST(Pit, StopsNoSightOrShotAndNoGuardWalksIn) {
    Arena arena(furnished({"CT  ~~    h G", "    ~~       "}),
                {{"guard_standoff", "1"}, {"hunter_health", "5000"}, {"take_time", "600"}});
    arena.play(30s);
    EXPECT_TRUE(arena.guard(0).body.alive() && arena.guard(1).body.alive());
    EXPECT_LT(arena.hunter().body.health(), 5000);
}

TEST(FireTrap, GlowsBeforeItBurnsAndThenRests) {
    Arena arena(furnished({"C^   T"}), {{"hunter_health", "1000"}});
    arena.play(200ms, walk_east);
    arena.play(300ms);
    EXPECT_EQ(state_of(arena.hunt, 0), ThingState::warning);
    EXPECT_EQ(arena.hunter().body.health(), 1000);
    arena.play(1200ms);
    EXPECT_EQ(arena.hunter().body.health(), 900);
    arena.play(1800ms);
    EXPECT_EQ(arena.hunter().body.health(), 900);
}

TEST(Plate, LightsTheTrapsNearItUnderAPursuer) {
    Arena arena(furnished({"TC_ ::::: G       :"}), {{"guard_damage", "0"}});
    arena.play(600ms);
    EXPECT_EQ(state_of(arena.hunt, 1), ThingState::idle);
    arena.play(200ms, walk_east);
    arena.play(2s);
    EXPECT_EQ(arena.hunter().felled, 1);
    EXPECT_EQ(arena.hunt.things.back().since, Ticks{}) << "it is too far from the plate";
}

TEST(Things, DoorsAndSecretWallsArePredictedWithoutACorrection) {
    Arena arena(
        furnished({"C  D  k      K  %   |T", " -------------------+ ", "                      "}));
    SlowLink link(arena, 150ms);
    link.hold(6s, walk_east);
    EXPECT_EQ(column_in(arena), 20);
    EXPECT_EQ(link.worst_correction, 0);
}

TEST(Things, APushAndASlowingNeedOneCorrectionEachAndArePredictedFromThenOn) {
    Arena arena(furnished({"C" + std::string(60, ' ') + "T"}));
    SlowLink link(arena, 150ms);
    const auto corrections_in = [&](int frames) {
        int corrections = 0;
        for (; frames > 0; --frames) {
            link.worst_correction = 0;
            link.draw(walk_east);
            corrections += link.worst_correction > 0 ? 1 : 0;
        }
        return corrections;
    };
    EXPECT_EQ(corrections_in(60), 0);
    arena.hunter().body.push = {-150, 0};
    EXPECT_EQ(corrections_in(60), 1);
    arena.hunter().slowed_until = arena.hunt.tick + 1s;
    EXPECT_EQ(corrections_in(120), 1);
}

TEST(Things, AndEveryKindOfGuardAndSpellGoOnExactlyFromASave) {
    const Maze maze = furnished({"Cflr*kD  O G ~ h    N ", "C _:^u%  O   ~  S B G ",
                                 "-K-U--+   v    E   L  ", "     T|  G   h     O  "});
    const auto mash = [](Hunt& hunt, Random& luck, int ticks) {
        while (ticks-- > 0) {
            for (auto& [seat, hunter] : hunt.hunters) {
                hunter.mana = std::max(hunter.mana, 2);
                hunter.inputs.waiting = {{.number = hunt.tick.count() + 1,
                                          .forward = 1,
                                          .strafe = luck.between(-1, 1),
                                          .facing = Angle::of(luck.between(-9000, 9000)),
                                          .fire = luck.chance(30),
                                          .aimed_at = hunt.tick - Ticks(3),
                                          .spell = luck.below(4)}};
            }
            play_tick(hunt);
        }
    };
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        Arena arena(maze,
                    {{"teams", seed % 2 == 0 ? "versus" : "coop"},
                     {"guards", seed % 3 == 0 ? "tactical" : "classic"},
                     {"hunter_health", "900"}},
                    seed);
        Random luck(seed);
        mash(arena.hunt, luck, static_cast<int>(seed) * 7);
        Hunt restored =
            restore_hunt(arena.maze, arena.hunt.rules, seed, save_hunt(arena.hunt)).value();
        Random same_luck = luck;
        mash(arena.hunt, luck, 300);
        mash(restored, same_luck, 300);
        ASSERT_EQ(save_hunt(restored), save_hunt(arena.hunt)) << seed;
        EXPECT_TRUE(arena.hunt.own_terrain) << seed;
    }
}

}  // namespace
}  // namespace hollowgate::labyrinth
