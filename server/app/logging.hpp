// The server's log: one line an event, on standard error.
#pragma once

#include <string>

namespace hollowgate::app {

/// Logs what is at least `level`, in `format`, which is "text" or "json".
void start_logging(const std::string& level, const std::string& format);

}  // namespace hollowgate::app
