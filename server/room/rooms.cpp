// Saving is one more deadline on the agenda.
#include "server/room/rooms.hpp"

#include <spdlog/spdlog.h>

#include "common/core/names.hpp"

namespace hollowgate::room {

Room& Rooms::add(Room room) {
    const std::string name = room.name();
    return open_.emplace(name, std::move(room)).first->second;
}

Granted<Room*> Rooms::bring_back(const std::string& name, const Catalog& catalog, Instant now) {
    pb::SavedRoom saved;
    Result<Room> room = shelf_.get_room(name)
                            .and_then([&](const store::ShelvedRoom& kept) -> Result<Charter> {
                                if (!wire::parse(kept.bytes, saved))
                                    return fail("it cannot be decoded");
                                return restore_charter(catalog, saved, kept.map);
                            })
                            .and_then([&](const Charter& charter) {
                                return Room::restore(name, charter, saved, now);
                            });
    if (room) return &add(std::move(*room));
    spdlog::error("room {} cannot be restored, and stays in the store: {}", in_quotes(name),
                  printable(room.error()));
    return refuse(pb::Refusal::OTHER,
                  "The saved game in room {} cannot be read. The host's log says why.",
                  in_quotes(name));
}

void Rooms::review(Room& room) {
    if (frozen_) return;
    const Roster& roster = room.roster();
    const Mode& mode = room.charter().mode;
    const bool deserted = roster.connected() == 0 && roster.spectators() == 0;
    if (!deserted || (!roster.players().empty() && !mode.lasting())) {
        const std::optional<Instant> wake = room.wake_at();
        const std::optional<Instant> save = room.save_at();
        schedule(room, wake && save ? std::min(wake, save) : std::max(wake, save));
        return start_chore(room);
    }
    const bool rests = !roster.players().empty() && !room.match().over();
    spdlog::info("room {}: {}", in_quotes(room.name()), rests ? "put to rest" : "closed");
    if (rests) {
        save(room, mode.seat_hold);
    } else {
        shelf_.erase_room(room.name());
    }
    schedule(room, std::nullopt);
    open_.erase(open_.find(room.name()));
    ++closed_;
}

std::optional<Instant> Rooms::wake_at() const {
    return agenda_.empty() ? std::nullopt : std::optional(agenda_.begin()->first);
}

void Rooms::advance(Instant now) {
    const auto due = [&](std::optional<Instant> moment) { return moment && *moment <= now; };
    if (!due(wake_at())) return;
    Room& room = *agenda_.begin()->second;
    if (due(room.wake_at())) room.advance(now);
    if (due(room.save_at())) save(room);
    review(room);
}

void Rooms::freeze() {
    for (auto& [name, room] : open_) {
        save(room);
        schedule(room, std::nullopt);
    }
    frozen_ = true;
}

void Rooms::save(Room& room, std::optional<std::chrono::seconds> rest_for) {
    shelf_.put_room(room.name(), {room.save().SerializeAsString(), room.charter().map.source},
                    rest_for);
}

void Rooms::schedule(Room& room, std::optional<Instant> wake) {
    if (const auto old = scheduled_.find(&room); old != scheduled_.end()) {
        if (old->second == wake) return;
        agenda_.erase({old->second, &room});
        scheduled_.erase(old);
    }
    if (!wake) return;
    agenda_.emplace(*wake, &room);
    scheduled_[&room] = *wake;
}

void Rooms::start_chore(Room& room) {
    std::optional<Chore> chore = room.take_chore();
    if (!chore) return;
    offload_(std::move(chore->work),
             [this, name = room.name(), finish = std::move(chore->finish)](Instant now) {
                 const auto still_open = open_.find(name);
                 if (still_open == open_.end()) return;
                 still_open->second.finish_chore(finish, now);
                 review(still_open->second);
             });
}

}  // namespace hollowgate::room
