// What many players or spectators cost a real server.
#include <csignal>
#include <thread>

#include <benchmark/benchmark.h>

#include "tests/bench/floor.hpp"
#include "tests/bench/stand.hpp"
#include "tests/support/json_lines.hpp"

namespace hollowgate::testing {
namespace {

constexpr std::chrono::seconds warm_up{5};  ///< For clients to get in.
constexpr std::chrono::seconds span{20};    ///< Of each measurement.

/// Stops `bots`, and returns the sum of `key` over their report.
double total(Process& bots, const char* key) {
    bots.signal(SIGINT);
    bots.wait();
    double sum = 0;
    for (const Json& bot : objects_in(bots.output())) sum += bot.at(key).get<double>();
    return sum;
}

/// The cost of as many hunters as the first argument, in rooms of 16, with TLS if the second is 1.
void load_hunters(benchmark::State& state) {
    const int hunters = static_cast<int>(state.range(0));
    const Time floor = measure_floor(hunters, span / 2);
    Stand stand({}, state.range(1) == 1 ? Words{"--require-tls"} : Words{});
    Process& server = stand.host().process();
    const long idle_kib = server.resident_kib();
    const Instant began = Clock::now();
    Process& bots = stand.add_bots(hunters);
    std::this_thread::sleep_for(warm_up);

    const Time before = server.processor_time();
    stand.count_late_steps(state, [&] {
        while (state.KeepRunning()) std::this_thread::sleep_for(span);
    });
    const Seconds cost = Seconds(server.processor_time() - before) / hunters / span.count();
    state.counters["us_per_player_second"] = 1e6 * cost.count();
    state.counters["floor_us"] = static_cast<double>(floor.count());
    state.counters["times_the_floor"] = cost / floor;
    state.counters["kib_per_client"] =
        static_cast<double>(server.resident_kib() - idle_kib) / hunters;
    // Bots that cannot keep up are sent fewer frames, which would flatter the server.
    const double seconds = Seconds(Clock::now() - began).count();
    state.counters["bots_core_percent"] = 100 * Seconds(bots.processor_time()).count() / seconds;
    state.counters["frames_a_second"] = total(bots, "frames") / hunters / seconds;
    state.counters["bytes_a_second"] = total(bots, "bytes_in") / hunters / seconds;
}
BENCHMARK(load_hunters)
    ->Args({512, 0})
    ->Args({512, 1})
    ->Args({1000, 0})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

/// The late steps of one room of four hunters with 500 spectators.
void load_spectators(benchmark::State& state) {
    Stand stand;
    stand.add_bots(4, {"--room", "stage"});
    stand.host().logs("joined");
    const Instant began = Clock::now();
    Process& crowd = stand.add_bots(500, {"--room", "stage", "--as", "spectator"});
    std::this_thread::sleep_for(warm_up);
    stand.count_late_steps(state, [&] {
        while (state.KeepRunning()) std::this_thread::sleep_for(span);
    });
    const double seconds = Seconds(Clock::now() - began).count();
    state.counters["frames_a_second"] = total(crowd, "frames") / 500 / seconds;
}
BENCHMARK(load_spectators)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace hollowgate::testing
