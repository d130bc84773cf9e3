// Reads a rules file through the same checks as a room's own settings.
#include "server/game/rules_file.hpp"

#include "server/game/toml_file.hpp"

namespace hollowgate {

std::optional<Defaults> read_rules_file(std::string_view text, std::span<const SettingSpec> specs,
                                        Diagnostics& diagnostics) {
    constexpr std::string_view map_key = "default_map";
    const auto table = parse_toml(text, "", diagnostics);
    if (!table) return std::nullopt;

    Defaults defaults;
    for (const auto& [key, value] : *table) {
        if (key.str() == map_key) {
            defaults.map = text_of(value);
        } else if (const auto set = defaults.settings.set(specs, key.str(), text_of(value)); !set) {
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
