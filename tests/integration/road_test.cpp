// A road end to end: the real server, and real clients over TLS.
#include <csignal>

#include <gmock/gmock.h>

#include "client/session/playback.hpp"
#include "tests/support/host.hpp"
#include "tests/support/road_runs.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;

/// Has two bots and a spectator walk the road `map` of `host` with `settings`, while the server is
/// restarted in another mode's chapter of each act. No stretch may take longer than `patience`.
void walk_across_restarts(Host& host, const std::string& map,
                          const std::map<std::string, std::string>& settings, Time patience) {
    pb::Join pilgrim =
        join_as({.role = "pilgrim", .room = "r", .map = map, .seed = 1, .settings = settings});
    pilgrim.set_bot(true);
    LiveClient first(host.address(), pilgrim, cli::make_pilgrim, 60s);
    LiveClient second(host.address(), pilgrim, cli::make_pilgrim, 60s);
    ASSERT_TRUE(pump_until({&first, &second},
                           [&] { return first.session.replica().room().seats_size() == 2; }));
    LiveClient watcher(host.address(), join_as({.role = "spectator", .room = "r"}), nullptr, 60s);
    const std::vector<LiveClient*> all{&first, &second, &watcher};
    const auto comes_to = [&](const std::function<bool()>& condition) {
        return eventually(
            [&] {
                for (LiveClient* client : all) {
                    client->pump();
                    client->history.clear();
                }
                return condition();
            },
            patience);
    };
    const auto all_are = [&](bool cut_off) {
        return comes_to([&] {
            return std::ranges::all_of(
                all, [&](LiveClient* each) { return each->session.reconnecting() == cut_off; });
        });
    };

    for (const int chapter : {0, 4, 8}) {
        const auto under_way = [&] {
            const pb::pilgrimage::Journey at = tables_in(first.session.replica()).journey();
            return at.chapter() == chapter && !at.mode().empty();
        };
        ASSERT_TRUE(comes_to(under_way)) << chapter;
        ASSERT_EQ(host.stop(SIGTERM), 0);
        ASSERT_TRUE(all_are(true));
        ASSERT_TRUE(under_way()) << "it was stopped within chapter " << chapter;
        host.start();
        ASSERT_TRUE(all_are(false));
    }
    EXPECT_THAT(host.admin({"players"}).output, ::testing::HasSubstr("with TLS"));
    ASSERT_TRUE(comes_to([&] { return watcher.match().over(); }));
    EXPECT_EQ(std::ranges::count(watcher.session.replica().room().seats(), pb::Seat::WON,
                                 &pb::Seat::result),
              2);
    const pb::pilgrimage::State summary = tables_in(watcher.session.replica());
    EXPECT_GE(summary.holdings_size(), 2 * (summary.legs_size() - 1));
    ASSERT_EQ(host.stop(SIGTERM), 0);

    const auto file = std::filesystem::directory_iterator(host.data() + "/replays")->path();
    session::Playback playback(session::Recording::read(file).value());
    playback.seek(Time::max());
    EXPECT_EQ(tables_in(playback.replica()).DebugString(), summary.DebugString());
    const Finished verified = run({program("hollowgate-server"), "verify", file});
    EXPECT_EQ(verified.status, 0) << verified.errors;
    EXPECT_THAT(verified.output, ::testing::HasSubstr(watcher.match().verdict()));
}

TEST(RoadLive, TwoBotsAndASpectatorFinishOverTlsAcrossARestartInEachAct) {
    Host host(brief_road(), {"--require-tls"});
    walk_across_restarts(host, "brief", {{"reading_time", "0"}, {"aftermath", "0.1"}}, long_enough);
}

// It is played in real time, which takes a quarter of an hour, so only .ci/release runs it.
TEST(RoadLive, DISABLED_TheyDoSoOnTheLongRoad) {
    Host host({"--require-tls"});
    walk_across_restarts(host, "the-long-road",
                         {{"difficulty", "easy"}, {"reading_time", "0"}, {"aftermath", "0.1"}},
                         30min);
}

}  // namespace
}  // namespace hollowgate::testing
