// Whether what one visitor may do makes the steps of four busy rooms late.
#include "common/platform/process.hpp"
#include "tests/bench/bench_server.hpp"
#include "tests/support/large_maps.hpp"
#include "tests/support/raw_socket.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;

/// Reports in `state` the late steps of a server with `maps` and four full rooms, for 14 s, from
/// when `disturb` is given its address and that end.
void measure_disturbance(benchmark::State& state, const Files& maps,
                         const std::function<void(const session::Address&, Instant)>& disturb) {
    BenchServer server(maps);
    server.add_bots(64);
    std::this_thread::sleep_for(2s);
    server.count_late_steps(state, [&] {
        while (state.KeepRunning()) {
            const Instant end = Clock::now() + 14s;
            disturb(server.host().address(), end);
            std::this_thread::sleep_until(end);
        }
    });
}

/// Nothing happens, so any late step is the machine's own doing.
void load_undisturbed(benchmark::State& state) {
    measure_disturbance(state, {}, [](const session::Address&, Instant) {});
}
BENCHMARK(load_undisturbed)->Iterations(1)->Unit(benchmark::kSecond);

/// 2,000 connections come, say nothing, and are timed out.
void load_idle_connections(benchmark::State& state) {
    allow_many_descriptors();
    std::list<RawSocket> idlers;
    measure_disturbance(state, {}, [&](const session::Address& server, Instant) {
        while (idlers.size() < 2000) idlers.push_back(RawSocket::connect_to(server.port));
    });
}
BENCHMARK(load_idle_connections)->Iterations(1)->Unit(benchmark::kSecond);

/// No map.
Files shipped_only() {
    return {};
}

/// One client on a server with `maps` makes a room as `options` say and leaves it, again and again.
/// Only a client on the server's own machine may do so this often.
void load_room_making(benchmark::State& state, Files (*maps)(), const JoinAs& options) {
    int rooms = 0;
    measure_disturbance(state, maps(), [&](const session::Address& server, Instant end) {
        for (; Clock::now() < end; ++rooms) {
            LiveClient maker(server, join_as(options));
            // It leaves most rooms at once, but now and then stays until all has come.
            const Instant next = Clock::now() + (rooms % 10 == 0 ? 500ms : 55ms);
            pump_until({&maker}, [&] { return Clock::now() > next; });
            maker.session.leave();
            maker.pump();
            if (!maker.refusals.empty()) state.SkipWithError(maker.refusals[0].reason().c_str());
        }
    });
    state.counters["rooms_made"] = rooms;
}
BENCHMARK_CAPTURE(load_room_making, marsh, shipped_only,
                  {.role = "runner", .settings = {{"obstacles", "100000"}}})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(load_room_making, pilgrimage, shipped_only, {.role = "pilgrim", .create = true})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(load_room_making, maze, largest_maze,
                  {.role = "hunter", .map = "largest", .settings = {{"guards", "tactical"}}})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(load_room_making, posters, largest_posters, {.role = "hunter", .map = "largest"})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(load_room_making, world, largest_world,
                  {.role = "abstracted-one", .map = "largest", .create = true})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace hollowgate::testing
