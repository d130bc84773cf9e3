// The table of keys, and a value's way from text into its slot and back. config_file.cpp reads the
// three sources.
#include "server/app/config.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "common/core/names.hpp"
#include "common/core/text.hpp"

namespace hollowgate::app {
namespace {

/// The truth value that `text` names, if it names one.
std::optional<bool> parse_switch(std::string_view written) {
    const std::string text = lower_case(written);
    if (text == "true" || text == "yes" || text == "on" || text == "1") return true;
    if (text == "false" || text == "no" || text == "off" || text == "0") return false;
    return std::nullopt;
}

/// `value` as TOML, which for these types is JSON too.
std::string toml_of(const auto& value) {
    return nlohmann::json(value).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace

std::vector<ConfigKey> keys_of(Config& config) {
    using enum ConfigKey::Kind;
    ops::Options& server = config.server;
    access::Policy& policy = server.policy;
    constexpr int million = 1'000'000;
    return {
        {"listen", &server.listen,
         "The IP address to listen on, or localhost. Empty is all, IPv4 and IPv6."},
        {"port", &server.port, "The TCP port. 0 picks a free one.", 0, 65535},
        {"data", &config.data,
         "The folder for games, bans and the certificate. Empty is one in the user's own data "
         "folder.",
         0, 0, path},
        {"maps", &config.maps, "Folders of maps, or single maps, to offer beside the shipped ones.",
         0, 0, path},
        {"name", &server.name, "What a search of the local network shows."},
        {"lan", &server.lan, "Whether to answer such a search."},
        {"password", &policy.password, "What everyone needs to connect. Empty is none.", 0, 0,
         secret},
        {"greeting", &policy.greeting, "A line that is said to everyone who connects."},
        {"require_tls", &policy.require_tls,
         "Whether to refuse connections without TLS, on the loopback too."},
        {"tls_certificate", &server.tls_certificate,
         "Your own PEM certificate. Empty makes one in the data folder.", 0, 0, path},
        {"tls_key", &server.tls_key, "Its PEM key, if that is in another file.", 0, 0, path},
        {"max_connections", &policy.connections, "Connections in all.", 1, million},
        {"max_connections_per_address", &policy.per_address,
         "Connections from one IPv4 address or IPv6 /64.", 1, million},
        {"rooms_per_minute", &policy.rooms_per_minute, "New rooms from one such address.", 1, 6000},
        {"exempt_loopback", &policy.exempt_loopback,
         "Whether this machine is exempt from those two limits."},
        {"max_rooms", &server.limits.rooms, "Rooms that are open at once.", 1, million},
        {"max_saved_games", &server.limits.saved_games,
         "Designborne games and Pilgrimages in the store.", 0, million},
        {"max_spectators", &server.limits.spectators, "Spectators in one room.", 0, million},
        {"replay_megabytes", &server.replay_megabytes,
         "The disk space for recordings, in MiB. 0 records nothing.", 0, 100 * million},
        {"messages_per_second", &policy.messages_per_second,
         "From one connection. Past it, the connection is closed.", 50, 100'000},
        {"chat_per_minute", &policy.chat_per_minute,
         "Lines from one connection. 0 switches chat off.", 0, 6000},
        {"guesses_per_minute", &policy.guesses_per_minute, "Wrong passwords from one address.", 1,
         6000},
        {"silence_seconds", &policy.silence_seconds,
         "After this long without a word, a player counts as disconnected.", 3, 3600},
        {"batch_reads", &server.batch_reads,
         "Whether to read commands just before each step, which saves processor time."},
        {"metrics", &server.metrics, "Whether to serve /metrics and /healthz over HTTP."},
        {"metrics_listen", &server.metrics_listen, "The IP address for those."},
        {"metrics_port", &server.metrics_port, "Their TCP port. 0 picks a free one.", 0, 65535},
        {"log_chat", &policy.log_chat, "Whether to log all chat. Those who connect are told so."},
        {"log_level",
         &config.log_level,
         "The least that is logged: info, warning or error.",
         0,
         0,
         plain,
         {"info", "warning", "error"}},
        {"log_format",
         &config.log_format,
         "A line an event, as text or json.",
         0,
         0,
         plain,
         {"text", "json"}},
    };
}

Result<> ConfigKey::set(std::span<const std::string> texts) const {
    if (auto* const* list = std::get_if<std::vector<std::string>*>(&slot)) {
        (*list)->assign(texts.begin(), texts.end());
        return {};
    }
    if (texts.size() != 1) return fail("{} takes one value.", name);
    const std::string& text = texts[0];
    if (int* const* number = std::get_if<int*>(&slot)) {
        return SettingSpec{name, SettingSpec::Kind::whole, least, most}.parse(text).map(
            [&](int value) { **number = value; });
    }
    if (bool* const* flag = std::get_if<bool*>(&slot)) {
        const std::optional<bool> value = parse_switch(text);
        if (!value) return fail("{} must be true or false, not {}.", name, in_quotes(text));
        **flag = *value;
        return {};
    }
    std::string& kept = *std::get<std::string*>(slot);
    if (choices.empty()) {
        kept = text;
        return {};
    }
    const SettingSpec spec{.key = name, .kind = SettingSpec::Kind::choice, .choices = choices};
    return spec.parse(text).map([&](int index) { kept = spec.format(index); });
}

std::string print_config(Config config) {
    std::string text =
        "# Settings for hollowgate-server --config. A flag such as --max-rooms beats a variable "
        "such as\n"
        "# HOLLOWGATE_MAX_ROOMS, which beats this file.\n";
    for (const ConfigKey& key : keys_of(config)) {
        const std::string value =
            std::visit([](const auto* slot) { return toml_of(*slot); }, key.slot);
        const bool hidden = key.kind == ConfigKey::Kind::secret && value != R"("")";
        const auto source = config.sources.find(key.name);
        text +=
            fmt::format("\n# {}\n# Source: {}.\n{}\n", key.about,
                        source == config.sources.end() ? "the defaults" : printable(source->second),
                        hidden ? fmt::format("# {} is set, and not shown.", key.name)
                               : fmt::format("{} = {}", key.name, value));
    }
    text +=
        "\n# A section named after a mode overrides keys of its rules file:\n# [crossing]\n# "
        "max_obstacles = 5000\n";
    for (const auto& [mode, overrides] : config.modes) {
        text += fmt::format("\n# Source: the config file.\n[{}]\n", mode);
        for (const auto& [key, value] : overrides)
            text += fmt::format("{} = {}\n", key, toml_of(value));
    }
    return text;
}

}  // namespace hollowgate::app
