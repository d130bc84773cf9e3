// Numbers as people type them, read and written without floating point.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace hollowgate {

/// The whole number in `text`, which may have a sign, blanks round it, and a comma or a space
/// between groups of three digits. One too large to hold reads as a billion times a million.
std::optional<std::int64_t> parse_whole(std::string_view text);

/// The decimal number in `text` in thousandths, rounded: "0.35" is 350.
std::optional<std::int64_t> parse_thousandths(std::string_view text);

/// The non-negative `thousandths` as a decimal number without trailing zeros: 350 is "0.35".
std::string format_thousandths(std::int64_t thousandths);

/// `time` as a result is written: "12.345 s", or from a minute on "1:02.345".
std::string stopwatch(std::chrono::milliseconds time);

}  // namespace hollowgate
