// Tests with real processes wait for a condition, never for a length of time.
#pragma once

#include <functional>
#include <thread>

#include "common/core/time.hpp"

namespace hollowgate::testing {

/// How long to wait before a test fails. It is far more than any step needs on a busy machine.
constexpr std::chrono::seconds long_enough{60};

/// Asks `condition` again and again, and says whether it came true within `patience`.
inline bool eventually(const std::function<bool()>& condition, Time patience = long_enough) {
    const Instant deadline = Clock::now() + patience;
    while (!condition()) {
        if (Clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return true;
}

}  // namespace hollowgate::testing
