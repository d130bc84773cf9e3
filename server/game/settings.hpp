// A mode's tunable numbers and choices. The mode declares each with its range; the defaults come
// from its rules file, and a room's creator may override them.
#pragma once

#include <cstdint>
#include <map>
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

    /// For a setting named max_KEY, that KEY; else empty. Such a limit is the host's alone to set.
    std::string_view limited_key() const { return key.starts_with("max_") ? key.substr(4) : ""; }

    /// The value that is kept of `text`; an error, with the range, if that is not allowed.
    Result<std::int32_t> parse(std::string_view text) const;

    /// The kept `value` as it is written.
    std::string format(std::int32_t value) const;
};

/// The spec for `key` among `specs`; an error that names the likeliest meant key if there is none.
Result<const SettingSpec*> find_setting(std::span<const SettingSpec> specs, std::string_view key);

/// A value for each of a mode's settings.
class Settings {
public:
    /// Gives `key` the value written as `text`, if `specs` allow that.
    Result<> set(std::span<const SettingSpec> specs, std::string_view key, std::string_view text);

    /// Whether `key` has a value.
    bool has(std::string_view key) const { return values_.contains(key); }

    /// The value kept for `key`, which must have one.
    std::int32_t operator[](std::string_view key) const { return values_.at(std::string(key)); }

    /// Settings are equal if all their values are.
    friend bool operator==(const Settings&, const Settings&) = default;

private:
    std::map<std::string, std::int32_t, std::less<>> values_;  ///< By key.
};

}  // namespace hollowgate
