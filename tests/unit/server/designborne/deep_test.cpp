// The rules of the-deep, as examples with the shipped kinds: its dark, ground, skills and enemies.
#include "tests/unit/server/designborne/deep.hpp"

#include <gmock/gmock.h>

#include "server/modes/designborne/actions.hpp"
#include "server/modes/designborne/combat.hpp"
#include "server/modes/designborne/death.hpp"
#include "server/modes/designborne/describe.hpp"
#include "server/modes/designborne/gear.hpp"
#include "server/modes/designborne/sight.hpp"

namespace hollowgate::testing {
namespace {

using namespace designborne;
using ::testing::HasSubstr;

TEST(DeepDark, ThePartyIsSentOnlyTheEnemiesAndItemsThatItSees) {
    Deep trial("s.......s..@.#s");
    for (const int x : {1, 12, 14}) trial.quest.add_item(0, {0, {x, 0}});
    const auto state = trial.seen();
    ASSERT_EQ(state.enemies_size(), 1);
    EXPECT_EQ(state.enemies(0).x(), 8);
    ASSERT_EQ(state.items_size(), 1);
    EXPECT_EQ(state.items(0).x(), 12);
}

TEST(DeepDark, ThePartySharesItsSightAndRemembersTheGround) {
    Deep trial("@#..s");
    EXPECT_EQ(trial.seen().enemies_size(), 0);
    trial.join(2, {2, 0});
    look_around(trial.quest);
    EXPECT_EQ(trial.seen().enemies_size(), 1);
    const pb::designborne::Enemy place = trial.seen().enemies(0);
    leave_party(trial.quest, Seat{2});
    EXPECT_FALSE(quest::sees(trial.seen(), place));
    EXPECT_TRUE(quest::knows(trial.seen(), place));
}

TEST(DeepDark, WhatHappensOutOfSightIsNeitherLoggedNorAThreat) {
    Deep trial("@#s");
    afflict(trial.quest, {.enemy = &trial.enemy()}, Condition::burning, 3);
    ASSERT_TRUE(trial.act());
    EXPECT_GT(trial.wounds(), 0);
    EXPECT_THAT(trial.log(), Not(HasSubstr("Skeleton")));
    EXPECT_FALSE(threatened(trial.quest, trial.player()));
}

TEST(DeepGround, ADoorBreaksSightButNotForOneWhoStandsInIt) {
    Deep trial("@D..+s");
    EXPECT_EQ(trial.seen().enemies_size(), 0);
    ASSERT_TRUE(trial.walk({1, 0}));
    EXPECT_EQ(trial.seen().enemies_size(), 1);
}

TEST(DeepGround, BrushBurnsSpreadsFireAndLeavesAshButWaterStopsIt) {
    Deep trial("@..s;;;~;");
    trial.give("fire-pot");
    trial.enemy().conditions[Condition::rooted] = 99;
    ASSERT_TRUE(trial.pick("Throw Fire Pot") && trial.act());
    EXPECT_EQ(trial.ground(6), "fire");
    EXPECT_GT(trial.enemy().conditions[Condition::burning], 0);
    for (int turn = 0; turn < 4; ++turn) ASSERT_TRUE(trial.act());
    EXPECT_EQ(trial.ground(2) + trial.ground(6) + trial.ground(7) + trial.ground(8),
              "dirtashpuddlebrush");
}

TEST(DeepGround, WaterDousesOneWhoBurns) {
    Deep trial("@~");
    afflict(trial.quest, {&trial.player()}, Condition::burning, 9);
    ASSERT_TRUE(trial.act() && trial.walk({1, 0}) && trial.act());
    EXPECT_EQ(trial.player().health, 150 - 8);
}

TEST(DeepGround, ATrapWorksOnEnemiesTooAndOnlyOnce) {
    Deep trial("@.^s");
    ASSERT_TRUE(trial.act());
    EXPECT_EQ(trial.wounds(), 45);
    EXPECT_EQ(trial.ground(2), "ash");
}

TEST(DeepSkills, AShoveEndsInTheVoidAndTheMenuSaysSoBeforehand) {
    Deep trial("@G.+");
    const Id spade = trial.give("grave-spade");
    EXPECT_TRUE(wording_of(trial.quest, trial.player(), {Verb::USE_SKILL, {1, 0}, spade}).fatal);
    ASSERT_TRUE(trial.pick("Heave"));
    EXPECT_THAT(trial.log(), HasSubstr("gave the Iron Golem to the Void."));
    EXPECT_EQ(trial.player().stamina, 200 - 50 + 2);
}

TEST(DeepSkills, AShoveIntoAWallHurtsAndStunsButABossIsNotMoved) {
    Deep wall("@G#");
    wall.give("grave-spade");
    ASSERT_TRUE(wall.pick("Heave"));
    EXPECT_THAT(wall.log(), HasSubstr("took 15 from the collision"));
    EXPECT_FALSE(wall.enemy().winding);
    Deep boss("@S.+");
    boss.give("grave-spade");
    ASSERT_TRUE(boss.pick("Heave"));
    EXPECT_EQ(boss.enemy().spot.cell.x, 1);
}

TEST(DeepSkills, APullDragsAnEnemyOverWhatLiesBetween) {
    Deep trial("@.+.G");
    trial.give("boat-hook");
    ASSERT_TRUE(trial.pick("Hook at 4E Iron Golem"));
    EXPECT_EQ(trial.enemy().health, 0);
}

TEST(DeepSkills, AReachHitsALineAndASweepAllRoundButNeverAFriend) {
    Deep line("@GG.G");
    line.give("pike");
    ASSERT_TRUE(line.pick("Reach at E"));
    EXPECT_TRUE(line.wounds(0) > 0 && line.wounds(1) > 0 && line.wounds(2) == 0);
    Deep round("G@G\n...");
    round.join(2, {1, 1});
    round.give("scythe");
    ASSERT_TRUE(round.pick("Sweep"));
    EXPECT_TRUE(round.wounds(0) > 0 && round.wounds(1) > 0);
    EXPECT_EQ(round.player(2).health, 150);
}

TEST(DeepGear, ArmourLessensBlowsAndTakesThePlaceOfTheOld) {
    Deep trial("@s");
    const Id old = trial.give("leather-jerkin");
    trial.quest.add_item(kind_named(trial.world.catalogue.items, "plate").value(),
                         trial.player().spot);
    ASSERT_TRUE(trial.pick("Pick up Plate"));
    EXPECT_EQ(find_item(trial.quest, old)->holder, Seat::none);
    EXPECT_EQ(150 - trial.player().health, trial.quest.kind_of(trial.enemy()).blow.damage - 8);
}

TEST(DeepGear, FlankingWithAFriendDealsMore) {
    Deep trial("@G.");
    EXPECT_EQ(damage_to(trial.quest, trial.player(), trial.enemy(), 100), 100);
    trial.join(2, {2, 0});
    EXPECT_EQ(damage_to(trial.quest, trial.player(), trial.enemy(), 100), 130);
}

TEST(DeepRest, HealsAllButScarsAndNeverWithAnEnemyInSight) {
    Deep trial("@");
    hurt(trial.quest, {&trial.player()}, 100, {.name = "test"});
    while (trial.pick("Rest")) ASSERT_LT(trial.quest.turn, 20);
    EXPECT_EQ(trial.player().health, 150 - 30);
    Deep watched("@..+.s");
    watched.player().health = 10;
    EXPECT_EQ(watched.act({Verb::REST}).error(), "You cannot rest with an enemy near.");
}

TEST(DeepDeath, IsFinalButAFriendCanRaiseTheFallen) {
    Deep trial("@..");
    const Id pike = trial.give("pike", number(trial.join(2, {1, 0}).seat));
    hurt(trial.quest, {&trial.player(2)}, 999, {.name = "test"});
    EXPECT_EQ(trial.choose(2, {}).error(), "You are dead, and can only watch.");
    ASSERT_TRUE(trial.pick("Raise the fallen"));
    EXPECT_TRUE(trial.player(2).awake());
    EXPECT_EQ(trial.player(1).health + trial.player(2).health, 150);
    EXPECT_EQ(find_item(trial.quest, pike)->holder, Seat{2});
}

TEST(DeepEnemies, APursuerTakesATurnToNoticeAndThenWalksRoundTheVoid) {
    Deep trial("@.+.s\n.....");
    trial.enemy().target = Seat::none;
    while (trial.enemy().target == Seat::none) ASSERT_TRUE(trial.act());
    EXPECT_EQ(trial.enemy().spot.cell.x, 4);
    for (int turn = 0; turn < 4; ++turn) ASSERT_TRUE(trial.act());
    EXPECT_THAT(trial.log(), HasSubstr("from the Skeleton"));
}

TEST(DeepEnemies, AnArcherAimsForATurnAndHitsWhoeverIsInTheWay) {
    Deep trial("@...c");
    ASSERT_TRUE(trial.act());
    EXPECT_EQ(trial.seen().enemies(0).intent(), "Shoot");
    EXPECT_EQ(trial.player().health, 150);
    ASSERT_TRUE(trial.act());
    EXPECT_LT(trial.player().health, 150);
    Deep covered("@+G+c");
    covered.enemy(0).conditions[Condition::stunned] = 9;
    ASSERT_TRUE(covered.act() && covered.act());
    EXPECT_GT(covered.wounds(0), 0);
    EXPECT_EQ(covered.player().health, 150);
}

TEST(DeepEnemies, AnArcherKeepsItsDistance) {
    Deep trial("@c..");
    ASSERT_TRUE(trial.act());
    EXPECT_EQ(trial.enemy().spot.cell.x, 2);
}

TEST(DeepEnemies, APackHangsBackUntilASecondIsNearAndThenBitesHarder) {
    Deep trial("@.r....r\n........");
    ASSERT_TRUE(trial.act());
    EXPECT_EQ(trial.enemy(0).spot.cell.x, 2);
    Deep bitten("r@r");
    ASSERT_TRUE(bitten.act());
    EXPECT_GT(150 - bitten.player().health, 2 * bitten.quest.kind_of(bitten.enemy()).blow.damage);
}

TEST(DeepEnemies, AnAmbusherIsUnseenUntilOneComesBesideIt) {
    Deep trial("@..l");
    ASSERT_TRUE(trial.walk({1, 0}));
    EXPECT_EQ(trial.seen().enemies_size(), 0);
    ASSERT_TRUE(trial.walk({1, 0}));
    EXPECT_EQ(trial.seen().enemies_size(), 1);
    EXPECT_EQ(trial.walk({-1, 0}).error(), "You are rooted to the spot.");
}

TEST(DeepEnemies, ASummonerChantsAndThenRaisesUpToItsMost) {
    Deep trial("@.+...\n+++.z.\n+++...");
    ASSERT_TRUE(trial.act());
    EXPECT_EQ(trial.quest.enemies.size(), 1U);
    for (int turn = 0; turn < 40; ++turn) ASSERT_TRUE(trial.act());
    EXPECT_EQ(trial.quest.enemies.size(), 5U);
}

TEST(DeepEnemies, AHealerMendsTheMostWoundedOther) {
    Deep trial("@+GGi");
    trial.enemy(0).health -= 100;
    trial.enemy(1).health -= 10;
    ASSERT_TRUE(trial.act());
    EXPECT_LT(trial.wounds(0), 100);
    EXPECT_EQ(trial.wounds(1), 10);
}

TEST(DeepEnemies, AChargerThatIsSidesteppedRunsOnIntoTheVoid) {
    Deep trial("+@..q\n#.###");
    ASSERT_TRUE(trial.act());
    EXPECT_EQ(trial.seen().marks_size(), 4);
    ASSERT_TRUE(trial.walk({0, 1}));
    EXPECT_THAT(trial.log(), HasSubstr("The Void took the Tusk Boar."));
}

TEST(DeepEnemies, AChargerNeverShovesAPlayerIntoTheVoid) {
    Deep trial("+@..q");
    ASSERT_TRUE(trial.act() && trial.act());
    EXPECT_TRUE(trial.player().awake());
    EXPECT_LT(trial.player().health, 150);
}

TEST(DeepEnemies, ABloatSwellsForATurnAndBurstsOverItsFriendsToo) {
    Deep trial(".@bG");
    ASSERT_TRUE(trial.act() && trial.walk({-1, 0}));
    EXPECT_EQ(trial.player().health, 150);
    EXPECT_EQ(trial.enemy(0).health, 0);
    EXPECT_GT(trial.wounds(1), 0);
}

TEST(DeepEnemies, AThiefStealsFleesAndDropsItWhenCaught) {
    Deep trial("@g...");
    trial.give("red-draught");
    ASSERT_TRUE(trial.act());
    EXPECT_EQ(trial.count('a'), 0);
    ASSERT_TRUE(trial.act());
    EXPECT_EQ(trial.enemy().spot.cell.x, 2);
    hurt(trial.quest, {.enemy = &trial.enemy()}, 999, {{&trial.player()}});
    EXPECT_EQ(trial.count('a'), 1);
}

TEST(DeepEnemies, ABosssGreatBlowIsShownATurnAheadAndMissesOneWhoStepsAway) {
    for (const std::string boss : {"S", "M", "K"}) {
        const std::string grid = ".......\n..@.." + boss + ".\n.......";
        Deep stays(grid);
        ASSERT_TRUE(stays.act());
        EXPECT_EQ(stays.player().health, 150) << boss;
        const std::vector<Cell> marks = stays.enemy().marks;
        EXPECT_EQ(stays.seen().marks_size(), std::ssize(marks));
        ASSERT_TRUE(stays.act());
        EXPECT_LT(stays.player().health, 150) << boss;

        Deep steps(grid);
        ASSERT_TRUE(steps.act());
        const auto* way = std::ranges::find_if(eight_ways, [&](Cell each) {
            return std::ranges::count(marks, Cell{2, 1} + each) == 0;
        });
        ASSERT_TRUE(steps.walk(*way));
        EXPECT_EQ(steps.player().health, 150) << boss;
    }
}

TEST(DeepEnemies, ABossGrowsWithThePartyAndAimsAtEachPlayer) {
    Deep trial("@......M\n........\n........\n");
    trial.join(2, {0, 2});
    ASSERT_TRUE(trial.act());
    EXPECT_EQ(trial.enemy().health, 840 + 504);
    EXPECT_EQ(trial.enemy().marks, (std::vector<Cell>{{0, 0}, {0, 2}}));
    leave_party(trial.quest, Seat{2});
    ASSERT_TRUE(trial.act());
    EXPECT_EQ(trial.quest.most_health(trial.enemy()), 840 + 504) << "it never shrinks";
}

TEST(DeepThrows, ABlastCanBeThrownAtAnyGroundInSightAndRange) {
    Deep trial("@...;;;.\n###.####\n........\n");
    const Id pot = trial.give("fire-pot");
    const pb::designborne::State state = trial.seen();
    const auto* option = quest::find_option(state, 1, Verb::THROW);
    ASSERT_NE(option, nullptr);
    EXPECT_EQ(std::pair(option->range(), option->radius()), std::pair(5, 1));
    for (const Cell cell : {Cell{6, 0}, Cell{0, 2}, Cell{1, 1}, Cell{0, 0}})
        EXPECT_FALSE(trial.act({Verb::THROW, cell, pot})) << cell.x << "," << cell.y;
    EXPECT_FALSE(trial.act({Verb::THROW, {4, 0}, trial.give("dart")})) << "it needs an enemy";
    ASSERT_TRUE(trial.act({Verb::THROW, {4, 0}, pot}));
    EXPECT_EQ(trial.ground(6), "fire");
}

TEST(DeepGear, AClientForetellsTheDamageOfABlowWithEachBonus) {
    for (int facts = 0; facts < 16; ++facts) {
        Deep trial("@S.");
        trial.player().relics[Trait::ambush] = 80;
        trial.player().relics[Trait::cruelty] = 35;
        const Id pike = trial.give("pike");
        if ((facts & 1) != 0) trial.enemy().target = Seat::none;
        trial.enemy().conditions[Condition::poisoned] = facts & 2;
        trial.enemy().conditions[Condition::warded] = facts & 4;
        if ((facts & 8) != 0) trial.join(2, {2, 0});
        const pb::designborne::State state = trial.seen();
        perform(trial.quest, trial.player(), {Verb::ATTACK, {1, 0}, pike});
        EXPECT_EQ(quest::damage_to(state, state.players(0), state.enemies(0)), trial.wounds())
            << facts;
    }
}

TEST(DeepDeath, WhileAPlayerLiesFallenTurnsAreSlowEnoughToWatch) {
    using namespace std::chrono_literals;
    Deep trial("@..");
    kill(trial.quest, trial.join(2, {2, 0}), "fell");
    ASSERT_TRUE(trial.choose(1, {}));
    EXPECT_EQ(trial.step(), 120ms);
    lose_touch(trial.quest, Seat{2});
    ASSERT_TRUE(trial.choose(1, {}));
    EXPECT_EQ(trial.step(), 5ms);
}

}  // namespace
}  // namespace hollowgate::testing
