// The Warden's side of a hunt: its seat, its clock and its embers. What it buys is in orders.hpp
// and runes.hpp, stepping into a guard in possession.hpp, and what it knows in guard_senses.hpp.
#pragma once

#include "server/modes/labyrinth/hunt.hpp"

namespace hollowgate::labyrinth {

/// From the first hunter's coming until the match begins.
constexpr Ticks warden_countdown = std::chrono::seconds(5);

/// Gives the new `hunt` its Warden's side. Its hunters are then a party, and its guards know no
/// more than they see, whatever the settings say.
void set_up_warden(Hunt& hunt);

/// Whether `hunt` has a Warden's side, and no hunter has come yet.
bool awaits_hunters(const Hunt& hunt);

/// Begins the countdown of `hunt`, whose first hunter has come.
void start_countdown(Hunt& hunt);

/// Has `hunt`, which is not under way, await hunters again if the last has left.
void stop_countdown_if_deserted(Hunt& hunt);

/// Whether the player at `seat` is the Warden of `hunt`, present or not.
bool is_warden(const Hunt& hunt, Seat seat);

/// Makes the player at `seat` the Warden of `hunt`, with the guards and embers as they are.
void seat_warden(Hunt& hunt, Seat seat);

/// Notes that the Warden of `hunt` is away or has withdrawn, as `how` says.
void unseat_warden(Hunt& hunt, Attendance how);

/// The tick at which the Warden of `hunt` wins; zero while it awaits hunters.
Ticks deadline_of(const Hunt& hunt);

/// Whether `hunt` has a Warden who has won: by the clock, or because every hunter gave up.
bool warden_has_won(const Hunt& hunt);

/// How many embers the store of `hunt` holds now.
std::int32_t store_of(const Hunt& hunt);

/// How long an ember takes to come now in `hunt`.
Ticks ember_time(const Hunt& hunt);

/// Adds `embers` to the store of `hunt`, as far as they fit.
void earn(Hunt& hunt, std::int32_t embers);

/// Tells the Warden of `hunt` that `guard` has fallen or, if that is null, a hunter.
void note_fall(Hunt& hunt, const Guard* guard);

/// Where hunters appear or may return to in `hunt`: the starts, and the hearths that are out.
std::vector<Cell> refuges_of(const Hunt& hunt);

/// Where hunters now appear in `hunt`, if it has a Warden and they have put out a hearth.
std::optional<Vec> place_of_return(const Hunt& hunt);

/// Plays one tick for the Warden's side of `hunt`.
void play_warden(Hunt& hunt);

}  // namespace hollowgate::labyrinth
