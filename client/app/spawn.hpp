// Starts one of the game's other programs as a child, which never outlives this process.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

namespace hollowgate::app {

/// Starts `command`, with its standard output on the descriptor `output`. Of the HOLLOWGATE_*
/// variables it gets only `variables`, as the rest are meant for other servers. Returns its id,
/// unless the system refuses.
std::optional<pid_t> spawn(std::vector<std::string> command, std::vector<std::string> variables,
                           int output);

}  // namespace hollowgate::app
