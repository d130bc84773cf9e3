// A host's settings. One table of keys serves the config file, the HOLLOWGATE_* variables, the
// flags and --print-config, so that they cannot disagree.
#pragma once

#include <variant>

#include "server/ops/service.hpp"

namespace hollowgate::app {

/// A host's choices for one mode, as written in its rules file.
using ModeOverrides = std::map<std::string, std::string>;

/// All that a host can set.
struct Config {
    ops::Options server;              ///< How it meets the network.
    std::string data;                 ///< The data folder; empty for the default.
    std::vector<std::string> maps;    ///< Folders and files of maps, beside the shipped ones.
    std::string log_level = "info";   ///< The least that is logged.
    std::string log_format = "text";  ///< Or "json".
    std::map<std::string, ModeOverrides> modes;  ///< By the mode's name.
    std::map<std::string_view, std::string>
        sources;  ///< Where each key that was set got its value.
};

/// One setting.
struct ConfigKey {
    /// Where in a Config a value is kept.
    using Slot = std::variant<int*, bool*, std::string*, std::vector<std::string>*>;

    /// What a text stands for.
    enum class Kind {
        plain,   ///< Itself.
        path,    ///< A file or a folder; in a config file, it is relative to that file.
        secret,  ///< It is never printed, and has no flag, as a command line is public.
    };

    std::string_view name;    ///< In the file; the flag and the variable follow from it.
    Slot slot;                ///< Its place in the Config that the table was made for.
    std::string_view about;   ///< A sentence for the help and the printed config.
    int least = 0;            ///< The lowest number allowed.
    int most = 0;             ///< The highest.
    Kind kind = Kind::plain;  ///< What a text stands for.
    std::vector<std::string_view> choices;  ///< The texts allowed; empty for any.

    /// Sets it to `texts`, of which only a list takes more than one.
    Result<> set(std::span<const std::string> texts) const;
};

/// Every setting, each bound to its place in `config`.
std::vector<ConfigKey> keys_of(Config& config);

/// What the command line gave, as texts by key.
using Flags = std::map<std::string, std::vector<std::string>, std::less<>>;

/// The defaults, overridden by the config file at `path` unless that is empty, then by the
/// variables that `environment` looks up, then by `flags`.
Result<Config> load_config(const std::string& path,
                           const std::function<const char*(const char*)>& environment,
                           const Flags& flags);

/// `config` as a commented config file, with each value's source and without its secrets.
std::string print_config(Config config);

}  // namespace hollowgate::app
