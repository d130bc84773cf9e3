// The wait between two matches, which ends once everyone is ready or has had their time.
#pragma once

#include "server/room/roster.hpp"

namespace hollowgate::room {

/// How long the others have to ask for another match too, before it starts anyway.
constexpr std::chrono::seconds restart_patience{10};

/// The same during a vote, and after the leader last did something about the next match.
constexpr std::chrono::seconds planning_patience{30};

/// How long spectators get to see a result, when every player is eager to go on.
constexpr std::chrono::seconds least_intermission{3};

/// When a room goes on to its next match.
class Intermission {
public:
    /// Notes that the leader did something about the next match at `now`.
    void note_planning(Instant now) { planned_at_ = now; }

    /// Notes at `now` that a player of `roster` wants another match, with the `same_seed` or not.
    /// Only one who `hurries` the others cuts their time short, and less so while they are
    /// `voting`.
    void note_wish(const Roster& roster, bool same_seed, bool hurries, bool voting, Instant now);

    /// When the next match starts for `roster` under `leader`, if anyone has asked for one. The
    /// last one `ended_at` that moment.
    std::optional<Instant> ends_at(const Roster& roster, Seat leader,
                                   std::optional<Instant> ended_at) const;

    /// Whether anyone asked for the same seed again.
    bool same_seed() const { return same_seed_; }

    /// Forgets the wishes, as the next match begins.
    void end() {
        deadline_.reset();
        same_seed_ = false;
    }

private:
    std::optional<Instant> deadline_;  ///< When it ends, even if some have not asked for that.
    Instant planned_at_;               ///< See note_planning().
    bool same_seed_ = false;           ///< See same_seed().
};

}  // namespace hollowgate::room
