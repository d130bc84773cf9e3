// How players share a world: who is on the board, when a turn is played, and how it all ends.
// Walking feels free, fights wait for thought, and an absent player never holds up the rest.
#pragma once

#include "server/modes/designborne/quest.hpp"

namespace hollowgate::designborne {

constexpr int max_party = 8;  ///< The most players, and the most starting weapons.

/// Brings the player at `seat`, who is new or was away, into `quest` at `now`.
void join_party(Quest& quest, Seat seat, Time now);

/// Notes that the player at `seat` of `quest` is disconnected.
void lose_touch(Quest& quest, Seat seat);

/// Notes that the player at `seat` of `quest` gave up. All that is theirs is kept for their return.
void withdraw_from(Quest& quest, Seat seat);

/// Takes the player at `seat` out of `quest`. What they carried stays, unless they escaped with it.
void leave_party(Quest& quest, Seat seat);

/// Makes `action` the choice of `seat` in `quest` at `now`, or says why not. The player saw `turn`.
Result<> choose(Quest& quest, Seat seat, std::int32_t turn, Action action, Time now);

/// When the countdown ends for those in `quest` who have an enemy near, if it is running.
std::optional<Time> countdown_end(const Quest& quest);

/// When `player` turns dormant for idling after an escape from `quest`, if they are to.
std::optional<Time> patience_end(const Quest& quest, const Player& player);

/// When `quest` next needs a step; nothing while nobody chooses.
std::optional<Time> next_step(const Quest& quest);

/// Does what is due in `quest` at `now`: a turn, and letting the absent turn dormant.
void step_quest(Quest& quest, Time now);

/// A few words on how far `quest` has come.
std::string progress_of(const Quest& quest);

/// How `quest` ended, once it has.
std::optional<Outcome> outcome_of(const Quest& quest);

}  // namespace hollowgate::designborne
