// Help for someone who typed a name that does not exist.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace hollowgate {

/// A sentence that offers the one of `known` that `typed` is nearest to, or lists them if it is
/// near to none and they are few.
std::string suggest(std::string_view typed, std::span<const std::string_view> known);

}  // namespace hollowgate
