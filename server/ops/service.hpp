// A server from its start to its stop: it listens, restores its rooms, runs the event loop, reports
// to whoever watches it, and saves.
#pragma once

#include <filesystem>

#include "common/core/release.hpp"
#include "server/lobby/context.hpp"
#include "server/ops/agones.hpp"

namespace hollowgate::ops {

/// How a server meets the network.
struct Options {
    std::string listen;                        ///< An IP address or "localhost"; empty for all.
    int port = default_port;                   ///< 0 for any free one.
    std::string name = "Hollowgate";           ///< What a search of the local network shows.
    bool lan = true;                           ///< Whether to answer such a search.
    std::string tls_certificate;               ///< The host's own PEM file; empty to make one.
    std::string tls_key;                       ///< Its key; empty if that is in the same file.
    bool metrics = false;                      ///< Whether to serve metrics and a health check.
    std::string metrics_listen = "127.0.0.1";  ///< On which address.
    int metrics_port = default_port + 1;       ///< On which port.
    int replay_megabytes = 1024;  ///< The disk budget for recordings; 0 records nothing.
    bool batch_reads = true;      ///< See net/batched_reads.hpp.
    access::Policy policy;        ///< Who gets in.
    lobby::Limits limits;         ///< How much they can do.
    AgonesOptions agones;         ///< Its part in a fleet.
};

/// What a host can change while the server runs: its maps, password and certificate.
struct Reloaded {
    Options options;  ///< As the config now has them.
    Catalog catalog;  ///< As the maps and rules now are.
};

/// What a server needs of the program round it.
struct Surroundings {
    /// Claims the data folder and returns it. It is called once the port is known to be free.
    std::function<Result<std::filesystem::path>()> claim_data;
    std::function<Result<Catalog>()> load_maps;  ///< Reads the maps and rules.
    std::function<Result<Reloaded>()> reload;  ///< Reads the config and those again, on any thread.
    /// Adds the map or the folder of maps at a path to a catalog, on any thread. It returns the
    /// faults of the files that it skips.
    std::function<Result<std::vector<std::string>>(Catalog&, const std::string&)> add_maps;
    std::function<void(const std::string&)>
        on_listening;  ///< Gets IP:PORT once players can connect.
};

/// Serves as `options` say among `surroundings`, until SIGINT, SIGTERM, SIGHUP or the end of a
/// drain. Then it tells every client and saves every room, and fails if it cannot. In a fleet,
/// SIGTERM only starts a drain.
Result<> run_server(const Options& options, const Surroundings& surroundings);

}  // namespace hollowgate::ops
