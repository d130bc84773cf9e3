// A client's place in a room: what it asked for, the seat that it got, and its replica of the
// state. The server may send another Joined at any time, for another seat or another mode.
#pragma once

#include "client/session/replica.hpp"
#include "client/session/seat_store.hpp"

namespace hollowgate::session {

/// The room that a client is in, or wants to be in.
class Membership {
public:
    /// In no room. Seats are kept in `seats`, if there is such a store.
    explicit Membership(std::optional<SeatStore> seats) : seats_(std::move(seats)) {}

    /// Starts to want the room of `request`, with the token that is kept for it, if any.
    void want(pb::Join request);

    /// Takes the place that `joined` gives, with an empty replica, and keeps its token.
    void enter(const pb::Joined& joined);

    /// Leaves. If the server will have `heard` that, and holds no seat, the token is forgotten.
    void leave(bool heard);

    /// The request that gets into the room, or back into it; nothing if none is wanted.
    const std::optional<pb::Join>& request() const { return request_; }

    /// Whether it is in a room.
    bool in_room() const { return !joined_.room().empty(); }

    /// That room; empty if none.
    const pb::Joined& joined() const { return joined_; }

    /// What is known of it.
    const Replica& replica() const { return replica_; }

    /// Adds `piece` to the replica's content.
    Result<> apply(const pb::ContentPiece& piece) { return replica_.apply(piece); }

    /// Notes in the replica that `place` was marked, if that was by a player whom it knows.
    void apply(const pb::Place& place) {
        if (replica_.player(Seat{place.seat()}).id() != 0) replica_.apply(place);
    }

    /// Moves the replica on by `frame`.
    Result<> apply(const pb::Frame& frame);

    /// Notes that the server was asked to pause the match if `paused`, else to resume it.
    void note_pause_request(bool paused) { pause_request_ = paused; }

    /// Whether a command that is sent now would find the match running.
    bool takes_commands() const {
        return !replica_.room().match().paused() || pause_request_ == false;
    }

    /// Whether the match is paused, or about to be.
    bool pausing() const { return replica_.room().match().paused() || pause_request_ == true; }

private:
    /// The kept seat that `request` is for, if there is one that no running client has.
    std::optional<SeatFile> claim_seat(const pb::Join& request) const;

    /// Keeps the token of the seat that it has been given, in place of the one that it offered.
    void keep_seat();

    std::optional<SeatStore> seats_;     ///< See the constructor.
    std::optional<SeatFile> seat_file_;  ///< Keeps the token of the seat that it has or wants.
    std::optional<pb::Join> request_;    ///< See request().
    pb::Joined joined_;                  ///< See joined().
    Replica replica_;                    ///< See replica().
    std::optional<bool> pause_request_;  ///< The last, until the replica agrees with it.
};

}  // namespace hollowgate::session
