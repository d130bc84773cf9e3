// Measures the windowed client's frame rate, for any mode's benchmark.
#pragma once

#include <benchmark/benchmark.h>

#include "tests/support/desktop.hpp"

namespace hollowgate::testing {

/// Lets the client on `desktop`, started with --report-fps, run for `seconds` after it has settled,
/// and gives `state` its mean frame rate and that of its worst second.
void measure_frame_rate(benchmark::State& state, Desktop& desktop, std::size_t seconds);

}  // namespace hollowgate::testing
