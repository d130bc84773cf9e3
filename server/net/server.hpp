// The server's event loop: it listens, and runs every connection and room on one thread.
#pragma once

#include <filesystem>

#include "common/core/release.hpp"
#include "server/net/admin.hpp"
#include "server/net/agones.hpp"

namespace hollowgate::net {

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
    Policy policy;                ///< Who gets in.
    room::Limits limits;          ///< How much they can do.
    AgonesOptions agones;         ///< Its part in a fleet.
};

/// What a server needs of the program round it.
struct Surroundings {
    /// Claims the data folder and returns it. It is called once the port is known to be free.
    std::function<Result<std::filesystem::path>()> claim_data;
    Reload load_maps;  ///< Reads the maps and rules.
    std::function<void(const std::string&)>
        on_listening;  ///< Gets IP:PORT once players can connect.
};

/// Serves as `options` say among `surroundings`, until SIGINT, SIGTERM or the end of a drain. Then
/// it saves every room and tells every client. In a fleet, SIGTERM only starts a drain.
Result<> run_server(const Options& options, const Surroundings& surroundings);

}  // namespace hollowgate::net
