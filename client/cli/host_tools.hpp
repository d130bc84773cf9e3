// The subcommands of hollowgate-cli that join no room: admin and search.
#pragma once

#include <filesystem>
#include <vector>

#include "common/core/result.hpp"

namespace hollowgate::cli {

/// Gives the command `words` to the server whose data folder is `data`, and prints its answer.
Result<> administer(const std::filesystem::path& data, const std::vector<std::string>& words);

/// Prints a line for each server on the local network, as an object if `json`.
Result<> search_lan(bool json);

}  // namespace hollowgate::cli
