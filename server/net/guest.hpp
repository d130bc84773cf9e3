// The protocol of one connection, apart from its socket: the opening bytes, the greeting, the
// framing and the limit on floods. What passes goes to the lobby.
#pragma once

#include "server/room/lobby.hpp"

namespace hollowgate::net {

/// How long a client has to greet the server.
constexpr std::chrono::seconds greeting_patience{10};

/// How many messages a client may send each second. Each 256 bytes count as one more.
constexpr int messages_per_second = 500;

/// How many seconds' worth it may send at once.
constexpr std::chrono::seconds longest_burst{4};

/// Reads what one client sends.
class Guest {
public:
    /// A reader for the client `viewer`, which brings it to `lobby`.
    Guest(room::Lobby& lobby, room::Viewer& viewer) : lobby_(lobby), viewer_(viewer) {}

    /// Acts on `bytes`, which arrived at `now`. A refusal means that the connection must close.
    room::Granted<> receive(std::string_view bytes, Instant now);

    /// Whether the client has said hello.
    bool greeted() const { return greeted_; }

private:
    /// Acts on the whole message `bytes` at `now`.
    room::Granted<> hear(std::string_view bytes, Instant now);

    /// Answers `message`, the client's first.
    room::Granted<> greet(const pb::ClientMessage& message);

    room::Lobby& lobby_;                                 ///< Where messages go.
    room::Viewer& viewer_;                               ///< Who sent them.
    std::string_view magic_left_ = wire::magic;          ///< The opening bytes still to come.
    wire::Unpacker unpacker_{wire::max_client_message};  ///< Cuts the rest into messages.
    bool greeted_ = false;                               ///< Whether the first was a hello.
    Instant
        paid_until_;  ///< When a client that kept to the rate would have sent what this one has.
};

}  // namespace hollowgate::net
