// The server counts its own late steps, and a host's `status` command fetches the count.
#include "tests/bench/bench_server.hpp"

#include <condition_variable>
#include <fstream>
#include <future>

#include "server/modes/labyrinth/generator.hpp"
#include "tests/bench/floor.hpp"

namespace hollowgate::testing {
namespace {

constexpr int server_core = 0;   ///< Among those that this program may use.
constexpr int clients_core = 1;  ///< Likewise.

/// For how many milliseconds the server's core has been taken from this machine so far.
double stolen_milliseconds() {
    std::ifstream counters("/proc/stat");
    const std::string row = fmt::format("cpu{}", number_of_core(server_core));
    for (std::string word; counters >> word && word != row;) {
    }
    double ticks = 0;
    for (int column = 0; column < 8; ++column) counters >> ticks;
    return 1000 * ticks / static_cast<double>(sysconf(_SC_CLK_TCK));
}

}  // namespace

BenchServer::BenchServer(Files maps, const Words& arguments) {
    maps["bench.txt"] = labyrinth::generate_maze(92, 62, 1);
    run_on(server_core, [&] { host_.emplace(maps, arguments); });
}

Process& BenchServer::add_bots(int count, const Words& arguments) {
    const Words playing{"--map", "bench", "--repeat", "--json", "--count", std::to_string(count)};
    run_on(clients_core, [&] { bots_.emplace_back(host().cli("bot") + playing + arguments); });
    return bots_.back();
}

void BenchServer::count_late_steps(benchmark::State& state, const std::function<void()>& work) {
    run_on(clients_core, [&] {
        const double stolen = stolen_milliseconds();
        const auto [late, steps] = late_steps();
        work();
        const auto [late_now, steps_now] = late_steps();
        state.counters["late_steps"] = late_now - late;
        state.counters["steps"] = steps_now - steps;
        state.counters["stolen_ms"] = stolen_milliseconds() - stolen;
    });
}

void BenchServer::run_on(int core, const std::function<void()>& work) {
    std::packaged_task<void()> task(work);
    std::future<void> done = task.get_future();
    threads_.emplace_back([core, task = std::move(task)](const std::stop_token& stop) mutable {
        pin_to(core);
        task();
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait(lock, stop, [] { return false; });
    });
    done.get();
}

std::pair<double, double> BenchServer::late_steps() {
    const std::string status = host().admin({"status"}).output;
    return {std::stod(status.substr(status.find("late steps ") + 11)),
            std::stod(status.substr(status.rfind(" of ") + 4))};
}

}  // namespace hollowgate::testing
