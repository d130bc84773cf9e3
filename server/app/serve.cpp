// Prepares the process, and hands over to the event loop.
#include "server/app/serve.hpp"

#include <array>
#include <cstdio>
#include <cstdlib>

#include "common/core/names.hpp"
#include "common/platform/process.hpp"
#include "common/platform/signals.hpp"
#include "common/platform/terminal.hpp"
#include "server/app/data_folder.hpp"
#include "server/app/logging.hpp"
#include "server/app/map_files.hpp"
#include "server/game/spelling.hpp"

namespace hollowgate::app {
namespace {

/// The shipped maps and those of `config`, with its overrides of their modes' rules.
Result<Catalog> load_maps(const Config& config) {
    Result<Catalog> catalog = load_catalog(shipped_maps(), config.maps);
    if (!catalog) return catalog;
    for (Offer& offer : *catalog) {
        const auto overrides = config.modes.find(std::string(offer.mode.name));
        if (overrides == config.modes.end()) continue;
        for (const auto& [key, value] : overrides->second) {
            if (const Result<> set = offer.defaults.set(offer.mode.settings, key, value); !set)
                return tl::unexpected(set.error());
        }
        if (!offer.maps.contains(offer.defaults.map)) {
            return fail("The config's default_map for {}, {}, is not among the maps. {}",
                        offer.mode.name, in_quotes(offer.defaults.map),
                        suggest(offer.defaults.map, offer.maps));
        }
    }
    return catalog;
}

/// `options` with what the environment says about a fleet. These are not keys of the config, as
/// only a pod's manifest can know them.
Result<ops::Options> with_agones(ops::Options options) {
    ops::AgonesOptions& agones = options.agones;
    const std::array<ConfigKey, 3> variables{{
        {"AGONES_SDK_HTTP_PORT", &agones.port, "", 1, 65535},
        {"HOLLOWGATE_AGONES_GRACE_SECONDS", &agones.grace_seconds, "", 0, 86'400},
        {"HOLLOWGATE_AGONES_JOIN_SECONDS", &agones.join_seconds, "", 1, 86'400},
    }};
    for (const ConfigKey& variable : variables) {
        const char* text = std::getenv(std::string(variable.name).c_str());
        if (text == nullptr || *text == '\0') continue;
        if (const Result<> set = variable.set(std::array{std::string(text)}); !set)
            return tl::unexpected(set.error());
    }
    return options;
}

/// Tells whoever started the server that it listens at `address`.
void announce(const std::string& address) {
    std::printf("listening on %s\n", address.c_str());
    std::fflush(stdout);
}

}  // namespace

Result<> serve(const Config& config, const std::function<Result<Config>()>& read_again) {
    start_logging(config.log_level, config.log_format);
    // Neither a log that nobody reads any more nor a file that may not grow is a reason to stop.
    ignore_write_signals();
    allow_many_descriptors();
    keep_console_flowing();

    DataFolder data;
    const auto reload = [&] {
        return read_again().and_then([](const Config& next) {
            return load_maps(next).map(
                [&](Catalog catalog) { return ops::Reloaded{next.server, std::move(catalog)}; });
        });
    };
    return with_agones(config.server).and_then([&](const ops::Options& options) {
        return ops::run_server(options,
                               {[&] { return data.claim(config.data, options.port); },
                                [&] { return load_maps(config); }, reload, offer_maps, announce});
    });
}

}  // namespace hollowgate::app
