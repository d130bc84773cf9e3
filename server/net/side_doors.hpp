// The server's two other sockets: the host's, in the data folder, and the one that answers a search
// of the local network. Only this folder includes it, as it includes Asio.
#pragma once

#include <filesystem>

#include <asio/ip/udp.hpp>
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

/// Answers searches, and never speaks first or at greater length, so it cannot amplify a flood.
class Beacon {
public:
    /// Answers on `io` for `house`, which is called `name` and plays on the TCP port `port`. If the
    /// UDP port cannot be had, it logs that and stays silent.
    Beacon(asio::io_context& io, House& house, std::string name, std::uint16_t port);

private:
    /// Waits for the next datagram, and answers it if it is a search.
    void listen();

    House& house_;                      ///< What it tells of.
    std::string name_;                  ///< The server's.
    std::uint16_t port_;                ///< Where players connect.
    asio::ip::udp::socket socket_;      ///< Where searches come.
    asio::ip::udp::endpoint asker_;     ///< Who sent the last.
    std::array<char, 512> datagram_{};  ///< What they sent.
    Allowance answers_;                 ///< Bounds the work that strangers can cause.
};

}  // namespace hollowgate::net
