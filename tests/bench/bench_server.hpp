// A real server for benchmarks, with its default settings. It has one core, and all that talks
// to it the other.
#pragma once

#include <list>
#include <thread>

#include <benchmark/benchmark.h>

#include "tests/support/host.hpp"

namespace hollowgate::testing {

/// A server that offers a maze of 92 by 62 as "bench", and its bots.
class BenchServer {
public:
    /// Starts the server with `arguments`. It also offers `maps`.
    explicit BenchServer(Files maps = {}, const Words& arguments = {});

    /// Starts `count` bots with `arguments`, who play match after match in that maze.
    Process& add_bots(int count, const Words& arguments = {});

    /// Runs `work` on the clients' core, and reports in `state` how many steps were late meanwhile,
    /// and for how long a virtual machine's host took the server's core away.
    void count_late_steps(benchmark::State& state, const std::function<void()>& work);

    /// The server.
    Host& host() { return host_.value(); }

private:
    /// Runs `work` to its end on a thread on `core`, where the programs that it starts then stay.
    void run_on(int core, const std::function<void()>& work);

    /// How many steps began over 5 ms late so far, and how many there were.
    std::pair<double, double> late_steps();

    std::vector<std::jthread> threads_;  ///< They live on, as their programs would end with them.
    std::optional<Host> host_;           ///< See host().
    std::list<Process> bots_;            ///< Its clients.
};

}  // namespace hollowgate::testing
