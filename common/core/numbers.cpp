// Parses and formats numbers a digit at a time, so that neither the locale nor rounding affects
// them.
#include "common/core/numbers.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/core/text.hpp"

namespace hollowgate {
namespace {

/// Removes the sign from the front of `text`, and returns it as 1 or -1.
int take_sign(std::string_view& text) {
    const int sign = text.starts_with('-') ? -1 : 1;
    if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
    return sign;
}

/// The value of `digits`, if there are some and nothing else.
std::optional<std::int64_t> value_of(std::string_view digits) {
    constexpr std::int64_t huge = 1'000'000'000'000'000;
    if (digits.empty()) return std::nullopt;
    std::int64_t value = 0;
    for (const char digit : digits) {
        if (digit < '0' || digit > '9') return std::nullopt;
        value = std::min(huge, (value * 10) + (digit - '0'));
    }
    return value;
}

}  // namespace

std::optional<std::int64_t> parse_whole(std::string_view text) {
    text = trimmed(text);
    const int sign = take_sign(text);
    std::string digits;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool ends_group = i > 0 && (i <= 3 || text[i - 4] == text[i]);
        const bool between_groups = ends_group && (text.size() - i) % 4 == 0;
        if (!between_groups || (text[i] != ',' && text[i] != ' ')) digits += text[i];
    }
    const auto value = value_of(digits);
    return value ? std::optional(sign * *value) : std::nullopt;
}

std::optional<std::int64_t> parse_thousandths(std::string_view text) {
    text = trimmed(text);
    const int sign = take_sign(text);
    const std::size_t point = std::min(text.find('.'), text.size());
    const std::string whole(text.substr(0, point));
    const std::string fraction(text.substr(std::min(point + 1, text.size())));
    if (!value_of(whole + fraction)) return std::nullopt;
    return sign * ((value_of(whole + (fraction + "0000").substr(0, 4)).value_or(0) + 5) / 10);
}

std::string format_thousandths(std::int64_t thousandths) {
    std::string text = fmt::format("{}.{:03}", thousandths / 1000, thousandths % 1000);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text;
}

std::string minutes_and_seconds(std::chrono::microseconds time) {
    const std::int64_t seconds = std::chrono::floor<std::chrono::seconds>(time).count();
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string grouped(std::int32_t count) {
    if (count < 1000) return std::to_string(count);
    return fmt::format("{},{:03}", grouped(count / 1000), count % 1000);
}

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string dashed_date(std::int32_t date) {
    return fmt::format("{:04}-{:02}-{:02}", date / 10'000, date / 100 % 100, date % 100);
}

std::string stopwatch(std::chrono::milliseconds time) {
    const std::int64_t seconds = time.count() / 1000;
    if (seconds < 60) return fmt::format("{}.{:03} s", seconds, time.count() % 1000);
    return fmt::format("{}:{:02}.{:03}", seconds / 60, seconds % 60, time.count() % 1000);
}

}  // namespace hollowgate
