// One client's socket, with or without TLS. Only this folder includes it, as it includes Asio.
#pragma once

#include <filesystem>

#include <asio/ip/tcp.hpp>

#include "server/net/hub.hpp"

namespace hollowgate::net {

/// Starts to serve the client on a socket, until one side closes the connection.
using Serve = std::function<void(asio::ip::tcp::socket)>;

/// What serves clients from `hub`. It offers TLS with the PEM files `certificate` and `key`, and
/// logs their fingerprint.
Result<Serve> make_serve(Hub& hub, const std::filesystem::path& certificate,
                         const std::filesystem::path& key);

}  // namespace hollowgate::net
