// The Pilgrimage in a real window: its pages, and a chapter between them.
#include <gtest/gtest.h>

#include "tests/support/desktop.hpp"
#include "tests/support/host.hpp"
#include "tests/support/short_pilgrimage.hpp"

namespace hollowgate::testing {
namespace {

/// Presses `keys` on `desktop` until its title has `caption`, and says whether it came to.
bool press_until(const Desktop& desktop, const Words& keys, std::string_view caption) {
    const auto shown = [&] { return desktop.title().find(caption) != std::string::npos; };
    return eventually([&] {
        if (!shown()) desktop.xdotool(Words{"key"} + keys);
        return eventually(shown, std::chrono::seconds(2));
    });
}

TEST(PilgrimageWindow, KeysTurnAPagePlayItsChapterAndGiveUpAfterALoss) {
    const Host server(short_pilgrimage());
    const Desktop desktop(
        {server.address().text(), "--as", "pilgrim", "--map", "short", "--set", "aftermath=0"});
    ASSERT_TRUE(desktop.reaches("Pilgrimage: short"));
    LiveClient watcher(server.address(), join_as({.role = "spectator"}));
    const auto playing = [&] {
        watcher.pump();
        return !tables_in(watcher.session.replica()).journey().mode().empty();
    };
    ASSERT_TRUE(eventually([&] {
        desktop.xdotool({"key", "Return"});
        return playing();
    }));
    ASSERT_TRUE(press_until(desktop, {"Left", "sleep", "0.3", "key", "Return"}, "The way is lost"))
        << "a step into the pit";
    ASSERT_TRUE(eventually([&] {
        desktop.click(340, 660);
        return desktop.title().find("The road not finished") != std::string::npos;
    }));
    EXPECT_TRUE(press_until(desktop, {"Return"}, "Turned back"));
}

TEST(PilgrimageWindow, ASpectatorFollowsABotThroughEveryChapterToTheSummary) {
    const Host server(short_pilgrimage());
    LiveClient bot(server.address(),
                   join_as({.role = "pilgrim",
                            .map = "short",
                            .seed = 1,
                            .settings = {{"reading_time", "2"}, {"aftermath", "0"}}}));
    ASSERT_TRUE(pump_frames(bot, 1));
    const Desktop desktop({server.address().text(), "--as", "spectator"});
    ASSERT_TRUE(desktop.reaches("Pilgrimage: short"));
    const Process player(server.cli("bot") +
                         Words{"--as", "pilgrim", "--room", bot.session.joined().room()});
    ASSERT_TRUE(pump_until({&bot}, [&] { return bot.session.replica().room().seats_size() == 2; }));
    bot.session.leave();
    bot.pump();
    for (const char* caption : {"Cell", "Pond", "The end of the road"})
        ASSERT_TRUE(desktop.mentions(caption)) << caption;
    EXPECT_TRUE(eventually([&] { return desktop.shade(845, 360, 10, 10).red > 150; })) << "the sun";
    EXPECT_TRUE(desktop.reaches("Match over"));
}

}  // namespace
}  // namespace hollowgate::testing
