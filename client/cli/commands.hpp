// The subcommands of hollowgate-cli, each in a file of its name.
#pragma once

#include "client/cli/options.hpp"

namespace hollowgate::cli {

/// Prints a line for each room of the server in `options`.
Result<> list_rooms(const Options& options);

/// Watches the room in `options`, and prints a line for each frame.
Result<> watch(const Options& options);

/// Plays with the bots that `options` ask for, and then prints a line for each.
Result<> run_bots(const Options& options);

/// Plays Designborne on the console, in the room that `options` ask for.
Result<> play(const Options& options);

}  // namespace hollowgate::cli
