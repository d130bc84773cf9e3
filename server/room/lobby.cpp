// Matchmaking, and one agenda for all rooms, so that the server needs a single timer.
#include "server/room/lobby.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "common/core/names.hpp"
#include "common/core/release.hpp"

namespace hollowgate::room {

void Lobby::hear(Viewer& viewer, const pb::ClientMessage& message, Instant now) {
    if (const auto in = whereabouts_.find(&viewer); in != whereabouts_.end()) {
        in->second->room.acknowledge(viewer, message.acknowledge());
    }
    const Granted<> done = answer(viewer, message, now);
    if (!done) viewer.send(packet_of(done.error(), false));
}

Granted<> Lobby::answer(Viewer& viewer, const pb::ClientMessage& message, Instant now) {
    switch (message.body_case()) {
        case pb::ClientMessage::BODY_NOT_SET: return {};
        case pb::ClientMessage::kListRooms: viewer.send(listing()); return {};
        case pb::ClientMessage::kJoin: return enter(viewer, message.join(), now);
        case pb::ClientMessage::kLeave: depart(viewer, Departure::left, now); return {};
        case pb::ClientMessage::kHello: return refuse(pb::Refusal::OTHER, "Say hello only once.");
        default: break;
    }
    const auto in = whereabouts_.find(&viewer);
    if (in == whereabouts_.end()) return refuse(pb::Refusal::ILLEGAL_COMMAND, "Join a room first.");
    Granted<> done = in->second->room.hear(viewer, message, now);
    review(*in->second);
    return done;
}

Granted<> Lobby::enter(Viewer& viewer, const pb::Join& join, Instant now) {
    if (whereabouts_.contains(&viewer)) {
        return refuse(pb::Refusal::OTHER, "Leave this room before you join another.");
    }
    return room_for(join).and_then([&](Entry* entry) {
        if (Viewer* holder = entry->room.holder_of(join.token())) {
            depart(*holder, Departure::dropped, now);
            holder->dismiss(
                {pb::Refusal::REPLACED, "Your seat was taken back by a newer connection."});
        }
        Granted<> admitted = entry->room.admit(viewer, join, now);
        if (admitted) whereabouts_[&viewer] = entry;
        review(*entry);
        return admitted;
    });
}

Granted<Lobby::Entry*> Lobby::room_for(const pb::Join& join) {
    const std::string name = clean_name(join.room(), "");
    if (join.role() == spectator_role) return room_to_watch(name);
    const Granted<const Offer*> offer = find_offer(catalog_, join.role());
    if (!offer) return tl::unexpected(offer.error());

    if (const auto named = rooms_.find(name); named != rooms_.end()) {
        if (!join.create()) return &named->second;
        return refuse(pb::Refusal::BAD_OPTION, "There is a room {} already. Choose another name.",
                      in_quotes(name));
    }
    Granted<Charter> charter = draw_up(**offer, join);
    if (!charter) return tl::unexpected(charter.error());
    if (name.empty() && !join.create()) {
        for (auto& [its_name, entry] : rooms_) {
            if (entry.room.suits(*charter, join.has_seed())) return &entry;
        }
    }
    return open(name, std::move(*charter));
}

Granted<Lobby::Entry*> Lobby::room_to_watch(const std::string& name) {
    const auto players = [](const auto& each) { return each.second.room.summary().players(); };
    const auto found =
        name.empty() ? std::ranges::max_element(rooms_, {}, players) : rooms_.find(name);
    if (found != rooms_.end()) return &found->second;
    if (name.empty()) return refuse(pb::Refusal::NO_SUCH_ROOM, "Nobody is playing on this server.");
    return refuse(pb::Refusal::NO_SUCH_ROOM, "There is no room {} to watch.", in_quotes(name));
}

Granted<Lobby::Entry*> Lobby::open(std::string name, Charter charter) {
    if (rooms_.size() == max_rooms) {
        return refuse(pb::Refusal::FULL, "This server has no space for another room. Join one.");
    }
    if (name.empty()) {
        name = unique_name(clean_name(charter.map_name, "room"),
                           [&](const std::string& each) { return rooms_.contains(each); });
    }
    spdlog::info("room {}: opened for {} on {} with seed {}", in_quotes(name), charter.mode.name,
                 in_quotes(charter.map_name), charter.setup.seed);
    return &rooms_.emplace(name, Entry{Room(name, std::move(charter))}).first->second;
}

void Lobby::depart(Viewer& viewer, Departure how, Instant now) {
    const auto in = whereabouts_.extract(&viewer);
    if (!in) return;
    in.mapped()->room.depart(viewer, how, now);
    review(*in.mapped());
}

std::optional<Instant> Lobby::wake_at() const {
    return agenda_.empty() ? std::nullopt : std::optional(agenda_.begin()->first);
}

void Lobby::advance(Instant now) {
    while (!agenda_.empty() && agenda_.begin()->first <= now) {
        Entry& entry = *agenda_.begin()->second;
        entry.room.advance(now);
        review(entry);
    }
}

void Lobby::review(Entry& entry) {
    Room& room = entry.room;
    const std::optional<Instant> wake = room.empty() ? std::nullopt : room.wake_at();
    if (wake != entry.wake) {
        if (entry.wake) agenda_.erase({*entry.wake, &entry});
        if (wake) agenda_.emplace(*wake, &entry);
        entry.wake = wake;
    }
    if (room.empty()) {
        spdlog::info("room {}: closed", in_quotes(room.name()));
        rooms_.erase(rooms_.find(room.name()));
    } else if (std::optional<Chore> chore = room.take_chore()) {
        offload_(std::move(chore->work),
                 [this, name = room.name(), finish = std::move(chore->finish)](Instant now) {
                     const auto still_open = rooms_.find(name);
                     if (still_open == rooms_.end()) return;
                     still_open->second.room.finish_chore(finish, now);
                     review(still_open->second);
                 });
    }
}

wire::Packet Lobby::listing() const {
    pb::ServerMessage message;
    pb::Lobby& lobby = *message.mutable_lobby();
    for (const auto& [name, entry] : rooms_) *lobby.add_rooms() = entry.room.summary();
    for (const Offer& offer : catalog_) summarise(offer, *lobby.add_modes());
    return wire::pack(message);
}

}  // namespace hollowgate::room
