// Reads a config from its file, the environment and the flags. The server never writes the file.
#include <algorithm>

#include <fmt/ranges.h>

#include "common/core/names.hpp"
#include "common/core/text.hpp"
#include "common/core/toml_file.hpp"
#include "common/platform/files.hpp"
#include "common/platform/paths.hpp"
#include "common/platform/process.hpp"
#include "server/app/config.hpp"
#include "server/app/modes.hpp"
#include "server/game/spelling.hpp"

namespace hollowgate::app {
namespace {

namespace fs = std::filesystem;

/// `path` with a leading "~" or "$HOME" made the user's home folder, as a shell would have it.
Result<std::string> from_home(const std::string& path) {
    const std::string first = path.substr(0, path.find_first_of("/\\"));
    if (first == "~" || first == "$HOME" || first == "${HOME}")
        return user_home().string() + path.substr(first.size());
    if (!first.starts_with('~')) return path;
    return fail("Write out the folder that {} stands for.", in_quotes(first));
}

/// Sets `key` to `texts`. Those that are paths may start at the home folder, and else at `folder`.
Result<> set_key(const ConfigKey& key, std::vector<std::string> texts,
                 const fs::path& folder = {}) {
    for (std::string& text : texts) {
        if (key.kind != ConfigKey::Kind::path || text.empty()) continue;
        // As "C:\new" has, once TOML has read its backslash.
        if (text.find_first_of("\b\f\n\r\t") != std::string::npos) {
            return fail(
                "{} has a control character. A path with a backslash goes in 'single quotes'.",
                key.name);
        }
        const Result<std::string> path = from_home(text);
        if (!path) return tl::unexpected(path.error());
        text = path_from(folder, *path).string();
    }
    return key.set(texts);
}

/// Reads one config file into a Config.
struct FileReader {
    Config& config;            ///< What is filled.
    fs::path path;             ///< Of the file.
    Diagnostics& diagnostics;  ///< Takes its faults.

    /// Takes the `section` of overrides for `mode`.
    void read_mode(const Mode& mode, const toml::table& section) const {
        for (const auto& [key, value] : section) {
            Defaults trial;
            if (std::ranges::count(keys_of(config), key.str(), &ConfigKey::name) > 0) {
                diagnostics.error(place_of(key.source()),
                                  fmt::format("{} belongs above the first section.", key.str()));
            } else if (const Result<> set = trial.set(mode.settings, key.str(), text_of(value));
                       !set) {
                diagnostics.error(place_of(key.source()), set.error());
            }
            config.modes[std::string(mode.name)][std::string(key.str())] = text_of(value);
        }
    }

    /// Gives `key` the `value`.
    Result<> read_value(const ConfigKey& key, const toml::node& value) const {
        std::vector<std::string> texts;
        if (const toml::array* list = value.as_array()) {
            for (const toml::node& each : *list) texts.push_back(text_of(each));
        } else if (value.is_table() ||
                   (key.kind == ConfigKey::Kind::secret && !value.is_string())) {
            return fail("{} must be {}.", key.name,
                        value.is_table() ? "a value, not a section" : "in quotes");
        } else {
            texts.push_back(text_of(value));
        }
        config.sources[key.name] =
            fmt::format("{}, line {}", path.string(), value.source().begin.line);
        return set_key(key, texts, path.parent_path());
    }

    /// Takes the top-level `name` with its `value`.
    Result<> read_entry(std::string_view name, const toml::node& value) const {
        std::vector<std::string_view> known;
        for (const ConfigKey& key : keys_of(config)) {
            if (key.name == name) return read_value(key, value);
            known.push_back(key.name);
        }
        for (const Mode& mode : all_modes()) {
            known.push_back(mode.name);
            if (mode.name == name && value.is_table()) {
                read_mode(mode, *value.as_table());
                return {};
            }
            if (find_setting(mode.settings, name))
                return fail("{} belongs in a section [{}].", name, mode.name);
        }
        return fail("There is no key {}. {}", in_quotes(name), suggest(name, known));
    }
};

/// Reads the file at `path` into `config`.
Result<> read_config_file(const fs::path& path, Config& config) {
    const FileBytes bytes = read_file(path, max_text_size);
    if (!bytes) return fail("Cannot read the config {}: {}.", path.string(), bytes.error().reason);
    Diagnostics diagnostics;
    if (const auto table = parse_toml(decode_text(*bytes), "", diagnostics)) {
        const FileReader reader{config, path_from(fs::current_path(), path), diagnostics};
        for (const auto& [key, value] : *table) {
            if (const Result<> read = reader.read_entry(key.str(), value); !read)
                diagnostics.error(place_of(key.source()), read.error());
        }
    }
    if (diagnostics.ok()) return {};
    return fail("{}", fmt::join(diagnostics.lines(path.string()), "\n"));
}

/// Gives `key` of `config` the value of its variable in `environment`, if that is set. A list is
/// split as PATH is.
Result<> read_variable(Config& config, const ConfigKey& key,
                       const std::function<const char*(const char*)>& environment) {
    const std::string variable = "HOLLOWGATE_" + upper_case(key.name);
    const char* value = environment(variable.c_str());
    if (value == nullptr) return {};
    config.sources[key.name] = "the variable " + variable;
    std::vector<std::string> texts{value};
    if (std::holds_alternative<std::vector<std::string>*>(key.slot)) {
        std::string list = value;
        std::ranges::replace(list, path_list_separator(), '\n');
        const auto parts = split_lines(list);
        texts.assign(parts.begin(), parts.end());
    }
    return set_key(key, texts).map_error([&](const std::string& error) {
        return variable + ": " + error;
    });
}

}  // namespace

Result<Config> load_config(const std::string& path,
                           const std::function<const char*(const char*)>& environment,
                           const Flags& flags) {
    Config config;
    Result<> read = path.empty() ? Result<>() : read_config_file(path, config);
    for (const ConfigKey& key : keys_of(config)) {
        if (read) read = read_variable(config, key, environment);
        const auto flag = flags.find(key.name);
        if (!read || flag == flags.end()) continue;
        read = set_key(key, flag->second);
        config.sources[key.name] = "the command line";
    }
    return read.map([&] { return config; });
}

}  // namespace hollowgate::app
