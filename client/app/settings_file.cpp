// Reads and writes settings.toml. A save reads the file again and replaces only the keys that
// changed, so that it keeps what a second window, an editor or a later release wrote.
#include "client/app/settings_file.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "client/app/key_settings.hpp"
#include "client/session/line_files.hpp"
#include "common/core/names.hpp"
#include "common/core/text.hpp"
#include "common/core/toml_file.hpp"
#include "common/platform/files.hpp"

namespace hollowgate::app {
namespace {

using namespace ui;
namespace fs = std::filesystem;

/// In the order of Detail.
constexpr std::array<std::string_view, 3> detail_names{"low", "medium", "high"};

/// A setting that is a number.
struct Number {
    std::string_view key;        ///< In the file.
    float Preferences::* value;  ///< Where it goes.
    Range range;                 ///< What it may be.
};

/// All of those.
constexpr std::array<Number, 5> numbers{
    {{"mouse_speed", &Preferences::mouse_speed, mouse_speeds},
     {"field_of_view", &Preferences::field_of_view, fields_of_view},
     {"interface_scale", &Preferences::interface_scale, interface_scales},
     {"volume", &Preferences::volume, volumes},
     {"music_volume", &Preferences::music_volume, volumes}}};

/// The settings that are on or off, by key.
constexpr std::array<std::pair<std::string_view, bool Preferences::*>, 7> switches{
    {{"invert_mouse", &Preferences::invert_mouse},
     {"head_bob", &Preferences::head_bob},
     {"shake", &Preferences::shake},
     {"full_screen", &Preferences::full_screen},
     {"automatic_detail", &Preferences::automatic_detail},
     {"hints", &Preferences::hints},
     {"muted", &Preferences::muted}}};

/// Where the file is. A link is followed, so that saving does not replace it.
fs::path settings_path() {
    return link_target(user_config_folder() / "settings.toml");
}

/// The table in the file at `path`; an empty one if there is no file.
Result<toml::table> read_table(const fs::path& path) {
    const FileBytes bytes = read_file(path, std::size_t{1} << 20);
    if (!bytes && bytes.error().kind == ReadError::Kind::missing) return toml::table();
    if (!bytes) return fail("{}: {}", path.string(), bytes.error().reason);
    Diagnostics diagnostics;
    std::optional<toml::table> table = parse_toml(decode_text(*bytes), "", diagnostics);
    if (table) return std::move(*table);
    const auto& [place, message] = diagnostics.errors().front();
    return fail("{}:{}:{}: {}", path.string(), place.line, place.column, message);
}

/// Takes the values of a table into preferences, and notes the first that is wrong.
struct Reader {
    Preferences& into;  ///< What is filled.
    std::string fault;  ///< As "line:column: what"; empty if there is none.

    /// Whether `node`, the value of `key`, is there and `good`. If it is bad, it `must` be so.
    bool accept(const toml::node* node, bool good, std::string_view key, std::string_view must) {
        if (node != nullptr && !good && fault.empty())
            fault = fmt::format("{}:{}: {} must be {}", node->source().begin.line,
                                node->source().begin.column, key, must);
        return node != nullptr && good;
    }

    /// Reads all of `table`.
    void read(const toml::table& table) {
        for (const auto& [key, value, range] : numbers) {
            const auto number =
                static_cast<float>(std::clamp(table[key].value_or(-1.0), -1.0, 1e6));
            if (accept(table.get(key), number >= range.least && number <= range.most, key,
                       fmt::format("a number from {} to {}", range.least, range.most)))
                into.*value = number;
        }
        for (const auto& [key, value] : switches) {
            if (accept(table.get(key), table[key].is_boolean(), key, "true or false"))
                into.*value = table[key].value_or(false);
        }
        if (accept(table.get("name"), table["name"].is_string(), "name", "in quotes"))
            into.name = clean_name(table["name"].value_or(std::string()), "");
        const auto* detail = std::ranges::find(
            detail_names, lower_case(trimmed(table["detail"].value_or(std::string()))));
        if (accept(table.get("detail"), detail != detail_names.end(), "detail",
                   R"("low", "medium" or "high")"))
            into.detail = static_cast<Detail>(detail - detail_names.begin());
        if (accept(table.get("learnt"), table["learnt"].is_array(), "learnt", "a list")) {
            for (const toml::node& each : *table["learnt"].as_array())
                into.learnt.insert(each.value_or(std::string()));
        }
        read_bindings(table, into.bindings,
                      [&](const toml::node& node, std::string_view key, std::string_view must) {
                          accept(&node, false, key, must);
                      });
    }
};

/// Puts into `table` all in which `now` differs from `before`.
void write_changes(toml::table& table, const Preferences& before, const Preferences& now) {
    for (const auto& [key, value, range] : numbers) {
        if (now.*value != before.*value)
            table.insert_or_assign(key, std::round(now.*value * 100.0) / 100);
    }
    for (const auto& [key, value] : switches) {
        if (now.*value != before.*value) table.insert_or_assign(key, now.*value);
    }
    if (now.name != before.name) table.insert_or_assign("name", now.name);
    if (now.detail != before.detail)
        table.insert_or_assign("detail", detail_names.at(static_cast<std::size_t>(now.detail)));
    if (now.learnt != before.learnt) {
        toml::array learnt;
        for (const std::string& each : now.learnt) learnt.push_back(each);
        table.insert_or_assign("learnt", std::move(learnt));
    }
    write_bindings(table, before.bindings, now.bindings);
}

/// Puts into the file at `path` all in which `now` differs from `before`, and if `pin`, all that
/// it takes to keep the keys where they are.
Result<> update_file(const fs::path& path, const Preferences& before, const Preferences& now,
                     bool pin) {
    Result<toml::table> table = read_table(path);
    if (!table) return fail("{}.", table.error());
    write_changes(*table, before, now);
    if (pin) pin_bindings(*table, now.bindings);
    std::ostringstream text;
    // Without relaxed precision, 0.7 would be written as 0.69999999999999996.
    text << toml::toml_formatter(*table, toml::format_flags::relaxed_float_precision |
                                             toml::format_flags::allow_unicode_strings |
                                             toml::format_flags::indent_array_elements)
         << '\n';
    return write_private_file(path, text.str());
}

}  // namespace

Result<> SettingsFile::load(Preferences& preferences) {
    const fs::path path = settings_path();
    const Result<toml::table> table = read_table(path);
    Reader reader{preferences};
    // Without a file, there are no keys of 0.1.0 to keep.
    std::error_code ignored;
    if (table && fs::exists(path, ignored)) {
        reader.read(*table);
        unpinned_ = binds_by_label(*table);
    }
    if (table && reader.fault.empty()) {
        saved_ = tried_ = preferences;
        // If this fails, the next save tries again, and says so.
        if (unpinned_) unpinned_ = !update_file(path, saved_, saved_, true);
        return {};
    }
    return fail(
        "The settings file is damaged, so defaults stand in for what could not be read. {}. {}",
        printable(table ? fmt::format("{}:{}", path.string(), reader.fault) : table.error()),
        session::move_aside(path));
}

Result<> SettingsFile::save(const Preferences& preferences) {
    if (preferences == tried_) return {};
    const bool failed_before = std::exchange(tried_, preferences) != saved_;
    const Result<> written = update_file(settings_path(), saved_, preferences, unpinned_);
    if (written) saved_ = preferences;
    unpinned_ = unpinned_ && !written;
    if (written || failed_before) return {};
    return fail("The settings cannot be saved. {}", printable(written.error()));
}

}  // namespace hollowgate::app
