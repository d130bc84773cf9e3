// Regular expressions for the unit suite. On Windows, GoogleTest's own lack classes and
// alternatives.
#pragma once

#include <string>

#include <gmock/gmock.h>

namespace hollowgate::testing {

/// Whether some part of `text` matches the regular expression `pattern`.
bool has_pattern(const std::string& text, const std::string& pattern);

/// Matches a text of which that is true.
MATCHER_P(HasPattern, pattern, "") {
    return has_pattern(arg, std::string(pattern));
}

}  // namespace hollowgate::testing
