// A real server under load, with its default settings. It has one core, and its clients the other.
#include <csignal>
#include <list>
#include <thread>

#include <benchmark/benchmark.h>

#include "common/core/files.hpp"
#include "common/core/process.hpp"
#include "server/modes/labyrinth/generator.hpp"
#include "tests/bench/floor.hpp"
#include "tests/support/host.hpp"
#include "tests/support/json_lines.hpp"
#include "tests/support/raw_socket.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::seconds warm_up{5};  ///< For clients to get in.
constexpr std::chrono::seconds span{20};    ///< Of each measurement.

/// Runs `work` on a thread of its own on `core`, where the programs that it starts then stay. The
/// thread lives on, as they would end with it.
std::jthread start_on(int core, const std::function<void()>& work) {
    std::atomic<bool> started = false;
    std::jthread thread([&](const std::stop_token& stop) {
        pin_to(core);
        work();
        started = true;
        while (!stop.stop_requested()) std::this_thread::sleep_for(200ms);
    });
    while (!started) std::this_thread::sleep_for(1ms);
    return thread;
}

/// A server that offers a maze of 92 by 62 as "bench", and its bots.
class Stand {
public:
    /// Starts the server with `arguments`.
    explicit Stand(const Words& arguments = {}) {
        maps_.write("bench.txt", labyrinth::generate_maze(92, 62, 1));
        threads_.push_back(
            start_on(0, [&] { host_.emplace(Words{"--maps", maps_.path()} + arguments); }));
    }

    /// Starts `count` bots with `arguments`, who play match after match in that maze.
    Process& add_bots(int count, const Words& arguments = {}) {
        threads_.push_back(start_on(1, [&] {
            bots_.emplace_back(
                host().cli("bot") +
                Words{"--map", "bench", "--repeat", "--json", "--count", std::to_string(count)} +
                arguments);
        }));
        return bots_.back();
    }

    /// Lets `work` take its time, and reports in `state` how many steps were late meanwhile.
    void count_late_steps(benchmark::State& state, const std::function<void()>& work) {
        const auto [late, steps] = late_steps();
        work();
        const auto [late_now, steps_now] = late_steps();
        state.counters["late_steps"] = late_now - late;
        state.counters["steps"] = steps_now - steps;
    }

    /// The server.
    Host& host() { return host_.value(); }

private:
    /// How many steps began over 5 ms late so far, and how many there were.
    std::pair<double, double> late_steps() {
        const std::string status = host().admin({"status"}).output;
        return {std::stod(status.substr(status.find("late steps ") + 11)),
                std::stod(status.substr(status.rfind(" of ") + 4))};
    }

    Scratch maps_;                       ///< Has the maze.
    std::vector<std::jthread> threads_;  ///< Those that started the programs.
    std::optional<Host> host_;           ///< See host().
    std::list<Process> bots_;            ///< Its clients.
};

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
    Stand stand(state.range(1) == 1 ? Words{"--require-tls"} : Words{});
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

/// The late steps of four rooms and nothing else, which are the machine's own doing.
void load_undisturbed(benchmark::State& state) {
    Stand stand;
    stand.add_bots(64);
    std::this_thread::sleep_for(2s);
    stand.count_late_steps(state, [&] {
        while (state.KeepRunning()) std::this_thread::sleep_for(14s);
    });
}
BENCHMARK(load_undisturbed)->Iterations(1)->Unit(benchmark::kSecond);

/// The late steps of four rooms, while 2,000 connections come, say nothing, and are timed out.
void load_idle_connections(benchmark::State& state) {
    allow_many_descriptors();
    Stand stand;
    stand.add_bots(64);
    std::this_thread::sleep_for(2s);
    std::list<RawSocket> idlers;
    stand.count_late_steps(state, [&] {
        start_on(1, [&] {
            while (idlers.size() < 2000)
                idlers.push_back(RawSocket::connect_to(stand.host().address().port));
        });
        while (state.KeepRunning()) std::this_thread::sleep_for(14s);
    });
}
BENCHMARK(load_idle_connections)->Iterations(1)->Unit(benchmark::kSecond);

/// The late steps of four rooms, while one client makes and leaves the largest Crossing as fast as
/// the limit on messages allows.
void load_room_making(benchmark::State& state) {
    Stand stand;
    stand.add_bots(64);
    std::this_thread::sleep_for(2s);
    const pb::Join largest = join_as({.role = "runner", .settings = {{"obstacles", "100000"}}});
    int rooms = 0;
    stand.count_late_steps(state, [&] {
        start_on(1, [&] {
            LiveClient maker(stand.host().address(), largest);
            while (state.KeepRunning()) {
                for (const Instant end = Clock::now() + 10s;
                     Clock::now() < end && !maker.session.ended(); ++rooms) {
                    // Now and then it stays until its field has come.
                    const Instant next = Clock::now() + (rooms % 10 == 0 ? 500ms : 55ms);
                    pump_until({&maker}, [&] { return Clock::now() > next; });
                    maker.session.leave();
                    maker.session.join(largest);
                }
            }
        });
    });
    state.counters["rooms_made"] = rooms;
}
BENCHMARK(load_room_making)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace hollowgate::testing
