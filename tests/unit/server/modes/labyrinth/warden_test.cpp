// The Warden's match: its clock, its embers and its seat, and each of its orders.
#include <gmock/gmock.h>

#include "server/modes/labyrinth/harm.hpp"
#include "server/modes/labyrinth/saving.hpp"
#include "server/modes/labyrinth/treasure.hpp"
#include "tests/unit/server/modes/labyrinth/keep.hpp"
#include "tests/unit/server/modes/labyrinth/slow_link.hpp"

namespace hollowgate::labyrinth {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;

/// How many guards of `arena` stand.
std::ptrdiff_t standing_in(const Arena& arena) {
    return std::ranges::count_if(arena.hunt.guards,
                                 [](const Guard& guard) { return guard.body.alive(); });
}

TEST(Warden, WaitsForTheFirstHunterAndBeginsFiveSecondsLater) {
    const Maze maze = furnished(three_halls("     G"), "warden = 100\n");
    Hunt hunt = begin_hunt(maze, rules_of(settings_with({})), 1);
    seat_warden(hunt, warden_seat);
    const Vec post = hunt.guards[0].body.position;
    const auto wait = [&](Ticks time) {
        for (; time > Ticks{}; --time) play_tick(hunt);
    };
    wait(200s);
    EXPECT_FALSE(is_over(hunt));
    enter_maze(hunt, Seat{1});
    wait(2s);
    leave_maze(hunt.hunters.at(Seat{1}), Attendance::withdrawn);
    wait(20s);
    EXPECT_TRUE(awaits_hunters(hunt)) << "the only hunter left during the countdown";
    enter_maze(hunt, Seat{2});
    wait(4s);
    EXPECT_EQ(hunt.guards[0].body.position, post);
    wait(2s);
    EXPECT_NE(hunt.guards[0].body.position, post);
    EXPECT_EQ(deadline_of(hunt), hunt.tick + 99s);
}

TEST(Warden, WinsByOutlastingTheClock) {
    Keep keep(three_halls());
    keep.wait(99s);
    EXPECT_FALSE(is_over(keep.hunt));
    keep.wait(1s);
    const Outcome outcome = outcome_of(keep.hunt).value();
    EXPECT_EQ(outcome.verdict, "The Warden held out for 1:40, with 1 hearth still burning.");
    ASSERT_EQ(outcome.standings.size(), 2U);
    EXPECT_TRUE(outcome.standings[0].seat == warden_seat && outcome.standings[0].won);
    EXPECT_FALSE(outcome.standings[1].won);
}

TEST(Warden, WinsWhenEveryHunterGivesUpButNotWhenOneIsOnlyAway) {
    Keep keep(three_halls());
    leave_maze(keep.hunter(), Attendance::away);
    EXPECT_FALSE(is_over(keep.hunt));
    leave_maze(keep.hunter(), Attendance::withdrawn);
    EXPECT_EQ(outcome_of(keep.hunt).value().verdict, "The hunters gave up after 0:00.");
}

TEST(Warden, LosesToHuntersWhoPutOutEveryHearthAndTakeTheTreasureWhichSetsNoRecord) {
    Keep keep(three_halls());
    keep.put({29, 5});
    keep.wait(5s);
    EXPECT_FALSE(is_over(keep.hunt));
    const Ticks deadline = deadline_of(keep.hunt);
    keep.put({25, 5});
    keep.wait(35s);
    EXPECT_EQ(deadline_of(keep.hunt), deadline + 50s);
    keep.put({29, 5});
    keep.wait(3s);
    const Outcome outcome = outcome_of(keep.hunt).value();
    EXPECT_TRUE(outcome.standings[0].won && !outcome.standings[0].score);
    EXPECT_TRUE(outcome.standings[1].seat == warden_seat && !outcome.standings[1].won);
}

TEST(Warden, FacesHuntersWhoAlwaysReturnAtTheLastHearthThatTheyPutOut) {
    Keep keep(three_halls());
    keep.put({25, 5});
    keep.wait(35s);
    keep.put({3, 3});
    wound(keep.hunter().body, 100, keep.hunt.tick);
    keep.wait(9s);
    EXPECT_FALSE(is_over(keep.hunt) || keep.hunter().body.alive());
    keep.wait(1s);
    EXPECT_TRUE(keep.hunter().body.alive());
    EXPECT_EQ(motion::cell_of(keep.hunter().body.position), (Cell{25, 5}));
}

TEST(Warden, FacesAPartyWithClassicGuardsWhateverTheSettingsSay) {
    const Keep keep(three_halls(),
                    {{"teams", "heist"}, {"guards", "tactical"}, {"objective", "clear"}});
    const Rules& rules = keep.hunt.rules;
    EXPECT_FALSE(rules.versus || rules.in_rounds || rules.heist || rules.tactical ||
                 rules.must_clear);
}

TEST(Warden, WhoIsAbsentLeavesTheMazeToSpendWhatOverflowsAndFindsAStoreOnComing) {
    Keep keep(three_halls());
    keep.wait(40s);
    EXPECT_EQ(standing_in(keep), 0) << "nothing is spent for a Warden who is there";
    unseat_warden(keep.hunt, Attendance::away);
    keep.wait(40s);
    EXPECT_GT(standing_in(keep), 3);
    EXPECT_EQ(keep.told(Seat{1}).warden().seat(), 0);
    seat_warden(keep.hunt, Seat{7});
    EXPECT_GE(keep.embers(), store_of(keep.hunt) - 6);
    EXPECT_EQ(keep.told(Seat{7}).warden().seat(), 7);
}

TEST(Warden, WhoHasWithdrawnSharesNoWin) {
    Keep keep(three_halls());
    unseat_warden(keep.hunt, Attendance::withdrawn);
    keep.wait(100s);
    const Outcome outcome = outcome_of(keep.hunt).value();
    ASSERT_EQ(outcome.standings.size(), 1U);
    EXPECT_FALSE(outcome.standings[0].won);
}

TEST(Embers, ComeFasterWithTimeWithMoreHuntersAndOnHardAndFillAStoreThatGrows) {
    Keep keep(three_halls());
    const Ticks at_first = ember_time(keep.hunt);
    const std::int32_t first_store = store_of(keep.hunt);
    keep.embers() = 0;
    keep.wait(std::chrono::ceil<Time>(3 * at_first));
    EXPECT_EQ(keep.embers(), 3);
    keep.wait(90s);
    EXPECT_LT(ember_time(keep.hunt), at_first);
    EXPECT_GT(store_of(keep.hunt), first_store);
    EXPECT_EQ(keep.embers(), store_of(keep.hunt));

    EXPECT_LT(ember_time(Keep(three_halls("C")).hunt), at_first * 2 / 3);
    EXPECT_LT(ember_time(Keep(three_halls(), {{"difficulty", "hard"}}).hunt), at_first);
    EXPECT_GT(ember_time(Keep(three_halls(), {{"difficulty", "easy"}}).hunt), at_first);
}

TEST(Embers, AreEarnedByEachHunterWhoFalls) {
    Keep keep(three_halls());
    keep.embers() = 0;
    strike(keep.hunt, {.hunter = &keep.hunter()}, {.damage = 100});
    EXPECT_EQ(keep.embers(), 2);
    EXPECT_EQ(keep.told().warden().felled(), 1);
}

TEST(Raising, CostsEmbersAndBringsASquadAfterThreeSecondsThatKeepsWatch) {
    Keep keep(three_halls());
    keep.embers() = 7;
    EXPECT_EQ(keep.order(Verb::RAISE, {12, 5}), "");
    EXPECT_EQ(keep.embers(), 2);
    EXPECT_EQ(keep.order(Verb::RAISE, {14, 5}), "That takes 5 embers.");
    keep.wait(2900ms);
    EXPECT_EQ(standing_in(keep), 0);
    keep.wait(10s);
    ASSERT_EQ(standing_in(keep), 3);
    for (const Guard& guard : keep.hunt.guards) {
        EXPECT_EQ(guard.activity, Activity::watch);
        EXPECT_TRUE(within(guard.body.position, motion::middle_of({12, 5}), 400));
    }
}

TEST(Raising, FailsInAHuntersSightAndReturnsHalfItsPrice) {
    Keep keep(three_halls());
    keep.embers() = 5;
    ASSERT_EQ(keep.order(Verb::RAISE, {12, 5}), "");
    keep.put({2, 5});
    keep.tick();
    EXPECT_EQ(keep.embers(), 2);
    EXPECT_EQ(keep.told().noises(0).sort(), pb::labyrinth::Noise::CRUMBLE);
    keep.wait(5s);
    EXPECT_EQ(standing_in(keep), 0);
}

TEST(Raising, IsRefusedOffTheFloorOnAThingAndNearOrInSightOfARefuge) {
    Keep keep(three_halls());
    const std::string before = save_hunt(keep.hunt);
    EXPECT_THAT(keep.order(Verb::RAISE, {12, 4}), HasSubstr("not open floor"));
    EXPECT_THAT(keep.order(Verb::RAISE, {INT32_MAX, INT32_MIN}), HasSubstr("not open floor"));
    EXPECT_THAT(keep.order(Verb::RAISE, {20, 3}), HasSubstr("there already"));
    EXPECT_THAT(keep.order(Verb::RAISE, {3, 3}), HasSubstr("too near"));
    EXPECT_THAT(keep.order(Verb::RAISE, {28, 1}), HasSubstr("in sight"));
    EXPECT_THAT(keep.order(Verb::RAISE, {12, 5}, 99), HasSubstr("cannot be raised"));
    EXPECT_THAT(keep.order(Verb::NONE), HasSubstr("not one of"));
    EXPECT_EQ(save_hunt(keep.hunt), before);
    keep.put({25, 5});
    keep.wait(35s);
    EXPECT_THAT(keep.order(Verb::RAISE, {25, 3}), HasSubstr("too near"));
}

TEST(Raising, StopsAtTwentyFourGuardsAndReusesThePlacesOfTheFallen) {
    Keep keep(three_halls());
    for (int wave = 0; wave < 4; ++wave) {
        for (int squad = 0; squad <= 8; ++squad) {
            keep.embers() = 5;
            EXPECT_EQ(keep.order(Verb::RAISE, {10 + squad, 5}),
                      squad < 8 ? "" : "Only 24 guards can stand at once.");
        }
        keep.wait(4s);
        EXPECT_EQ(standing_in(keep), 24);
        for (Guard& guard : keep.hunt.guards) guard.body.life = 0;
    }
    EXPECT_EQ(keep.hunt.guards.size(), 48U);
}

TEST(Sending, IsFreeAndTakesTheNamedGuardsOrTheThreeNearestToKeepWatchThere) {
    Keep keep(three_halls("        G G G G E"), {{"guard_patrol_speed", "0"}});
    keep.embers() = 0;
    EXPECT_EQ(keep.order(Verb::SEND, {15, 5}), "");
    keep.wait(9s);
    for (std::size_t i = 0; i < 5; ++i)
        EXPECT_EQ(keep.guard(i).activity, i < 3 ? Activity::watch : Activity::patrol) << i;
    EXPECT_EQ(motion::cell_of(keep.guard(0).body.position), (Cell{15, 5}));
    EXPECT_EQ(keep.order(Verb::SEND, {24, 3}, 0, {3}), "");
    keep.wait(4s);
    EXPECT_EQ(motion::cell_of(keep.guard(3).body.position), (Cell{24, 3}));
    EXPECT_EQ(keep.order(Verb::SEND, {24, 3}, 0, {4, -1, 77}), "No guard can go there.");
    EXPECT_THAT(keep.order(Verb::SEND, {4, 1}), HasSubstr("too near"));
}

TEST(Barring, WarnsShutsADoorForSixSecondsAndMustThenRest) {
    Keep keep(three_halls());
    keep.put({24, 3});
    EXPECT_FALSE(keep.hunt.terrain().solid({20, 3})) << "doors stand open";
    EXPECT_EQ(keep.order(Verb::BAR, {21, 3}), "There is no door to bar there.");
    EXPECT_EQ(keep.order(Verb::BAR, {20, 3}), "");
    EXPECT_EQ(keep.told(Seat{1}).things(0).stage(), pb::labyrinth::ThingState::WARNING);
    keep.play(6400ms, {.forward = -1});
    EXPECT_EQ(motion::cell_of(keep.hunter().body.position).x, 21);
    keep.play(1s, {.forward = -1});
    EXPECT_LT(motion::cell_of(keep.hunter().body.position).x, 20);
    EXPECT_EQ(keep.order(Verb::BAR, {20, 3}), "That door can be barred again in 15 s.");
    keep.wait(15s);
    EXPECT_EQ(keep.order(Verb::BAR, {20, 3}), "");
}

TEST(Barring, PutsWhoeverIsInTheDoorwayBesideIt) {
    Keep keep(three_halls());
    keep.hunter().body.position = motion::middle_of({20, 3}) - Vec{10, 0};
    ASSERT_EQ(keep.order(Verb::BAR, {20, 3}), "");
    keep.wait(1s);
    EXPECT_EQ(keep.hunter().body.position, motion::middle_of({19, 3}));
}

TEST(Barring, IsPredictedByAHunterWhoWalksIntoTheShutDoor) {
    Keep keep(three_halls());
    keep.put({26, 3});
    SlowLink link(keep, 150ms);
    ASSERT_EQ(keep.order(Verb::BAR, {20, 3}), "");
    link.hold(3s, {.forward = -1});
    EXPECT_EQ(motion::cell_of(link.own.position()).x, 21);
    EXPECT_EQ(link.worst_correction, 0);
}

TEST(Snare, WoundsAndSlowsTheHunterWhoTreadsOnItAndScreams) {
    Keep keep(three_halls());
    ASSERT_EQ(keep.order(Verb::SNARE, {12, 5}), "");
    keep.put({6, 5});
    keep.wait(2s);
    EXPECT_TRUE(keep.told(Seat{1}).runes().empty());
    keep.play(400ms, walk_east);
    EXPECT_EQ(keep.told(Seat{1}).runes_size(), 1) << "it is seen from five cells";
    keep.play(800ms, walk_east);
    EXPECT_EQ(keep.hunter().body.health(), 70);
    EXPECT_GT(keep.hunter().slowed_until, keep.hunt.tick + 3s);
    EXPECT_TRUE(keep.told().runes().empty());
    EXPECT_EQ(keep.told().noises(0).sort(), pb::labyrinth::Noise::SNARE);
}

TEST(Snare, IsBurntByAShotThatPassesOverItAndOnlyFiveCanLie) {
    Keep keep(three_halls());
    for (int x = 10; x <= 15; ++x)
        EXPECT_EQ(keep.order(Verb::SNARE, {x, 5}), x < 15 ? "" : "Only 5 snares can lie at once.");
    keep.put({6, 5});
    keep.tick(fire_east);
    keep.wait(1s);
    EXPECT_TRUE(keep.hunt.warden->runes.empty());
}

TEST(Possession, LetsTheWardenWalkAGuardFasterAndGiveNoOtherOrderUntilTheyStepOut) {
    Keep keep(three_halls("         G"), {{"guard_patrol_speed", "0"}});
    EXPECT_EQ(keep.order(Verb::POSSESS, {}, 0, {1}), "Choose one guard that stands.");
    ASSERT_EQ(keep.order(Verb::POSSESS, {}, 0, {0}), "");
    keep.steer(2s, walk_east);
    EXPECT_EQ(motion::cell_of(keep.guard().body.position).x, 18);
    EXPECT_EQ(keep.order(Verb::BAR, {20, 3}), "Step out of your guard first.");
    EXPECT_EQ(keep.order(Verb::RELEASE), "");
    keep.steer(2s, walk_east);
    EXPECT_EQ(motion::cell_of(keep.guard().body.position).x, 18);
    EXPECT_EQ(keep.guard().activity, Activity::watch);
}

TEST(Possession, AttacksOnlyWhenTheWardenFiresAfterAWindUpAndTwiceAsOften) {
    Keep keep(three_halls("         G"), {{"guard_patrol_speed", "0"}, {"guard_aim_base", "0"}});
    ASSERT_EQ(keep.order(Verb::POSSESS, {}, 0, {0}), "");
    keep.put({13, 3});
    keep.steer(3s, {});
    EXPECT_EQ(keep.hunt.shots, 0);
    keep.steer(100ms, fire_east);
    EXPECT_TRUE(keep.told(Seat{1}).guards(0).winding() && keep.told(Seat{1}).guards(0).possessed());
    keep.steer(2s, fire_east);
    EXPECT_EQ(keep.hunt.shots, 3);
    EXPECT_EQ(keep.hunter().body.health(), 40);
}

TEST(Possession, OfAHoundBitesOnlyAhead) {
    Keep keep(three_halls("         h"), {{"guard_patrol_speed", "0"}});
    ASSERT_EQ(keep.order(Verb::POSSESS, {}, 0, {0}), "");
    keep.put({9, 3});
    keep.steer(1s, fire_east);
    EXPECT_EQ(keep.hunter().body.health(), 100);
    keep.steer(1s, {.facing = Angle::degrees(180), .fire = true});
    EXPECT_LT(keep.hunter().body.health(), 100);
}

TEST(Possession, OfAShieldBearerLowersTheShieldToWindUp) {
    for (const bool fires : {false, true}) {
        Keep keep(three_halls("         S"), {{"guard_patrol_speed", "0"}});
        ASSERT_EQ(keep.order(Verb::POSSESS, {}, 0, {0}), "");
        keep.put({8, 3});
        keep.hunter().inputs.waiting = {{.number = 1, .fire = true}};
        keep.steer(200ms, {.facing = Angle::degrees(180), .fire = fires});
        EXPECT_EQ(keep.guard().body.health(), fires ? 68 : 78);
    }
}

TEST(Possession, HalvesAGuardsWoundsAndItsFallDazesTheWarden) {
    Keep keep(three_halls("         G"), {{"guard_patrol_speed", "0"}});
    ASSERT_EQ(keep.order(Verb::POSSESS, {}, 0, {0}), "");
    keep.put({8, 3});
    keep.play(200ms, fire_east);
    EXPECT_EQ(keep.guard().body.health(), 50);
    keep.play(2s, fire_east);
    EXPECT_FALSE(keep.guard().body.alive() || keep.told().warden().inside());
    EXPECT_EQ(keep.order(Verb::BAR, {20, 3}), "You are dazed for a moment.");
    keep.wait(3s);
    EXPECT_EQ(keep.order(Verb::BAR, {20, 3}), "");
}

TEST(Possession, IsPredictedWithoutACorrection) {
    Keep keep(three_halls("         G"), {{"guard_patrol_speed", "0"}});
    ASSERT_EQ(keep.order(Verb::POSSESS, {}, 0, {0}), "");
    SlowLink link(keep, 150ms, warden_seat);
    const Vec post = keep.guard().body.position;
    link.hold(50ms, walk_east);
    EXPECT_GT(link.own.position().x, post.x);
    EXPECT_EQ(keep.guard().body.position, post) << "the server cannot know yet";
    link.hold(4s, {.forward = 1, .facing = Angle::degrees(15), .fire = true});
    link.hold(1s, {});
    EXPECT_GT(motion::cell_of(keep.guard().body.position).x, 22);
    EXPECT_EQ(link.own.position(), keep.guard().body.position);
    EXPECT_EQ(link.worst_correction, 0);
    EXPECT_GT(keep.hunt.shots, 3);
    EXPECT_TRUE(link.own.shots().in_flight().empty());
}

TEST(Warden, GoesOnExactlyFromASaveWhateverWasOrdered) {
    const auto mash = [](Hunt& hunt, Random& luck, int ticks) {
        while (ticks-- > 0) {
            pb::labyrinth::Order order;
            order.set_verb(static_cast<Verb::Verb>(luck.between(1, 6)));
            order.mutable_cell()->set_x(luck.chance(20) ? 20 : luck.between(8, 30));
            order.mutable_cell()->set_y(luck.between(3, 5));
            order.set_kind(luck.below(7));
            order.add_guards(luck.below(6));
            if (luck.chance(20) && hunt.warden->present()) (void)give_order(hunt, order);
            if (hunt.tick.count() == 500) unseat_warden(hunt, Attendance::away);
            for (InputQueue* inputs : {&hunt.hunters.at(Seat{1}).inputs, &hunt.warden->inputs}) {
                inputs->waiting = {{.number = hunt.tick.count() + 1,
                                    .forward = luck.between(-1, 1),
                                    .facing = Angle::of(luck.between(-9000, 9000)),
                                    .fire = luck.chance(3)}};
            }
            play_tick(hunt);
        }
    };
    for (std::uint64_t seed = 1; seed <= 25; ++seed) {
        Keep keep(three_halls("         G"), {}, seed);
        keep.put({24, 5});
        Random luck(seed);
        mash(keep.hunt, luck, static_cast<int>(seed) * 19);
        Hunt restored =
            restore_hunt(keep.maze, rules_of(settings_with({})), seed, save_hunt(keep.hunt))
                .value();
        Random same_luck = luck;
        mash(keep.hunt, luck, 400);
        mash(restored, same_luck, 400);
        ASSERT_EQ(save_hunt(restored), save_hunt(keep.hunt)) << seed;
        EXPECT_GT(keep.hunt.warden->last_id, 0) << seed;
    }
}

}  // namespace
}  // namespace hollowgate::labyrinth
