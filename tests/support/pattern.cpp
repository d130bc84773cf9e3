// <regex> is slow to compile, so only this file includes it.
#include "tests/support/pattern.hpp"

#include <regex>

namespace hollowgate::testing {

bool matches_somewhere(const std::string& text, const std::string& pattern) {
    return std::regex_search(text, std::regex(pattern));
}

}  // namespace hollowgate::testing
