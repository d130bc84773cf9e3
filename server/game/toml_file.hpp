// TOML files, with every fault reported at its line and column.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <toml++/toml.h>

#include "common/core/diagnostics.hpp"

namespace hollowgate {

/// The table in the decoded `text`, or nothing after an error in `diagnostics`. Its places name
/// `file`, which is empty for the file that `diagnostics` is about.
std::optional<toml::table> parse_toml(std::string_view text, std::string_view file,
                                      Diagnostics& diagnostics);

/// Where `region`, the source of a key or a value, starts.
Place place_of(const toml::source_region& region);

/// The number or string `value` as one would type it on a command line.
std::string text_of(const toml::node& value);

}  // namespace hollowgate
