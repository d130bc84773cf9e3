// Several players in one world: when a turn is played, who turns dormant, and how it ends.
#include <gtest/gtest.h>

#include "server/modes/designborne/describe.hpp"
#include "server/modes/designborne/gear.hpp"
#include "server/modes/designborne/saving.hpp"
#include "tests/support/designborne.hpp"

namespace hollowgate::testing {
namespace {

using namespace designborne;
using namespace std::chrono_literals;

/// Two players, of whom the second has a walled-in enemy two cells away.
struct Standoff : Trial {
    Standoff() : Trial("@....#t") { join(2, {4, 0}); }
};

TEST(DesignborneParty, WhileNobodyChoosesNothingIsDue) {
    Standoff trial;
    EXPECT_FALSE(next_step(trial.quest));
}

TEST(DesignborneParty, ATurnIsPlayedOnceAllHaveChosenButNotWithin5Milliseconds) {
    Standoff trial;
    trial.now = 1s;
    for (const Time wait : {0ms, 5ms}) {
        ASSERT_TRUE(trial.choose(1, {}) && trial.choose(2, {}));
        EXPECT_EQ(trial.step(), wait);
    }
    EXPECT_EQ(trial.quest.turn, 3);
}

TEST(DesignborneParty, WalkingWaitsAFifthOfASecondForTheIdleWhoNeverTurnDormant) {
    Trial trial("@...#t");
    trial.join(2, {2, 0});
    for (int turn = 0; turn < 5; ++turn) {
        ASSERT_TRUE(trial.choose(1, {}));
        EXPECT_EQ(trial.step(), 200ms);
    }
    EXPECT_TRUE(trial.player(2).awake());
}

TEST(DesignborneParty, AFightWaitsTenSecondsAndTwoLapsesInARowMakeAPlayerDormant) {
    Standoff trial;
    ASSERT_TRUE(trial.act());
    ASSERT_TRUE(trial.choose(2, {}) && trial.act());
    for (int lapse = 0; lapse < 2; ++lapse) {
        ASSERT_TRUE(trial.player(2).awake() && trial.choose(1, {}));
        EXPECT_EQ(countdown_end(trial.quest), trial.now + 10s);
        EXPECT_EQ(trial.step(), 10s);
    }
    EXPECT_EQ(trial.player(2).status, Row::DORMANT);
    ASSERT_TRUE(trial.choose(1, {}));
    EXPECT_EQ(trial.step(), 5ms);
}

TEST(DesignborneParty, AChoiceMayBeReplacedWithoutRestartingTheClock) {
    Standoff trial;
    ASSERT_TRUE(trial.choose(1, {}));
    trial.now += 4s;
    ASSERT_TRUE(trial.choose(1, {Verb::MOVE, {1, 0}}));
    EXPECT_EQ(trial.step(), 6s);
    EXPECT_EQ(trial.player().spot.cell.x, 1);
}

TEST(DesignborneParty, TheOrderRotatesAndAChoiceThatIsNoLongerLegalBecomesAWait) {
    for (const int first : {1, 2}) {
        Trial trial("@-");
        trial.join(2, {1, 0});
        trial.quest.turn = first;
        const Id key = trial.quest.items[0].id;
        ASSERT_TRUE(trial.choose(1, {Verb::MOVE, {1, 0}}) &&
                    trial.choose(2, {Verb::PICK_UP, {}, key}));
        trial.step();
        EXPECT_EQ(trial.quest.items[0].holder, first == 2 ? Seat{2} : Seat::none);
    }
}

TEST(DesignborneParty, AnIllegalLateOrRepeatedActionIsRefusedAndCostsNoTurn) {
    Standoff trial;
    const auto refusal = [&](std::int32_t turn, Action action) {
        return choose(trial.quest, Seat{1}, turn, action, trial.now).error();
    };
    ASSERT_TRUE(trial.choose(1, {}));
    EXPECT_EQ(refusal(1, {}), "You have chosen that for turn 1 already.");
    trial.step();
    EXPECT_EQ(refusal(1, {}), "Too late: turn 1 is over.");
    EXPECT_EQ(refusal(3, {}), "Turn 3 has not begun: this is turn 2.");
    EXPECT_EQ(refusal(2, {Verb::MOVE, {INT32_MIN, INT32_MAX}}),
              "You can only step to a neighbouring cell.");
    EXPECT_EQ(refusal(2, {Verb::ATTACK, {6, 0}}), "There is no enemy within reach there.");
    EXPECT_EQ(refusal(2, {Verb::PICK_UP, {}, 99}), "That does not lie at your feet.");
    EXPECT_EQ(refusal(2, {Verb::CONSUME, {}, trial.give('-')}), "The Old Key cannot be consumed.");
    EXPECT_EQ(refusal(2, {static_cast<Verb>(77)}), "There is no such action.");
    EXPECT_FALSE(next_step(trial.quest));
}

TEST(DesignborneParty, AStepThatCrossedATurnWhichThePlayerOnlyPassedStillCounts) {
    Trial trial("@..");
    trial.join(2, {1, 0});
    ASSERT_TRUE(trial.act());
    EXPECT_TRUE(choose(trial.quest, Seat{2}, 1, {Verb::MOVE, {2, 0}}, trial.now));
}

TEST(DesignborneParty, PlayersSwapUnlessThatTakesTheOtherOffAFloorOrNextToAnEnemy) {
    Trial open("@.");
    open.join(2, {1, 0});
    EXPECT_FALSE(open.act({Verb::ATTACK, {1, 0}}));
    ASSERT_TRUE(open.walk({1, 0}));
    EXPECT_EQ(open.player(2).spot.cell.x, 0);

    Trial door("@._");
    ASSERT_TRUE(door.walk({1, 0}));
    door.join(2, {2, 0});
    EXPECT_EQ(door.walk({1, 0}).error(), "Swapping places would push them out of shelter.");

    Trial fight("t@.");
    fight.join(2, {2, 0});
    EXPECT_EQ(fight.walk({1, 0}).error(), "Swapping places would put them next to an enemy.");
}

TEST(DesignborneParty, EachNewSeatAddsASwordToTheStartingBuildingUpToEight) {
    Trial trial(shipped_world(), "abandoned-village.toml");
    for (int seat = 2; seat <= 12; ++seat) {
        join_party(trial.quest, Seat{seat}, {});
        EXPECT_EQ(trial.count('1'), std::min(seat, 8));
        EXPECT_LE(steps_between(trial.quest.items.back().spot.cell, trial.world.start.cell), 2);
        EXPECT_EQ(trial.world.ground(trial.quest.items.back().spot), Ground::floor);
        leave_party(trial.quest, Seat{seat});
    }
}

TEST(DesignborneParty, ADisconnectedPlayerTurnsDormantAtOnceOrNearAnEnemyAfterTwoTurns) {
    Standoff safe;
    lose_touch(safe.quest, Seat{1});
    EXPECT_EQ(safe.player(1).status, Row::DORMANT);

    Standoff trial;
    lose_touch(trial.quest, Seat{2});
    for (int turn = 0; turn < 2; ++turn) {
        ASSERT_TRUE(trial.player(2).awake() && trial.choose(1, {}));
        EXPECT_EQ(trial.step(), 5ms);
    }
    EXPECT_EQ(trial.player(2).status, Row::DORMANT);
}

TEST(DesignborneParty, WhileNobodyIsConnectedNobodyTurnsDormant) {
    Trial trial("@..");
    lose_touch(trial.quest, Seat{1});
    EXPECT_TRUE(trial.player().awake());
    join_party(trial.quest, Seat{2}, {});
    EXPECT_EQ(trial.player().status, Row::DORMANT);
}

TEST(DesignborneParty, AnActionWakesADormantPlayerOnTheNearestFreeSafeCell) {
    Trial trial("@...t");
    trial.join(2, {3, 0}).status = Row::DORMANT;
    ASSERT_TRUE(trial.choose(2, {Verb::MOVE, {9, 9}}));
    EXPECT_TRUE(trial.player(2).awake());
    EXPECT_EQ(trial.player(2).spot.cell.x, 2);
}

TEST(DesignborneParty, OneWhoLeftAFightWakesInIt) {
    Trial trial("@..#_t");
    trial.join(2, {4, 0});
    withdraw_from(trial.quest, Seat{2});
    while (trial.player(2).awake()) ASSERT_TRUE(trial.act());
    const Player before = trial.player(2);
    join_party(trial.quest, Seat{2}, trial.now);
    ASSERT_TRUE(trial.choose(2, {}));
    EXPECT_EQ(trial.player(2).spot, before.spot);
    EXPECT_EQ(trial.player(2).health, before.health);
}

TEST(DesignborneParty, OneWhoWithdrewHoldsUpNoTurnAndDoesNotKeepTheMatchFromEnding) {
    Trial trial("@+#.");
    trial.join(2, {3, 0});
    withdraw_from(trial.quest, Seat{2});
    ASSERT_TRUE(trial.choose(1, {Verb::MOVE, {1, 0}}));
    EXPECT_EQ(trial.step(), 5ms);
    EXPECT_TRUE(outcome_of(trial.quest));
    EXPECT_TRUE(outcome_of(
        restore_quest(trial.world, trial.quest.rules, 1, save_quest(trial.quest)).value()));
}

TEST(DesignborneParty, TheDeadMayEndAGameThatWaitsOnlyForTheAbsent) {
    Trial trial("@+#.");
    trial.join(2, {3, 0});
    ASSERT_TRUE(trial.walk({1, 0}));
    EXPECT_FALSE(trial.choose(1, {})) << "while the other plays on";
    lose_touch(trial.quest, Seat{2});
    EXPECT_FALSE(outcome_of(trial.quest));
    EXPECT_FALSE(choose(trial.quest, Seat{1}, 1, {}, trial.now)) << "a wait from before the fall";
    pb::designborne::State state;
    describe_quest(trial.quest, trial.now, state);
    EXPECT_EQ(state.options(0).label(), "End the game");
    ASSERT_TRUE(trial.choose(1, {}));
    EXPECT_FALSE(outcome_of(trial.quest).value().standings.at(0).won);
}

TEST(DesignborneParty, AMatchThatAllHaveLeftGoesOnWithEachAsTheyWere) {
    Trial trial("@+#.");
    trial.join(2, {3, 0}).health = 40;
    trial.give('-', 2);
    ASSERT_TRUE(trial.walk({1, 0}));
    for (const Seat seat : {Seat{1}, Seat{2}}) withdraw_from(trial.quest, seat);
    EXPECT_FALSE(outcome_of(trial.quest));
    for (const Seat seat : {Seat{2}, Seat{1}}) join_party(trial.quest, seat, trial.now);
    EXPECT_EQ(trial.player(1).status, Row::DEAD);
    EXPECT_EQ(trial.player(2).health, 40);
    EXPECT_EQ(trial.quest.items.back().holder, Seat{2});
    EXPECT_EQ(progress_of(trial.quest), "grid, turn 2");
}

TEST(DesignborneParty, ATravellerWhoseArrivalIsTakenLandsOnTheNearestFreeSafeCell) {
    Trial trial(shipped_world(), "abandoned-village.toml");
    for (GateState& gate : trial.quest.gates) gate.locked = false;
    trial.player().spot.cell = {57, 2};
    const Spot arrival =
        *trial.world.gates[trial.quest.gate_at({trial.world.start.region, {58, 2}})].arrival;
    trial.quest.add_enemy(0, arrival);
    ASSERT_TRUE(trial.pick("Travel"));
    EXPECT_EQ(steps_between(trial.player().spot.cell, arrival.cell), 2);
}

TEST(DesignborneParty, AfterAnEscapeThirtyIdleSecondsMakeAPlayerDormantAndThePartyWins) {
    Trial trial("=@..");
    trial.join(2, {3, 0});
    trial.quest.gates[0].locked = false;
    trial.now = 1min;
    ASSERT_TRUE(trial.pick("Travel"));
    EXPECT_FALSE(outcome_of(trial.quest));
    EXPECT_EQ(trial.step(), 30s);
    EXPECT_TRUE(outcome_of(trial.quest).value().standings.at(0).won);
}

TEST(DesignborneParty, ItPausesWithOnlyDormantPlayersAndLosesWhenAllAreDead) {
    Trial trial("@+.");
    trial.join(2, {2, 0}).status = Row::DORMANT;
    ASSERT_TRUE(trial.walk({1, 0}));
    EXPECT_EQ(trial.choose(1, {}).error(), "You are dead, and can only watch.");
    EXPECT_FALSE(outcome_of(trial.quest) || next_step(trial.quest));
    ASSERT_TRUE(trial.choose(2, {}) && trial.choose(2, {Verb::MOVE, {1, 0}}));
    trial.step();
    EXPECT_FALSE(outcome_of(trial.quest).value().standings.at(0).won);
}

TEST(DesignborneParty, AFriendsStepsDoNotUseUpFocusOrADraught) {
    Trial trial("@....");
    trial.join(2, {4, 0});
    const Id sword = trial.give('1');
    ASSERT_TRUE(trial.act({Verb::USE_SKILL, {}, sword}));
    trial.player().conditions[Condition::warded] = 9;
    for (int turn = 0; turn < 10; ++turn) {
        ASSERT_TRUE(trial.choose(2, {}));
        trial.step();
    }
    EXPECT_EQ(find_item(trial.quest, sword)->skill_turns, 5);
    ASSERT_TRUE(trial.act());
    EXPECT_EQ(find_item(trial.quest, sword)->skill_turns, 4);
    EXPECT_EQ(trial.player().conditions[Condition::warded], 8);
}

TEST(DesignborneParty, ACountdownThatRunsOutDoesUseUpFocus) {
    Standoff trial;
    const Id sword = trial.give('1', 2);
    ASSERT_TRUE(trial.choose(2, {Verb::USE_SKILL, {}, sword}));
    trial.step();
    ASSERT_TRUE(trial.act());
    EXPECT_EQ(find_item(trial.quest, sword)->skill_turns, 4);
}

TEST(DesignborneParty, OfTwoWhoStepToOneCellTheFirstStaysThere) {
    Trial trial("@..");
    trial.join(2, {2, 0});
    ASSERT_TRUE(trial.choose(2, {Verb::MOVE, {1, 0}}));
    ASSERT_TRUE(trial.walk({1, 0}));
    EXPECT_EQ(trial.player(1).spot.cell, (Cell{1, 0}));
    EXPECT_EQ(trial.player(2).spot.cell, (Cell{2, 0}));
}

TEST(DesignborneParty, AfterAnEscapeEachPlayerIsToldHowLongTheyMayIdle) {
    Trial trial("=@..");
    trial.join(2, {3, 0});
    trial.quest.gates[0].locked = false;
    ASSERT_TRUE(trial.pick("Travel"));
    pb::designborne::State state;
    describe_quest(trial.quest, trial.now + 4s, state);
    EXPECT_EQ(state.players(0).patience_ms(), 0);
    EXPECT_EQ(state.players(1).patience_ms(), 26'000);
}

TEST(DesignborneParty, TheVerdictOfALossGivesItsCause) {
    Trial trial("@+");
    ASSERT_TRUE(trial.walk({1, 0}));
    EXPECT_EQ(outcome_of(trial.quest)->verdict,
              "The Abstracted One fell into the Void after 1 turn.");
}

}  // namespace
}  // namespace hollowgate::testing
