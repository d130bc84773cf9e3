// The subcommands of hollowgate-cli, each in a file of its name, or else in archive.cpp.
#pragma once

#include "client/cli/options.hpp"

namespace hollowgate::cli {

/// Prints a line for each room of the server in `options`.
Result<> list_rooms(const Options& options);

/// Prints a line for each recording of the server in `options`.
Result<> list_recordings(const Options& options);

/// Prints a line for each record of the server in `options`.
Result<> list_records(const Options& options);

/// Saves the recording in `options` as a file, and prints its path.
Result<> fetch(const Options& options);

/// Prints a line for each frame of the recording's file in `options`.
Result<> replay(const Options& options);

/// Watches the room in `options`, and prints a line for each frame.
Result<> watch(const Options& options);

/// Plays with the bots that `options` ask for, and then prints a line for each.
Result<> run_bots(const Options& options);

/// Plays Designborne on the console, in the room that `options` ask for.
Result<> play(const Options& options);

}  // namespace hollowgate::cli
