// The Pilgrimage in a real window: its pages, and a chapter between them.
#include <gtest/gtest.h>

#include "client/cli/roles.hpp"
#include "proto/designborne.pb.h"
#include "tests/support/desktop.hpp"
#include "tests/support/host.hpp"
#include "tests/support/road_runs.hpp"

namespace hollowgate::testing {
namespace {

TEST(PilgrimageWindow, KeysTurnAPagePlayItsChapterAndGiveUpAfterALoss) {
    const Host server(short_pilgrimage());
    const Desktop desktop(
        {server.address().text(), "--as", "pilgrim", "--map", "short", "--set", "aftermath=0"});
    // The title names a page only once that takes input.
    ASSERT_TRUE(desktop.mentions("short - Page: Lane"));
    desktop.xdotool({"key", "Return"});
    ASSERT_TRUE(desktop.mentions("short - Lane"));
    desktop.xdotool({"key", "Left", "Return"});
    ASSERT_TRUE(desktop.mentions("Page: The way is lost")) << "a step into the pit";
    desktop.click(340, 660);
    ASSERT_TRUE(desktop.mentions("Page: The road not finished"));
    desktop.xdotool({"key", "Return"});
    EXPECT_TRUE(desktop.reaches("Turned back"));
}

TEST(PilgrimageWindow, OnARoadTheMouseChoosesAWayAndKeysTakeARelic) {
    const Host server(brief_road());
    const Desktop desktop(
        {server.address().text(), "--as", "pilgrim", "--map", "brief", "--set", "aftermath=0"});
    ASSERT_TRUE(desktop.mentions("Choose a way"));
    LiveClient watcher(server.address(), join_as({.role = "spectator"}));
    const auto sees = [&](const std::function<bool(const pb::pilgrimage::State&)>& holds) {
        return pump_until({&watcher}, [&] { return holds(tables_in(watcher.session.replica())); });
    };
    desktop.click(900, 500);
    ASSERT_TRUE(desktop.mentions("Page: The lane"));
    EXPECT_TRUE(sees([](auto& run) { return run.legs_size() > 0 && run.legs(0).way() == 2; }));
    desktop.xdotool({"key", "Return"});
    ASSERT_TRUE(desktop.mentions("brief - The lane"));
    // To the key, which is picked up, and on to the gate, which is unlocked and passed.
    int turns = 0;
    for (const char* key : {"Right", "g", "Right", "e"}) {
        desktop.xdotool({"key", key});
        ++turns;
        ASSERT_TRUE(pump_until({&watcher}, [&] {
            const auto quest = tables_in<pb::designborne::State>(watcher.session.replica());
            return quest.players_size() == 1 && quest.players(0).acted() == turns;
        })) << key;
    }
    desktop.xdotool({"key", "e"});
    ASSERT_TRUE(desktop.mentions("Take a relic"));
    ASSERT_TRUE(sees([](auto& run) { return run.holdings_size() == 3; }));
    const int second = tables_in(watcher.session.replica()).holdings(1).relic();
    desktop.xdotool({"key", "2"});
    ASSERT_TRUE(sees([](auto& run) { return run.holdings_size() == 1; }));
    EXPECT_EQ(tables_in(watcher.session.replica()).holdings(0).relic(), second);
    EXPECT_TRUE(desktop.mentions("Choose a way"));
}

TEST(PilgrimageWindow, ASpectatorFollowsABotThroughEveryChapterToTheSummary) {
    using Journey = pb::pilgrimage::Journey;
    const Host server(short_pilgrimage());
    LiveClient player(server.address(),
                      join_as({.role = "pilgrim",
                               .map = "short",
                               .seed = 1,
                               .settings = {{"reading_time", "0"}, {"aftermath", "0"}}}));
    ASSERT_TRUE(pump_frames(player, 1));
    const Desktop desktop({server.address().text(), "--as", "spectator"});
    // A bot plays until the run has `arrived`, which then stands still until the window has
    // `caption`.
    const auto play_until = [&](const std::function<bool(const Journey&)>& arrived,
                                std::string_view caption) {
        player.pilot.emplace(cli::make_pilgrim);
        player.on_frame = [&] {
            if (arrived(tables_in(player.session.replica()).journey())) player.pilot.reset();
        };
        if (const auto first =
                player.pilot->respond(player.session.replica(), player.session.seat()).value())
            player.session.command(*first);
        const bool shown = pump_until({&player}, [&] {
            return !player.pilot && desktop.title().find(caption) != std::string::npos;
        });
        player.on_frame = nullptr;
        return shown;
    };
    ASSERT_TRUE(play_until([](auto& at) { return at.mode() == "designborne"; }, "short - Lane"));
    ASSERT_TRUE(play_until([](auto& at) { return at.mode() == "labyrinth"; }, "short - Cell"));
    ASSERT_TRUE(play_until([](auto& at) { return at.mode() == "crossing"; }, "short - Pond"));
    ASSERT_TRUE(play_until([](auto& at) { return at.chapter() == 3; }, "The end of the road"));
    EXPECT_TRUE(pump_until({&player}, [&] { return desktop.shade(845, 360, 10, 10).red > 150; }))
        << "the sun";
    EXPECT_TRUE(play_until([&](auto&) { return player.match().over(); }, "Match over"));
}

}  // namespace
}  // namespace hollowgate::testing
