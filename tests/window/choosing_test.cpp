// Choosing a map from its picture or its file, and what the title makes of one's progress.
#include <gmock/gmock.h>

#include "tests/window/title.hpp"

namespace hollowgate::testing {
namespace {

TEST(ChoosingWindow, AFileIsOpenedAndWonAndTheWinIsKept) {
    const Scratch maps;
    const std::string maze = maps.write("my-nook.txt", "+--+\n|CT|\n+--+\n");
    Desktop desktop({}, "detail = \"low\"\n");
    ASSERT_TRUE(from_title(desktop, TitleButton::custom, "New game: "));
    const std::string first = desktop.title();
    desktop.xdotool({"key", "Tab", "Return"});
    EXPECT_TRUE(eventually([&] { return desktop.title() != first; })) << "Random takes another";
    desktop.xdotool({"key", "Tab", "Return"});
    ASSERT_TRUE(desktop.reaches("Open a map"));
    paste(desktop, maze);
    desktop.xdotool({"key", "Return"});
    ASSERT_TRUE(desktop.reaches("New game: My nook"));
    desktop.click(930, 656);
    ASSERT_TRUE(desktop.reaches("Labyrinth"));
    desktop.xdotool({"keydown", "w"});
    ASSERT_TRUE(desktop.reaches("Victory"));
    EXPECT_THAT(contents_of(desktop.folder() / "progress.toml"),
                ::testing::ContainsRegex("\\[\\[best\\]\\][^[]*map = .my-nook.[^[]*wins = 1"));
}

TEST(ChoosingWindow, AModesCardPlaysTheFirstMapThatIsNotBeaten) {
    const Scratch home;
    home.write("hollowgate/progress.toml",
               "version = 1\n[[best]]\nmode = 'labyrinth'\nmap = 'first-light'\n");
    const Desktop desktop({}, "detail = \"low\"\n", {"XDG_DATA_HOME=" + home.path()});
    ASSERT_TRUE(from_title(desktop, TitleButton::progress, "Progress"));
    desktop.xdotool({"key", "Escape"});
    ASSERT_TRUE(desktop.reaches("Menu"));
    click_labyrinth_card(desktop);
    ASSERT_TRUE(desktop.reaches("Labyrinth: "));
    EXPECT_THAT(desktop.title(), ::testing::Not(::testing::ContainsRegex("irst.[Ll]ight")));
}

}  // namespace
}  // namespace hollowgate::testing
