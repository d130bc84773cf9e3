// Prepares the process, and hands over to the event loop.
#include "server/app/serve.hpp"

#include <csignal>
#include <cstdio>

#include "server/app/data_folder.hpp"
#include "server/app/logging.hpp"
#include "server/app/map_files.hpp"

namespace hollowgate::app {
namespace {

/// The shipped maps and those of `config`, with its overrides of their modes' rules.
Result<room::Catalog> load_maps(const Config& config) {
    Result<room::Catalog> catalog = load_catalog(shipped_maps(), config.maps);
    if (!catalog) return catalog;
    for (room::Offer& offer : *catalog) {
        const auto overrides = config.modes.find(std::string(offer.mode.name));
        if (overrides == config.modes.end()) continue;
        for (const auto& [key, value] : overrides->second) {
            if (const Result<> set = offer.defaults.set(offer.mode.settings, key, value); !set)
                return tl::unexpected(set.error());
        }
        if (!offer.maps.contains(offer.defaults.map)) {
            return fail("The config's default_map for {}, '{}', is not among the maps.",
                        offer.mode.name, offer.defaults.map);
        }
    }
    return catalog;
}

/// Tells whoever started the server that it listens at `address`.
void announce(const std::string& address) {
    std::printf("listening on %s\n", address.c_str());
    std::fflush(stdout);
}

}  // namespace

Result<> serve(const Config& config) {
    start_logging(config.log_level, config.log_format);
    // Neither a log that nobody reads any more nor a file that may not grow is a reason to stop.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    allow_many_descriptors();

    DataFolder data;
    return net::run_server(config.server,
                           {[&] { return data.claim(config.data, config.server.port); },
                            [&] { return load_maps(config); }, announce});
}

}  // namespace hollowgate::app
