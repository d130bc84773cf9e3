// The protocol of one connection, apart from its socket: the opening bytes, the greeting, the
// framing and the limits on rates. What passes goes to the lobby.
#pragma once

#include "server/net/server_state.hpp"

namespace hollowgate::net {

/// How long a client has to greet the server.
constexpr std::chrono::seconds greeting_patience{10};

/// One client. A subclass gives it a socket.
class Client : public room::Viewer {
public:
    void turn_down(const Refusal& refusal) final { tell(refusal, false); }
    void dismiss(const Refusal& refusal) final;

    /// Dismisses it if at `now` it has not greeted in time, or is a player whose pings have
    /// stopped.
    void check_pulse(Instant now);

    /// Whether the connection has TLS.
    virtual bool encrypted() const = 0;

    /// Whether it was let in, and has not been dismissed.
    bool welcome() const { return admitted_ && !closing_; }

protected:
    /// A client of `state` from `address`, since `now`, whose socket has been counted.
    Client(ServerState& state, const std::string& address, Instant now);

    /// Acts on `bytes`, which arrived at `now`.
    void receive(std::string_view bytes, Instant now);

    /// Takes no more messages in either direction. It stops counting towards the limits at once.
    void start_closing();

    /// Whether start_closing() was called.
    bool closing() const { return closing_; }

    /// Leaves the server at `now`, once the socket is closed.
    void go(Instant now);

    /// Closes the socket once what was sent has had time to get out.
    virtual void hang_up() = 0;

private:
    /// Acts on each whole message in `bytes` at `now`. A refusal ends the connection.
    Granted<> unpack(std::string_view bytes, Instant now);

    /// Acts on the whole message `bytes` at `now`. A refusal ends the connection.
    Granted<> hear(std::string_view bytes, Instant now);

    /// Answers `message`, the client's first, at `now`. A refusal ends the connection.
    Granted<> greet(const pb::ClientMessage& message, Instant now);

    /// Whether the seat of `token` gets it past the limits on connections. A token does that for
    /// one connection, so any other that has it or its seat is dismissed.
    bool show_token(const std::string& token);

    /// Says what the host has for those who connect.
    void send_greeting();

    /// Passes `message` on at `now`: to the lobby, unless it is a moderator's.
    void pass_on(const pb::ClientMessage& message, Instant now);

    /// Whether it may say `chat` at `now`, which is then counted and, if the host wants, logged.
    Granted<> check_chat(const pb::Chat& chat, Instant now);

    /// Sends and counts `refusal`, marked `fatal` if it is the last word.
    void tell(const Refusal& refusal, bool fatal);

    ServerState& state_;                         ///< Of its server.
    std::string token_digest_;                   ///< Its key in ServerState::by_token, if any.
    Instant heard_at_;                           ///< Its last message, or else its coming.
    std::string_view magic_left_ = wire::magic;  ///< The opening bytes still to come.
    wire::Unpacker unpacker_{wire::max_client_message};  ///< Cuts the rest into messages.
    bool admitted_ = false;                              ///< Whether it counts towards the limits.
    bool closing_ = false;                               ///< See closing().
    bool pings_ = false;                                 ///< Whether it has ever sent a ping.
    access::Allowance messages_;                         ///< Against floods.
    std::optional<access::Allowance> chat_;              ///< Against spam, once it has chatted.
};

}  // namespace hollowgate::net
