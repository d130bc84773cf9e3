// Watching from the window: the scoreboard, seats, bots, a delay, and replays with their timeline.
#include <gmock/gmock.h>

#include "tests/support/desktop.hpp"
#include "tests/support/host.hpp"
#include "tests/window/straight_flight.hpp"
#include "tests/window/title.hpp"

namespace hollowgate::testing {
namespace {

using ::testing::HasSubstr;

/// A request for a hunt in which nobody comes to harm.
pb::Join quiet_hunt() {
    return join_as({.role = "hunter", .room = "r", .settings = {{"safe_time", "600"}}});
}

/// Pumps `client` until its room has `seats` and `spectators`, and says whether it came to.
bool room_has(LiveClient& client, int seats, int spectators) {
    return pump_until({&client}, [&] {
        const pb::RoomState& room = client.session.replica().room();
        return room.seats_size() == seats && room.spectators_size() == spectators;
    });
}

/// Opens the menu on `desktop`, and presses the button that is `place` from its end.
void choose(const Desktop& desktop, int place) {
    desktop.xdotool({"key", "Escape"});
    desktop.xdotool({"key", "--repeat", std::to_string(place), "Up"});
    desktop.xdotool({"key", "Return"});
}

TEST(WatchingWindow, OneClickWatchesAndTheMenuChangesSeats) {
    const Host host;
    LiveClient player(host.address(), quiet_hunt());
    ASSERT_TRUE(pump_frames(player, 1));
    const Desktop desktop({host.address().text()});
    ASSERT_TRUE(desktop.reaches("Rooms"));
    desktop.click(706, 159);
    ASSERT_TRUE(room_has(player, 1, 1));
    ASSERT_TRUE(desktop.reaches("Labyrinth"));

    desktop.xdotool({"keydown", "Tab"});
    EXPECT_TRUE(desktop.reaches("Scoreboard"));
    desktop.xdotool({"keyup", "Tab"});
    ASSERT_TRUE(desktop.reaches("Labyrinth"));
    desktop.click(190, 32);
    EXPECT_TRUE(desktop.reaches("Scoreboard"));
    desktop.xdotool({"key", "Escape"});
    ASSERT_TRUE(desktop.reaches("Labyrinth"));

    choose(desktop, 3);
    ASSERT_TRUE(room_has(player, 2, 0));
    ASSERT_TRUE(desktop.reaches("Labyrinth"));
    choose(desktop, 3);
    EXPECT_TRUE(room_has(player, 1, 1));
}

TEST(WatchingWindow, ADelayedSpectatorIsToldWhyThereIsNoPictureYet) {
    const Host host;
    pb::Join join = quiet_hunt();
    join.set_spectator_delay(60);
    LiveClient player(host.address(), join);
    ASSERT_TRUE(pump_frames(player, 1));
    const Desktop desktop({host.address().text(), "--as", "spectator"});
    EXPECT_TRUE(desktop.reaches("Loading, 60 s late"));
}

TEST(WatchingWindow, BotsComeIntoOnesOwnLockedRoomAndLeaveWithIt) {
    const Host host;
    const Desktop desktop({host.address().text()});
    ASSERT_TRUE(desktop.reaches("Rooms"));
    desktop.click(240, 615);
    ASSERT_TRUE(desktop.reaches("New game"));
    desktop.xdotool({"key", "Return"});
    ASSERT_TRUE(desktop.reaches("Your room"));
    // From the end of the form: open to those with a password, and a start when I say.
    desktop.xdotool(
        {"key", "Up", "Left", "Up", "Up", "Right", "Down", "Down", "Down", "p", "Return"});
    ASSERT_TRUE(desktop.reaches("Waiting for friends"));
    LiveClient watcher(host.address(),
                       join_as({.role = "spectator", .room = "first-light", .password = "p"}));
    desktop.xdotool({"key", "Right", "Return", "Return"});
    ASSERT_TRUE(room_has(watcher, 3, 1));
    EXPECT_TRUE(watcher.session.replica().room().seats(2).bot());
    desktop.xdotool({"key", "Right", "Return"});
    EXPECT_TRUE(room_has(watcher, 0, 1));
}

TEST(WatchingWindow, AReplayIsFetchedSavedAndWorkedByItsTimeline) {
    const Host host;
    record_a_straight_flight(host);
    Desktop desktop({host.address().text()});
    ASSERT_TRUE(desktop.reaches("Rooms"));
    desktop.click(570, 615);
    ASSERT_TRUE(eventually([&] {  // The list comes a moment after its screen.
        if (desktop.title() == "Replays") desktop.click(1090, 144);
        return desktop.title().starts_with("Replay 0:");
    }));
    desktop.xdotool({"key", "F5"});
    const std::filesystem::path saved = desktop.folder() / "replays";
    ASSERT_TRUE(eventually([&] { return exists(saved) && !is_empty(saved); }));
    desktop.xdotool({"key", "Escape"});
    ASSERT_TRUE(desktop.reaches("Replays"));

    desktop.start({"--replay", std::filesystem::directory_iterator(saved)->path()});
    desktop.xdotool({"key", "comma", "Home"});
    ASSERT_TRUE(desktop.mentions("paused at frame 0 - Crossing"));
    desktop.xdotool({"key", "period", "period", "period"});
    ASSERT_TRUE(desktop.mentions("paused at frame 3 "));
    desktop.xdotool({"key", "comma"});
    ASSERT_TRUE(desktop.mentions("paused at frame 2 "));
    desktop.xdotool({"mousemove", "640", "662", "mousedown", "1"});
    ASSERT_TRUE(eventually([&] { return !desktop.title().starts_with("Replay 0:00"); }));
    desktop.xdotool({"mousemove", "1279", "500"});
    ASSERT_TRUE(desktop.mentions("ended"));
    desktop.xdotool({"mouseup", "1", "key", "Home", "bracketleft", "bracketleft", "bracketleft"});
    ASSERT_TRUE(desktop.mentions("speed 0.25"));
    desktop.xdotool({"key", "space"});
    desktop.xdotool({"key", "--repeat", "6", "bracketright"});
    EXPECT_TRUE(desktop.mentions("ended"));
}

TEST(WatchingWindow, AResultOffersItsReplayAndTheTitleOpensTheSavedFile) {
    Desktop desktop({"--as", "runner", "--set", "obstacles=0", "--set", "speed=10"});
    ASSERT_TRUE(desktop.reaches("Crossing"));
    // The field may not be made yet, and a held button pushes as soon as it is.
    desktop.xdotool({"mousemove", "137", "589", "mousedown", "1"});
    ASSERT_TRUE(desktop.reaches("Safe across"));
    desktop.xdotool({"mouseup", "1"});
    ASSERT_TRUE(eventually([&] {  // The replay is offered once it is on the disk.
        if (desktop.title() == "Safe across") desktop.click(531, 560);
        return desktop.title().starts_with("Replay 0:");
    }));
    desktop.xdotool({"key", "F5", "Escape"});
    ASSERT_TRUE(desktop.reaches("Safe across"));

    desktop.start();
    ASSERT_TRUE(from_title(desktop, TitleButton::replays, "Replays"));
    desktop.click(920, 639);
    ASSERT_TRUE(desktop.reaches("Open a replay"));
    desktop.xdotool({"key", "Down", "Down", "Return"});
    EXPECT_TRUE(desktop.reaches("Replay 0:"));
}

/// Goes from the rooms on `desktop` to the records, and clicks the first one at `x`. Says whether
/// that leads to the screen `title`.
bool first_record_leads(const Desktop& desktop, int x, std::string_view title) {
    if (!desktop.reaches("Rooms")) return false;
    desktop.click(570, 615);
    if (!desktop.reaches("Replays")) return false;
    desktop.click(1050, 78);
    return eventually([&] {
        if (desktop.title() == "Records") desktop.click(x, 196);
        return desktop.title().starts_with(title);
    });
}

TEST(WatchingWindow, ARecordIsRacedOnItsOwnField) {
    const Host host;
    record_a_straight_flight(host);
    const Desktop desktop({host.address().text()});
    ASSERT_TRUE(first_record_leads(desktop, 1090, "Crossing"));
    LiveClient watcher(host.address(), join_as({.role = "spectator"}));
    EXPECT_TRUE(
        pump_until({&watcher}, [&] { return watcher.session.replica().room().ghost().bot(); }));
}

TEST(WatchingWindow, ARecordIsWatchedFromItsOwnSeat) {
    const Host host;
    record_a_straight_flight(host);
    const Desktop desktop({host.address().text()});
    ASSERT_TRUE(first_record_leads(desktop, 980, "Replay "));
    EXPECT_TRUE(desktop.mentions("Following Bot"));
}

TEST(WatchingWindow, ABadReplayFileIsAnErrorBeforeAnyWindow) {
    const Scratch folder;
    for (const std::string& path : {folder.write("text.hgr", "not a recording"),
                                    folder.path() + "/none.hgr", folder.path()}) {
        const Finished game =
            run({"env", "-u", "DISPLAY", program("hollowgate"), "--replay", path});
        EXPECT_EQ(game.status, 1);
        EXPECT_THAT(game.errors, HasSubstr("Cannot play " + path + ": "));
    }
}

}  // namespace
}  // namespace hollowgate::testing
