// Checks settings against their specs, and words the refusals.
#include "server/game/settings.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/core/names.hpp"
#include "common/core/numbers.hpp"
#include "common/core/text.hpp"
#include "server/game/spelling.hpp"

namespace hollowgate {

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

Result<> Settings::set(std::span<const SettingSpec> specs, std::string_view key,
                       std::string_view text) {
    return find_setting(specs, key)
        .and_then([&](const SettingSpec* spec) { return spec->parse(text); })
        .map([&](std::int32_t value) { values_.insert_or_assign(std::string(key), value); });
}

}  // namespace hollowgate
