// The C library's signals on Windows. Ctrl-C raises SIGINT, and prepare_process() has all other
// requests to stop raise SIGTERM. A write never raises any.
#include "common/platform/signals.hpp"

#include <atomic>
#include <csignal>
#include <cstdio>

namespace hollowgate {
namespace {

// NOLINTNEXTLINE(*-non-const-global-variables): a handler has no other way to it.
std::atomic<bool> signalled = false;  ///< Whether a stop signal has arrived.

/// Notes `signal`. A handler serves only once, so it is set again.
void note_signal(int signal) {
    signalled = true;
    std::signal(signal, note_signal);
}

}  // namespace

void hold_stop_signals() {
    for (const int signal : server_stop_signals()) std::signal(signal, note_signal);
}

bool stop_requested() {
    return signalled || std::ferror(stdout) != 0;
}

std::vector<int> server_stop_signals() {
    return {SIGINT, SIGTERM};
}

void ignore_write_signals() {}

}  // namespace hollowgate
