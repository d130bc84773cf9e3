// A mode's tunable numbers and choices. The mode declares each with its range; the defaults come
// from its rules file, and a room's creator may override them.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/core/result.hpp"

namespace hollowgate {

/// What one setting may be.
struct SettingSpec {
    /// How a value is written, and what is kept of it.
    enum class Kind {
        whole,    ///< Kept as it is.
        decimal,  ///< Kept in thousandths.
        choice,   ///< One of `choices`, kept as its index.
    };

    std::string_view key;                   ///< Its name in files and on command lines.
    Kind kind;                              ///< How it is written.
    std::int32_t least = 0;                 ///< The lowest number that may be kept.
    std::int32_t most = 0;                  ///< The highest number that may be kept.
    std::string_view label;                 ///< What a menu calls it; empty to keep it off menus.
    std::vector<std::string_view> choices;  ///< The values that a menu offers.
    std::vector<std::string_view> titles;   ///< What it calls each; empty to show the values.
    std::string_view explanation;           ///< One line for that menu.

    /// For a setting named max_KEY, that KEY; else empty. Such a limit is the host's alone to set.
    std::string_view limited_key() const { return key.starts_with("max_") ? key.substr(4) : ""; }

    /// The value that is kept of `text`; an error, with the range, if that is not allowed.
    Result<std::int32_t> parse(std::string_view text) const;

    /// The kept `value` as it is written.
    std::string format(std::int32_t value) const;
};

/// The spec for `key` among `specs`; an error that names the likeliest meant key if there is none.
Result<const SettingSpec*> find_setting(std::span<const SettingSpec> specs, std::string_view key);

/// The setting by which a mode's rules file gives other defaults for an easier or a harder match.
SettingSpec difficulty_setting();

/// A value for each of a mode's settings: the one that was set; else the default at the difficulty
/// that is in force; else the plain default.
class Settings {
public:
    /// Gives `key` the value written as `text` at every difficulty, if `specs` allow that.
    Result<> set(std::span<const SettingSpec> specs, std::string_view key, std::string_view text);

    /// The same for the default of `key`: the plain one, or that at the difficulty numbered
    /// `level`.
    Result<> set_default(std::span<const SettingSpec> specs, std::string_view key,
                         std::string_view text, std::optional<std::int32_t> level = std::nullopt);

    /// Whether `key` has a value.
    bool has(std::string_view key) const { return set_.contains(key) || defaults_.contains(key); }

    /// The value kept for `key`, which must have one.
    std::int32_t operator[](std::string_view key) const;

    /// Settings are equal if all their values are, however they came by them.
    bool operator==(const Settings& other) const;

private:
    using Values = std::map<std::string, std::int32_t, std::less<>>;  ///< By key.

    Values set_;                             ///< What someone asked for.
    Values defaults_;                        ///< The plain defaults.
    std::map<std::int32_t, Values> levels_;  ///< The defaults that differ, by difficulty.
};

}  // namespace hollowgate
