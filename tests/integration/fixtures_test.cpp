// Files that a release wrote. They stay in tests/fixtures for good, and must keep working.
#include <csignal>

#include <gmock/gmock.h>

#include "client/session/playback.hpp"
#include "server/app/modes.hpp"
#include "tests/support/host.hpp"

namespace hollowgate::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;
using ::testing::HasSubstr;

TEST(Fixtures, EveryRecordingPlaysAndOneOfEachModeVerifies) {
    std::map<std::string, std::uint32_t, std::less<>> versions;
    for (const Mode& mode : app::all_modes()) versions.emplace(mode.name, mode.rules_version);
    std::set<std::string> verified;
    for (const auto& entry : fs::directory_iterator(source_root() / "tests/fixtures")) {
        const fs::path& file = entry.path();
        if (file.extension() != ".hgr") continue;
        session::Playback playback(session::Recording::read(file).value());
        playback.seek(Time::max());
        const pb::RoomState& end = playback.replica().room();
        EXPECT_EQ(end.seats(0).result(), pb::Seat::WON) << file;

        const pb::Opening& opening = playback.recording().opening();
        const Finished done = run({program("hollowgate-server"), "verify", file});
        if (opening.rules_version() == versions.at(opening.mode())) {
            EXPECT_EQ(done.status, 0) << done.errors;
            EXPECT_THAT(done.output, HasSubstr(end.match().verdict()));
            verified.insert(opening.mode());
        } else {
            EXPECT_THAT(done.errors, HasSubstr("It can still be watched"));
        }
    }
    EXPECT_EQ(verified.size(), versions.size());
}

TEST(Fixtures, AStoreOfFormatVersionTwoOpensWithItsRecordsAndAGameOfEachMode) {
    Host host;
    host.stop(SIGTERM);
    fs::copy(source_root() / "tests/fixtures/store-2.sqlite", host.data() + "/store.sqlite",
             fs::copy_options::overwrite_existing);
    host.start();
    const std::string records = run(host.cli("records")).output;
    for (const std::string mode : {"labyrinth", "designborne", "crossing", "pilgrimage"}) {
        EXPECT_THAT(records, AllOf(HasSubstr(mode), HasSubstr("Ann")));
        LiveClient watcher(host.address(), join_as({.role = "spectator", .room = mode}));
        ASSERT_TRUE(pump_frames(watcher, 1)) << mode;
        EXPECT_EQ(watcher.session.replica().room().seats(0).name(), "Bea");
    }
    EXPECT_THAT(host.process().errors(), Not(HasSubstr(" error ")));
}

}  // namespace
}  // namespace hollowgate::testing
