// Turns toml++'s exceptions and source regions into diagnostics.
#include "server/game/toml_file.hpp"

#include <fmt/core.h>

namespace hollowgate {

std::optional<toml::table> parse_toml(std::string_view text, std::string_view file,
                                      Diagnostics& diagnostics) {
    try {
        return toml::parse(text, file);
    } catch (const toml::parse_error& error) {
        diagnostics.error(place_of(error.source()), error.description());
        return std::nullopt;
    }
}

Place place_of(const toml::source_region& region) {
    return {static_cast<int>(region.begin.line), static_cast<int>(region.begin.column),
            region.path ? *region.path : ""};
}

std::string text_of(const toml::node& value) {
    if (const auto* text = value.as_string()) return text->get();
    if (const auto* whole = value.as_integer()) return std::to_string(whole->get());
    if (const auto* decimal = value.as_floating_point()) return fmt::format("{}", decimal->get());
    if (const auto* flag = value.as_boolean()) return flag->get() ? "true" : "false";
    return value.is_array() ? "[a list]" : "{a table or a date}";
}

}  // namespace hollowgate
