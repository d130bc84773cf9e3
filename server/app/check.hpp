// The `check` subcommand: tells a map's author what is wrong with it, and what it holds.
#pragma once

#include <string>
#include <vector>

namespace hollowgate::app {

/// What `check` was asked.
struct CheckOptions {
    std::vector<std::string> files;  ///< The maps, and any rules files.
    std::string mode;                ///< Their mode; empty to tell it from each one's content.
    bool json = false;               ///< Print an object for each, rather than lines for people.
};

/// Prints a report on each file of `options`, and returns whether none has an error.
bool check_maps(const CheckOptions& options);

}  // namespace hollowgate::app
