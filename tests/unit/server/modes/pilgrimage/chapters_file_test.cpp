// What `check` makes of a pilgrimage's file.
#include <gmock/gmock.h>

#include "server/app/map_files.hpp"
#include "tests/support/simulated_server.hpp"

namespace hollowgate::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// The first three lines of a chapter.
const std::string head = "[[chapters]]\ntitle = 'A'\nstory = 'B'\n";

/// All that is said of the file `text`, which lies beside a maze with no treasure.
std::vector<std::string> faults_in(const std::string& text) {
    const Scratch folder;
    folder.write("mazes/bad.txt", "+-+\n|C|\n+-+\n");
    const app::Reading reading =
        app::read_map_file(folder.write("p.toml", text), "", app::shipped_maps());
    EXPECT_EQ(reading.mode, "pilgrimage");
    EXPECT_EQ(reading.report.map != nullptr, reading.report.diagnostics.ok());
    return reading.report.diagnostics.lines("p.toml");
}

TEST(ChaptersFile, NeedsOnlyATitleAStoryAndAModeHoweverItWasSaved) {
    EXPECT_THAT(faults_in(head + "mode = 'labyrinth'"), IsEmpty());
    EXPECT_THAT(faults_in("\uFEFF[[ chapters ]]\r\ntitle = 'A'\r\nstory = "
                          "'''\r\nB\r\n\r\nC'''\r\nmode = 'crossing'"),
                IsEmpty());
    EXPECT_THAT(faults_in(head + "mode = 'labyrinth'\nmap = 'the-cellars'"), IsEmpty());
}

TEST(ChaptersFile, IsNoMazeWhateverTheCaseOfItsExtension) {
    const Scratch folder;
    const std::string path = folder.write("P.Toml", head + "mode = 'crossing'\nsetback = 'The C'");
    EXPECT_EQ(app::read_map_file(path, "", app::shipped_maps()).mode, "pilgrimage");
}

TEST(ChaptersFile, EachFaultComesWithItsPlaceAndARemedy) {
    const std::map<std::string, std::string> faults{
        {"mode = 'labirynth'",
         "p.toml:4:8: error: There is no mode 'labirynth'. Did you mean 'labyrinth'?"},
        {"mode = 'pilgrimage'", "Choose from: labyrinth, designborne, crossing."},
        {"mode = 'labyrinth'\nmap = 'nowhere'",
         "p.toml:5:7: error: There is no file 'nowhere' beside"},
        {"mode = 'labyrinth'\nmap = 'mazes/bad.txt'", "mazes/bad.txt: error: there is no treasure"},
        {"mode = 'labyrinth'\ngenerate = { width = 3, height = 20 }", "from 9 to 1024, not 3."},
        {"mode = 'labyrinth'\nmap = 'first-light'\ngenerate = {}", "either map or generate"},
        {"mode = 'crossing'\ngenerate = {}", "A crossing chapter cannot generate a map."},
        {"mode = 'crossing'\nmap = 'bog'", "no shipped crossing map of that name."},
        {"mode = 'crossing'\nsettings = { sped = 3 }",
         "p.toml:5:14: error: There is no setting 'sped'. Did you mean 'speed'?"},
        {"mode = 'crossing'\nsetbak = 'C'", "'setbak' means nothing here. Did you mean 'setback'?"},
        {"mode = 'crossing'\nsetback = ' '", "setback must have from 1 to 900 characters"},
    };
    for (const auto& [rest, fault] : faults)
        EXPECT_THAT(faults_in(head + rest), ElementsAre(HasSubstr(fault)));
}

TEST(ChaptersFile, HasOneToNineChapters) {
    std::string ten;
    for (int i = 0; i < 10; ++i) ten.append(head).append("mode = 'crossing'\n");
    EXPECT_THAT(faults_in(ten),
                ElementsAre("p.toml:37:1: error: A pilgrimage has at most 9 chapters."));
    EXPECT_THAT(faults_in("[[chapter]]\n"), Contains(HasSubstr("at least one [[chapters]] table")));
}

TEST(ChaptersFile, ReadsNothingOutsideItsFolder) {
    const Scratch folder;
    folder.write("sound.txt", "+--+\n|CT|\n+--+\n");
    const auto accepted = [&](const std::string& file, const std::string& map) {
        const std::string path = folder.write(file, head + "mode = 'labyrinth'\nmap = " + map);
        return app::read_map_file(path, "", app::shipped_maps()).report.diagnostics.ok();
    };
    EXPECT_TRUE(accepted("p.toml", "'sound.txt'"));
    EXPECT_FALSE(accepted("inner/p.toml", "'../sound.txt'"));
}

TEST(PilgrimageFile, OneThroughAWorldThatCannotBeWonIsNotOffered) {
    const auto offered = [](const std::string& grid) {
        const Catalog catalog = shipped_catalog(
            {{"g.txt", grid},
             {"p.toml", "[[chapters]]\ntitle='A'\nstory='B'\nmode='designborne'\nmap='g.txt'"}});
        return find_offer(catalog, "pilgrim").value()->maps.contains("p");
    };
    EXPECT_TRUE(offered("@-="));
    EXPECT_FALSE(offered("@1."));
}

}  // namespace
}  // namespace hollowgate::testing
