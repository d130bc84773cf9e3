// POSIX signals. Blocked ones stay pending, so they can be asked about without a handler or a
// global.
#include "common/platform/signals.hpp"

#include <algorithm>
#include <array>
#include <csignal>

namespace hollowgate {
namespace {

constexpr std::array stop_signals{SIGINT, SIGTERM, SIGPIPE};  ///< Those that are held back.

}  // namespace

void hold_stop_signals() {
    sigset_t blocked;
    sigemptyset(&blocked);
    for (const int signal : stop_signals) sigaddset(&blocked, signal);
    sigprocmask(SIG_BLOCK, &blocked, nullptr);
}

bool stop_requested() {
    sigset_t pending;
    sigpending(&pending);
    return std::ranges::any_of(stop_signals,
                               [&](int signal) { return sigismember(&pending, signal) == 1; });
}

std::vector<int> server_stop_signals() {
    // Under nohup a hang-up is ignored already, and the server outlasts its terminal.
    if (std::signal(SIGHUP, SIG_IGN) == SIG_IGN) return {SIGINT, SIGTERM};
    return {SIGINT, SIGTERM, SIGHUP};
}

void ignore_write_signals() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace hollowgate
