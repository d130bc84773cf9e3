// The real window under other keyboard layouts. Keys are pressed by their codes, as fingers do.
#include "common/platform/display/keyboard.hpp"

#include <gmock/gmock.h>

#include "client/ui/triggers.hpp"
#include "common/core/messages.hpp"
#include "common/core/toml_file.hpp"
#include "common/wire/rows.hpp"
#include "proto/designborne.pb.h"
#include "proto/labyrinth.pb.h"
#include "tests/support/host.hpp"
#include "tests/support/live.hpp"
#include "tests/window/designborne_worlds.hpp"
#include "tests/window/title.hpp"

namespace hollowgate::testing {
namespace {

/// X's codes for some places, by what a US keyboard has there.
namespace at {
const std::string four = "13", six = "15", q = "24", w = "25", e = "26", t = "28";
const std::string left_bracket = "34", ctrl = "37", a = "38", s = "39", k = "45", quote = "48";
const std::string grave = "49", x = "53", c = "54", v = "55", comma = "59", caps_lock = "66";
const std::string iso = "94", keypad_enter = "104", media = "171";
}  // namespace at

/// What the settings file of `desktop` has under [positions], such as "left=A ping=W,RS".
std::string positions_in(const Desktop& desktop) {
    EXPECT_TRUE(desktop.keeps("[positions]"));
    const toml::table file = toml::parse(contents_of(desktop.folder() / "settings.toml"));
    EXPECT_FALSE(file.contains("keys"));
    std::string all;
    for (const auto& [action, names] : *file["positions"].as_table()) {
        all.append(all.empty() ? "" : " ").append(action.str()).append("=");
        for (const toml::node& name : *names.as_array())
            all.append(all.ends_with('=') ? "" : ",").append(name.value_or(std::string()));
    }
    return all;
}

/// Whether the key with `code` holds the scoreboard up in the game on `desktop`.
bool holds_scoreboard(const Desktop& desktop, const std::string& code) {
    desktop.xdotool({"keydown", code});
    const bool shown = desktop.reaches("Scoreboard");
    desktop.xdotool({"keyup", code});
    return shown && eventually([&] { return desktop.title() != "Scoreboard"; });
}

/// The settings file that release 0.1.0 wrote.
std::string first_release_settings() {
    return contents_of(source_root() / "tests/fixtures/client-0.1.0/settings.toml");
}

TEST(KeyboardWindow, LabelsFollowTheLayoutWhileTheGameRuns) {
    const Desktop desktop;
    ASSERT_TRUE(from_title(desktop, TitleButton::settings, "Settings"));
    setenv("DISPLAY", desktop.display().c_str(), 1);
    Keyboard keyboard(std::stoul(desktop.window()));
    const auto labels = [&] {
        using enum Scancode;
        std::string all;
        for (const Scancode key : {w, a, s, d, digit_4, left_bracket, quote, grave, iso})
            all += ui::label_of(key, *keyboard.layout());
        return all;
    };
    // Where the hunter's page has the label of walking left.
    const auto drawn = [&] { return desktop.shade(590, 205, 35, 22).red; };
    desktop.click(605, 73);
    ASSERT_TRUE(desktop.reaches("Settings, Hunter"));
    EXPECT_EQ(labels(), "WASD4['`<");
    const double before = drawn();
    desktop.set_layout("ru");
    EXPECT_TRUE(eventually([&] { return drawn() != before; })) << "with no input to ask for it";
    EXPECT_TRUE(eventually([&] { return labels() == "ЦФЫВ4ХЭЁ/"; })) << labels();
    desktop.set_layout("fr,ru");
    EXPECT_TRUE(eventually([&] { return labels() == "ZQSD4^ù²<"; })) << labels();
    // A desktop's own switch. xdotool would undo one that it made with a key.
    const std::string switch_layout =
        "import ctypes as c; x = c.CDLL('libX11.so.6'); "
        "x.XOpenDisplay.restype = c.c_void_p; d = c.c_void_p(x.XOpenDisplay(None)); "
        "x.XkbLockGroup(d, 0x100, 1); x.XCloseDisplay(d)";
    desktop.xdotool({"exec", "--sync", "python3", "-c", switch_layout});
    EXPECT_TRUE(eventually([&] { return labels() == "ЦФЫВ4ХЭЁ/"; })) << labels();
}

TEST(KeyboardWindow, AHunterWalksUnderARussianLayoutAndStopsWithTheFocus) {
    const Host host(Files{{"hall.txt", "+" + std::string(60, '-') + "+\n|C" + std::string(58, ' ') +
                                           "T|\n+" + std::string(60, '-') + "+\n"}});
    const Desktop desktop({host.address().text(), "--as", "hunter", "--map", "hall"},
                          "[positions]\nscoreboard = ['S']\n", {}, "ru");
    ASSERT_TRUE(desktop.reaches("Labyrinth"));
    LiveClient watcher(host.address(), join_as({.role = "spectator"}));
    wire::StateReader<pb::labyrinth::State> reader;
    const auto hunter = [&] {
        return row_at(reader.read(watcher.session.replica().snapshot()).hunters(), 0);
    };
    ASSERT_TRUE(pump_until({&watcher}, [&] { return hunter().input() > 0; }));
    const std::int32_t start = hunter().x();
    desktop.xdotool({"keydown", at::w});
    EXPECT_TRUE(pump_until({&watcher}, [&] { return hunter().x() > start; }));
    desktop.xdotool({"keyup", at::w, "keydown", at::s});
    ASSERT_TRUE(desktop.reaches("Scoreboard"));
    // The window never hears of this release.
    desktop.xdotool({"windowfocus", "0", "keyup", at::s, "windowfocus", desktop.window()});
    EXPECT_TRUE(desktop.reaches("Labyrinth"));
    EXPECT_TRUE(holds_scoreboard(desktop, at::s));
}

TEST(KeyboardWindow, KeysThatSfmlDoesNotKnowAreBoundAndHoldUnderAnotherLayout) {
    Desktop desktop({}, {}, {}, "fr");
    ASSERT_TRUE(from_title(desktop, TitleButton::settings, "Settings"));
    desktop.click(487, 73);
    int row = 0;
    for (const std::string& code :
         {at::caps_lock, at::iso, at::quote, at::grave, at::keypad_enter, at::media}) {
        desktop.click(400, 130 + (41 * row++));
        ASSERT_TRUE(desktop.reaches("Press a key"));
        desktop.xdotool({"key", code});
        ASSERT_TRUE(desktop.reaches("Settings"));
    }
    ASSERT_TRUE(desktop.keeps("Key 683"));
    EXPECT_EQ(positions_in(desktop),
              "chat=' controls=ISO entry_1=Keypad Enter entry_2=Key 683 full_screen=` "
              "leap=Enter,RT menu=Middle click,Caps Lock");
    EXPECT_THAT(contents_of(desktop.folder() / "settings.toml"),
                ::testing::Not(::testing::HasSubstr("full_screen = true")));

    desktop.set_layout("ru");
    desktop.start({"--as", "abstracted-one"});
    ASSERT_TRUE(desktop.reaches("Designborne"));
    desktop.xdotool({"key", at::grave, at::caps_lock});
    EXPECT_TRUE(desktop.keeps("full_screen = true"));
    EXPECT_TRUE(desktop.reaches("Paused"));
    EXPECT_EQ(desktop.game().errors(), "");
}

TEST(KeyboardWindow, ShortcutsInAFieldAreWhereEachLayoutsUsersHaveThem) {
    const Desktop desktop({}, "name = 'n'\n[positions]\nfull_screen = ['E']\n", {}, "ru");
    ASSERT_TRUE(desktop.reaches("Menu"));
    desktop.click(1200, 58);
    const auto ctrl = [](const std::string& code) { return at::ctrl + "+" + code; };
    desktop.xdotool({"key", at::w, ctrl(at::a), ctrl(at::c), "End", ctrl(at::v)});
    ASSERT_TRUE(desktop.keeps("\"nцnц\""));
    desktop.set_layout("fr");
    // Here A is in Q's place. The dead key makes SFML report a press that no key made.
    desktop.xdotool({"key", ctrl(at::q), ctrl(at::x), at::left_bracket, at::e});
    ASSERT_TRUE(desktop.keeps("\"ê\""));
    desktop.xdotool({"key", ctrl(at::a), ctrl(at::v)});
    EXPECT_TRUE(desktop.keeps("\"ênцnц\""));
    EXPECT_THAT(contents_of(desktop.folder() / "settings.toml"),
                ::testing::Not(::testing::HasSubstr("full_screen = true")));
}

TEST(KeyboardWindow, ALetterOpensTheChatWithoutBeingTypedAndIsThenTypedThere) {
    const Host host;
    LiveClient other(host.address(), join_as({.role = "abstracted-one", .room = "den"}));
    ASSERT_TRUE(pump_frames(other, 1));
    const Desktop desktop({host.address().text(), "--as", "spectator", "--room", "den"},
                          "name = 'Ann'\n[positions]\nchat = ['T']\n", {}, "ru");
    ASSERT_TRUE(desktop.reaches("Designborne"));
    desktop.xdotool({"key", "--delay", "0", at::t, at::w, at::t, "Return"});
    ASSERT_TRUE(pump_until({&other}, [&] { return !other.chat.empty(); }));
    EXPECT_EQ(other.chat.back(), "<Ann> це");
}

TEST(KeyboardWindow, TheNumberRowChoosesEntriesOnAzertyThoughItsMinusZooms) {
    Files worlds = picking_worlds();
    for (auto& [name, text] : worlds) {
        if (name == "cellar.toml")
            text +=
                "boons.f = {name = 'F', origin = true, traits = {health = 300}}\n"
                "boons.g = {name = 'G', origin = true, traits = {health = 400}}\n";
    }
    const Host host(worlds);
    const Desktop desktop({host.address().text(), "--as", "abstracted-one", "--map", "cellar"},
                          "hints = false\n", {}, "fr");
    ASSERT_TRUE(desktop.reaches("Designborne: cellar"));
    ASSERT_TRUE(desktop.keeps(R"(zoom_out = [ "6", "Keypad -" ])"));
    LiveClient watcher(host.address(), join_as({.role = "spectator"}));
    wire::StateReader<pb::designborne::State> reader;
    // The list of origins is closed, opened again by 6, and its fourth line is taken.
    desktop.xdotool({"key", "BackSpace", at::six, at::four});
    EXPECT_TRUE(pump_until({&watcher}, [&] {
        return row_at(reader.read(watcher.session.replica().snapshot()).players(), 0).acted() == 1;
    }));
}

TEST(OldKeysWindow, OnAUsKeyboardNothingMoves) {
    Desktop desktop({}, first_release_settings());
    EXPECT_EQ(positions_in(desktop), "north=Up,Keypad 8,Pad up,Stick N scoreboard=K,Select");
    EXPECT_TRUE(desktop.keeps("volume = 0.75") && desktop.keeps("designborne.walk"));
    EXPECT_EQ(desktop.game().errors(), "");
}

TEST(OldKeysWindow, OnARussianOneNamesThatDidNothingStandForTheirPlaces) {
    Desktop desktop({"--as", "abstracted-one"}, first_release_settings() + "rise = ['ё']\n", {},
                    "ru");
    ASSERT_TRUE(desktop.reaches("Designborne"));
    // The full stop is in the slash's place.
    EXPECT_EQ(positions_in(desktop),
              "frame_on=/ north=Up,Keypad 8,Pad up,Stick N rise=` scoreboard=K,Select "
              "wait=Space,Keypad 5,/,LB");
    EXPECT_TRUE(holds_scoreboard(desktop, at::k));
    EXPECT_EQ(desktop.game().errors(), "");
}

TEST(OldKeysWindow, OnAzertyEachActionKeepsItsKeyThroughAChangeOfLayout) {
    // What the button "Reset: AZERTY" wrote, and one change more.
    Desktop desktop({"--as", "abstracted-one"},
                    "[keys]\ndrink = ['A', 'Pad X']\nforward = ['Z', 'Up', 'Right click']\n"
                    "left = ['Q']\nsink = ['A', 'LT']\nscoreboard = [';']\n",
                    {}, "fr");
    ASSERT_TRUE(desktop.reaches("Designborne"));
    // Also those that the file did not list: attack on A, the map on M, and the zoom on the minus.
    const std::string kept =
        "attack=Q drink=Q,Pad X forward=W,Up,Right click frame_back=M left=A map=;,Pad Y more=; "
        "scoreboard=, sink=Q,LT zoom_out=6,Keypad -";
    EXPECT_EQ(positions_in(desktop), kept);
    EXPECT_TRUE(holds_scoreboard(desktop, at::comma));

    desktop.set_layout("us");
    desktop.start({"--as", "abstracted-one"});
    ASSERT_TRUE(desktop.reaches("Designborne"));
    EXPECT_TRUE(holds_scoreboard(desktop, at::comma));
    EXPECT_EQ(positions_in(desktop), kept);
    EXPECT_EQ(desktop.game().errors(), "");
}

TEST(OldKeysWindow, ANewerDefaultGivesWayAndAnOldConflictStays) {
    const Desktop desktop({}, "[keys]\nforward = ['Z']\nleft = ['Q']\nleap = ['Enter']\n");
    EXPECT_EQ(positions_in(desktop),
              "drink=Q,Pad X forward=Z leap=Enter,Keypad Enter left=Q ping=W,RS sink=Q,LT");
}

}  // namespace
}  // namespace hollowgate::testing
