// What the window costs while nobody touches it.
#include <thread>

#include <benchmark/benchmark.h>

#include "tests/support/desktop.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;

/// The share of a core that the title screen takes while its embers drift, and once they are still.
void menu_idle(benchmark::State& state) {
    Desktop desktop;
    const auto percent_over = [&](Seconds time) {
        const Time before = desktop.game().processor_time();
        std::this_thread::sleep_for(time);
        return 100 * Seconds(desktop.game().processor_time() - before) / time;
    };
    while (state.KeepRunning()) {
        state.counters["moving_percent_of_a_core"] = percent_over(5s);
        std::this_thread::sleep_for(5s);
        state.counters["still_percent_of_a_core"] = percent_over(10s);
    }
    if (!desktop.game().running()) state.SkipWithError("the client ended");
}
BENCHMARK(menu_idle)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace hollowgate::testing
