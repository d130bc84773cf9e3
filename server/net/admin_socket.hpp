// The host's way to a running server: a socket in the data folder. Only this folder includes it, as
// it includes Asio.
#pragma once

#include <filesystem>

#include <asio/local/stream_protocol.hpp>

#include "server/net/admin.hpp"
#include "server/net/hub.hpp"

namespace hollowgate::net {

/// Takes a host's commands on a socket that only the server's own user can open.
class AdminSocket {
public:
    /// Listens in the data folder `folder` on `io`, for commands to `hub` that may `reload` its
    /// maps.
    AdminSocket(asio::io_context& io, Hub& hub, const std::filesystem::path& folder, Reload reload);

    /// Removes the socket.
    ~AdminSocket();

private:
    Reload reload_;                                    ///< Reads new maps.
    std::filesystem::path path_;                       ///< Of the socket.
    asio::local::stream_protocol::acceptor acceptor_;  ///< The socket.
};

}  // namespace hollowgate::net
