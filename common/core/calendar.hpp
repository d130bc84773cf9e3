// The calendar, for what outlasts a process: expiry, names of recordings, dates of records.
#pragma once

#include <cstdint>
#include <string>

namespace hollowgate {

/// The present in seconds since 1970.
std::int64_t calendar_now();

/// The UTC date of `seconds` since 1970, as in 20261225.
std::int32_t utc_date(std::int64_t seconds);

/// `seconds` since 1970 in UTC, as the strftime `pattern` lays it out; empty if out of range.
std::string format_utc(std::int64_t seconds, const char* pattern = "%Y-%m-%dT%H:%M:%SZ");

}  // namespace hollowgate
