// The main job, end to end: a real server, with real clients over TCP.
#include <csignal>
#include <list>

#include <gmock/gmock.h>

#include "client/bots/labyrinth/hunter_bot.hpp"
#include "tests/support/host.hpp"
#include "tests/support/json_lines.hpp"
#include "tests/support/lag_proxy.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;

/// A maze that a bot wins in a few seconds.
const Files short_maze{{"short.txt", "+-------+\n|C  G  T|\n|       |\n+-------+\n"}};

/// Checks that `late` had the same state as `early` at each step that it saw.
void expect_same_states(const LiveClient& early, const LiveClient& late) {
    ASSERT_FALSE(late.history.empty());
    for (const auto& [step, snapshot] : late.history) {
        if (step <= early.history.rbegin()->first) {
            EXPECT_TRUE(early.history.at(step) == snapshot) << step;
        }
    }
    EXPECT_EQ(early.session.replica().content(), late.session.replica().content());
}

TEST(Playing, BotsWinAMatchWhileASpectatorWatches) {
    Host server(short_maze);
    // The room waits for its maker, so that the match cannot end before the spectator has come.
    LiveClient maker(server.address(),
                     join_as({.role = "hunter", .room = "den", .map = "short", .wait = true}));
    ASSERT_TRUE(pump_frames(maker, 1));
    Process bots(server.cli("bot") +
                 Words{"--as", "hunter", "--room", "den", "--count", "2", "--json"});
    std::vector<Json> rooms;
    ASSERT_TRUE(pump_until({&maker}, [&] {
        rooms = objects_in(run(server.cli("rooms") + Words{"--json"}).output);
        return !rooms.empty() && rooms[0]["players"] == 3;
    }));
    EXPECT_EQ(rooms[0],
              Json::parse(
                  R"({"room":"den","mode":"labyrinth","map":"short","players":3,"spectators":0})"));

    Process watcher(server.cli("watch") + Words{"--room", "den", "--json"});
    ASSERT_TRUE(pump_until({&maker}, [&] { return !watcher.output().empty(); }));
    maker.session.leave();  // Bots start by themselves, and win, only where no person is.
    ASSERT_TRUE(pump_until({&maker}, [&] { return !bots.running(); }));
    ASSERT_EQ(bots.wait(), 0) << bots.errors();
    const std::vector<Json> report = objects_in(bots.output());
    ASSERT_EQ(report.size(), 2U);
    for (const Json& bot : report) {
        EXPECT_EQ(bot["outcome"], "won");
        EXPECT_GT(bot["frames"], 90);
        EXPECT_GT(bot["bytes_in"], bot["frames"]);
    }
    ASSERT_TRUE(eventually(
        [&] { return watcher.output().find("The treasure was taken") != std::string::npos; }));
    watcher.signal(SIGINT);
    ASSERT_EQ(watcher.wait(), 0);
    const std::vector<Json> frames = objects_in(watcher.output());
    EXPECT_EQ(frames.front()["hunters"].size(), 3U);
    EXPECT_EQ(
        frames.back()["step"].get<std::size_t>() - frames.front()["step"].get<std::size_t>() + 1,
        frames.size());
    EXPECT_TRUE(
        eventually([&] { return run(server.cli("rooms") + Words{"--json"}).output.empty(); }));
}

TEST(Playing, ABotWithRepeatPlaysMatchAfterMatch) {
    Host server(short_maze);
    Process bot(server.cli("bot") +
                Words{"--map", "short", "--set", "take_time=0.1", "--repeat", "--json"});
    ASSERT_TRUE(eventually(
        [&] { return server.process().errors().find("match 3 is over") != std::string::npos; }));
    bot.signal(SIGTERM);
    ASSERT_EQ(bot.wait(), 0);
    EXPECT_GE(Json::parse(bot.output())["matches"], 2);
}

TEST(Playing, ABotWhoseTimeRunsOutIsUnfinished) {
    Host server;
    const Finished bot =
        run(server.cli("bot") + Words{"--map", "the-long-dark", "--seconds", "2", "--json"});
    ASSERT_EQ(bot.status, 0) << bot.errors;
    EXPECT_EQ(Json::parse(bot.output)["outcome"], "unfinished");
}

TEST(Playing, ASpectatorWhoJoinsAtAnyStepHasTheSameState) {
    Host server;
    LiveClient hunter(server.address(), join_as(endless), bots::make_hunter_bot);
    ASSERT_TRUE(pump_frames(hunter, 1));
    std::list<LiveClient> spectators;
    std::vector<LiveClient*> everyone{&hunter};
    for (std::size_t joined = 0; joined < 12; ++joined) {
        ASSERT_TRUE(pump_until(everyone, [&] { return hunter.history.size() > joined * 13; }));
        everyone.push_back(&spectators.emplace_back(server.address(),
                                                    join_as({.role = "spectator", .room = "r"})));
    }
    ASSERT_TRUE(pump_until(everyone, [&] { return spectators.back().history.size() > 10; }));
    for (const LiveClient& spectator : spectators)
        expect_same_states(spectators.front(), spectator);
}

TEST(Playing, ASpectatorWhoStopsReadingDelaysNobodyCostsLittleAndCatchesUp) {
    Host server;
    LiveClient hunter(server.address(), join_as(endless), bots::make_hunter_bot);
    ASSERT_TRUE(pump_frames(hunter, 1));
    LiveClient awake(server.address(), join_as({.role = "spectator", .room = "r"}));
    hunter.on_frame = [&] { awake.pump(); };
    ASSERT_TRUE(pump_until({&hunter}, [&] { return !awake.history.empty(); }));
    LiveClient sleeper(server.address(), join_as({.role = "spectator", .room = "r"}));
    ASSERT_TRUE(pump_until({&hunter, &sleeper}, [&] { return !sleeper.history.empty(); }));

    const std::size_t before = sleeper.history.size();
    ASSERT_TRUE(pump_frames(hunter, 150));
    const std::uint32_t woke_at = hunter.history.rbegin()->first;
    ASSERT_TRUE(pump_until({&hunter, &sleeper},
                           [&] { return sleeper.history.rbegin()->first > woke_at + 10; }));

    // Nothing was queued for it beyond the window, neither in the server nor in the kernel.
    const auto while_asleep =
        std::distance(sleeper.history.begin(), sleeper.history.lower_bound(woke_at));
    EXPECT_LE(static_cast<std::size_t>(while_asleep) - before, 32U);
    expect_same_states(awake, sleeper);
}

TEST(Playing, AClientWhoseConnectionDropsGetsItsSeatBack) {
    Host server;
    LagProxy proxy(server.address(), {}, {});
    LiveClient hunter(proxy.address(), join_as(endless), nullptr, 60s);
    ASSERT_TRUE(pump_frames(hunter, 5));
    const std::string token = hunter.session.joined().token();
    proxy.cut();
    ASSERT_TRUE(pump_until({&hunter}, [&] { return hunter.session.reconnecting(); }));
    ASSERT_TRUE(pump_frames(hunter, 5));
    EXPECT_EQ(hunter.session.joined().token(), token);
    EXPECT_EQ(hunter.session.replica().room().seats_size(), 1);
}

TEST(Playing, LocalhostWorksOverIPv4AndIPv6) {
    if (!std::filesystem::exists("/proc/net/if_inet6")) GTEST_SKIP() << "This machine has no IPv6.";
    for (const std::string ip : {"127.0.0.1", "::1"}) {
        const Host one(short_maze, {"--listen", ip});
        EXPECT_EQ(run(one.cli("rooms")).status, 0) << ip;
    }
    const Host both(short_maze, {"--listen", "localhost"});
    for (const std::string host : {"localhost", "127.0.0.1", "::1"}) {
        const session::Address address{host, both.address().port};
        EXPECT_EQ(run({program("hollowgate-cli"), "rooms", address.text()}).status, 0) << host;
    }
}

TEST(Playing, AStoppedServerTellsItsClientsAndExitsCleanly) {
    Host server;
    LiveClient hunter(server.address(), join_as(endless));
    ASSERT_TRUE(pump_frames(hunter, 1));
    server.process().signal(SIGTERM);
    ASSERT_TRUE(pump_until({&hunter}, [&] { return hunter.session.ended(); }));
    EXPECT_THAT(hunter.session.refusal().reason(), HasSubstr("stopped"));
    EXPECT_EQ(server.process().wait(), 0);
}

}  // namespace
}  // namespace hollowgate::testing
