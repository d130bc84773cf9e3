// Who is in a room: players in their seats, and spectators.
//
// A player is connected, away or withdrawn. One who is away keeps their seat. One who has withdrawn
// takes up none and is not shown, but the game remembers them under their seat's number for as
// long as that is not needed, so that leaving and coming back gains nothing.
#pragma once

#include <map>

#include "server/game/game.hpp"
#include "server/room/viewer.hpp"

namespace hollowgate::room {

/// Someone who has or had a seat.
struct Player {
    Viewer* viewer = nullptr;           ///< Null while they are not connected.
    std::optional<Instant> held_until;  ///< Until when the room waits for them, if it does.
    bool withdrawn = false;             ///< Whether they gave up their seat.
    bool member = false;                ///< Whether they have played in this match.
    bool fallen = false;                ///< Whether they were dead in the last frame.
    std::int64_t last_viewer = 0;       ///< The id of the connection that they last had.
    std::string token_digest;           ///< Of the secret that takes the seat back.
    std::string token;                  ///< That secret, if they have had it since the last start.
    Instant marked_at;                  ///< When they last marked a place.
    pb::Person person;                  ///< Who they are.
    pb::Seat row;                       ///< What everyone may know of them.
};

/// Someone who watches.
struct Spectator {
    Viewer* viewer;           ///< Their connection.
    pb::Spectator row;        ///< What everyone may know of them.
    std::string key;          ///< The name_key() of their name.
    pb::Join introduction;    ///< The name that they gave, and whether they are a bot.
    bool wants_seat = false;  ///< Whether they wait for one in the next match.
};

/// The people in one room, under names that no reader can mix up.
struct Roster {
    std::map<Seat, Player> players;     ///< By seat.
    std::vector<Spectator> spectators;  ///< In the order that they came.
    std::vector<pb::Person> removed;    ///< The ids and addresses that are kept out.

    /// Whether `person` is kept out. One who `has_seat` is not, just for their address.
    bool bars(const pb::Person& person, bool has_seat) const;

    /// Adds `viewer` as a spectator who calls themselves `name`, and is a `bot` or not.
    Spectator& add_spectator(Viewer& viewer, const std::string& name, bool bot);

    /// Takes back every vote.
    void clear_votes();

    /// The seat that the token with `digest` takes back, or none.
    Seat seat_for(std::string_view digest) const;

    /// The seat that is `viewer`'s own, or none: that of the token with `digest`, or else one that
    /// the same connection or person had. A person's seat that is in use counts only if `any`, as
    /// two windows of one person are two players.
    Seat own_seat(const Viewer& viewer, std::string_view digest, bool any) const;

    /// The seat of the player called `name`, here or away; none if there is none.
    Seat seat_called(const std::string& name) const;

    /// The number for a newcomer in a room of `seats`, which is not full. It is an unused one or
    /// else that of someone who has withdrawn, and if possible never played.
    Seat free_seat(int seats) const;

    /// `wanted` as a clean name that nobody here has, or else `fallback` likewise. The viewer with
    /// the id `asker` may have that of the seat that they last had.
    std::string free_name(std::string_view wanted, std::string_view fallback,
                          std::int64_t asker = -1) const;

    /// The spectator `viewer`.
    Spectator& spectator(const Viewer& viewer);

    /// The name of `viewer`, who must be here.
    const std::string& name_of(const Viewer& viewer) const;

    /// Whether `holds` is true of any player.
    bool any(const std::function<bool(const Player&)>& holds) const;

    /// How many players are connected.
    int connected() const;

    /// How many seats are taken.
    int seated() const;

    /// When the first wait for a player ends, if there is any.
    std::optional<Instant> next_expiry() const;

    /// Gives each player their result and points in `outcome`, takes back their wish to play again,
    /// and adds the standings to `state`.
    void record(const Outcome& outcome, pb::RoomState& state);

    /// Adds the seats and the spectators to `state`.
    void describe(pb::RoomState& state) const;
};

}  // namespace hollowgate::room
