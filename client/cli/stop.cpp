// Blocked signals stay pending, so they can be asked about without a handler or a global.
#include "client/cli/stop.hpp"

#include <algorithm>
#include <array>
#include <csignal>

namespace hollowgate::cli {
namespace {

constexpr std::array stopping_signals{SIGINT, SIGTERM, SIGPIPE};  ///< Those that are held back.

}  // namespace

Stop::Stop(std::optional<double> seconds) {
    if (seconds)
        deadline_ = Clock::now() + std::chrono::ceil<Time>(std::chrono::duration<double>(*seconds));
    sigset_t blocked;
    sigemptyset(&blocked);
    for (const int signal : stopping_signals) sigaddset(&blocked, signal);
    sigprocmask(SIG_BLOCK, &blocked, nullptr);
}

bool Stop::due() const {
    sigset_t pending;
    sigpending(&pending);
    return Clock::now() >= deadline_ || std::ranges::any_of(stopping_signals, [&](int signal) {
               return sigismember(&pending, signal) == 1;
           });
}

}  // namespace hollowgate::cli
