// The least that any TCP game server can cost on this machine.
#pragma once

#include "common/core/time.hpp"

namespace hollowgate::testing {

/// The processor time, for each client and second, of a thread that does nothing but read from
/// `clients` connections and send each a frame, 30 times a second for `span`. It sleeps until each
/// tick, and its clients never wait on a socket, so it pays for no waking but its own.
Time measure_floor(int clients, std::chrono::seconds span);

/// The system's number for the `core`th of those that this program may use.
int number_of_core(int core);

/// Keeps the calling thread, and all that it starts, on that core.
void pin_to(int core);

}  // namespace hollowgate::testing
