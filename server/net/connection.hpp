// One client's socket. Only this folder includes it, as it includes Asio.
#pragma once

#include <asio/ip/tcp.hpp>

#include "server/net/hub.hpp"

namespace hollowgate::net {

/// Serves the client on `socket` from `hub`, until one side closes the connection.
void serve(Hub& hub, asio::ip::tcp::socket socket);

/// `endpoint` as IP:PORT, with an IPv6 address in brackets.
std::string describe(const asio::ip::tcp::endpoint& endpoint);

}  // namespace hollowgate::net
