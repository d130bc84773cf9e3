// What a road's relics, perils and rewards do in its chapters, through the real lobby.
#include <gtest/gtest.h>

#include "proto/designborne.pb.h"
#include "proto/labyrinth.pb.h"
#include "tests/support/road_runs.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;
namespace db = pb::designborne;
namespace pg = pb::pilgrimage;

TEST(RoadEffects, RelicsPerilsAndRewardsAddUpInAChapterAndAreNotHandedOn) {
    Files files = brief_road();
    files["sums.toml"] = R"(
gifts = ["charm"]
acts = [{ title = "A", story = "B", stages = [{ places = ["a"] }, { places = ["b"] }, { places = ["a"] }] }]
[relics.charm]
title = "Charm"
figure = "coin"
designborne = { health = 30, text = "{health} more health." }
labyrinth = { mana = 5, vials = 1, text = "{mana} mana." }
[rewards.box]
title = "Box"
text = "Vials."
danger = 0
vials = 2
[places.a]
title = "A"
about = "A"
told = "A"
story = "A"
mode = "designborne"
map = "lane.txt"
effects = { health = -5 }
[places.b]
title = "B"
about = "B"
told = "B"
story = "B"
mode = "labyrinth"
map = "cell.txt"
)";
    SimulatedServer server(shipped_catalog(files));
    const JoinAs options{.role = "pilgrim", .room = "r", .map = "sums"};
    Visitor& bot = server.join(options, cli::make_pilgrim);
    const auto enter = [&](int chapter) {
        return server.run_until(
            [&] {
                const pg::Journey at = tables_in(bot.replica).journey();
                return at.chapter() == chapter && at.phase() == pg::Journey::PLAYING;
            },
            5min);
    };
    ASSERT_TRUE(enter(0));
    EXPECT_EQ(tables_in<db::State>(bot.replica).players(0).health(), 175);
    EXPECT_EQ(tables_in(bot.replica).charms(0).power(), "30 more health.");
    ASSERT_TRUE(enter(1));
    const auto hunter = tables_in<pb::labyrinth::State>(bot.replica).hunters(0);
    EXPECT_EQ(hunter.mana(), 5);
    EXPECT_EQ(hunter.vials(), 3);
    ASSERT_TRUE(enter(2));
    EXPECT_EQ(tables_in<db::State>(bot.replica).players(0).health(), 175);
    bot.pilot.reset();
    server.join(options);
    server.run_for(100ms);
    EXPECT_EQ(tables_in<db::State>(bot.replica).players().at(1).health(), 175) << "a latecomer's";
}

}  // namespace
}  // namespace hollowgate::testing
