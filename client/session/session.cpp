// The client's side of docs/protocol.md.
#include "client/session/session.hpp"

#include "common/core/messages.hpp"
#include "common/core/names.hpp"
#include "common/core/release.hpp"

namespace hollowgate::session {

using namespace std::chrono_literals;

Identity Identity::of_user() {
    const char* password = std::getenv("HOLLOWGATE_PASSWORD");
    return {Home(user_data_folder()), password != nullptr ? password : ""};
}

Session::Session(Network& network, Address address, std::chrono::seconds patience,
                 Identity identity)
    : network_(network),
      address_(std::move(address)),
      patience_(patience),
      identity_(std::move(identity)) {
    if (identity_.server.empty()) identity_.server = address_.text();
    connect();
}

void Session::connect() {
    const auto trust = [home = identity_.home, address = address_](const std::string& fingerprint) {
        return home ? home->trust(address, fingerprint) : Result<>();
    };
    link_.emplace(network_, address_, Security{always_tls_, trust});
    link_since_.reset();
    unpacker_ = wire::Unpacker(wire::max_server_message);
    farewell_.reset();
    greeted_ = false;
    heard_since_ping_ = true;
    unacknowledged_ = 0;

    link_->send(wire::magic);
    pb::ClientMessage message;
    pb::Hello& hello = *message.mutable_hello();
    hello.set_protocol(protocol_version);
    hello.set_release(this_release().name);
    hello.set_password(printable(identity_.password));
    if (request_) hello.set_token(request_->token());
    send(message);
    for (const auto& [kind, question] : questions_) send(question);
    if (request_) {
        *message.mutable_join() = *request_;
        send(message);
    }
}

void Session::send(pb::ClientMessage message) {
    message.set_acknowledge(std::exchange(unacknowledged_, 0));
    if (link_) link_->send(*wire::pack(message));
}

void Session::ask(const pb::ClientMessage& message) {
    send(questions_[message.body_case()] = message);
}

void Session::list_rooms() {
    pb::ClientMessage message;
    message.mutable_list_rooms();
    ask(message);
}

void Session::list_recordings(std::uint32_t skip) {
    pb::ClientMessage message;
    message.mutable_list_recordings()->set_skip(skip);
    ask(message);
}

void Session::list_records(const pb::ListRecords& request) {
    pb::ClientMessage message;
    *message.mutable_list_records() = request;
    ask(message);
}

void Session::fetch(const std::string& name) {
    download_ = Download(printable(name));
    ask(download_.request());
}

void Session::change_role(bool play) {
    pb::ClientMessage message;
    message.mutable_change_role()->set_play(play);
    send(message);
}

void Session::join(pb::Join request) {
    // Protobuf would send invalid UTF-8, which the server could not then read.
    request.set_name(clean_name(request.name(), ""));
    request.set_room(clean_name(request.room(), ""));
    request.set_role(printable(request.role()));
    request.set_map(printable(request.map()));
    request.set_password(printable(request.password()));
    seat_file_.reset();
    if (identity_.home && !request.room().empty() && !request.create() &&
        request.role() != spectator_role) {
        seat_file_.emplace(
            identity_.home->claim_seat(identity_.server, request.room(), request.name()));
        // A token goes to no other server than the one that gave it.
        if (const pb::KeptSeat kept = seat_file_->read(); kept.server() == identity_.server)
            request.set_token(kept.token());
    }
    request_ = std::move(request);
    // A token gets past a full server only in the hello, so greet again if none was answered yet.
    if (!greeted_ && link_ && !request_->token().empty()) return connect();
    pb::ClientMessage message;
    *message.mutable_join() = *request_;
    send(message);
}

void Session::leave() {
    pb::ClientMessage message;
    message.mutable_leave();
    send(message);
    const pb::Match& match = replica_.room().match();
    const bool given_up = !joined_.room().empty() && !reconnecting() && !ended() &&
                          (!joined_.lasting() || match.over() || match.waiting());
    if (seat_file_ && given_up) seat_file_->erase();
    seat_file_.reset();
    request_.reset();
    joined_.Clear();
    give_up_at_.reset();
    replica_ = {};
}

void Session::say(std::string_view name, std::string_view text) {
    pb::ClientMessage message;
    message.mutable_chat()->set_name(clean_name(name, ""));
    message.mutable_chat()->set_text(clean_line(text, max_chat_length));
    send(message);
}

void Session::start() {
    pb::ClientMessage message;
    message.mutable_start();
    send(message);
}

void Session::command(const std::string& bytes) {
    pb::ClientMessage message;
    message.set_command(bytes);
    if (!reconnecting()) send(std::move(message));
}

void Session::play_again(bool same_seed) {
    pb::ClientMessage message;
    message.mutable_play_again()->set_same_seed(same_seed);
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
    keep_fetching(now);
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
        heard_since_ping_ = true;
        unpacker_.feed(bytes);
    }
    return std::nullopt;
}

std::optional<Event> Session::receive(std::string_view bytes) {
    pb::ServerMessage message;
    if (!parse_message(bytes, message) ||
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
        case pb::ServerMessage::kLobby:
            lobby_ = message.lobby();
            questions_.erase(pb::ClientMessage::kListRooms);
            return Event::lobby;
        case pb::ServerMessage::kRecordings:
            recordings_ = message.recordings();
            questions_.erase(pb::ClientMessage::kListRecordings);
            return Event::recordings;
        case pb::ServerMessage::kRecords:
            records_ = message.records();
            questions_.erase(pb::ClientMessage::kListRecords);
            return Event::records;
        case pb::ServerMessage::kRecording: return receive(message.recording());
        case pb::ServerMessage::kJoined:
            return request_ ? std::optional(receive(message.joined())) : std::nullopt;
        case pb::ServerMessage::kChat:
            // Only players' lines have brackets, so no player can pass for the host.
            chat_ = fmt::format(
                fmt::runtime(message.chat().from_host() ? "The host says: {1}" : "<{0}> {1}"),
                clean_name(message.chat().name(), "?"),
                clean_line(message.chat().text(), max_chat_length));
            return Event::chat;
        case pb::ServerMessage::kContent: {
            const Result<> applied =
                joined_.room().empty() ? Result<>() : replica_.apply(message.content());
            return applied ? std::nullopt : std::optional(end_garbled(applied.error()));
        }
        case pb::ServerMessage::kFrame: return receive(message.frame());
        case pb::ServerMessage::kRefusal: return receive(message.refusal());
        default: return std::nullopt;  // A ping's answer, or from a later release.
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

Event Session::receive(const pb::Joined& joined) {
    joined_ = joined;
    refusal_.Clear();
    replica_ = {};
    give_up_at_.reset();
    request_->set_room(joined.room());
    request_->set_token(joined.token());
    request_->set_create(false);
    if (seat() == Seat::none) {
        request_->set_role(std::string(spectator_role));
        request_->set_resume_only(false);
        if (seat_file_) seat_file_->erase();
        seat_file_.reset();
    } else if (!joined.role().empty()) {
        request_->set_role(joined.role());
    }
    if (identity_.home && seat() != Seat::none) {
        if (!seat_file_)
            seat_file_.emplace(
                identity_.home->claim_seat(identity_.server, joined.room(), request_->name()));
        seat_file_->write(identity_.server, *request_, joined);
    }
    return Event::joined;
}

std::optional<Event> Session::receive(const pb::RecordingPiece& piece) {
    if (!download_.awaits(piece)) return std::nullopt;  // Of one that was given up.
    if (const Result<> added = download_.add(piece); !added) return end_garbled(added.error());
    questions_.erase(pb::ClientMessage::kFetch);
    return download_.complete() ? std::optional(Event::fetched) : std::nullopt;
}

void Session::keep_fetching(Instant now) {
    if (download_.name().empty() || download_.complete() || now < fetched_at_ + 25ms ||
        questions_.contains(pb::ClientMessage::kFetch))
        return;
    fetched_at_ = now;
    ask(download_.request());
}

std::optional<Event> Session::receive(const pb::Refusal& refusal) {
    const pb::Refusal::Cause cause = refusal.cause();
    if (cause == pb::Refusal::NO_SUCH_RECORDING) {
        questions_.erase(pb::ClientMessage::kFetch);
        download_ = Download();
    }
    // Asked again on a new link, it would be refused again, and that would end the session.
    if (cause == pb::Refusal::BAD_OPTION) questions_.erase(pb::ClientMessage::kListRecords);
    const bool seat_is_gone = cause == pb::Refusal::KICKED || cause == pb::Refusal::NO_SUCH_ROOM;
    if (seat_file_ && seat_is_gone) seat_file_->erase();
    if (cause == pb::Refusal::NEEDS_TLS && !std::exchange(always_tls_, true)) {
        connect();
        return std::nullopt;
    }
    if (refusal.fatal() && (cause == pb::Refusal::STOPPING || cause == pb::Refusal::TOO_SLOW)) {
        farewell_ = refusal.reason();
        refusal_.set_cause(cause);
        return std::nullopt;
    }
    if (refusal.fatal() || (reconnecting() && cause != pb::Refusal::NO_SUCH_RECORDING))
        return end(cause, refusal.reason());
    refusal_ = refusal;
    refusal_.set_reason(printable(refusal.reason()));
    return Event::refused;
}

std::optional<std::string> Session::probe_link(Instant now) {
    if (!link_since_) link_since_ = now;
    if (farewell_ || link_->failure()) return farewell_ ? farewell_ : link_->failure();
    if (!greeted_ && now > *link_since_ + (reconnecting() ? 4s : 10s)) {
        return fmt::format(
            "No Hollowgate server answers at {}. Check the address, and that the port is open.",
            address_.text());
    }
    if (!heard_since_ping_ && now > pinged_at_ + 6s)
        return fmt::format("The server at {} has gone silent.", address_.text());
    if (greeted_ && heard_since_ping_ && now > pinged_at_ + 1s) {
        pb::ClientMessage message;
        message.mutable_ping();
        send(message);
        pinged_at_ = now;
        heard_since_ping_ = false;
    }
    return std::nullopt;
}

std::optional<Event> Session::watch_link(Instant now) {
    const std::optional<std::string> failure = probe_link(now);
    if (!failure) return std::nullopt;
    const bool first_sign = !joined_.room().empty() && !give_up_at_;
    if (first_sign) give_up_at_ = now + patience_;
    if (!give_up_at_ || now >= *give_up_at_ || link_->distrusted())
        return end(farewell_ ? refusal_.cause() : pb::Refusal::OTHER, *failure);
    refusal_.set_reason(printable(*failure));
    if (now > *link_since_ + 500ms) connect();
    return first_sign ? std::optional(Event::dropped) : std::nullopt;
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
    const Instant deadline = Clock::now() + 1s;
    for (Session* session : sessions) session->quit();
    for (Session* session : sessions) {
        while (!session->ended() && Clock::now() < deadline) {
            if (!session->poll(Clock::now())) network.run(10ms);
        }
    }
}

}  // namespace hollowgate::session
