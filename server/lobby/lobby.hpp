// Hears every client who has greeted the server, and passes each message on: to the client's room,
// to admission.hpp for a Join, or to archive_queries.hpp. It answers the rest itself.
#pragma once

#include <deque>

#include "server/lobby/admission.hpp"
#include "server/lobby/archive_queries.hpp"
#include "server/lobby/saved_games.hpp"

namespace hollowgate::lobby {

/// All rooms, and those who are in none.
class Lobby {
public:
    /// A lobby with `context`. The rooms that were open in its store wait for their players from
    /// `now`.
    Lobby(Context context, Instant now) : context_(std::move(context)), rooms_(context_, now) {}

    /// Acts on `message` from `viewer` at `now`, or turns it down. While their last request waits
    /// for another thread, it waits behind that.
    void hear(room::Viewer& viewer, const pb::ClientMessage& message, Instant now);

    /// Takes `viewer` out of their room, if any, at `now` as `how` says. They get nothing more.
    /// Call it before a viewer is destroyed.
    void depart(room::Viewer& viewer, room::Departure how, Instant now);

    /// When advance() next has something to do, if ever.
    std::optional<Instant> wake_at() const {
        return earliest(rooms_.wake_at(), context_.store.wake_at());
    }

    /// Does one thing that is due at `now`. If it advanced a room, it returns when that was due.
    std::optional<Instant> advance(Instant now) {
        const std::optional<Instant> due = rooms_.advance(now);
        context_.store.advance(now);
        return due;
    }

    /// The rooms.
    Rooms& rooms() { return rooms_; }

    /// The way into them.
    Admission& admission() { return admission_; }

    /// Offers `catalog` for the rooms that are made from now on.
    void offer(std::shared_ptr<const Catalog> catalog) { context_.catalog = std::move(catalog); }

    /// Takes no new players, and starts no new matches.
    void drain() { context_.draining = true; }

    /// Whether drain() was called.
    bool draining() const { return context_.draining; }

private:
    /// A viewer whose last request is not answered yet.
    struct Waiting {
        room::Viewer* viewer;                  ///< Who.
        std::shared_ptr<JoinRequest> request;  ///< What for, if that is a Join.
        std::deque<pb::ClientMessage> later;   ///< What they have said since.
    };

    /// Acts on `message` from `viewer` at `now`, unless it is refused.
    Granted<> act(room::Viewer& viewer, const pb::ClientMessage& message, Instant now);

    /// The same for a `message` that concerns the room that `viewer` is in.
    Granted<> act_in_room(room::Viewer& viewer, const pb::ClientMessage& message, Instant now);

    /// Takes `viewer` out of their room, if any, at `now` as `how` says.
    void leave_room(room::Viewer& viewer, room::Departure how, Instant now);

    /// Has `join` from `viewer` answered, at `now` or later.
    void start_join(room::Viewer& viewer, const pb::Join& join, Instant now);

    /// Ends the wait of the viewer with `id` at `now` with `result`, if they are still there, and
    /// acts on what they have said since.
    void end_wait(std::int64_t id, const Granted<>& result, Instant now);

    /// Takes `viewer` out of the game that `request` names, at `now` or later, and then lists the
    /// games that they still have.
    Granted<> delete_game(room::Viewer& viewer, const pb::DeleteGame& request, Instant now);

    /// Passes `chat` from `viewer` at `now` to their room, or without one to all who browse.
    void relay(room::Viewer& viewer, const pb::Chat& chat, Instant now);

    /// The answer to ListRooms, with the maps' `cards` or without.
    wire::Packet listing(bool cards) const;

    /// The answer to a ListGames from `viewer` with `tokens`.
    wire::Packet games_of(const room::Viewer& viewer, const Tokens& tokens) const;

    Context context_;                          ///< What it works with.
    Rooms rooms_;                              ///< See rooms().
    Admission admission_{context_, rooms_};    ///< See admission().
    ArchiveQueries queries_{context_};         ///< Answers for past matches.
    std::map<std::int64_t, Waiting> waiting_;  ///< By their id.
    std::set<room::Viewer*> browsing_;         ///< Those outside rooms who listed them or chatted.
};

}  // namespace hollowgate::lobby
