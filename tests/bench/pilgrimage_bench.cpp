// How well the Pilgrimage's bot plays.
#include <benchmark/benchmark.h>

#include "client/cli/roles.hpp"
#include "tests/support/short_pilgrimage.hpp"
#include "tests/support/simulated_server.hpp"

namespace hollowgate::testing {
namespace {

/// How many of the seeds 1 to 100 a lone bot wins at each difficulty, and how many of those with no
/// lost chapter.
void pilgrimage_bot_wins(benchmark::State& state, const char* difficulty) {
    const Catalog catalog = shipped_catalog();
    for (std::uint64_t seed = 1; state.KeepRunning(); ++seed) {
        SimulatedServer server(catalog);
        const Visitor& bot =
            server.join({.role = "pilgrim", .seed = seed, .settings = {{"difficulty", difficulty}}},
                        cli::make_pilgrim);
        server.run_until([&] { return bot.match().over(); }, std::chrono::minutes(30));
        const pb::pilgrimage::State run = tables_in(bot.replica);
        const bool won = bot.row().result() == pb::Seat::WON;
        const bool flawless =
            std::ranges::all_of(run.legs(), [](const auto& leg) { return leg.tries() == 1; });
        state.counters["wins"] += won ? 1 : 0;
        state.counters["without_retry"] += won && flawless ? 1 : 0;
        for (const auto& leg : run.legs())
            state.counters["retries_" + leg.mode()] += std::max(leg.tries() - 1, 0);
    }
}
BENCHMARK_CAPTURE(pilgrimage_bot_wins, easy, "easy")
    ->Iterations(100)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(pilgrimage_bot_wins, normal, "normal")
    ->Iterations(100)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(pilgrimage_bot_wins, hard, "hard")
    ->Iterations(100)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hollowgate::testing
