// What the Warden is told, and what hunters are told of the Warden.
#include <gtest/gtest.h>

#include "common/modes/labyrinth/sight.hpp"
#include "tests/unit/server/modes/labyrinth/keep.hpp"

namespace hollowgate::labyrinth {
namespace {

using namespace std::chrono_literals;

TEST(GuardSenses, ShowAHunterOnlyWhileAGuardThatIsAwakeSeesThem) {
    Keep keep(three_halls("         G"), rooted);
    EXPECT_TRUE(keep.told().hunters(0).hidden());
    EXPECT_EQ(keep.told().hunters(0).x(), 0);
    keep.put({30, 3});
    EXPECT_EQ(keep.told().hunters(0).x(), motion::middle_of({30, 3}).x);
    keep.hunter().vials = keep.hunter().mana = 3;
    EXPECT_EQ(keep.told().hunters(0).vials() + keep.told().hunters(0).mana(), 0);
    keep.put({30, 2});
    EXPECT_TRUE(keep.told().hunters(0).hidden()) << "there is no peeking round a corner";

    keep.put({30, 3});
    keep.hunter().safe_until = keep.hunt.tick + Ticks(1);
    EXPECT_TRUE(keep.told().hunters(0).hidden());
    keep.hunter().safe_until = {};
    keep.guard().frozen_until = keep.hunt.tick + Ticks(1);
    EXPECT_TRUE(keep.told().hunters(0).hidden());
    keep.guard().frozen_until = {};
    ASSERT_EQ(keep.order(Verb::BAR, {20, 3}), "");
    keep.wait(1s);
    EXPECT_TRUE(keep.told().hunters(0).hidden());
}

TEST(GuardSenses, HearASpellThroughWallsFromEightCellsAndTellOnlyItsCell) {
    Keep keep(three_halls("         G"), rooted);
    keep.play(100ms, fire_east);
    keep.wait(1s);
    EXPECT_TRUE(keep.told().noises().empty());
    keep.hunter().body.position = motion::middle_of({5, 1}) + Vec{30, 20};
    keep.play(100ms, fire_east);
    ASSERT_EQ(keep.told().noises_size(), 1);
    EXPECT_EQ(keep.told().noises(0).x(), motion::middle_of({5, 1}).x);
    EXPECT_TRUE(keep.told().hunters(0).hidden() && keep.told().fireballs().empty());
    EXPECT_TRUE(keep.told(Seat{1}).noises().empty())
        << "the hunter does not know that it was heard";
    keep.wait(3s);
    EXPECT_TRUE(keep.told().noises().empty());
}

TEST(GuardSenses, NumberAShotTheSameHoweverManyWentUnseenBeforeIt) {
    const auto id_after = [](const motion::Input& unseen) {
        Keep keep(three_halls("         G"), rooted);
        keep.play(3s, unseen);
        keep.wait(5s);
        keep.put({30, 3});
        keep.play(100ms, {.facing = Angle::of(Angle::turn / 2), .fire = true});
        AudienceCache cache;
        pb::labyrinth::State state;
        describe_hunt(keep.hunt, warden_audience, cache, state);
        const std::int32_t id = state.fireballs().at(0).id();
        keep.wait(100ms);
        describe_hunt(keep.hunt, warden_audience, cache, state);
        EXPECT_EQ(state.fireballs().at(0).id(), id) << "it keeps its number as it flies";
        return id;
    };
    EXPECT_EQ(id_after(fire_east), id_after({}));
}

TEST(GuardSenses, MissAHearthBeingPutOutButHearItGoOut) {
    Keep keep(three_halls("         G"), rooted);
    keep.put({25, 5});
    keep.wait(34s);
    EXPECT_EQ(keep.told().things_size(), 1) << "only the door";
    EXPECT_EQ(keep.told(Seat{1}).things(1).progress(), 97);
    keep.wait(1s);
    EXPECT_EQ(keep.told().things(1).stage(), pb::labyrinth::ThingState::SPENT);
    EXPECT_EQ(keep.told().noises(0).sort(), pb::labyrinth::Noise::HEARTH);
}

TEST(GuardSenses, AndTheAnswersToOrdersAreTheSameWhereverAnUnseenHunterIs) {
    const std::vector<std::string> rooms{
        "C   |    H   |  *   O  | k   |", "    D  +  G  +  ^      D     |",
        "  l |     +  D    X    |  h  +", "-+ -+--+  +--+--+D+----+-+    ",
        "    v  |     |  W     ~|     |", "  _ :  K  +  D     +   %   T |"};
    int compared = 0;
    for (std::uint64_t seed = 1; seed <= 150; ++seed) {
        Keep one(rooms, {}, seed);
        Keep other(rooms, {}, seed);
        Random luck(seed);
        const auto any_cell = [&] {
            const std::int32_t x = luck.between(1, 29);
            return Cell{x, luck.between(1, 6)};
        };
        bool unseen = true;
        for (Keep* keep : {&one, &other}) {
            keep->wait(std::chrono::seconds(seed % 3));
            const Cell cell = any_cell();
            keep->put(cell);
            keep->hunter().body.life = luck.between(1, 3000);
            keep->hunter().mana = luck.below(12);
            for (const Guard& guard : keep->hunt.guards) {
                unseen = unseen && !motion::in_sight(keep->hunt.terrain(), guard.body.position,
                                                     motion::middle_of(cell));
            }
        }
        if (!unseen) continue;
        ++compared;
        for (int order = 0; order < 20; ++order) {
            const auto verb = static_cast<Verb::Verb>(luck.between(1, 6));
            const Cell cell = any_cell();
            const std::vector<std::int32_t> guards{luck.below(2)};
            ASSERT_EQ(one.order(verb, cell, 0, guards), other.order(verb, cell, 0, guards)) << seed;
            ASSERT_EQ(one.told().SerializeAsString(), other.told().SerializeAsString()) << seed;
        }
    }
    EXPECT_GT(compared, 30);
}

TEST(Hunters, TakeNoEmbersFromTheWardenByLeaving) {
    Keep keep(three_halls("CC"));
    leave_maze(keep.hunter(2), Attendance::withdrawn);
    keep.wait(5s);
    EXPECT_EQ(keep.embers(), 30);
    EXPECT_LT(store_of(keep.hunt), 30);
}

TEST(Hunters, AreToldNeitherTheWardensEmbersNorWhereGuardsWereSentNorOfAFarRising) {
    Keep keep(three_halls("         G"), rooted);
    ASSERT_EQ(keep.order(Verb::SEND, {12, 5}), "");
    ASSERT_EQ(keep.order(Verb::RAISE, {14, 5}), "");
    keep.put({30, 3});
    const pb::labyrinth::State state = keep.told(Seat{1});
    EXPECT_EQ(state.warden().seat(), number(warden_seat));
    EXPECT_EQ(state.warden().embers() + state.warden().most_embers() + state.guards(0).goal_x(), 0);
    EXPECT_TRUE(state.runes().empty());
    EXPECT_GT(keep.told().guards(0).goal_x(), 0);
    keep.put({16, 3});
    EXPECT_EQ(keep.told(Seat{1}).runes_size(), 1) << "a rising is heard through walls";
}

}  // namespace
}  // namespace hollowgate::labyrinth
