// Anything that is not the protocol ends the connection; a request that merely cannot be granted
// is the lobby's to refuse.
#include "server/net/guest.hpp"

#include "common/core/release.hpp"

namespace hollowgate::net {

using room::Granted;
using room::refuse;

Granted<> Guest::receive(std::string_view bytes, Instant now) {
    const std::string_view opening = bytes.substr(0, magic_left_.size());
    if (!magic_left_.starts_with(opening)) {
        return refuse(pb::Refusal::MALFORMED,
                      "This is a Hollowgate server; that is not its protocol.");
    }
    magic_left_.remove_prefix(opening.size());
    unpacker_.feed(bytes.substr(opening.size()));
    for (;;) {
        const auto next = unpacker_.next();
        if (!next) return refuse(pb::Refusal::MALFORMED, "{}", next.error());
        if (!*next) return {};
        if (Granted<> heard = hear(**next, now); !heard) return heard;
    }
}

Granted<> Guest::hear(std::string_view bytes, Instant now) {
    constexpr Time cost = Time(std::chrono::seconds(1)) / messages_per_second;
    paid_until_ = std::max(paid_until_, now) + cost * (1 + (std::ssize(bytes) / 256));
    if (paid_until_ > now + longest_burst) {
        return refuse(pb::Refusal::FLOOD, "Too many messages: the limit is {} a second.",
                      messages_per_second);
    }
    pb::ClientMessage message;
    if (!wire::parse(bytes, message)) {
        return refuse(pb::Refusal::MALFORMED, "A message could not be decoded.");
    }
    // These cost the server far more than they cost the client.
    if (message.has_join() || message.has_list_rooms()) paid_until_ += cost * 25;
    if (!greeted_) return greet(message);
    lobby_.hear(viewer_, message, now);
    return {};
}

Granted<> Guest::greet(const pb::ClientMessage& message) {
    if (!message.has_hello())
        return refuse(pb::Refusal::MALFORMED, "The first message must be a hello.");
    const Release server = this_release();
    pb::ServerMessage answer;
    answer.mutable_hello()->set_protocol(server.protocol);
    answer.mutable_hello()->set_release(server.name);
    viewer_.send(wire::pack(answer));

    const Release client{message.hello().protocol(), message.hello().release()};
    if (client.protocol != server.protocol) {
        return refuse(pb::Refusal::WRONG_VERSION, "{}", explain_mismatch(client, server));
    }
    greeted_ = true;
    return {};
}

}  // namespace hollowgate::net
