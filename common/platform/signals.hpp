// What a program does about the signals that would otherwise kill it.
#pragma once

#include <csignal>
#include <vector>

namespace hollowgate {

/// Keeps Ctrl-C, a request to terminate and a closed output from killing this process, so that it
/// can wind up. Call it before any thread is started.
void hold_stop_signals();

/// Whether one of those has arrived since.
bool stop_requested();

/// The signal by which a service manager or a cluster asks a program to end.
constexpr int terminate_signal = SIGTERM;

/// The signals on which a server should wind up. That one is among them.
std::vector<int> server_stop_signals();

/// Has a write fail, rather than kill this process, if its reader is gone or its file may not grow.
void ignore_write_signals();

}  // namespace hollowgate
