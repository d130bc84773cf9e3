// The client's side of docs/protocol.md.
#include "client/session/session.hpp"

#include "common/core/names.hpp"
#include "common/core/release.hpp"

namespace hollowgate::session {

Session::Session(Network& network, Address address, std::chrono::seconds patience)
    : network_(network), address_(std::move(address)), patience_(patience) {
    connect();
}

void Session::connect() {
    link_.emplace(network_, address_);
    link_since_.reset();
    unpacker_ = wire::Unpacker(wire::max_server_message);
    greeted_ = false;
    unacknowledged_ = 0;
    link_->send(wire::magic);
    pb::ClientMessage message;
    message.mutable_hello()->set_protocol(protocol_version);
    message.mutable_hello()->set_release(this_release().name);
    send(message);
}

void Session::send(pb::ClientMessage message) {
    message.set_acknowledge(std::exchange(unacknowledged_, 0));
    if (link_) link_->send(*wire::pack(message));
}

void Session::list_rooms() {
    pb::ClientMessage message;
    message.mutable_list_rooms();
    send(message);
}

void Session::join(pb::Join request) {
    // Protobuf would send invalid UTF-8, which the server could not then read.
    request.set_name(clean_name(request.name(), ""));
    request.set_room(clean_name(request.room(), ""));
    request.set_role(printable(request.role()));
    request.set_map(printable(request.map()));
    request_ = std::move(request);
    pb::ClientMessage message;
    *message.mutable_join() = request_;
    send(message);
}

void Session::leave() {
    pb::ClientMessage message;
    message.mutable_leave();
    send(message);
    joined_.Clear();
    give_up_at_.reset();
    replica_ = {};
}

void Session::command(std::string bytes) {
    pb::ClientMessage message;
    message.set_command(std::move(bytes));
    if (!reconnecting()) send(std::move(message));
}

void Session::play_again() {
    pb::ClientMessage message;
    message.mutable_play_again();
    send(message);
}

void Session::pause(bool paused) {
    pb::ClientMessage message;
    message.set_pause(paused);
    send(message);
}

void Session::quit() {
    leave();
    if (link_) link_->finish();
}

std::optional<Event> Session::poll(Instant now) {
    while (link_) {
        const auto next = unpacker_.next();
        if (!next) return end_garbled("a message is too long");
        if (*next) {
            if (const auto event = receive(**next)) return event;
            continue;
        }
        const std::string bytes = link_->take();
        if (bytes.empty()) return watch_link(now);
        bytes_in_ += bytes.size();
        unpacker_.feed(bytes);
    }
    return std::nullopt;
}

std::optional<Event> Session::receive(std::string_view bytes) {
    pb::ServerMessage message;
    if (!wire::parse(bytes, message) ||
        (!greeted_ && !message.has_hello() && !message.has_refusal())) {
        return end_garbled("a message could not be decoded");
    }
    switch (message.body_case()) {
        case pb::ServerMessage::kHello: {
            const Release server{message.hello().protocol(), message.hello().release()};
            greeted_ = true;
            if (server.protocol == protocol_version) return std::nullopt;
            return end(pb::Refusal::WRONG_VERSION, explain_mismatch(this_release(), server));
        }
        case pb::ServerMessage::kLobby: lobby_ = message.lobby(); return Event::lobby;
        case pb::ServerMessage::kJoined:
            joined_ = message.joined();
            replica_ = {};
            give_up_at_.reset();
            return Event::joined;
        case pb::ServerMessage::kContent: {
            const Result<> applied =
                joined_.room().empty() ? Result<>() : replica_.apply(message.content());
            return applied ? std::nullopt : std::optional(end_garbled(applied.error()));
        }
        case pb::ServerMessage::kFrame: return receive(message.frame());
        case pb::ServerMessage::kRefusal: return receive(message.refusal());
        default: return std::nullopt;  // From a later release.
    }
}

std::optional<Event> Session::receive(const pb::Frame& frame) {
    constexpr std::uint32_t acknowledge_every = 8;
    if (joined_.room().empty()) return std::nullopt;  // It was on its way when we left.
    if (const Result<> applied = replica_.apply(frame); !applied)
        return end_garbled(applied.error());
    if (++unacknowledged_ == acknowledge_every) send({});
    return Event::frame;
}

std::optional<Event> Session::receive(const pb::Refusal& refusal) {
    if (refusal.fatal() || reconnecting()) return end(refusal.cause(), refusal.reason());
    refusal_ = refusal;
    refusal_.set_reason(printable(refusal.reason()));
    return Event::refused;
}

std::optional<Event> Session::watch_link(Instant now) {
    using namespace std::chrono_literals;
    if (!link_since_) link_since_ = now;
    std::optional<std::string> failure = link_->failure();
    if (!failure && !greeted_ && now > *link_since_ + 10s) {
        failure = fmt::format(
            "No Hollowgate server answers at {}. Check the address, and that the port is open.",
            address_.text());
    }
    if (!failure) return std::nullopt;

    if (!joined_.room().empty() && !give_up_at_) give_up_at_ = now + patience_;
    if (!give_up_at_ || now >= *give_up_at_) return end(pb::Refusal::OTHER, *failure);
    if (now > *link_since_ + 1s) {
        connect();
        request_.set_room(joined_.room());
        request_.set_token(joined_.token());
        request_.set_create(false);
        join(request_);
    }
    return std::nullopt;
}

Event Session::end_garbled(std::string_view detail) {
    return end(
        pb::Refusal::MALFORMED,
        greeted_ ? fmt::format("The server at {} is faulty: {}.", address_.text(), detail)
                 : fmt::format("What answers at {} is not a Hollowgate server.", address_.text()));
}

Event Session::end(pb::Refusal::Cause cause, std::string_view reason) {
    refusal_.set_cause(cause);
    refusal_.set_reason(printable(reason));
    refusal_.set_fatal(true);
    link_.reset();
    give_up_at_.reset();
    return Event::ended;
}

void quit_all(Network& network, std::span<Session* const> sessions) {
    using namespace std::chrono_literals;
    const Instant deadline = Clock::now() + 1s;
    for (Session* session : sessions) session->quit();
    for (Session* session : sessions) {
        while (!session->ended() && Clock::now() < deadline) {
            if (!session->poll(Clock::now())) network.run(10ms);
        }
    }
}

}  // namespace hollowgate::session
