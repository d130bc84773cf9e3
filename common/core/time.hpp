// The units of time. Only a program's outer loop reads a clock; all else is told the time.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <type_traits>

namespace hollowgate {

/// The steps of a real-time mode, 30 to the second.
using Ticks = std::chrono::duration<std::int32_t, std::ratio<1, 30>>;

/// Time on a match's own clock, which starts at zero and stands still during a pause.
using Time = std::chrono::microseconds;

/// Time for drawing and sound.
using Seconds = std::chrono::duration<float>;

/// The clock of the outer loops.
using Clock = std::chrono::steady_clock;

/// A moment on that clock.
using Instant = Clock::time_point;

/// The earlier of the moments `a` and `b`, of which either may be never.
template <class Moment>
std::optional<Moment> earliest(std::optional<Moment> a,
                               std::type_identity_t<std::optional<Moment>> b) {
    return !a || (b && *b < *a) ? b : a;
}

}  // namespace hollowgate
