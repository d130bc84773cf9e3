// What `check` makes of a road's file, and of the files that it uses.
#include <gmock/gmock.h>

#include "server/app/map_files.hpp"
#include "tests/support/simulated_server.hpp"

namespace hollowgate::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// A sound road, which uses stock.toml.
const std::string sound_road = R"(uses = ["stock.toml"]
gifts = ["coin"]
[[acts]]
title = "A"
story = "B"
stages = [{ places = ["keep"] }]
)";

/// That file.
const std::string sound_stock = R"([relics.coin]
title = "Coin"
figure = "coin"
labyrinth = { leech = 5, text = "Heals {leech}." }
crossing = { wards = 1, text = "Wards." }
[perils.wind]
title = "Wind"
mode = "crossing"
text = "Fast."
settings = { speed = 9 }
[rewards.vial]
title = "Vial"
text = "{vials} vial."
danger = 0
vials = 1
[places.keep]
title = "Keep"
about = "A keep."
told = "robbed a keep"
story = "Once."
mode = "labyrinth"
perils = []
generate = { width = 30, height = 30, look = "keep" }
)";

/// All that is said of that road, once the first `old` in it or else in its stock is `changed`.
std::vector<std::string> road_faults(const std::string& old, const std::string& changed) {
    std::string road = sound_road;
    std::string stock = sound_stock;
    std::string& text = road.find(old) != std::string::npos ? road : stock;
    text.replace(text.find(old), old.size(), changed);
    const Scratch folder;
    folder.write("stock.toml", stock);
    const app::Reading reading =
        app::read_map_file(folder.write("r.toml", road), "", app::shipped_maps());
    EXPECT_EQ(reading.mode, "pilgrimage");
    EXPECT_EQ(reading.report.map != nullptr, reading.report.diagnostics.ok());
    return reading.report.diagnostics.lines("r.toml");
}

TEST(RoadFile, MayUseItsOwnFilesAndTheShippedOnes) {
    EXPECT_THAT(road_faults("", ""), IsEmpty());
    EXPECT_THAT(road_faults("\"stock.toml\"", "'road/relics.toml', 'stock.toml'"), IsEmpty());
}

TEST(RoadFile, EachFaultComesOnceWithItsFileItsPlaceAndARemedy) {
    const std::vector<std::array<std::string, 3>> faults{
        {"leech = 5,", "leech = 5, furry = 1,",
         "stock.toml:4:26: error: 'furry' means nothing here. Did you mean 'fury'?"},
        {"wards = 1", "wards = 10",
         "stock.toml:5:22: error: wards must be a whole number from 0 to 9"},
        {"{leech}", "{leach}", "stock.toml:4:33: error: Each { } in text must hold the name"},
        {"{vials}", "{vials", "Each { } in text must hold the name"},
        {"wards = 1, ", "", "This table names no effect."},
        {"crossing = { wards = 1, text = \"Wards.\" }", "", "for each of two modes or more."},
        {"figure = \"coin\"", "figure = 'koin'", "There is no figure 'koin'. Did you mean 'coin'?"},
        {"speed = 9", "speed = 11", "stock.toml:10:14: error: speed"},
        {"danger = 0", "danger = 3", "danger must be a whole number from 0 to 2, not 3."},
        {"perils = []", "perils = ['wind']", "'wind' is a peril of crossing, not of labyrinth."},
        {"perils = []", "perils = ['wond']", "There is no peril 'wond'. Did you mean 'wind'?"},
        {"look = \"keep\"", "look = 'kep'", "there is no look 'kep'."},
        {"[\"keep\"]", "['kep']", "r.toml:6:22: error: There is no place 'kep'. Did you mean"},
        {"[\"keep\"]", "[]", "A stage needs at least one name in places."},
        {"[{ places = [\"keep\"] }]", "[]", "An act needs at least one table in stages."},
        {"[\"coin\"]", "['coin', 'coin']", "'coin' is named twice."},
        {"gifts", "embers = 0\ngifts", "embers must be a whole number from 1 to 9, not 0."},
        {"stock.toml", "stok.toml", "r.toml:1:8: error: The file 'stok.toml' cannot be read"},
        {"stock.toml", "../stock.toml", "The file '../stock.toml' cannot be read"},
        {"[[acts]]", "[rewards.vial]\n[[acts]]",
         "There is already a [rewards.vial] in another file."},
    };
    for (const auto& [old, changed, fault] : faults)
        EXPECT_THAT(road_faults(old, changed), ElementsAre(HasSubstr(fault))) << changed;
}

TEST(RoadFile, AFileOfRelicsByItselfIsCheckedAndPointsToItsRoad) {
    const Scratch folder;
    const app::Reading reading =
        app::read_map_file(folder.write("s.toml", sound_stock), "", app::shipped_maps());
    EXPECT_THAT(reading.report.diagnostics.lines("s.toml"),
                ElementsAre(HasSubstr("If a road uses this file, check that road.")));
}

}  // namespace
}  // namespace hollowgate::testing
