// What players bring to a quest in a campaign: the traits of relics, and boons and a pack.
#include <gmock/gmock.h>

#include "server/modes/designborne/belongings.hpp"
#include "server/modes/designborne/descent.hpp"
#include "server/modes/designborne/gear.hpp"
#include "server/modes/designborne/saving.hpp"
#include "tests/unit/server/designborne/deep.hpp"

namespace hollowgate::testing {
namespace {

using namespace designborne;

/// Has the first player of `trial` come afresh with `belongings`, and returns them.
Player& bring(Trial& trial, const Belongings& belongings) {
    leave_party(trial.quest, Seat{1});
    trial.quest.carry.seats[Seat{1}] = belongings;
    join_party(trial.quest, Seat{1}, trial.now);
    trial.quest.rules.limbs.hit = 100;
    for (Enemy& enemy : trial.quest.enemies) rouse(trial.quest, enemy, trial.player());
    return trial.player();
}

TEST(DesignborneRelics, AnyTraitIsBroughtByItsKeyAndIsNotHandedOn) {
    Deep trial("@.");
    const Player& player = bring(trial, {{"health", 50}, {"health_percent", 50}, {"sight", 99}});
    EXPECT_EQ(player.health, 100);
    EXPECT_EQ(traits_of(trial.quest, player)[Trait::sight], 4);
    EXPECT_FALSE(carry_of(trial.quest).seats[Seat{1}].contains("health"));
}

TEST(DesignborneRelics, FuryAddsDamageUnderHalfHealth) {
    Deep trial("@.");
    Player& player = bring(trial, {{"fury", 100}, {"health_percent", 50}});
    EXPECT_EQ(blow_of(trial.quest, player, nullptr).damage, 15);
    --player.health;
    EXPECT_EQ(blow_of(trial.quest, player, nullptr).damage, 30);
}

TEST(DesignborneRelics, ShovePushesWithAPlainBlowEvenIntoTheVoid) {
    Deep trial("@s+");
    const Player& player = bring(trial, {{"shove", 100}});
    ASSERT_TRUE(trial.walk({1, 0}));
    EXPECT_EQ(player.kills, 1);
}

TEST(DesignborneRelics, BurstChainsFromKillToKill) {
    Deep trial("@rrr.r");
    const Player& player = bring(trial, {{"burst", 25}, {"damage", 100}});
    ASSERT_TRUE(trial.walk({1, 0}));
    EXPECT_EQ(player.kills, 3);
}

TEST(DesignborneRelics, ChillCostsAnEnemyThatWoundsTwoTurns) {
    Deep trial("@s");
    const Player& player = bring(trial, {{"chill", 100}});
    for (const int health : {117, 117, 117, 84}) {
        ASSERT_TRUE(trial.act());
        EXPECT_EQ(player.health, health);
    }
}

TEST(DesignborneRelics, AWardUndoesOneDeathAndStaysUsedInASave) {
    Deep trial("@s");
    const Player& player = bring(trial, {{"wards", 1}, {"health_percent", 1}});
    ASSERT_TRUE(trial.act());
    EXPECT_EQ(player.health, 50);
    const Quest restored =
        restore_quest(trial.world, trial.quest.rules, 1, save_quest(trial.quest)).value();
    EXPECT_EQ(restored.players.at(Seat{1}).wards_used, 1);
    EXPECT_EQ(restored.players.at(Seat{1}).relics[Trait::wards], 1);
    ASSERT_TRUE(trial.act() && trial.act());
    EXPECT_TRUE(player.dead());
}

TEST(DesignborneRelics, BoonsAndThePackLastFromDescentToDescent) {
    const Belongings pack{{"boon.poacher", 1}, {"boon.thick-blood", 1}, {"health_percent", 100},
                          {"item.dart", 3},    {"item.pike", 1},        {"vials", 2}};
    Belongings brought = pack;
    brought["item.unheard-of"] = 1;
    Trial trial(shipped_world(), "the-deep.toml");
    Player& player = bring(trial, brought);
    EXPECT_TRUE(player.awake()) << "no origin is asked for";
    EXPECT_EQ(player.health, 180);
    EXPECT_EQ(carry_of(trial.quest).seats[Seat{1}], pack);
    EXPECT_EQ(trial.count('1'), 0) << "no starting weapon is laid";
    EXPECT_TRUE(boons_on_offer(trial.quest, player).empty());
    player.spot.region = 1;
    EXPECT_EQ(boons_on_offer(trial.quest, player).size(), 3U);
}

}  // namespace
}  // namespace hollowgate::testing
