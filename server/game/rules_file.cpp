// Reads a rules file through the same checks as a room's own settings.
#include "server/game/rules_file.hpp"

#include "server/game/toml_file.hpp"

namespace hollowgate {

namespace {

constexpr std::string_view map_key = "default_map";  ///< The one key that is no setting.

}  // namespace

Result<> Defaults::set(std::span<const SettingSpec> specs, std::string_view key,
                       std::string_view text) {
    if (key != map_key) return settings.set(specs, key, text);
    map = text;
    return {};
}

std::optional<Defaults> read_rules_file(std::string_view text, std::span<const SettingSpec> specs,
                                        Diagnostics& diagnostics) {
    const auto table = parse_toml(text, "", diagnostics);
    if (!table) return std::nullopt;

    Defaults defaults;
    for (const auto& [key, value] : *table) {
        if (const auto set = defaults.set(specs, key.str(), text_of(value)); !set) {
            diagnostics.error(place_of(key.source()), set.error());
        }
    }
    const auto require = [&](std::string_view key) {
        if (!table->contains(key)) diagnostics.error({}, fmt::format("{} is missing.", key));
    };
    require(map_key);
    for (const SettingSpec& spec : specs) require(spec.key);
    return diagnostics.ok() ? std::optional(defaults) : std::nullopt;
}

}  // namespace hollowgate
