// The Pilgrimage end to end: the real server, and real clients over TCP.
#include <csignal>

#include <gmock/gmock.h>

#include "client/cli/roles.hpp"
#include "client/session/playback.hpp"
#include "tests/support/host.hpp"
#include "tests/support/short_pilgrimage.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;
namespace fs = std::filesystem;

/// The modes of the chapters that `playback` shows from where it is to its end.
std::vector<std::string> chapters_in(session::Playback& playback) {
    std::vector<std::string> modes;
    while (playback.step()) {
        const std::string mode = tables_in(playback.replica()).journey().mode();
        if (!mode.empty() && (modes.empty() || modes.back() != mode)) modes.push_back(mode);
    }
    return modes;
}

TEST(PilgrimageLive, TwoBotsFinishAcrossARestartInEachChapterAndItsRecordingPlays) {
    Host host(short_pilgrimage());
    pb::Join pilgrim = join_as({.role = "pilgrim",
                                .room = "r",
                                .map = "short",
                                .seed = 1,
                                .settings = {{"reading_time", "1"}, {"aftermath", "0.1"}}});
    pilgrim.set_bot(true);
    LiveClient first(host.address(), pilgrim, cli::make_pilgrim, 60s);
    LiveClient second(host.address(), pilgrim, cli::make_pilgrim, 60s);
    ASSERT_TRUE(pump_until({&first, &second},
                           [&] { return first.session.replica().room().seats_size() == 2; }));
    LiveClient watcher(host.address(), join_as({.role = "spectator", .room = "r"}), nullptr, 60s);
    const std::vector<LiveClient*> all{&first, &second, &watcher};
    const auto all_are = [&](bool cut_off) {
        return pump_until(all, [&] {
            return std::ranges::all_of(
                all, [&](LiveClient* each) { return each->session.reconnecting() == cut_off; });
        });
    };

    const std::vector<std::string> modes{"designborne", "labyrinth", "crossing"};
    for (const std::string& mode : modes) {
        const auto under_way = [&] {
            return tables_in(first.session.replica()).journey().mode() == mode;
        };
        ASSERT_TRUE(pump_until(all, under_way)) << mode;
        ASSERT_TRUE(pump_frames(first, 1));
        ASSERT_EQ(host.stop(SIGTERM), 0);
        ASSERT_TRUE(all_are(true));
        ASSERT_TRUE(under_way()) << "it was stopped within " << mode;
        host.start();
        ASSERT_TRUE(all_are(false));
    }
    ASSERT_TRUE(pump_until(all, [&] { return watcher.match().over(); }));
    EXPECT_EQ(std::ranges::count(watcher.session.replica().room().seats(), pb::Seat::WON,
                                 &pb::Seat::result),
              2);
    const std::string summary = tables_in(watcher.session.replica()).DebugString();
    ASSERT_EQ(host.stop(SIGTERM), 0);

    const fs::path file = fs::directory_iterator(host.data() + "/replays")->path();
    session::Playback playback(session::Recording::read(file).value());
    EXPECT_EQ(chapters_in(playback), modes);
    EXPECT_EQ(tables_in(playback.replica()).DebugString(), summary);
    const Finished verified = run({program("hollowgate-server"), "verify", file});
    EXPECT_EQ(verified.status, 0) << verified.errors;
    EXPECT_THAT(verified.output, ::testing::HasSubstr(watcher.match().verdict()));
}

}  // namespace
}  // namespace hollowgate::testing
