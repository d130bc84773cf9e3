// What a recording costs: on the disk, to open, and to seek in.
#include <benchmark/benchmark.h>

#include "client/bots/labyrinth/hunter_bot.hpp"
#include "client/session/playback.hpp"
#include "server/modes/labyrinth/generator.hpp"
#include "tests/support/host.hpp"
#include "tests/support/recording_server.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;

/// Settings under which hunters fight on, and nobody wins or dies.
const std::map<std::string, std::string> endless_fight{
    {"objective", "clear"}, {"hunter_health", "1000000"}, {"guard_health", "1000000"}};

/// The file of a minute in which four bots walk and fight in a maze of 92 by 62, on a real server.
void replay_minute_on_disk(benchmark::State& state) {
    const Host host(Files{{"bench.txt", labyrinth::generate_maze(92, 62, 1)}});
    while (state.KeepRunning()) {
        Process(host.cli("bot") + Words{"--map", "bench", "--seed", "1", "--count", "4",
                                        "--seconds", "60", "--set", "objective=clear", "--set",
                                        "guard_health=200", "--set", "hunter_health=5000"})
            .wait(70s);
    }
    eventually([&] { return !run(host.cli("recordings")).output.empty(); });
    const std::filesystem::path file =
        *std::filesystem::directory_iterator(host.data() + "/replays");
    state.counters["kb"] = static_cast<double>(file_size(file)) / 1000;
    state.counters["seconds"] = Seconds(session::Recording::read(file).value()->length()).count();
}
BENCHMARK(replay_minute_on_disk)->Iterations(1)->Unit(benchmark::kSecond);

/// Opening ten minutes of 16 hunters, and the slowest of many seeks in them.
void replay_open_and_seek(benchmark::State& state) {
    RecordingServer server;
    for (int i = 0; i < 16; ++i)
        server.simulated.join({.role = "hunter", .map = "the-long-dark", .settings = endless_fight},
                              bots::make_hunter_bot);
    server.simulated.run_for(10min);
    const Instant began = Clock::now();
    session::Playback playback(session::Recording::read(server.files().at(0)).value());
    state.counters["open_ms"] = 1000 * Seconds(Clock::now() - began).count();
    Seconds slowest{};
    for (std::size_t frame = 0; state.KeepRunning(); frame += 7919) {
        const Instant asked = Clock::now();
        playback.seek_frame(frame % playback.recording().frames().size());
        slowest = std::max<Seconds>(slowest, Clock::now() - asked);
    }
    state.counters["slowest_seek_ms"] = 1000 * slowest.count();
}
BENCHMARK(replay_open_and_seek)->Iterations(500)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hollowgate::testing
