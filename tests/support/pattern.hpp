// Regular expressions for the unit suite. On Windows, GoogleTest's own lack classes and
// alternatives.
#pragma once

#include <string>

#include <gmock/gmock.h>

namespace hollowgate::testing {

/// Whether some part of `text` matches the regular expression `pattern`.
bool matches_somewhere(const std::string& text, const std::string& pattern);

/// Matches a text of which that is true.
MATCHER_P(has_pattern, pattern, "") {
    return matches_somewhere(arg, std::string(pattern));
}

}  // namespace hollowgate::testing
