// A mode's rules.toml: the default of every setting, and the name of the default map. In a mode
// with a difficulty, tables such as [easy] hold the defaults that differ.
#pragma once

#include <optional>

#include "common/core/diagnostics.hpp"
#include "server/game/settings.hpp"

namespace hollowgate {

/// The name of the rules file in a mode's folder.
constexpr std::string_view rules_file_name = "rules.toml";

/// What a room gets when its creator chooses nothing.
struct Defaults {
    std::string map;    ///< A map's name.
    Settings settings;  ///< A value for every setting.

    /// Gives `key` of a rules file the value written as `text`, if `specs` allow that.
    Result<> set(std::span<const SettingSpec> specs, std::string_view key, std::string_view text);
};

/// The defaults for `specs` in the decoded `text`, or nothing after errors in `diagnostics`.
/// A setting that it lacks is an error, unless `fallback` has it.
std::optional<Defaults> read_rules_file(std::string_view text, std::span<const SettingSpec> specs,
                                        Diagnostics& diagnostics, const Settings& fallback = {});

}  // namespace hollowgate
