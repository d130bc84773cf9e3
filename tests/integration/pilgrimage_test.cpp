// The Pilgrimage and its roads end to end: the real server, and real clients over TCP and TLS.
#include <csignal>

#include <gmock/gmock.h>

#include "client/session/playback.hpp"
#include "tests/support/host.hpp"
#include "tests/support/road_runs.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;

/// Two bots and a spectator on one pilgrimage, whose server is restarted on the way.
class Procession {
public:
    /// One on `map` of `host`, whose pages stay for `reading_time`, at `difficulty`. No stretch of
    /// it may take longer than `patience`.
    Procession(Host& host, const std::string& map, const std::string& reading_time,
               const std::string& difficulty = "normal", Time patience = long_enough)
        : host_(host), patience_(patience) {
        pb::Join pilgrim = join_as({.role = "pilgrim",
                                    .room = "r",
                                    .map = map,
                                    .seed = 1,
                                    .settings = {{"reading_time", reading_time},
                                                 {"aftermath", "0.1"},
                                                 {"difficulty", difficulty}}});
        pilgrim.set_bot(true);
        for (int bot = 0; bot < 2; ++bot)
            clients_.emplace_back(host.address(), pilgrim, cli::make_pilgrim, 60s);
        EXPECT_TRUE(
            comes_to([&] { return clients_.front().session.replica().room().seats_size() == 2; }));
        clients_.emplace_back(host.address(), join_as({.role = "spectator", .room = "r"}), nullptr,
                              60s);
    }

    /// Goes on with a restart within each of `chapters`, until both bots have won.
    void finish_across_restarts_in(std::initializer_list<int> chapters) {
        for (const int chapter : chapters) ASSERT_NO_FATAL_FAILURE(restart_in(chapter));
        ASSERT_TRUE(comes_to([&] { return clients_.back().match().over(); }));
        EXPECT_EQ(std::ranges::count(watched().room().seats(), pb::Seat::WON, &pb::Seat::result),
                  2);
    }

    /// Stops the server, and expects its recording to verify and to end as the spectator saw.
    /// Returns the modes of the chapters in it.
    std::vector<std::string> check_recording() {
        EXPECT_EQ(host_.stop(SIGTERM), 0);
        const auto file = std::filesystem::directory_iterator(host_.data() + "/replays")->path();
        session::Playback playback(session::Recording::read(file).value());
        std::vector<std::string> modes;
        for (std::uint32_t edition = 0; playback.step();) {
            if (std::exchange(edition, playback.replica().edition()) ==
                playback.replica().edition())
                continue;
            const std::string mode = tables_in(playback.replica()).journey().mode();
            if (!mode.empty() && (modes.empty() || modes.back() != mode)) modes.push_back(mode);
        }
        EXPECT_EQ(tables_in(playback.replica()).DebugString(), tables_in(watched()).DebugString());
        const Finished verified = run({program("hollowgate-server"), "verify", file});
        EXPECT_EQ(verified.status, 0) << verified.errors;
        EXPECT_THAT(verified.output, ::testing::HasSubstr(watched().room().match().verdict()));
        return modes;
    }

    /// What the spectator knows.
    const session::Replica& watched() const { return clients_.back().session.replica(); }

private:
    /// Pumps everyone until `condition` holds, and says whether it came to.
    bool comes_to(const std::function<bool()>& condition) {
        return eventually(
            [&] {
                for (LiveClient& client : clients_) {
                    client.pump();
                    client.history.clear();
                }
                return condition();
            },
            patience_);
    }

    /// Likewise, until all are `cut_off`, or else until none is.
    bool all_are(bool cut_off) {
        return comes_to([&] {
            return std::ranges::all_of(clients_, [&](const LiveClient& each) {
                return each.session.reconnecting() == cut_off;
            });
        });
    }

    /// Restarts the server once `chapter` is under way, and waits until all are back.
    void restart_in(int chapter) {
        const auto under_way = [&] {
            const pb::pilgrimage::Journey at =
                tables_in(clients_.front().session.replica()).journey();
            return at.chapter() == chapter && !at.mode().empty();
        };
        ASSERT_TRUE(comes_to([&] { return under_way() && watched().ready(); })) << chapter;
        ASSERT_EQ(host_.stop(SIGTERM), 0);
        ASSERT_TRUE(all_are(true));
        ASSERT_TRUE(under_way()) << "it was stopped within chapter " << chapter;
        host_.start();
        ASSERT_TRUE(all_are(false));
    }

    Host& host_;                     ///< The server.
    Time patience_;                  ///< For each condition.
    std::list<LiveClient> clients_;  ///< The bots, and then the spectator.
};

TEST(PilgrimageLive, TwoBotsFinishAcrossARestartInEachChapterAndItsRecordingPlays) {
    Host host(short_pilgrimage());
    Procession party(host, "short", "1");
    ASSERT_NO_FATAL_FAILURE(party.finish_across_restarts_in({0, 1, 2}));
    EXPECT_THAT(party.check_recording(),
                ::testing::ElementsAre("designborne", "labyrinth", "crossing"));
}

/// Has `party` walk a road of `host`, with a restart in another mode's chapter of each act.
void walk_road_over_tls(const Host& host, Procession& party) {
    ASSERT_NO_FATAL_FAILURE(party.finish_across_restarts_in({0, 4, 8}));
    EXPECT_THAT(host.admin({"players"}).output, ::testing::HasSubstr("with TLS"));
    const pb::pilgrimage::State summary = tables_in(party.watched());
    EXPECT_GE(summary.holdings_size(), 2 * (summary.legs_size() - 1));
    EXPECT_GE(party.check_recording().size(), 9U);
}

TEST(RoadLive, TwoBotsAndASpectatorFinishOverTlsAcrossARestartInEachAct) {
    Host host(brief_road(), {"--require-tls"});
    Procession party(host, "brief", "0");
    walk_road_over_tls(host, party);
}

// It is played in real time, which takes ten minutes, so only .ci/release runs it.
TEST(RoadLive, DISABLED_TheyDoSoOnTheLongRoad) {
    Host host({"--require-tls"});
    Procession party(host, "the-long-road", "0", "easy", 30min);
    walk_road_over_tls(host, party);
}

}  // namespace
}  // namespace hollowgate::testing
