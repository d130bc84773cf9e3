// What the programs print with --json: one object a line.
#pragma once

#include <vector>

#include <nlohmann/json.hpp>

#include "common/core/text.hpp"

namespace hollowgate::testing {

using Json = nlohmann::json;  ///< One of those objects.

/// Each line of `output` as JSON; throws if one is not.
inline std::vector<Json> objects_in(std::string_view output) {
    std::vector<Json> objects;
    for (const std::string_view line : split_lines(output)) objects.push_back(Json::parse(line));
    return objects;
}

}  // namespace hollowgate::testing
