// Answers a Join: finds the player's own game, the room that they name or one that fits, or makes
// one. Loading a game and hashing a password happen on other threads, so a Join may have to wait.
// It is then tried again from the start, as anything may have changed meanwhile.
#pragma once

#include <atomic>

#include "server/lobby/rooms.hpp"

namespace hollowgate::lobby {

/// A Join that is being answered.
struct JoinRequest {
    pb::Join join;                      ///< What was asked.
    std::atomic<room::Viewer*> viewer;  ///< By whom; null once they have gone, which spares a hash.
    std::function<void(const Granted<>&, Instant)> answer;  ///< Gets how it went, if they stay.
    std::string new_hash;  ///< Of its password, once that was made for a new room.
    GameId unlocked = 0;   ///< The room whose password it has proved, if any.
};

/// What the token of a seat stands for.
struct SeatClaim {
    std::string person;              ///< The id of whoever had the seat last; may be empty.
    bool open = false;               ///< Whether the seat is kept for them in an open room.
    room::Viewer* holder = nullptr;  ///< The connection that has it now, if any.
};

/// The way into the rooms.
class Admission {
public:
    /// One that leads into `rooms`, within the limits of `context`.
    Admission(Context& context, Rooms& rooms) : context_(context), rooms_(rooms) {}

    /// Answers `request` at `now`, or later.
    void answer(const std::shared_ptr<JoinRequest>& request, Instant now);

    /// Gives `viewer`, who is in a room, the seat, role or place to watch in `wish` at `now`.
    Granted<> change_role(room::Viewer& viewer, const pb::ChangeRole& wish, Instant now);

    /// Whether the store has space for a game of `mode` that `owner` starts, if it would be kept.
    Granted<> check_game_space(std::string_view mode, const pb::Person& owner) const;

    /// What `token` stands for, if any room or saved game has its seat.
    std::optional<SeatClaim> claim_of(const std::string& token);

    /// Whether `person` with `token` is not banned.
    Granted<> check_bans(const pb::Person& person, const std::string& token);

private:
    using Request = std::shared_ptr<JoinRequest>;  ///< Shared with the work that it waits for.

    /// How far a request has come.
    enum class Progress { admitted, waiting };

    /// Takes `request` as far as it can go at `now`.
    Granted<Progress> attempt(const Request& request, Instant now);

    /// The game, open or not, that `viewer` returns to with `join`, which names the room `name`.
    std::optional<GameId> own_game(const room::Viewer& viewer, const pb::Join& join,
                                   const std::string& name);

    /// The same by the token of `join` alone.
    std::optional<GameId> game_of_token(const pb::Join& join, const std::string& name);

    /// The open room with a seat whose token has `digest`, or null.
    const Room* room_of_token(const std::string& digest);

    /// Whether the role of `join` may be that of the saved `game`.
    bool fits_role(const pb::GameIndex& game, const pb::Join& join) const;

    /// Takes `request` into its own game `id` at `now`, which is woken if need be.
    Granted<Progress> return_to(GameId id, const Request& request, Instant now);

    /// Takes `request` for a new seat into a fitting room at `now`, or into a new one called
    /// `name`.
    Granted<Progress> find_or_make(const std::string& name, const Request& request, Instant now);

    /// Takes `request` into `room` at `now`, once it has shown any password.
    Granted<Progress> enter(Room& room, const Request& request, Instant now);

    /// Has the password of `request` checked against that of `room`, if it may guess at `now`.
    Granted<Progress> try_password(const Room& room, const Request& request, Instant now);

    /// Whether the server lets one more into `room`, who `watches` or else takes a new seat.
    Granted<> check_space(const Room& room, bool watches) const;

    /// The open room without a password that has most players, for a spectator who names none.
    Room* busiest_room();

    /// Goes on with `request` at `now`, after a wait that came to `result`.
    void resume(const Request& request, const Granted<>& result, Instant now);

    Context& context_;  ///< Has the limits.
    Rooms& rooms_;      ///< Where it leads.
};

}  // namespace hollowgate::lobby
