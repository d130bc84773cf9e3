// The shipped long road: how its ways are laid out, and that bots get to its end.
#include <gmock/gmock.h>

#include "tests/support/road_runs.hpp"

namespace hollowgate::testing {
namespace {

using ::testing::SizeIs;
namespace pg = pb::pilgrimage;

/// The shipped maps, read once.
const Catalog& long_road_catalog() {
    static const Catalog catalog = shipped_catalog();
    return catalog;
}

/// The first page of the long road with `seed`, and with `settings`.
pg::Content long_road(std::uint64_t seed, const std::map<std::string, std::string>& settings = {}) {
    const MatchConfig config =
        configure_match(*find_offer(long_road_catalog(), "pilgrim").value(),
                        join_as({.map = "the-long-road", .seed = seed, .settings = settings}))
            .value();
    Setup setup = config.setup;
    setup.date = 20261225;
    pg::Content content;
    EXPECT_TRUE(content.ParseFromString(*config.map->start(setup)->content()));
    return content;
}

TEST(LongRoad, EachActHasEachModeAndEachForkTradesDangerForAReward) {
    constexpr std::array modes{"designborne", "labyrinth", "crossing"};
    for (std::uint64_t seed = 1; seed <= 50; ++seed) {
        const pg::Content road = long_road(seed);
        ASSERT_EQ(road.ways_size(), 28);
        std::map<std::pair<int, int>, const pg::Way*> ways;
        for (const pg::Way& way : road.ways()) ways[{way.chapter(), way.lane()}] = &way;
        std::set<const pg::Way*> reached{ways.at({0, 1}), ways.at({0, 2})};
        for (const pg::Way& way : road.ways()) {
            EXPECT_TRUE(reached.contains(&way));
            if (way.chapter() == 9) continue;
            EXPECT_EQ(way.mode(), modes.at(way.chapter() % 3));
            EXPECT_TRUE(way.has_reward());
            ASSERT_EQ(way.onward_size(), 2);
            const pg::Way* left = ways.at({way.chapter() + 1, way.onward(0)});
            const pg::Way* right = ways.at({way.chapter() + 1, way.onward(1)});
            reached.insert({left, right});
            EXPECT_TRUE(way.chapter() == 8 ? left->mode() != right->mode()
                                           : left->danger() != right->danger());
        }
    }
}

TEST(LongRoad, IsTheSameForASeedOrADayAndHasManyRelicsEachWithItsOwnDrawing) {
    const pg::Content road = long_road(1);
    EXPECT_EQ(road.DebugString(), long_road(1).DebugString());
    EXPECT_NE(road.DebugString(), long_road(2).DebugString());
    EXPECT_EQ(long_road(1, {{"daily", "on"}}).DebugString(),
              long_road(2, {{"daily", "on"}}).DebugString());
    std::set<int> figures;
    for (const pg::Relic& relic : road.relics()) figures.insert(relic.figure());
    EXPECT_GE(road.relics_size(), 18);
    EXPECT_THAT(figures, SizeIs(road.relics_size()));
}

TEST(LongRoad, ANoviceDaresANarrowGapInTheMarshRatherThanCircleBeforeIt) {
    // With a margin that it never gave up, it took ten minutes over this seed's Reed Beds.
    const RoadRun run = run_road(long_road_catalog(), "the-long-road", 35, bots::Skill::novice, 3);
    ASSERT_TRUE(run.over);
    EXPECT_EQ(run.last.legs(2).title(), "The Reed Beds");
    EXPECT_LT(run.last.legs(2).ms(), 180'000);
}

TEST(LongRoad, ABotGetsAtABossThatItHasLostOrThatKeepsItDodging) {
    // With one gift it paced the same corridors of this seed for ever, and with the other it
    // stepped in and out of the mouth of one.
    const std::string road = contents_of(source_root() / "maps/pilgrimage/the-long-road.toml");
    for (const char* gift : {"black-sun", "bag-of-salt"}) {
        const Catalog catalog =
            shipped_catalog({{"given.toml", fmt::format("gifts = ['{}']\n{}", gift, road)}});
        const RoadRun run = run_road(catalog, "given", 5, bots::Skill::best, 4, 1);
        EXPECT_TRUE(run.over) << gift;
        EXPECT_EQ(run.last.legs(3).title(), "The Briar Heart") << gift;
    }
}

}  // namespace
}  // namespace hollowgate::testing
