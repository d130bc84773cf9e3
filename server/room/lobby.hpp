// All the rooms of a server. It hears every greeted client, finds or makes rooms for them, wakes
// each room on time, and reclaims those that are empty.
#pragma once

#include <set>

#include "server/room/room.hpp"

namespace hollowgate::room {

/// The most rooms on a server.
constexpr std::size_t max_rooms = 500;

/// Runs `work` on another thread, and afterwards calls `done` on the lobby's, with the time.
using Offload = std::function<void(std::function<void()> work, std::function<void(Instant)> done)>;

/// The rooms, and who is in which.
class Lobby {
public:
    /// A lobby that offers `catalog`, and gives its games' chores to `offload`.
    Lobby(Catalog catalog, Offload offload)
        : catalog_(std::move(catalog)), offload_(std::move(offload)) {}

    /// Acts on `message` from `viewer` at `now`, or sends them a refusal.
    void hear(Viewer& viewer, const pb::ClientMessage& message, Instant now);

    /// Takes `viewer` out of their room, if any, at `now` as `how` says. Call it before a viewer
    /// is destroyed.
    void depart(Viewer& viewer, Departure how, Instant now);

    /// When advance() next has something to do, if ever.
    std::optional<Instant> wake_at() const;

    /// Advances every room that is due at `now`.
    void advance(Instant now);

private:
    /// A room with its place on the agenda.
    struct Entry {
        Room room;                    ///< The room.
        std::optional<Instant> wake;  ///< When the agenda has it.
    };

    /// Does what `message` from `viewer` asks at `now`.
    Granted<> answer(Viewer& viewer, const pb::ClientMessage& message, Instant now);

    /// Puts `viewer` into the room that `join` asks for at `now`.
    Granted<> enter(Viewer& viewer, const pb::Join& join, Instant now);

    /// The room that `join` names or fits, which is made if need be.
    Granted<Entry*> room_for(const pb::Join& join);

    /// The room that a spectator who asked for `name` gets: without a name, the busiest.
    Granted<Entry*> room_to_watch(const std::string& name);

    /// Makes the room `name` of `charter`; without a name, it is called after its map.
    Granted<Entry*> open(std::string name, Charter charter);

    /// Follows up anything that happened to `entry`: reclaims it if it is empty, and else starts
    /// its chore and moves it on the agenda.
    void review(Entry& entry);

    /// The answer to ListRooms.
    wire::Packet listing() const;

    Catalog catalog_;                                  ///< What rooms can be made of.
    Offload offload_;                                  ///< Runs chores.
    std::map<std::string, Entry> rooms_;               ///< By name.
    std::unordered_map<Viewer*, Entry*> whereabouts_;  ///< The room of each who is in one.
    std::set<std::pair<Instant, Entry*>> agenda_;  ///< The rooms that will be due, soonest first.
};

}  // namespace hollowgate::room
