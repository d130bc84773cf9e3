// Anything that is not the protocol ends the connection; a request that merely cannot be granted
// is answered with a refusal.
#include "server/net/client.hpp"

#include <spdlog/spdlog.h>

#include "common/core/crypto.hpp"
#include "common/core/messages.hpp"
#include "common/core/names.hpp"
#include "common/core/release.hpp"
#include "common/core/text.hpp"
#include "server/net/moderation.hpp"

namespace hollowgate::net {

using namespace std::chrono_literals;

namespace {

/// Someone at `address` who has not said who they are.
pb::Person stranger_at(const std::string& address) {
    pb::Person person;
    person.set_address(address);
    return person;
}

}  // namespace

Client::Client(ServerState& state, const std::string& address, Instant now)
    : Viewer(++state.last_id, stranger_at(address)), state_(state), heard_at_(now) {
    state_.clients[id()] = this;
}

void Client::dismiss(const Refusal& refusal) {
    if (closing_) return;
    if (refusal.cause != pb::Refusal::STOPPING)
        spdlog::warn("connection {} from {} is closed: {}", id(), person().address(),
                     refusal.reason);
    tell(refusal, true);
    start_closing();
    hang_up();
}

void Client::check_pulse(Instant now) {
    if (!admitted_ && now > heard_at_ + greeting_patience)
        dismiss({pb::Refusal::TOO_SLOW, "No greeting came in time."});
    if (!pings_ || now < heard_at_ + std::chrono::seconds(state_.access.policy().silence_seconds))
        return;
    if (seat() != Seat::none)
        dismiss({pb::Refusal::TOO_SLOW, "The server heard nothing from you for too long."});
}

void Client::start_closing() {
    if (std::exchange(closing_, true)) return;
    if (admitted_) state_.access.release(person().address());
    if (chat_) state_.access.hand_on_chat(person().address(), *chat_, heard_at_);
    state_.by_token.erase(token_digest_);
}

void Client::go(Instant now) {
    start_closing();
    if (state_.clients.erase(id()) == 0) return;
    state_.access.close(person().address());
    state_.lobby.depart(*this, room::Departure::dropped, now);
}

void Client::receive(std::string_view bytes, Instant now) {
    state_.metrics.bytes_in += std::ssize(bytes);
    if (const Granted<> heard = unpack(bytes, now); !heard) dismiss(heard.error());
}

Granted<> Client::unpack(std::string_view bytes, Instant now) {
    const std::string_view opening = bytes.substr(0, magic_left_.size());
    if (!magic_left_.starts_with(opening)) {
        return refuse(pb::Refusal::MALFORMED,
                      "This is a Hollowgate server; that is not its protocol.");
    }
    magic_left_.remove_prefix(opening.size());
    unpacker_.feed(bytes.substr(opening.size()));
    while (!closing_) {
        const auto next = unpacker_.next();
        if (!next) return refuse(pb::Refusal::MALFORMED, "{}", next.error());
        if (!*next) break;
        if (Granted<> heard = hear(**next, now); !heard) return heard;
    }
    return {};
}

Granted<> Client::hear(std::string_view bytes, Instant now) {
    pb::ClientMessage message;
    if (!parse_message(bytes, message))
        return refuse(pb::Refusal::MALFORMED, "A message could not be decoded.");
    heard_at_ = now;

    // Joining and listing cost the server far more than they cost the client.
    const int rate = state_.access.policy().messages_per_second;
    const bool dear = message.has_join() || message.has_change_role() || message.has_list_rooms() ||
                      message.has_list_recordings() || message.has_list_records() ||
                      message.has_list_games() || message.has_delete_game() ||
                      message.has_choose() || message.has_decide_by() || message.has_moderate();
    const Time cost = Time(1s) / rate * (1 + (std::ssize(bytes) / 256) + (dear ? 25 : 0));
    if (!messages_.covers(cost, 4s, now))
        return refuse(pb::Refusal::FLOOD, "Too many messages: the limit is {} a second.", rate);
    messages_.spend(cost, now);

    if (!admitted_) return greet(message, now);
    if (message.has_ping()) {
        pb::ServerMessage answer;
        answer.mutable_ping();
        send(wire::pack(answer));
        pings_ = true;
    }
    pass_on(message, now);
    return {};
}

Granted<> Client::greet(const pb::ClientMessage& message, Instant now) {
    if (!message.has_hello())
        return refuse(pb::Refusal::MALFORMED, "The first message must be a hello.");
    const pb::Hello& hello = message.hello();
    const Release server = this_release();
    pb::ServerMessage answer;
    answer.mutable_hello()->set_protocol(server.protocol);
    answer.mutable_hello()->set_release(server.name);
    send(wire::pack(answer));

    if (hello.protocol() != server.protocol) {
        return refuse(pb::Refusal::WRONG_VERSION, "{}",
                      explain_mismatch({hello.protocol(), hello.release()}, server));
    }
    if (!hello.identity().empty()) {
        if (hello.identity().size() < 16 || hello.identity().size() > 64)
            return refuse(pb::Refusal::MALFORMED, "An identity has 16 to 64 bytes.");
        identify(digest_of(hello.identity()));
    }
    const std::string& address = person().address();
    return state_.lobby.admission()
        .check_bans(person(), hello.token())
        .and_then([&] { return state_.access.check(address, encrypted(), hello.password(), now); })
        .and_then([&] { return state_.access.admit(address, show_token(hello.token())); })
        .map([&] {
            admitted_ = true;
            moderator = state_.store.registry().rulings.moderators.contains(person().id());
            if (hello.token().empty()) send_greeting();
        });
}

void Client::send_greeting() {
    const access::Policy& policy = state_.access.policy();
    const std::string greeting = clean_line(policy.greeting, max_chat_length);
    if (!greeting.empty()) send(room::packet_of_chat("", greeting));
    if (policy.log_chat) send(room::packet_of_chat("", "This server keeps a log of all chat."));
}

bool Client::show_token(const std::string& token) {
    const std::optional<lobby::SeatClaim> claim = state_.lobby.admission().claim_of(token);
    if (!claim || !claim->open) return false;
    const Refusal replaced = room::seat_taken_back();
    if (claim->holder != nullptr) claim->holder->dismiss(replaced);
    token_digest_ = digest_of(token);
    if (state_.by_token.contains(token_digest_))
        state_.by_token.at(token_digest_)->dismiss(replaced);
    state_.by_token[token_digest_] = this;
    return true;
}

void Client::pass_on(const pb::ClientMessage& message, Instant now) {
    const pb::Moderate::Action action = message.moderate().action();
    const bool for_the_server = action != pb::Moderate::REMOVE && action != pb::Moderate::PROMOTE;
    const Granted<> done = for_the_server       ? moderate(state_, *this, message.moderate(), now)
                           : message.has_chat() ? check_chat(message.chat(), now)
                                                : Granted<>();
    if (!done) return turn_down(done.error());
    if (!for_the_server) state_.lobby.hear(*this, message, now);
}

Granted<> Client::check_chat(const pb::Chat& chat, Instant now) {
    if (const access::Ban* mute = state_.store.registry().mute_of(person()))
        return refuse(pb::Refusal::OTHER, "{}", mute->refusal("muted on").reason);
    return state_.access.count_chat(person().address(), chat_, now).map([&] {
        if (!state_.access.policy().log_chat) return;
        spdlog::info(
            "chat in {}: {} (connection {}) says: {}",
            room() == nullptr ? "the lobby" : "room " + in_quotes(room()->label().name),
            in_quotes(room() == nullptr ? clean_name(chat.name(), "Player") : name_of(*this)), id(),
            clean_line(chat.text(), max_chat_length));
    });
}

void Client::tell(const Refusal& refusal, bool fatal) {
    ++state_.metrics.refusals[lower_case(pb::Refusal::Cause_Name(refusal.cause))];
    send(wire::pack(message_of(refusal, fatal)));
}

}  // namespace hollowgate::net
