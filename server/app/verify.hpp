// hollowgate-server verify: whether a recording is a true account of a match.
#pragma once

#include <string>

#include "common/core/result.hpp"

namespace hollowgate::app {

/// Simulates the recording at `path` again, and prints a line on it if it is whole and sound.
Result<> verify_file(const std::string& path);

}  // namespace hollowgate::app
