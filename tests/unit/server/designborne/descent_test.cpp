// The Deep as a whole: its generated levels, origins, boons and stairs, and exploring it.
#include "server/modes/designborne/descent.hpp"

#include <set>

#include <gmock/gmock.h>

#include "common/modes/designborne/errand.hpp"
#include "server/modes/designborne/actions.hpp"
#include "server/modes/designborne/death.hpp"
#include "server/modes/designborne/describe.hpp"
#include "server/modes/designborne/generator.hpp"
#include "tests/support/designborne.hpp"
#include "tests/support/quest_runs.hpp"

namespace hollowgate::testing {
namespace {

using namespace designborne;
using ::testing::HasSubstr;

/// The Deep as its files describe it.
const World& deep_plan() {
    MapReport report;
    static const World plan = read_world_in(shipped_world(), "the-deep.toml", report).value();
    return plan;
}

/// A trial in the Deep.
struct Descent : Trial {
    explicit Descent(std::uint64_t seed = 1) : Trial(shipped_world(), "the-deep.toml", seed) {}

    /// Has the player at `seat` take the first origin or boon on offer.
    void choose_first(int seat = 1) {
        ASSERT_TRUE(choose(seat, {Verb::CHOOSE, {}, boons_on_offer(quest, player(seat)).at(0)}));
        step();
    }

    /// Puts the first player by the stairs of their level, with no enemy left but a boss, and has
    /// them try to go down.
    Result<> go_down() {
        for (Enemy& enemy : quest.enemies) {
            if (enemy.health > 0 && !quest.kind_of(enemy).boss) quest.remove(enemy);
        }
        const Spot stairs = world.gates[player().spot.region].spot;
        player().spot =
            quest.nearest(stairs, [&](Spot spot) { return quest.vacant(spot); }).value();
        return act({Verb::TRAVEL, stairs.cell});
    }
};

TEST(DeepLevels, EveryLevelOf1000SeedsCanBeFinishedWithoutTouchingHarmfulGround) {
    for (std::uint64_t seed = 1; seed <= 1000; ++seed) {
        const World world = generate_world(deep_plan(), seed);
        ASSERT_EQ(world.regions.size(), 9U);
        for (std::size_t level = 0; level < 9; ++level) {
            const Region& region = world.regions[level];
            const quest::Flood walk = quest::flood(region.size(), {*region.start}, [&](Cell cell) {
                const GroundKind& ground = world.catalogue[region.ground[cell]];
                return !ground.solid && !ground.harmful();
            });
            const Gate& stairs = world.gates[level];
            ASSERT_TRUE(walk.reached(stairs.spot.cell)) << seed << " " << level;
            ASSERT_EQ(stairs.guardian.has_value(), level % 3 == 2);
            std::set<Cell> taken{*region.start};
            for (const Placed& enemy : region.enemies)
                ASSERT_TRUE(walk.reached(enemy.cell) && taken.insert(enemy.cell).second) << seed;
            ASSERT_TRUE(!stairs.guardian ||
                        std::ranges::count(region.enemies, *stairs.guardian, &Placed::kind) == 1);
        }
    }
}

TEST(DeepLevels, HaveEighteenKindsOfEnemyThreeBossesAndThirtyItemsThatAllTurnUp) {
    std::set<Kind> enemies;
    std::set<Kind> items;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        for (const Region& region : generate_world(deep_plan(), seed).regions) {
            for (const Placed& enemy : region.enemies) enemies.insert(enemy.kind);
            for (const Placed& item : region.items) items.insert(item.kind);
        }
    }
    EXPECT_GE(enemies.size(), 18U + 3);
    EXPECT_GE(items.size(), 30U);
}

TEST(DeepLevels, HaveMoreForALargerParty) {
    std::vector<std::size_t> counts;
    for (const int players : {1, 4}) {
        Descent trial;
        for (int seat = 2; seat <= players; ++seat) join_party(trial.quest, Seat{seat}, {});
        trial.choose_first();
        ASSERT_TRUE(trial.go_down());
        counts.push_back(trial.quest.items.size());
    }
    EXPECT_GT(counts[1], counts[0]);
}

TEST(DeepOrigins, ThreeAreOfferedAndOneMustBeChosenBeforeAllElse) {
    Descent trial;
    EXPECT_EQ(legal_actions(trial.quest, trial.player()).size(), 3U);
    EXPECT_EQ(trial.act().error(), "Choose an origin first.");
    ASSERT_TRUE(trial.pick("Choose Poacher"));
    EXPECT_TRUE(trial.pick("Drop Skinning Knife"));
    EXPECT_FALSE(trial.pick("Choose"));
}

TEST(DeepOrigins, OneWhoIsStillChoosingHoldsNobodyUpAndWakesOnTheLowestLevel) {
    Descent trial;
    join_party(trial.quest, Seat{2}, {});
    trial.choose_first();
    ASSERT_TRUE(trial.choose(1, {}));
    EXPECT_LT(trial.step(), trial.quest.rules.pass_time);
    ASSERT_TRUE(trial.go_down());
    trial.choose_first(2);
    EXPECT_EQ(trial.player(2).spot.region, 1);
}

TEST(DeepBoons, ThreeAreOfferedAfterEachLevelAndLeavingDoesNotChangeThem) {
    Descent trial;
    trial.choose_first();
    EXPECT_TRUE(boons_on_offer(trial.quest, trial.player()).empty());
    ASSERT_TRUE(trial.go_down());
    const std::vector<Kind> offer = boons_on_offer(trial.quest, trial.player());
    EXPECT_EQ(offer.size(), 3U);
    withdraw_from(trial.quest, Seat{1});
    join_party(trial.quest, Seat{1}, trial.now);
    ASSERT_TRUE(trial.act());
    EXPECT_EQ(boons_on_offer(trial.quest, trial.player()), offer);
    trial.choose_first();
    EXPECT_TRUE(boons_on_offer(trial.quest, trial.player()).empty());
}

TEST(DeepStairs, CloseScarsBringTheFallenAlongAndOpenOnlyWhenABossFalls) {
    Descent trial;
    join_party(trial.quest, Seat{2}, {});
    for (const int seat : {1, 2}) trial.choose_first(seat);
    kill(trial.quest, trial.player(2), "fell");
    trial.player().health -= trial.player().scars = 30;
    ASSERT_TRUE(trial.go_down() && trial.go_down());
    EXPECT_EQ(trial.player().scars, 0);
    EXPECT_EQ(trial.player(2).spot.region, 2);
    EXPECT_EQ(trial.go_down().error(), "The gate is locked.");
    defeat(trial.quest, *std::ranges::find_if(trial.quest.enemies, &Enemy::health), nullptr);
    EXPECT_TRUE(trial.go_down());
}

TEST(DeepEnd, TellsWhatKilledYouAndWhatYouDid) {
    Descent trial;
    trial.choose_first();
    trial.player().kills = 4;
    kill(trial.quest, trial.player(), "fell to the Bloat");
    EXPECT_EQ(outcome_of(trial.quest).value().standings.at(0).feat,
              "Gravedigger, fell to the Bloat on level 1, 4 defeated");
}

TEST(DeepAudience, PlayersGetLessThanSpectatorsOnlyInTheDark) {
    for (const std::string world : {"the-deep", "abandoned-village"}) {
        const auto game = shipped_quest_map(world).start(quest_setup(1));
        game->arrive(Seat{1}, {});
        const std::size_t whole = game->describe({}).ByteSizeLong();
        EXPECT_EQ(game->describe_for(game->audience_of(Seat{1}), {}).ByteSizeLong() < whole,
                  world == "the-deep");
    }
}

TEST(DeepErrands, ExploringStopsAtEachNewThingAndEndsAtTheStairs) {
    Descent trial;
    trial.choose_first();
    const auto content = quest::world_of(*describe_world(trial.world)).value();
    quest::Chart chart(content);
    std::string stops;
    const auto explore = [&] {
        quest::Errand errand(quest::Errand::Kind::explore, content);
        for (pb::designborne::State state;;) {
            describe_quest(trial.quest, trial.now, state);
            chart.update(state, 0);
            const auto next = errand.next(chart, state, state.players(0));
            if (!next) return next.error();
            const auto& option = **next;
            if (!trial.act({option.verb(), quest::cell_of(option), option.item()}))
                return std::string("refused");
        }
    };
    for (int stop = 0; stop < 30 && stops.find("All is explored") == std::string::npos; ++stop) {
        const std::string reason = explore();
        stops += reason + "\n";
        if (!reason.starts_with("An enemy is near")) continue;
        for (Enemy& enemy : trial.quest.enemies) trial.quest.remove(enemy);
    }
    EXPECT_THAT(stops, ::testing::AllOf(HasSubstr("An enemy is near: "), HasSubstr("You see: "),
                                        HasSubstr("You see the stairs."),
                                        HasSubstr("you are at the stairs")));
}

TEST(DeepLevels, TheFirstGrowsWithThoseWhoStartTogether) {
    Descent trial;
    const std::size_t alone = trial.quest.enemies.size();
    join_party(trial.quest, Seat{2}, trial.now);
    const std::size_t together = trial.quest.enemies.size();
    EXPECT_GT(together, alone);
    trial.choose_first();
    join_party(trial.quest, Seat{3}, trial.now);
    EXPECT_EQ(trial.quest.enemies.size(), together);
}

TEST(DesignborneCards, EachShippedWorldHasATitleALineASizeASketchAndAPlace) {
    int order = 0;
    for (const auto& [name, size] : {std::pair{"abandoned-village", "2 maps"},
                                     {"the-forest-watcher", "5 maps"},
                                     {"the-deep", "9 levels"}}) {
        const MapCard card = shipped_quest_map(name).card();
        EXPECT_FALSE(card.title.empty() || card.about.empty()) << name;
        EXPECT_EQ(card.size, size);
        EXPECT_EQ(card.order, ++order);
        for (const Ink ink : {Ink::start, Ink::goal})
            EXPECT_EQ(std::ranges::count(card.sketch.cells, static_cast<char>(ink)), 1) << name;
    }
}

}  // namespace
}  // namespace hollowgate::testing
