// What a server costs when nothing happens, and how quickly it starts and stops.
#include <csignal>
#include <list>

#include <benchmark/benchmark.h>

#include "client/cli/roles.hpp"
#include "tests/support/host.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;

/// The share of a core, and the memory, of a server with closed standard input and no clients.
void hosting_idle(benchmark::State& state) {
    Host host({}, {"sh", "-c", R"(exec "$@" <&-)", "sh"});
    const Time before = host.process().processor_time();
    while (state.KeepRunning()) std::this_thread::sleep_for(10s);
    state.counters["percent_of_a_core"] =
        100 * Seconds(host.process().processor_time() - before) / 10s;
    state.counters["resident_mib"] = static_cast<double>(host.process().resident_kib()) / 1024;
}
BENCHMARK(hosting_idle)->Iterations(1)->Unit(benchmark::kSecond);

/// The time from SIGTERM to the exit, and from the start to listening, with ten rooms of each mode.
void hosting_stop_and_start(benchmark::State& state) {
    Host host;
    std::list<LiveClient> players;
    for (const cli::BotRole& each : cli::bot_roles) {
        for (int room = 0; room < 10; ++room) {
            pump_frames(
                players.emplace_back(host.address(),
                                     join_as({.role = std::string(each.role), .create = true})),
                1);
        }
    }
    const auto milliseconds_for = [](const std::function<void()>& work) {
        const Instant began = Clock::now();
        work();
        return 1000 * Seconds(Clock::now() - began).count();
    };
    while (state.KeepRunning()) {
        state.counters["stop_ms"] = milliseconds_for([&] { host.stop(SIGTERM); });
        state.counters["start_ms"] = milliseconds_for([&] { host.start(); });
    }
}
BENCHMARK(hosting_stop_and_start)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hollowgate::testing
