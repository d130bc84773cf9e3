// Unfinished games in a real window: listing, resuming and deleting them, solo and on a server.
#include <gmock/gmock.h>

#include "common/core/calendar.hpp"
#include "tests/support/desktop.hpp"
#include "tests/support/host.hpp"
#include "tests/window/title.hpp"

namespace hollowgate::testing {
namespace {

namespace fs = std::filesystem;

/// A world in which a step to the right is safe, and one to the left and a yes are the end.
constexpr const char* ledge = "+@...=\n";

/// Takes a step in the Designborne game on `desktop`, and pauses. The pause is answered only after
/// the step. Says whether that worked.
bool step_and_pause(const Desktop& desktop) {
    if (!desktop.reaches("Designborne")) return false;
    desktop.xdotool({"key", "Right", "Escape"});
    return desktop.reaches("Paused");
}

/// Quits the paused game on `desktop`, which stops its solo server too. Says whether that worked.
bool quit_from_menu(Desktop& desktop) {
    desktop.xdotool({"key", "Up", "Return"});
    return desktop.game().wait() == 0;
}

/// Goes from the title of `desktop` to Continue, and says whether that lists `count` games.
bool continue_lists(const Desktop& desktop, int count) {
    return from_title(desktop, TitleButton::resume, "Continue: ") &&
           desktop.title() == fmt::format("Continue: {} unfinished", count);
}

TEST(ContinueWindow, ASoloGameGoesOnInALaterRunAndIsListedNoMoreOnceItHasEnded) {
    const Scratch maps;
    Desktop desktop({"--as", "abstracted-one", "--map", maps.write("ledge.txt", ledge)});
    ASSERT_TRUE(step_and_pause(desktop) && quit_from_menu(desktop));
    desktop.start();
    ASSERT_TRUE(continue_lists(desktop, 1));
    desktop.xdotool({"key", "Return"});
    ASSERT_TRUE(desktop.reaches("Designborne: ledge"));
    desktop.xdotool({"key", "Left", "Left", "Return"});
    ASSERT_TRUE(desktop.reaches("YOU DIED"));
    desktop.click(719, 560);  // Leave.
    EXPECT_TRUE(continue_lists(desktop, 0));
}

TEST(ContinueWindow, ASecondWindowsGameIsKeptAndCanBeResumedAndDeleted) {
    Desktop first({"--as", "abstracted-one"});
    ASSERT_TRUE(step_and_pause(first));
    const Words same_folder{"XDG_DATA_HOME=" + first.folder().parent_path().string()};
    Desktop second({"--as", "pilgrim"}, {}, same_folder);
    ASSERT_TRUE(second.mentions("Page: "));
    ASSERT_TRUE(quit_from_menu(first));
    const std::int64_t first_left = calendar_now();  // Games are dated in whole seconds.
    ASSERT_TRUE(eventually([&] { return calendar_now() > first_left; }));
    second.xdotool({"key", "Return"});
    ASSERT_TRUE(eventually([&] { return second.title().find("Page: ") == std::string::npos; }));
    second.xdotool({"key", "Escape"});
    ASSERT_TRUE(second.reaches("Paused"));
    ASSERT_TRUE(quit_from_menu(second));

    first.start();
    ASSERT_TRUE(continue_lists(first, 2));
    first.xdotool({"key", "Right", "Return"});
    ASSERT_TRUE(first.reaches("Delete this game?"));
    first.xdotool({"key", "Return"});
    ASSERT_TRUE(first.reaches("Continue: 2 unfinished")) << "the first button keeps it";
    first.xdotool({"key", "Left", "Return"});
    ASSERT_TRUE(first.reaches("Pilgrimage")) << "the last played is first";
    first.xdotool({"key", "Escape"});
    ASSERT_TRUE(first.reaches("Paused"));
    first.xdotool({"key", "Up", "Up", "Return"});

    ASSERT_TRUE(continue_lists(first, 2));
    first.xdotool({"key", "Right", "Return", "Right", "Return"});
    ASSERT_TRUE(first.reaches("Continue: 1 unfinished"));
    first.xdotool({"key", "Return"});
    EXPECT_TRUE(first.reaches("Designborne"));
}

TEST(ContinueWindow, AHomeThatCannotBeWrittenIsNamedAtOnceAndPlayGoesOn) {
    const Scratch folder;
    const std::string home = folder.write("a file", "");
    Desktop desktop({}, {}, {"XDG_DATA_HOME=" + home});
    ASSERT_TRUE(desktop.reaches("Menu"));
    EXPECT_THAT(desktop.game().errors(), ::testing::HasSubstr("Cannot write in " + home));
    click_labyrinth_card(desktop);
    EXPECT_TRUE(desktop.reaches("Labyrinth"));
}

TEST(ContinueWindow, TheSettingsAndTheSoloGameOfTheFirstReleaseOpen) {
    const Scratch home;
    const fs::path old = source_root() / "tests/fixtures/client-0.1.0";
    fs::copy(old, home.path() + "/hollowgate", fs::copy_options::recursive);
    Desktop desktop({}, {}, {"XDG_DATA_HOME=" + home.path(), "XDG_CONFIG_HOME=" + home.path()});
    ASSERT_TRUE(continue_lists(desktop, 1));
    desktop.xdotool({"key", "Return"});
    ASSERT_TRUE(desktop.reaches("Designborne: abandoned-village"));
    desktop.xdotool({"keydown", "k"});
    ASSERT_TRUE(desktop.reaches("Scoreboard")) << "as it was rebound";
    desktop.xdotool({"keyup", "k", "key", "Escape"});
    ASSERT_TRUE(desktop.reaches("Paused"));
    desktop.xdotool({"key", "Up", "Up", "Return"});

    ASSERT_TRUE(from_title(desktop, TitleButton::replays, "Replays"));
    desktop.click(1050, 78);
    EXPECT_TRUE(eventually([&] {  // The list comes a moment after its screen.
        if (desktop.title() == "Records") desktop.click(980, 196);
        return desktop.title().find("Following ada") != std::string::npos;
    }));
    EXPECT_EQ(desktop.game().errors(), "");
}

TEST(ContinueWindow, OnAServerOnesOwnGameIsResumedAndAFriendsRoomOfTheSameNameIsJoined) {
    const Host host;
    const Desktop desktop({host.address().text(), "--as", "abstracted-one", "--room", "den"});
    ASSERT_TRUE(step_and_pause(desktop));
    desktop.xdotool({"key", "Up", "Up", "Return"});
    ASSERT_TRUE(desktop.reaches("Rooms") && host.logs("put to rest"));
    LiveClient other(host.address(), join_as({.role = "abstracted-one", .room = "den"}));
    ASSERT_TRUE(pump_frames(other, 1));

    ASSERT_TRUE(pump_until({&other}, [&] {  // The room is listed a moment after it opens.
        if (desktop.title() == "Rooms") desktop.click(604, 159);
        return other.session.replica().room().seats_size() == 2;
    }));
    ASSERT_TRUE(desktop.reaches("Designborne"));
    desktop.xdotool({"key", "Escape", "Up", "Up", "Return"});
    ASSERT_TRUE(desktop.reaches("Rooms"));
    desktop.click(680, 93);
    ASSERT_TRUE(desktop.reaches("Continue: 1 unfinished"));
    desktop.xdotool({"key", "Return"});
    ASSERT_TRUE(desktop.reaches("Designborne"));
    EXPECT_THAT(run(host.cli("rooms")).output, ::testing::HasSubstr("den 2"));
}

}  // namespace
}  // namespace hollowgate::testing
