// Reads the system's clock, and converts it to dates with fmt.
#include "common/core/calendar.hpp"

#include <chrono>

#include <fmt/chrono.h>

namespace hollowgate {

std::int64_t calendar_now() {
    return std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
}

std::int32_t utc_date(std::int64_t seconds) {
    return std::stoi(format_utc(seconds, "%Y%m%d"));
}

std::string format_utc(std::int64_t seconds, const char* pattern) {
    try {
        return fmt::format(fmt::runtime(fmt::format("{{:{}}}", pattern)), fmt::gmtime(seconds));
    } catch (const fmt::format_error&) {
        return {};
    }
}

}  // namespace hollowgate
