// The large letters that end a game of Designborne on the console.
#pragma once

#include <string>

namespace hollowgate::cli {

/// `words`, which is "YOU DIED" or "YOU ESCAPED", in large letters and then as a plain line.
std::string banner(std::string_view words);

}  // namespace hollowgate::cli
