// Numbers as people type them, read and written without floating point.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace hollowgate {

/// Whether `value` is from `least` to `most`.
constexpr bool in_range(std::int64_t value, std::int64_t least, std::int64_t most) {
    return value >= least && value <= most;
}

/// The whole number in `text`, which may have a sign, blanks round it, and a comma or a space
/// between groups of three digits. One too large to hold reads as a billion times a million.
std::optional<std::int64_t> parse_whole(std::string_view text);

/// The decimal number in `text` in thousandths, rounded: "0.35" is 350.
std::optional<std::int64_t> parse_thousandths(std::string_view text);

/// The non-negative `thousandths` as a decimal number without trailing zeros: 350 is "0.35".
std::string format_thousandths(std::int64_t thousandths);

/// `time` as a result is written: "12.345 s", or from a minute on "1:02.345".
std::string stopwatch(std::chrono::milliseconds time);

/// `time` in minutes and whole seconds, as in "1:05".
std::string minutes_and_seconds(std::chrono::microseconds time);

/// The non-negative `count` with a comma between groups of three digits.
std::string grouped(std::int32_t count);

/// `count` and `noun`, with the noun in the plural unless there is one.
std::string counted(std::int64_t count, std::string_view noun);

/// `date`, such as 20261225, as in "2026-12-25".
std::string dashed_date(std::int32_t date);

}  // namespace hollowgate
