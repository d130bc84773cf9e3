// The host's way to a running server: a socket in the data folder.
#pragma once

#include <filesystem>
#include <map>

#include <asio/basic_socket_acceptor.hpp>
#include <asio/generic/stream_protocol.hpp>

#include "server/ops/admin.hpp"

namespace hollowgate::ops {

/// Commands that change the running service rather than its games, by name. Each gets the words
/// after its name, and replies when it is done.
using ServiceCommands =
    std::map<std::string, std::function<void(std::span<const std::string>, const Reply&)>>;

/// Takes a host's commands on a socket that only the server's own user can open.
class AdminSocket {
public:
    /// Listens in the data folder `folder` on `io`, for commands to `state`, of which some are
    /// `slow`, and for those to the `service`.
    AdminSocket(asio::io_context& io, net::ServerState& state, const std::filesystem::path& folder,
                SlowCommands slow, ServiceCommands service);

    /// Removes the socket.
    ~AdminSocket();

private:
    /// Carries out the encoded AdminRequest `question` on `state`, and answers through `reply`.
    void obey(net::ServerState& state, std::string_view question, const Reply& reply) const;

    std::string password_;        ///< What a question starts with.
    SlowCommands slow_;           ///< Carries those out.
    ServiceCommands service_;     ///< Likewise.
    std::filesystem::path path_;  ///< Of the socket.
    asio::basic_socket_acceptor<asio::generic::stream_protocol> acceptor_;  ///< The socket.
};

}  // namespace hollowgate::ops
