// The server's event loop: it listens, and runs every connection and room on one thread.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "server/room/catalog.hpp"

namespace hollowgate::net {

/// Where to listen.
struct Listen {
    std::string ip;  ///< An IP address; "localhost" for both loopbacks; empty for all addresses.
    std::uint16_t port;  ///< 0 for any free one.
};

/// Offers `catalog` at `where` until SIGINT or SIGTERM. Calls `on_listening` with IP:PORT once
/// players can connect; fails if they cannot.
Result<> run_server(const Listen& where, room::Catalog catalog,
                    const std::function<void(const std::string&)>& on_listening);

}  // namespace hollowgate::net
