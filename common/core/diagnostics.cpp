// Collects diagnostics, and prints them as compilers do, so that editors can jump to them.
#include "common/core/diagnostics.hpp"

#include <fmt/format.h>

#include "common/core/names.hpp"

namespace hollowgate {
namespace {

/// Adds `message` at `place` to `list`, unless that is too long to read already.
void add(std::vector<Diagnostic>& list, Place place, std::string_view message) {
    constexpr std::size_t most = 100;
    if (list.size() > most) return;
    list.push_back({std::move(place),
                    list.size() < most ? printable(message) : "more follow, which are not shown"});
}

/// The line that reports `diagnostic`, of `kind`, about `file`.
std::string line_for(const Diagnostic& diagnostic, std::string_view kind, std::string_view file) {
    const Place& place = diagnostic.place;
    std::string where = printable(place.file.empty() ? file : place.file);
    if (place.line > 0) where += fmt::format(":{}", place.line);
    if (place.column > 0) where += fmt::format(":{}", place.column);
    return fmt::format("{}: {}: {}", where, kind, diagnostic.message);
}

}  // namespace

void Diagnostics::error(Place place, std::string_view message) {
    add(errors_, std::move(place), message);
}

void Diagnostics::warn(Place place, std::string_view message) {
    add(warnings_, std::move(place), message);
}

std::vector<std::string> Diagnostics::lines(std::string_view file) const {
    std::vector<std::string> all;
    all.reserve(errors_.size() + warnings_.size());
    for (const Diagnostic& each : errors_) all.push_back(line_for(each, "error", file));
    for (const Diagnostic& each : warnings_) all.push_back(line_for(each, "warning", file));
    return all;
}

}  // namespace hollowgate
