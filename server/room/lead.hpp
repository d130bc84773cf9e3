// Who leads a party. The leader starts a room that waits, says what is played next, and may remove
// others. Only a connected person leads, so that nobody can hold a party up by staying away.
#pragma once

#include "server/room/roster.hpp"

namespace hollowgate::room {

/// How long a leader may do nothing while others wait for them.
constexpr std::chrono::seconds lead_patience{90};

/// The lead of one room.
class Lead {
public:
    /// One that is kept for the player at `seat` until another person is there without them.
    explicit Lead(Seat seat) : seat_(seat) {}

    /// Whether `player` can lead.
    static bool can_lead(const Player& player) {
        return player.viewer != nullptr && !player.row.bot();
    }

    /// The seat that has it, or is kept for it.
    Seat seat() const { return seat_; }

    /// The seat of its holder in `roster`; none while no person is there.
    Seat holder(const Roster& roster) const {
        const auto found = roster.players.find(seat_);
        return found != roster.players.end() && can_lead(found->second) ? seat_ : Seat::none;
    }

    /// Gives it to the player at `seat`.
    void give(Seat seat) {
        seat_ = seat;
        idle_since_.reset();
    }

    /// Notes that the player at `seat` did something at `now`.
    void note_activity(Seat seat, Instant now) {
        if (seat == seat_ && idle_since_) idle_since_ = now;
    }

    /// When it passes on unless its holder does something, if ever.
    std::optional<Instant> lapses_at() const {
        return idle_since_ ? std::optional(*idle_since_ + lead_patience) : std::nullopt;
    }

    /// Passes it on in `roster` if at `now` its holder is gone, or has idled while it was `needed`.
    void review(const Roster& roster, bool needed, Instant now) {
        const bool lapsed = lapses_at().value_or(Instant::max()) <= now;
        if ((lapsed || holder(roster) == Seat::none) && successor(roster) != Seat::none)
            give(successor(roster));
        const bool awaited = needed && successor(roster) != Seat::none;
        idle_since_ = awaited ? std::optional(idle_since_.value_or(now)) : std::nullopt;
    }

private:
    /// The next other person in `roster`, going round the seats; none if there is none.
    Seat successor(const Roster& roster) const {
        Seat first = Seat::none;
        for (const auto& [seat, player] : roster.players) {
            if (seat == seat_ || !can_lead(player)) continue;
            if (seat > seat_) return seat;
            if (first == Seat::none) first = seat;
        }
        return first;
    }

    Seat seat_;                          ///< See seat().
    std::optional<Instant> idle_since_;  ///< Set while others wait for its holder.
};

}  // namespace hollowgate::room
