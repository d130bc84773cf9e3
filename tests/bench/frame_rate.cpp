// Reads the line that the client prints each second.
#include "tests/bench/frame_rate.hpp"

#include <algorithm>
#include <numeric>
#include <span>

#include "common/core/text.hpp"

namespace hollowgate::testing {

void measure_frame_rate(benchmark::State& state, Desktop& desktop, std::size_t seconds) {
    const auto rates = [&] {
        std::vector<double> found;
        const std::string output = desktop.game().output();
        for (const std::string_view line : split_lines(output))
            found.push_back(std::stod(std::string(line)));
        return found;
    };
    const std::size_t settled = rates().size() + 2;  // Loading, and compiling the shaders.
    while (state.KeepRunning()) {
        while (rates().size() < settled + seconds && desktop.game().running())
            std::this_thread::sleep_for(std::chrono::seconds(1));
    }
    const std::vector<double> all = rates();
    if (all.size() < settled + seconds) return state.SkipWithError("the client ended");
    const auto measured = std::span(all).subspan(settled, seconds);
    state.counters["mean_fps"] =
        std::accumulate(measured.begin(), measured.end(), 0.0) / static_cast<double>(seconds);
    state.counters["worst_second_fps"] = *std::ranges::min_element(measured);
}

}  // namespace hollowgate::testing
