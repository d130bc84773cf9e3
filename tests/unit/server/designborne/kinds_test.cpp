// Worlds that add behaviours, traders, legends and pictures with no code, and what `check` says of
// each fault in those keys.
#include <gmock/gmock.h>

#include "common/pictures/picture.hpp"
#include "server/app/map_files.hpp"
#include "server/modes/designborne/describe.hpp"
#include "tests/support/designborne.hpp"
#include "tests/support/pattern.hpp"

namespace hollowgate::testing {
namespace {

using namespace designborne;
using ::testing::HasSubstr;

/// A world with a chaser, an archer, a shop and a boss with a picture. Each line has one table.
constexpr std::string_view keep =
    "maps.a = {grid = 'a.txt', legend = {'狼' = 'hound'}, gates = [{after = 'ogre', exit = "
    "true}]}\n"
    "enemies.hound = {name = 'Hound', glyph = 'x', health = 9, damage = 7, hit = 100, runes = 30, "
    "behaviours = [{do = 'strike'}, {do = 'pursue'}]}\n"
    "enemies.slinger = {name = 'Slinger', glyph = 'x', health = 9, damage = 3, hit = 100, "
    "behaviours = [{do = 'shoot', range = 5}]}\n"
    "enemies.ogre = {name = 'Ogre', glyph = 'Ö', health = 200, damage = 20, hit = 0, boss = true, "
    "picture = 'ogre.gif', behaviours = [{do = 'smash', name = 'Stamp', effects = [{do = "
    "'strike'}]}]}\n"
    "items.coins = {name = 'Coins', glyph = '$', purse = true}\n"
    "folk.pedlar = {name = 'Pedlar', glyph = 'p', sells = [{item = 'old-key', price = 30}]}\n";

/// The files of `world` on `grid`.
Files keep_files(const std::string& grid, std::string_view world = keep) {
    return {{"w.toml", std::string(world)},
            {"a.txt", grid},
            {"ogre.gif", contents_of(app::shipped_maps() / "labyrinth/textures/moon.gif")}};
}

TEST(DesignborneKinds, AChaserAShopAndABossNeedNoCode) {
    Trial trial(keep_files("p@....狼\n##.####\n##.####\n##.####\n##Ö####"), "w.toml");
    trial.quest.rules.limbs = {100, 100};
    while (trial.player().health == 150) ASSERT_TRUE(trial.act() && trial.quest.turn < 30);
    EXPECT_THAT(trial.log(), HasSubstr("took 7 from the Hound"));
    const Cell hound = trial.quest.enemies[0].spot.cell;
    ASSERT_TRUE(trial.pick("Attack") && trial.act({Verb::MOVE, hound}) &&
                trial.act({Verb::MOVE, {1, 0}}));
    ASSERT_TRUE(trial.pick("Buy Old Key"));
    trial.player().spot.cell = {2, 3};
    ASSERT_TRUE(trial.pick("Attack"));
    EXPECT_THAT(trial.log(), HasSubstr("The Ogre readied Stamp."));
    ASSERT_TRUE(trial.pick("Attack") && trial.pick("Unlock") && trial.pick("Travel out"));
    EXPECT_TRUE(outcome_of(trial.quest).value().standings.at(0).won);
}

TEST(DesignborneKinds, AnArcherNeedsNoCodeAndALegendTellsKindsThatShareAGlyphApart) {
    std::string world(keep);
    world.replace(world.find("'hound'"), 7, "'slinger'");
    Trial trial(keep_files("@.+.狼#Ö", world), "w.toml");
    while (trial.player().health == 150) ASSERT_TRUE(trial.act() && trial.quest.turn < 30);
    EXPECT_THAT(trial.log(), HasSubstr("The Slinger took aim.\ntook 3 from the Slinger."));
}

TEST(DesignborneKinds, APictureReachesClientsInTheContent) {
    const Trial trial(keep_files("@Ö"), "w.toml");
    const auto content = quest::world_of(*trial.world.content).value();
    const auto& guise =
        content.enemies(kind_named(trial.world.catalogue.enemies, "ogre").value()).guise();
    EXPECT_EQ(guise.glyph(), "Ö");
    EXPECT_GT(decode_picture(guise.picture()).value().width, 0);
}

/// Expects `check` to say `message` first, of the file "w.toml" of `files` once the first `before`
/// in the file `name` is turned into `after`.
void expect_fault(Files files, const std::string& name, std::string_view before,
                  std::string_view after, std::string_view message) {
    std::string& text = files.at(name);
    text.replace(text.find(before), before.size(), after);
    MapReport report;
    EXPECT_FALSE(read_world_in(files, "w.toml", report)) << after;
    EXPECT_THAT(report.diagnostics.lines("w.toml").at(0), has_pattern(message));
}

TEST(DesignborneKinds, EachFaultIsNamedWithItsPlace) {
    const std::vector<std::array<std::string_view, 3>> faults{
        {"'pursue'", "'persue'", "w.toml:2:[0-9]+: error: There is no behaviour 'persue'.*pursue"},
        {"range = 5", "range = 50",
         "w.toml:3:[0-9]+: error: range must be a whole number from 2 to 9"},
        {"range = 5", "range = 5, rnage = 1", "w.toml:3:[0-9]+: error: 'rnage' means nothing here"},
        {"[{do = 'strike'}]}]", "[{do = 'strik'}]}]",
         "w.toml:4:[0-9]+: error: There is no effect 'strik'"},
        {"name = 'Stamp'", "name = 'Stamp', shape = 'cone'",
         "w.toml:4:[0-9]+: error: There is no shape 'cone'"},
        {"ogre.gif", "troll.gif", "w.toml:4:[0-9]+: error: .*troll.gif.*no such file"},
        {"boss = true", "figure = 'ogre'", "w.toml:4:[0-9]+: error: There is no figure 'ogre'"},
        {"purse = true", "traits = {armor = 1}",
         "w.toml:5:[0-9]+: error: 'armor' means nothing here.*armour"},
        {"purse = true", "slot = 'head'", "w.toml:5:[0-9]+: error: There is no slot 'head'"},
        {"'old-key'", "'new-key'", "w.toml:6:[0-9]+: error: There is no item 'new-key'"},
        {"sells", "improves", "w.toml:6:[0-9]+: error: The item old-key has no table `improved`"},
        {"= 'hound'}", "= 'hund'}", "w.toml:1:[0-9]+: error: There is no kind 'hund'"},
        {"after = 'ogre'", "after = 'orge'", "w.toml:1:[0-9]+: error: There is no enemy 'orge'"},
        {"maps.a", "death = 'sleep'\nmaps.a", "w.toml:1:9: error: There is no death 'sleep'"},
        {"maps.a", "include = ['more.toml']\nmaps.a",
         "w.toml:1:11: error: The file 'more.toml' cannot be read"}};
    for (const auto& [before, after, message] : faults)
        expect_fault(keep_files("@狼Ö"), "w.toml", before, after, message);
    expect_fault(keep_files("@狼Ö"), "a.txt", "狼", "x",
                 "a.txt:1:2: error: 'x' is the glyph of both 'hound' and 'slinger'");
}

TEST(DesignborneKinds, EachFaultOfADescentIsNamedWithItsPlace) {
    const Files files{{"w.toml",
                       "[[depths]]\nname = 'Pit'\nrooms = 'r.txt'\nlair = 'l.txt'\nlevels = "
                       "[{rooms = [2, 2]}]\n"},
                      {"r.txt", "...\n...\n\n...\n.#.\n...\n"},
                      {"l.txt", "....\n.t=.\n....\n"}};
    EXPECT_EQ(Trial(files, "w.toml").world.regions.size(), 1U);
    expect_fault(files, "w.toml", "[2, 2]", "[9, 2]", "w.toml:5:20: error: rooms must be from");
    expect_fault(files, "w.toml", "r.txt", "s.txt",
                 "w.toml:3:9: error: The file 's.txt' cannot be read");
    expect_fault(files, "r.txt", ".#.", "+++",
                 "r.txt:4: error: The cell .* cannot be reached safely");
    expect_fault(files, "r.txt", "...\n.#.", "###\n.#.",
                 "r.txt:4: error: Each side of a room needs");
    expect_fault(files, "r.txt", ".#.", ".?.", "r.txt:5:2: error: '.' is not a glyph");
    expect_fault(files, "l.txt", "t", ".", "l.txt:1: error: A lair needs one '='");
}

}  // namespace
}  // namespace hollowgate::testing
