// Finds the nearest name by edit distance.
#include "server/game/spelling.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include <fmt/ranges.h>

namespace hollowgate {
namespace {

/// The fewest insertions, deletions and replacements that make `b` of `a`.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 0; j < b.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j] ? 0 : 1);
            diagonal = std::exchange(row[j + 1], std::min({replaced, row[j] + 1, row[j + 1] + 1}));
        }
    }
    return row.back();
}

}  // namespace

std::string suggest(std::string_view typed, std::span<const std::string_view> known) {
    constexpr std::size_t longest_compared = 64;
    constexpr std::size_t most_listed = 12;
    if (known.empty()) return "There are none.";
    const auto distance = [&](std::string_view name) {
        return edit_distance(typed.substr(0, longest_compared), name);
    };
    const std::string_view nearest = *std::ranges::min_element(known, {}, distance);
    if (distance(nearest) <= (nearest.size() + 1) / 3 || known.size() > most_listed) {
        return fmt::format("Did you mean '{}'?", nearest);
    }
    return fmt::format("Choose from: {}.", fmt::join(known, ", "));
}

}  // namespace hollowgate
