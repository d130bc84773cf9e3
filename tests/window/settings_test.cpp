// The settings screen and its file, and text fields, whose text the file shows.
#include <gmock/gmock.h>

#include "tests/support/desktop.hpp"
#include "tests/window/title.hpp"

namespace hollowgate::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

/// Goes from the title of `desktop` to the settings, and says whether that worked.
bool open_settings(const Desktop& desktop) {
    return from_title(desktop, TitleButton::settings, "Settings");
}

TEST(SettingsWindow, AChangeIsKeptBesideKeysThatTheGameDoesNotKnow) {
    const Desktop desktop({}, "\xEF\xBB\xBFvolume = 0.5\r\nfrom_the_future = 7\r\n");
    ASSERT_TRUE(open_settings(desktop));
    desktop.xdotool({"key", "--repeat", "12", "Tab"});
    desktop.xdotool({"key", "Right"});
    EXPECT_TRUE(desktop.keeps("volume = 0.55\n"));
    desktop.xdotool({"key", "F11"});
    EXPECT_TRUE(desktop.keeps("full_screen = true"));
    EXPECT_TRUE(desktop.keeps("from_the_future = 7"));
}

TEST(SettingsWindow, AReboundKeyWorksInTheNextRun) {
    Desktop desktop;
    ASSERT_TRUE(open_settings(desktop));
    desktop.click(605, 73);
    // The scoreboard is the last action, however many there are. Two buttons follow it.
    desktop.xdotool({"key", "--repeat", "5", "Up"});
    desktop.xdotool({"key", "Return"});
    ASSERT_TRUE(desktop.reaches("Press a key"));
    desktop.xdotool({"key", "k"});
    ASSERT_TRUE(desktop.keeps(R"(scoreboard = [ "K", "Select" ])"));
    // North had K as its second key, and gives it up.
    EXPECT_TRUE(desktop.keeps(R"(north = [ "Up", "Keypad 8",)"));

    desktop.start({"--as", "abstracted-one"});
    ASSERT_TRUE(desktop.reaches("Designborne"));
    desktop.xdotool({"keydown", "k"});
    EXPECT_TRUE(desktop.reaches("Scoreboard"));
}

TEST(SettingsWindow, AKeyThatThePlayerChoseWinsOverANewerDefault) {
    const std::string chosen = "[positions]\nforward = ['Z']\nleft = ['Q']\n";
    Desktop desktop({}, chosen);
    ASSERT_TRUE(open_settings(desktop));
    EXPECT_EQ(desktop.game().errors(), "");
    EXPECT_EQ(contents_of(desktop.folder() / "settings.toml"), chosen);
    // A reset writes only what it changes, and so shows what was in force.
    desktop.click(605, 73);
    desktop.click(910, 644);
    EXPECT_TRUE(desktop.keeps(R"(ping = [ "Z", "RS" ])"));
    EXPECT_TRUE(desktop.keeps(R"(drink = [ "Q", "Pad X" ])"));
}

TEST(SettingsWindow, ADamagedFileIsNamedAndKeptAside) {
    const std::string damaged = "name = \"Ann\"\nvolume = = 1\n";
    Desktop desktop({}, damaged);
    ASSERT_TRUE(desktop.reaches("Menu"));
    EXPECT_THAT(desktop.game().errors(),
                HasSubstr((desktop.folder() / "settings.toml:2:").string()));
    EXPECT_EQ(contents_of(desktop.folder() / "settings.toml.damaged"), damaged);
}

TEST(SettingsWindow, ABadValueCostsOnlyItself) {
    Desktop desktop({}, "name = \"Ann\"\nfield_of_view = nan\n");
    ASSERT_TRUE(desktop.keeps("name = \"Ann\""));
    EXPECT_THAT(desktop.game().errors(),
                HasSubstr(":2:17: field_of_view must be a number from 70 to 120"));
    EXPECT_THAT(contents_of(desktop.folder() / "settings.toml"), Not(HasSubstr("nan")));
}

TEST(SettingsWindow, AClickInAFieldMovesTheCaretOnlyAfterWhatWasTyped) {
    const Desktop desktop({}, "name = \"a\"\n");
    desktop.click(1200, 58);
    desktop.xdotool({"key", "--delay", "0", "b", "c", "d", "mousemove", "1046", "58", "click", "1",
                     "key", "z"});
    EXPECT_TRUE(desktop.keeps("\"zabcd\""));
}

TEST(SettingsWindow, AFieldSelectsCutsAndPastes) {
    const Desktop desktop({}, "name = \"old name\"\n");
    ASSERT_TRUE(open_settings(desktop));
    desktop.xdotool({"key", "--repeat", "7", "Tab"});
    desktop.xdotool({"type", "red fox"});
    ASSERT_TRUE(desktop.keeps("\"red fox\""));
    desktop.xdotool({"key", "ctrl+shift+Left", "ctrl+x", "Home", "ctrl+v", "space"});
    ASSERT_TRUE(desktop.keeps("\"fox red\""));
    desktop.xdotool({"key", "ctrl+Delete", "shift+Left", "shift+Left", "e"});
    ASSERT_TRUE(desktop.keeps("\"foe\""));
    desktop.xdotool({"key", "End", "ctrl+BackSpace", "x"});
    EXPECT_TRUE(desktop.keeps("\"x\""));
}

}  // namespace
}  // namespace hollowgate::testing
