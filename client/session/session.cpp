// The client's side of docs/protocol.md: routes each message to its part, and reconnects.
#include "client/session/session.hpp"

#include "common/core/names.hpp"
#include "common/core/release.hpp"

namespace hollowgate::session {

using namespace std::chrono_literals;

Session::Session(Network& network, Address address, std::chrono::seconds patience,
                 Credentials credentials)
    : network_(network),
      patience_(patience),
      authenticator_(std::move(address), std::move(credentials)),
      queries_(authenticator_.seats()),
      membership_(authenticator_.seats()),
      encryption_(authenticator_.expects_key() ? Encryption::always : Encryption::off_loopback) {
    connect();
}

void Session::connect() {
    const auto greet = [this](const std::optional<Certificate>& certificate) {
        Result<pb::Hello> hello = authenticator_.greet(certificate);
        if (hello && membership_.request()) hello->set_token(membership_.request()->token());
        return hello;
    };
    disconnect();
    connection_.emplace(network_, address(), encryption_, greet, reconnecting() ? 4s : 10s);
    queries_.resend();
    send_queries();
    send_join();
}

void Session::disconnect() {
    earlier_bytes_in_ = bytes_in();
    connection_.reset();
}

void Session::send(pb::ClientMessage message) {
    if (connection_) connection_->send(std::move(message));
}

void Session::send_queries(Instant now) {
    while (auto question = queries_.next_to_send(now)) send(std::move(*question));
}

void Session::send_join() {
    if (!membership_.request()) return;
    pb::ClientMessage message;
    *message.mutable_join() = *membership_.request();
    send(message);
}

void Session::list_rooms(bool cards) {
    queries_.list_rooms(cards);
    send_queries();
}

void Session::list_recordings(std::uint32_t skip) {
    queries_.list_recordings(skip);
    send_queries();
}

void Session::list_records(const pb::ListRecords& request) {
    queries_.list_records(request);
    send_queries();
}

void Session::list_games() {
    queries_.list_games();
    send_queries();
}

void Session::delete_game(const pb::GameSummary& game) {
    queries_.delete_game(game);
    send_queries();
}

void Session::fetch(const std::string& name) {
    queries_.fetch(name);
    send_queries();
}

void Session::join(pb::Join request) {
    membership_.want(std::move(request));
    send_join();
}

void Session::leave() {
    pb::ClientMessage message;
    message.mutable_leave();
    send(message);
    membership_.leave(!reconnecting() && !ended());
    give_up_at_.reset();
}

void Session::change_role(bool play, const std::string& role) {
    pb::ClientMessage message;
    message.mutable_change_role()->set_play(play);
    message.mutable_change_role()->set_role(role);
    send(message);
}

void Session::choose(const pb::Choose& choice) {
    pb::ClientMessage message;
    *message.mutable_choose() = choice;
    send(message);
}

void Session::decide_by(pb::Match::Decider decider) {
    pb::ClientMessage message;
    message.set_decide_by(decider);
    send(message);
}

void Session::mark(const pb::Place& place) {
    if (reconnecting()) return;
    pb::ClientMessage message;
    *message.mutable_mark() = place;
    send(message);
}

void Session::moderate(pb::Moderate::Action action, std::string_view name, std::uint32_t minutes) {
    pb::ClientMessage message;
    message.mutable_moderate()->set_action(action);
    message.mutable_moderate()->set_name(clean_name(name, ""));
    message.mutable_moderate()->set_minutes(minutes);
    send(message);
}

void Session::mute(std::string_view name, bool muted) {
    const std::string key = name_key(clean_name(name, "?"));
    muted ? void(muted_.insert(key)) : void(muted_.erase(key));
}

bool Session::is_muted(std::string_view name) const {
    return !muted_.empty() && muted_.contains(name_key(clean_name(name, "?")));
}

void Session::command(const std::string& bytes) {
    if (reconnecting() || !membership_.takes_commands()) return;
    pb::ClientMessage message;
    message.set_command(bytes);
    send(std::move(message));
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

void Session::play_again(bool same_seed) {
    pb::ClientMessage message;
    message.mutable_play_again()->set_same_seed(same_seed);
    send(message);
}

void Session::pause(bool paused) {
    pb::ClientMessage message;
    message.set_pause(paused);
    send(message);
    membership_.note_pause_request(paused);
}

void Session::quit() {
    leave();
    if (connection_) connection_->link().finish();
}

std::optional<Event> Session::poll(Instant now) {
    for (pb::ServerMessage message; connection_;) {
        send_queries(now);
        const Result<bool> received = connection_->receive(message);
        if (!received) return end(pb::Refusal::MALFORMED, received.error());
        if (!*received) return watch_connection(now);
        const Result<std::optional<Event>> event = receive(message);
        if (!event) return end(pb::Refusal::MALFORMED, connection_->describe_fault(event.error()));
        if (*event) return *event;
    }
    return std::nullopt;
}

Result<std::optional<Event>> Session::receive(const pb::ServerMessage& message) {
    switch (message.body_case()) {
        case pb::ServerMessage::kHello: {
            const Release server{message.hello().protocol(), message.hello().release()};
            if (server.protocol == protocol_version) return std::nullopt;
            return end(pb::Refusal::WRONG_VERSION, explain_mismatch(this_release(), server));
        }
        case pb::ServerMessage::kJoined:
            if (!membership_.request()) return std::nullopt;
            membership_.enter(message.joined());
            refusal_.Clear();
            give_up_at_.reset();
            return Event::joined;
        case pb::ServerMessage::kContent:
            if (!membership_.in_room()) return std::nullopt;  // It was on its way when we left.
            return membership_.apply(message.content()).map([] { return std::optional<Event>(); });
        case pb::ServerMessage::kFrame:
            if (!membership_.in_room()) return std::nullopt;
            connection_->count_frame();
            return membership_.apply(message.frame()).map([] {
                return std::optional(Event::frame);
            });
        case pb::ServerMessage::kMark:
            if (!is_muted(replica().player(Seat{message.mark().seat()}).name()))
                membership_.apply(message.mark());
            return std::nullopt;
        case pb::ServerMessage::kChat:
            if (!message.chat().from_host() && is_muted(message.chat().name())) return std::nullopt;
            // Only players' lines have brackets, so no player can pass for the host.
            chat_ = fmt::format(
                fmt::runtime(message.chat().from_host() ? "The host says: {1}" : "<{0}> {1}"),
                clean_name(message.chat().name(), "?"),
                clean_line(message.chat().text(), max_chat_length));
            return Event::chat;
        case pb::ServerMessage::kRefusal: return receive(message.refusal());
        default: return queries_.receive(message);
    }
}

std::optional<Event> Session::receive(const pb::Refusal& refusal) {
    const pb::Refusal::Cause cause = refusal.cause();
    if (cause == pb::Refusal::NEEDS_TLS && encryption_ != Encryption::always) {
        encryption_ = Encryption::always;
        connect();
        return std::nullopt;
    }
    if (refusal.fatal() && (cause == pb::Refusal::STOPPING || cause == pb::Refusal::TOO_SLOW)) {
        connection_->expect_close(refusal.reason());
        refusal_.set_cause(cause);
        return std::nullopt;
    }
    if (refusal.fatal() || (reconnecting() && cause != pb::Refusal::NO_SUCH_RECORDING))
        return end(cause, refusal.reason());
    // A pause overtook that command, which is nobody's mistake.
    if (cause == pb::Refusal::ILLEGAL_COMMAND && membership_.pausing()) return std::nullopt;
    queries_.refused(cause);
    refusal_ = refusal;
    refusal_.set_reason(printable(refusal.reason()));
    return Event::refused;
}

std::optional<Event> Session::watch_connection(Instant now) {
    const std::optional<std::string> failure = connection_->probe(now);
    if (!failure) return std::nullopt;
    const bool first_sign = membership_.in_room() && !give_up_at_;
    if (first_sign) give_up_at_ = now + patience_;
    if (!give_up_at_ || now >= *give_up_at_ || connection_->link().distrusted())
        return end(connection_->closed_by_server() ? refusal_.cause() : pb::Refusal::OTHER,
                   *failure);
    refusal_.set_reason(printable(*failure));
    if (connection_->age(now) > 500ms) connect();
    return first_sign ? std::optional(Event::dropped) : std::nullopt;
}

Event Session::end(pb::Refusal::Cause cause, std::string_view reason) {
    refusal_.set_cause(cause);
    refusal_.set_reason(printable(reason));
    refusal_.set_fatal(true);
    disconnect();
    give_up_at_.reset();
    return Event::ended;
}

pb::Join request_to_resume(const pb::GameSummary& game) {
    pb::Join join;
    join.set_game(game.game());
    join.set_room(game.room());
    join.set_role(game.role());
    join.set_token(game.token());
    join.set_resume_only(true);
    return join;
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
