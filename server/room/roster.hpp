// Who is in a room: players in their seats, and spectators.
#pragma once

#include <map>

#include "server/game/game.hpp"
#include "server/room/viewer.hpp"

namespace hollowgate::room {

/// Someone with a seat.
struct Player {
    Viewer* viewer = nullptr;  ///< Null while they are disconnected.
    std::string token_digest;  ///< Of the secret that takes the seat back.
    Instant held_until;        ///< When a disconnected player loses the seat.
    pb::Seat row;              ///< What everyone may know of them.
    bool fallen = false;       ///< Whether they were dead in the last frame.
};

/// The people in one room, under names that are unique there.
class Roster {
public:
    /// Seats `viewer` as `join` asks, in the lowest free seat, which `token` takes back, and
    /// returns it.
    Seat add_player(Viewer& viewer, const pb::Join& join, std::string_view token);

    /// Adds `viewer` as the spectator that `join` names.
    void add_spectator(Viewer& viewer, const pb::Join& join);

    /// Forgets the spectator `viewer`.
    void remove_spectator(const Viewer& viewer);

    /// The seat of `viewer`, or none.
    Seat seat_of(const Viewer& viewer) const;

    /// The name of `viewer`, who must be here.
    const std::string& name_of(const Viewer& viewer) const;

    /// Who `viewer`, who must be here, said that they are: their name, and whether they are a bot.
    pb::Join introduction_of(const Viewer& viewer) const;

    /// Whether every connected player but the one at `seat` is a bot.
    bool alone_with_bots(Seat seat) const;

    /// The seat that the token with `digest` takes back, or none.
    Seat seat_for(std::string_view digest) const;

    /// The players, connected or not.
    std::map<Seat, Player>& players() { return players_; }
    const std::map<Seat, Player>& players() const { return players_; }

    /// How many players are connected.
    int connected() const;

    /// When the first of the seats that are held is lost, if any is held.
    std::optional<Instant> next_expiry() const;

    /// Whether nobody is connected, to play or to watch.
    bool deserted() const;

    /// How many people watch.
    int spectators() const { return static_cast<int>(spectators_.size()); }

    /// Gives each player their result in `outcome`, takes back their wish to play again, and
    /// replaces the standings of `state`.
    void record(const Outcome& outcome, pb::RoomState& state);

    /// Replaces the seats and the spectators of `state`.
    void describe(pb::RoomState& state) const;

private:
    /// Someone who watches.
    struct Spectator {
        const Viewer* viewer;  ///< Their connection.
        pb::Spectator row;     ///< What everyone may know of them.
        bool bot;              ///< For the seat that they may take.
        bool named;            ///< Whether they gave a name.
    };

    /// `wanted` as a clean name that nobody here has, or else `fallback` likewise.
    std::string free_name(std::string_view wanted, std::string_view fallback) const;

    std::map<Seat, Player> players_;     ///< By seat.
    std::vector<Spectator> spectators_;  ///< In the order that they came.
};

}  // namespace hollowgate::room
