// A client as the lobby and the rooms see it: something to send to.
#pragma once

#include "common/wire/framing.hpp"
#include "proto/session.pb.h"
#include "server/room/pieces.hpp"

namespace hollowgate::room {

/// Why something is not done.
struct Refusal {
    pb::Refusal::Cause cause;  ///< For programs.
    std::string reason;        ///< For people.
};

/// A value, or why there is none.
template <class T = void>
using Granted = tl::expected<T, Refusal>;

/// A failed Granted for `cause`, whose reason is `format` filled with `args`.
template <class... Args>
tl::unexpected<Refusal> refuse(pb::Refusal::Cause cause, fmt::format_string<Args...> format,
                               Args&&... args) {
    return tl::unexpected(Refusal{cause, fmt::format(format, std::forward<Args>(args)...)});
}

/// `text`, said by `name` or else by the host, as a packet.
inline wire::Packet packet_of_chat(const std::string& name, const std::string& text) {
    pb::ServerMessage message;
    message.mutable_chat()->set_name(name);
    message.mutable_chat()->set_text(text);
    message.mutable_chat()->set_from_host(name.empty());
    return wire::pack(message);
}

/// `refusal` as a message, marked `fatal` if the connection closes after it.
inline pb::ServerMessage message_of(const Refusal& refusal, bool fatal = false) {
    pb::ServerMessage message;
    message.mutable_refusal()->set_cause(refusal.cause);
    message.mutable_refusal()->set_reason(refusal.reason);
    message.mutable_refusal()->set_fatal(fatal);
    return message;
}

/// A player or a spectator. No method blocks, or calls back into the lobby.
class Viewer {
public:
    virtual ~Viewer() = default;

    /// Sends `packet` after those before it.
    virtual void send(const wire::Packet& packet) = 0;

    /// Sends all of `pieces` likewise. One who sends slowly should cut each only in its turn.
    virtual void send_all(Pieces pieces) {
        while (const wire::Packet piece = pieces.next()) send(piece);
    }

    /// Sends `refusal` as the last word, and closes the connection.
    virtual void dismiss(const Refusal& refusal) = 0;

    /// Counts a room that they make at `now`, unless they have made too many lately.
    virtual Granted<> count_new_room(Instant /*now*/) { return {}; }
};

}  // namespace hollowgate::room
