// What lets a search of the local network find a server. Only this folder includes it, as it
// includes Asio.
#pragma once

#include <array>

#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>

#include "server/net/house.hpp"

namespace hollowgate::net {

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
