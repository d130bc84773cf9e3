// What a party plays next: the same again, its leader's choice, the winner of a vote, or the next
// of a playlist. A choice names a match, and becomes its config only when that begins.
#pragma once

#include "server/catalog/catalog.hpp"
#include "server/room/roster.hpp"

namespace hollowgate::room {

/// The lobby's catalog, which a reload replaces. It outlives every room.
using CurrentCatalog = const std::shared_ptr<const Catalog>&;

/// The matches that the playlist of `join` names in `catalog`, each with those of its settings that
/// the mode has.
Granted<std::vector<pb::Choose>> read_playlist(const Catalog& catalog, const pb::Join& join);

/// The config of the match that `choice` names in `catalog`, as if `join` had asked for it.
Granted<MatchConfig> configure_choice(const Catalog& catalog, const pb::Choose& choice,
                                      pb::Join join);

/// The choices for a room's next match. Their ids count from 1, and votes are in the roster.
class Lineup {
public:
    /// That of a room which plays the first of `playlist`, if that has any, from `catalog`.
    Lineup(CurrentCatalog catalog, std::vector<pb::Choose> playlist);

    /// The one that `saved` holds.
    Lineup(CurrentCatalog catalog, const pb::SavedRoom& saved);

    /// Adds all but the decider, which is in the match's row, to `saved`.
    void save(pb::SavedRoom& saved) const;

    /// Who or what decides.
    pb::Match::Decider decider() const { return decider_; }

    /// Whether it has a playlist, whoever decides now.
    bool has_playlist() const { return !playlist_.empty(); }

    /// Whether its playlist is the one in `join`, or both have none.
    bool follows(const pb::Join& join) const;

    /// Has `decider` decide from now on, while `present` is played, unless it is a playlist that
    /// the room lacks.
    Result<> decide_by(pb::Match::Decider decider, const MatchConfig& present);

    /// Makes `choice` the next match or, during a vote, one of the choices. Returns its id.
    Result<int> propose(const pb::Choose& choice);

    /// The id of the choice that would be played with the votes in `roster`; 0 for the same again.
    /// A tie goes to the vote of the `leader`, and else to the earlier choice.
    int next(const Roster& roster, Seat leader) const;

    /// The config of the choice `id`, which a playlist then moves past. Nothing stands for the same
    /// again, which is also what a choice comes to that is no longer offered.
    std::optional<MatchConfig> take(int id);

    /// Draws up the choices for the match after `present`.
    void draw_up(const MatchConfig& present);

    /// Adds the choices after `present`, with the votes in `roster`, to `state`.
    void describe(const MatchConfig& present, const Roster& roster, pb::RoomState& state) const;

private:
    CurrentCatalog catalog_;            ///< What can be chosen.
    std::vector<pb::Choose> playlist_;  ///< May be empty.
    std::size_t turn_ = 0;              ///< The index in that of the next to be played.
    pb::Match::Decider decider_;        ///< See decider().
    std::vector<pb::Choose> choices_;   ///< One that names no mode is the same again.
};

}  // namespace hollowgate::room
