// Sorts messages by their kind, and keeps each client's in order while one of them waits.
#include "server/lobby/lobby.hpp"

#include <algorithm>

#include "common/core/crypto.hpp"
#include "common/core/names.hpp"

namespace hollowgate::lobby {

using room::Viewer;

void Lobby::hear(Viewer& viewer, const pb::ClientMessage& message, Instant now) {
    constexpr std::size_t most_later = 256;
    Granted<> done;
    if (const auto wait = waiting_.find(viewer.id()); wait == waiting_.end()) {
        done = act(viewer, message, now);
    } else if (wait->second.later.size() < most_later) {
        wait->second.later.push_back(message);
    } else {
        done = refuse(pb::Refusal::FLOOD, "Wait for the answer to your last request.");
    }
    if (!done) viewer.turn_down(done.error());
}

Granted<> Lobby::act(Viewer& viewer, const pb::ClientMessage& message, Instant now) {
    if (viewer.room() != nullptr) {
        viewer.room()->acknowledge(viewer, message.acknowledge());
        if (message.body_case() != pb::ClientMessage::BODY_NOT_SET && !message.has_ping())
            viewer.room()->note_activity(viewer, now);
    } else if (message.has_list_rooms() || message.has_chat()) {
        browsing_.insert(&viewer);
    }
    switch (message.body_case()) {
        case pb::ClientMessage::BODY_NOT_SET:
        case pb::ClientMessage::kPing: return {};
        case pb::ClientMessage::kListRooms:
            viewer.send(listing(message.list_rooms().cards()));
            return {};
        case pb::ClientMessage::kChat: relay(viewer, message.chat(), now); return {};
        case pb::ClientMessage::kListRecordings:
        case pb::ClientMessage::kListRecords:
        case pb::ClientMessage::kFetch: return queries_.hear(viewer, message);
        case pb::ClientMessage::kListGames:
            viewer.send(games_of(viewer, message.list_games().tokens()));
            return {};
        case pb::ClientMessage::kDeleteGame: return delete_game(viewer, message.delete_game(), now);
        case pb::ClientMessage::kLeave: leave_room(viewer, room::Departure::left, now); return {};
        case pb::ClientMessage::kHello: return refuse(pb::Refusal::OTHER, "Say hello only once.");
        case pb::ClientMessage::kJoin:
            if (viewer.room() != nullptr)
                return refuse(pb::Refusal::OTHER, "Leave this room before you join another.");
            start_join(viewer, message.join(), now);
            return {};
        default: return act_in_room(viewer, message, now);
    }
}

Granted<> Lobby::act_in_room(Viewer& viewer, const pb::ClientMessage& message, Instant now) {
    Room* room = viewer.room();
    if (room == nullptr) return refuse(pb::Refusal::ILLEGAL_COMMAND, "Join a room first.");
    if (draining() && message.has_play_again()) return refuse_draining();
    if (message.has_change_role())
        return admission_.change_role(viewer, message.change_role(), now);
    Granted<> granted;
    if (message.has_moderate()) {
        rooms_.update(*room, [&] { granted = room->moderate(viewer, message.moderate(), now); });
        return granted;
    }
    if (message.has_choose())
        granted = admission_.check_game_space(message.choose().mode(), room->label().owner);
    if (!granted) return granted;
    Result<> done;
    rooms_.update(*room, [&] { done = room->obey(viewer.seat(), message, now); });
    return done ? Granted<>() : refuse(pb::Refusal::ILLEGAL_COMMAND, "{}", done.error());
}

void Lobby::start_join(Viewer& viewer, const pb::Join& join, Instant now) {
    const auto request = std::make_shared<JoinRequest>();
    request->join = join;
    request->viewer = &viewer;
    request->answer = std::bind_front(&Lobby::end_wait, this, viewer.id());
    waiting_[viewer.id()] = {&viewer, request};
    admission_.answer(request, now);
}

void Lobby::end_wait(std::int64_t id, const Granted<>& result, Instant now) {
    const auto wait = waiting_.extract(id);
    if (!wait) return;
    Viewer& viewer = *wait.mapped().viewer;
    if (viewer.room() != nullptr) browsing_.erase(&viewer);
    if (!result) viewer.turn_down(result.error());
    for (const pb::ClientMessage& message : wait.mapped().later) hear(viewer, message, now);
}

Granted<> Lobby::delete_game(Viewer& viewer, const pb::DeleteGame& request, Instant now) {
    const GameId id = request.game();
    const pb::Games own = list_games(context_, viewer.person(), request.tokens());
    const auto game = std::ranges::find(own.games(), id, &pb::GameSummary::game);
    if (game == own.games().end()) return refuse_gone();

    if (rooms_.find(id) == nullptr && game->players_size() == 1) {
        context_.store.erase(id);
    } else if (rooms_.find(id) == nullptr) {
        waiting_[viewer.id()] = {&viewer};
        rooms_.wake(id, [this, asker = viewer.id(), request](const Granted<>& woken, Instant then) {
            if (!waiting_.contains(asker)) return;
            Viewer& same = *waiting_.at(asker).viewer;
            end_wait(asker, woken.and_then([&] { return delete_game(same, request, then); }), then);
        });
        return {};
    } else {
        Room& room = *rooms_.find(id);
        const Seat seat = room.roster().own_seat(viewer, digest_of(game->token()), true);
        if (seat == Seat::none) return refuse_gone();
        if (room.roster().players.at(seat).viewer != nullptr)
            return refuse(pb::Refusal::OTHER, "You are playing that game. Leave it first.");
        rooms_.update(room, [&] {
            room.disown(seat, now);
            rooms_.save(room, true);
        });
    }
    viewer.send(games_of(viewer, request.tokens()));
    return {};
}

void Lobby::depart(Viewer& viewer, room::Departure how, Instant now) {
    queries_.forget(viewer);
    if (const auto wait = waiting_.extract(viewer.id()); wait && wait.mapped().request)
        wait.mapped().request->viewer = nullptr;
    leave_room(viewer, how, now);
}

void Lobby::leave_room(Viewer& viewer, room::Departure how, Instant now) {
    browsing_.erase(&viewer);
    if (Room* room = viewer.room()) rooms_.update(*room, [&] { room->depart(viewer, how, now); });
}

void Lobby::relay(Viewer& viewer, const pb::Chat& chat, Instant now) {
    const std::string text = clean_line(chat.text(), max_chat_length);
    if (text.empty()) return;
    if (Room* room = viewer.room())
        return rooms_.update(*room, [&] { room->relay(viewer, text, now); });
    const wire::Packet packet = room::packet_of_chat(clean_name(chat.name(), "Player"), text);
    for (Viewer* each : browsing_) each->send(packet);
}

wire::Packet Lobby::listing(bool cards) const {
    pb::ServerMessage message;
    pb::Lobby& lobby = *message.mutable_lobby();
    std::map<std::string_view, const Room*> by_name;
    for (const auto& [id, room] : rooms_.all()) by_name[room.label().name] = &room;
    for (const auto& [name, room] : by_name) *lobby.add_rooms() = room->summary();
    for (const Offer& offer : *context_.catalog) summarise(offer, cards, *lobby.add_modes());
    return wire::pack(message);
}

wire::Packet Lobby::games_of(const Viewer& viewer, const Tokens& tokens) const {
    pb::ServerMessage message;
    *message.mutable_games() = list_games(context_, viewer.person(), tokens);
    return wire::pack(message);
}

}  // namespace hollowgate::lobby
