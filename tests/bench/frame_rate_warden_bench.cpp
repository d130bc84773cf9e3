// The client's frame rate in software OpenGL at 1280 by 720, in a match against a Warden.
#include "tests/bench/frame_rate.hpp"
#include "tests/support/host.hpp"

namespace hollowgate::testing {
namespace {

/// That of a window that joins three hunter bots in the shipped keep as `role`.
void warden_frame_rate(benchmark::State& state, const char* role) {
    const Host server;
    const Process bots(server.cli("bot") + Words{"--map", "the-wardens-keep", "--room", "keep",
                                                 "--seed", "1", "--count", "3", "--spectator-delay",
                                                 "0"});
    eventually([&] { return !run(server.cli("rooms")).output.empty(); });
    Desktop desktop({server.address().text(), "--as", role, "--room", "keep", "--report-fps"});
    measure_frame_rate(state, desktop, 40);
}
BENCHMARK_CAPTURE(warden_frame_rate, from_above, "warden")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(warden_frame_rate, following_a_hunter, "spectator")
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace hollowgate::testing
