// What many players or spectators cost a real server.
#include <csignal>
#include <thread>

#include <benchmark/benchmark.h>

#include "tests/bench/bench_server.hpp"
#include "tests/bench/floor.hpp"
#include "tests/support/json_lines.hpp"

namespace hollowgate::testing {
namespace {

constexpr std::chrono::seconds warm_up{5};  ///< For clients to get in.
constexpr std::chrono::seconds span{20};    ///< Of each measurement.

/// Has `each` run once, and be timed in seconds.
void once(benchmark::internal::Benchmark* each) {
    each->Iterations(1)->Unit(benchmark::kSecond);
}

/// Stops `bots`, and returns the sum of `key` over their report.
double total(Process& bots, const char* key) {
    bots.signal(SIGINT);
    bots.wait();
    double sum = 0;
    for (const Json& bot : objects_in(bots.output())) sum += bot.at(key).get<double>();
    return sum;
}

/// The cost of so many `hunters` in rooms of 16, on a server with `flags`, who join with `options`.
void load_hunters(benchmark::State& state, int hunters, const Words& flags, const Words& options) {
    const Time floor = measure_floor(hunters, span / 2);
    BenchServer server({}, flags);
    Process& process = server.host().process();
    const long idle_kib = process.resident_kib();
    const Instant began = Clock::now();
    Process& bots = server.add_bots(hunters, options);
    std::this_thread::sleep_for(warm_up);

    const Time before = process.processor_time();
    server.count_late_steps(state, [&] {
        while (state.KeepRunning()) std::this_thread::sleep_for(span);
    });
    const Seconds cost = Seconds(process.processor_time() - before) / hunters / span.count();
    state.counters["us_per_player_second"] = 1e6 * cost.count();
    state.counters["floor_us"] = static_cast<double>(floor.count());
    state.counters["times_the_floor"] = cost / floor;
    state.counters["kib_per_client"] =
        static_cast<double>(process.resident_kib() - idle_kib) / hunters;
    // Bots that cannot keep up are sent fewer frames, which would flatter the server.
    const double seconds = Seconds(Clock::now() - began).count();
    state.counters["bots_core_percent"] = 100 * Seconds(bots.processor_time()).count() / seconds;
    state.counters["frames_a_second"] = total(bots, "frames") / hunters / seconds;
    state.counters["bytes_a_second"] = total(bots, "bytes_in") / hunters / seconds;
}
// The headline comes first: everyone off the loopback uses TLS.
BENCHMARK_CAPTURE(load_hunters, coop_tls, 512, {"--require-tls"}, {})->Apply(once);
BENCHMARK_CAPTURE(load_hunters, coop_tls_unbatched, 512, {"--require-tls", "--no-batch-reads"}, {})
    ->Apply(once);
BENCHMARK_CAPTURE(load_hunters, versus_tls, 512, {"--require-tls"}, {"--set", "teams=versus"})
    ->Apply(once);
BENCHMARK_CAPTURE(load_hunters, coop_plain, 512, {}, {})->Apply(once);
BENCHMARK_CAPTURE(load_hunters, coop_plain_1000, 1000, {}, {})->Apply(once);

/// The late steps of one room of four hunters with 500 spectators.
void load_spectators(benchmark::State& state) {
    BenchServer server;
    server.add_bots(4, {"--room", "stage"});
    server.host().logs("joined");
    const Instant began = Clock::now();
    Process& crowd = server.add_bots(500, {"--room", "stage", "--as", "spectator"});
    std::this_thread::sleep_for(warm_up);
    server.count_late_steps(state, [&] {
        while (state.KeepRunning()) std::this_thread::sleep_for(span);
    });
    const double seconds = Seconds(Clock::now() - began).count();
    state.counters["frames_a_second"] = total(crowd, "frames") / 500 / seconds;
}
BENCHMARK(load_spectators)->Apply(once);

}  // namespace
}  // namespace hollowgate::testing
