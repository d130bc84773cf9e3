// Grids as people paste them, worlds made of data alone, and what is said of broken ones.
#include <gmock/gmock.h>

#include "tests/support/designborne.hpp"
#include "tests/support/simulated_server.hpp"

namespace hollowgate::testing {
namespace {

using namespace designborne;
using ::testing::HasSubstr;

/// The first thing that is said of the file `name` of `files`.
std::string complaint(const Files& files, const std::string& name) {
    MapReport report;
    const bool read = read_world_in(files, name, report).has_value();
    EXPECT_EQ(read, report.diagnostics.ok());
    return report.diagnostics.lines(name).at(0);
}

/// `text` with its first `before` turned into `after`.
std::string edited(std::string text, std::string_view before, std::string_view after) {
    return text.replace(text.find(before), before.size(), after);
}

TEST(DesignborneGrids, PastedOnesReadAsTheCleanGrid) {
    const Trial clean("...#_\n@.+n~\n");
    for (const char* pasted : {"    \"...#_\",\r\n\t\"@.+n~\"", "'...#_',\n\n'@.+n~',\n",
                               "“…#_”,\n‘@.+n~’", "\x93\x85#_\x94,\n\x93@.+n~\x94"})
        EXPECT_EQ(Trial(pasted).world.regions[0].ground, clean.world.regions[0].ground) << pasted;
}

TEST(DesignborneGrids, OnePastedWithItsStatementReadsAsTheCleanGrid) {
    const Trial clean("...#_\n@.+n=\n");
    for (const char* pasted :
         {"    \"...#_\",\n    \"@.+n=\");", "...#_\",\n\"@.+n=\"));",
          "List<String> map = Arrays.asList(\n\"...#_\", // Ann's\n\"@.+n=\"\n);",
          "// a \"village\"\nString[] map = {\"...#_\",\n\"@.+n=\"};",
          "map.add(\"...#_\");\nmap.add(\"@.+n=\");", "String map = \"\"\"\n...#_\n@.+n=\n\"\"\";"})
        EXPECT_EQ(Trial(pasted).world.regions[0].ground, clean.world.regions[0].ground) << pasted;
}

TEST(DesignborneGrids, OneThatCannotBeWonGetsAWarningUnlessItHasNoGate) {
    const auto of = [](const std::string& grid) { return complaint({{"g.txt", grid}}, "g.txt"); };
    EXPECT_THAT(of("@1.="), HasSubstr("warning: It cannot be won: its gates are locked"));
    EXPECT_THAT(of("-#@.=n"), HasSubstr("no key or enemy that drops one is within reach"));
    EXPECT_THAT(of("@-#.="), HasSubstr("cut the start off"));
    EXPECT_THAT(of("@-+="), HasSubstr("cut the start off"));
    for (const std::string grid : {"@-=", "@t=", "n@=", "@1."}) {
        MapReport report;
        ASSERT_TRUE(read_world_in({{"g.txt", grid}}, "g.txt", report));
        EXPECT_TRUE(report.diagnostics.warnings().empty()) << grid;
        EXPECT_EQ(report.unwinnable.has_value(), grid == "@1.");
    }
}

TEST(DesignborneGrids, UnderTheStartOrAnItemLiesFloorIfThereIsFloorBeside) {
    EXPECT_EQ(Trial("@_1.a.t_").world.regions[0].ground, Trial("___...._").world.regions[0].ground);
}

TEST(DesignborneGrids, WithoutAStartTheCentralFloorOrDirtIsTakenWithAWarning) {
    EXPECT_EQ(Trial("_..._..").world.start.cell.x, 4);
    EXPECT_EQ(Trial(".~.+~~.").world.start.cell.x, 2);
    EXPECT_THAT(complaint({{"g.txt", "..."}}, "g.txt"), HasSubstr("warning: There is no '@'"));
}

TEST(DesignborneGrids, FaultsAreRefusedWithTheirLineAndColumn) {
    const auto of = [](const std::string& grid) { return complaint({{"g.txt", grid}}, "g.txt"); };
    EXPECT_EQ(of("...\n\n  ....\n"),
              "g.txt:3:6: error: This row has 4 cells, but the first has 3.");
    EXPECT_THAT(of("“…?”"), HasSubstr("g.txt:1:3: error: '?' is not a glyph"));
    EXPECT_THAT(of(""), HasSubstr("error: There is no grid"));
    EXPECT_THAT(of("#+~"), HasSubstr("error: There is no '@', floor or dirt"));
    EXPECT_THAT(of(std::string(1025, '.')), HasSubstr("at most 1024 columns"));
}

TEST(DesignborneWorlds, ABrokenOneIsRefusedWithFileLineAndCause) {
    const std::string sound =
        "[maps.a]\ngrid = 'a.txt'\ngraveyards = 'hollow-soldier'\ngates = [{at = [1, 0], to = 'a', "
        "arrive = [0, 0]}]\n"
        "[enemies.rat]\nname = 'Rat'\nglyph = 'r'\nhealth = 5\ndamage = 1\nhit = 50\nraise = "
        "5\ndrops = {old-key = 9}\n";
    const std::vector<std::array<std::string_view, 3>> faults{
        {"to = 'a'", "to = 'crypt'", "w.toml:4:29: error: There is no map 'crypt'."},
        {"hollow-soldier", "hollow-solder",
         "w.toml:3:14: error: There is no enemy 'hollow-solder'."},
        {"hit = 50", "hit = 101",
         "w.toml:10:7: error: hit must be a whole number from 0 to 100, not 101."},
        {"hit = 50", "hit = '50%'",
         "w.toml:10:7: error: hit must be a whole number from 0 to 100, not the text '50%'."},
        {"old-key = 9", "old-kye = 9", "w.toml:12:10: error: 'old-kye' means nothing here."},
        {"health = 5\n", "", "w.toml:5:1: error: health is missing"},
        {"'r'", "'rr'", "w.toml:7:9: error: glyph must be one character"},
        {"a.txt", "b.txt", "w.toml:2:8: error: The grid 'b.txt' cannot be read"},
        {"a.txt", "bad.txt", "bad.txt:1:2: error: '?' is not a glyph"},
        {"[1, 0]", "[0, 0]", "w.toml:4:16: error: The grid has no '=' there."},
        {"[0, 0]", "[2, 0]", "error: Nobody can arrive there"},
        {"gates = [{", "# [{", "w.toml:1:1: error: The gate at [1, 0] leads nowhere"},
        {"[maps.a]", "[maps.a", "w.toml:1:8: error:"}};
    for (const auto& [before, after, message] : faults) {
        const Files files{
            {"w.toml", edited(sound, before, after)}, {"a.txt", "@=+"}, {"bad.txt", "@?"}};
        EXPECT_THAT(complaint(files, "w.toml"), HasSubstr(std::string(message)));
    }
}

TEST(DesignborneWorlds, ABrokenOneLeavesTheServersOtherMapsLoaded) {
    const Catalog catalog = shipped_catalog({{"broken.toml", "[maps.a]\n"}, {"yard.txt", "@.n"}});
    const auto& maps = find_offer(catalog, "abstracted-one").value()->maps;
    EXPECT_TRUE(maps.contains("yard") && maps.contains("abandoned-village"));
    EXPECT_FALSE(maps.contains("broken"));
}

TEST(DesignborneWorlds, AnEnemyAWeaponWithAnotherSkillCostAndAThirdMapNeedNoCode) {
    Files files = shipped_world();
    files["woods.txt"] = "/n\n";
    std::string& world = files["abandoned-village.toml"];
    world = edited(world, "exit = true", "to = 'woods', arrive = [0, 0]") +
            "[maps.woods]\nname = 'Ancient Woods'\ngrid = 'woods.txt'\ngraveyards = 'wolf'\n"
            "[enemies.wolf]\nname = 'Red Wolf'\nglyph = 'r'\nhealth = 60\ndamage = 7\nhit = "
            "100\nraise = 100\ndrops = {axe = 100}\n"
            "[items.axe]\nname = 'Axe'\nglyph = '/'\ndamage = 40\nhit = 70\nskill = 'fury'\n"
            "[skills.fury]\nname = 'Fury'\ncost = 35\nturns = 2\nboost = 50\nhit = 100\n";
    Trial trial(files, "abandoned-village.toml");
    for (GateState& gate : trial.quest.gates) gate.locked = false;
    trial.player().spot.cell = {57, 2};
    ASSERT_TRUE(trial.pick("Travel to the Burial Ground"));
    trial.player().spot.cell = {38, 13};
    ASSERT_TRUE(trial.pick("Travel to the Ancient Woods") && trial.pick("Pick up Axe") &&
                trial.pick("Fury"));
    EXPECT_EQ(trial.player().stamina, 200 - 70 + 2);
    ASSERT_TRUE(trial.pick("Attack E with Axe"));
    EXPECT_EQ(trial.player().health, 150 - (3 * 7));
    EXPECT_EQ(trial.quest.log.back().text(), "defeated the Red Wolf. It dropped: Axe.");
}

}  // namespace
}  // namespace hollowgate::testing
