// Checks settings against their specs, and words the refusals.
#include "server/game/settings.hpp"

#include <algorithm>
#include <array>

#include <fmt/ranges.h>

#include "common/core/names.hpp"
#include "common/core/numbers.hpp"
#include "common/core/text.hpp"
#include "server/game/spelling.hpp"

namespace hollowgate {
namespace {

constexpr std::string_view difficulty_key = "difficulty";  ///< Of difficulty_setting().

/// The value that is kept of `text` for `key`, if `specs` allow it.
Result<std::int32_t> value_of(std::span<const SettingSpec> specs, std::string_view key,
                              std::string_view text) {
    return find_setting(specs, key).and_then([&](const SettingSpec* spec) {
        return spec->parse(text);
    });
}

}  // namespace

Result<std::int32_t> SettingSpec::parse(std::string_view text) const {
    if (kind == Kind::choice) {
        const auto choice = std::ranges::find(choices, lower_case(trimmed(text)));
        if (choice != choices.end()) return static_cast<std::int32_t>(choice - choices.begin());
        return fail("{} must be {}, not {}.", key, fmt::join(choices, " or "), in_quotes(text));
    }
    const auto value = kind == Kind::whole ? parse_whole(text) : parse_thousandths(text);
    if (value && *value >= least && *value <= most) return static_cast<std::int32_t>(*value);
    return fail("{} must be a {} from {} to {}, not {}.", key,
                kind == Kind::whole ? "whole number" : "number", format(least), format(most),
                in_quotes(text));
}

std::string SettingSpec::format(std::int32_t value) const {
    switch (kind) {
        case Kind::choice: return std::string(choices.at(static_cast<std::size_t>(value)));
        case Kind::decimal: return format_thousandths(value);
        default: return std::to_string(value);
    }
}

Result<const SettingSpec*> find_setting(std::span<const SettingSpec> specs, std::string_view key) {
    std::vector<std::string_view> keys;
    for (const SettingSpec& spec : specs) {
        if (spec.key == key) return &spec;
        keys.push_back(spec.key);
    }
    return fail("There is no setting {}. {}", in_quotes(key), suggest(key, keys));
}

SettingSpec difficulty_setting() {
    return {.key = difficulty_key,
            .kind = SettingSpec::Kind::choice,
            .label = "Difficulty",
            .choices = {"easy", "normal", "hard"},
            .titles = {"Easy", "Normal", "Hard"},
            .explanation =
                "How dangerous it is. Each level has its own defaults for the other settings."};
}

Result<> Settings::set(std::span<const SettingSpec> specs, std::string_view key,
                       std::string_view text) {
    return value_of(specs, key, text).map([&](std::int32_t value) {
        set_[std::string(key)] = value;
    });
}

Result<> Settings::set_default(std::span<const SettingSpec> specs, std::string_view key,
                               std::string_view text, std::optional<std::int32_t> level) {
    if (level && key == difficulty_key) return fail("A difficulty cannot set the {}.", key);
    return value_of(specs, key, text).map([&](std::int32_t value) {
        (level ? levels_[*level] : defaults_)[std::string(key)] = value;
    });
}

std::int32_t Settings::operator[](std::string_view key) const {
    const std::string name(key);
    if (set_.contains(name)) return set_.at(name);
    if (key != difficulty_key && has(difficulty_key)) {
        const auto level = levels_.find((*this)[difficulty_key]);
        if (level != levels_.end() && level->second.contains(name)) return level->second.at(name);
    }
    return defaults_.at(name);
}

bool Settings::operator==(const Settings& other) const {
    const auto agrees = [&](const auto& entry) {
        const std::string& key = entry.first;
        return has(key) && other.has(key) && (*this)[key] == other[key];
    };
    return std::ranges::all_of(
        std::array{&set_, &defaults_, &other.set_, &other.defaults_},
        [&](const Values* each) { return std::ranges::all_of(*each, agrees); });
}

}  // namespace hollowgate
