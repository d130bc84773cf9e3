// One match of the Crossing: the start phase, the field, and the runners with their clocks.
// How a wisp flies is in common/modes/crossing/flight.hpp; who won, in standings.hpp.
#pragma once

#include <deque>

#include "server/game/game.hpp"
#include "server/modes/crossing/venue.hpp"

namespace hollowgate::crossing {

constexpr Ticks most_lag{15};              ///< How far a wisp falls behind before it is coasted.
constexpr std::size_t longest_queue = 64;  ///< The most inputs that wait for a runner.

/// What changed about a runner in the last tick, which frames then need not repeat.
struct Rates {
    Vec travel;     ///< Of the wisp.
    Ticks flown{};  ///< Its ticks.
    Ticks clock{};  ///< Those of its clock.
};

/// A player.
struct Runner {
    marsh::Wisp wisp;                  ///< What they push.
    std::deque<marsh::Input> waiting;  ///< Received, and not yet flown.
    bool timed = false;                ///< Whether their clock runs once no countdown does.
    Ticks clock{};                     ///< How many ticks the wisp may have flown by now.
    bool away = false;                 ///< Disconnected. The wisp hangs still.
    Ticks waited{};                    ///< How long it did, which adds to their time.
    Rates rates;                       ///< For describing them.
};

/// A whole match between ticks.
struct Race {
    Rules rules;                         ///< What it is played by.
    std::uint64_t seed = 0;              ///< Decides its field.
    bool asking = true;                  ///< Whether it is in the start phase.
    std::shared_ptr<const Venue> venue;  ///< Null until that is over and the field is made.
    Time opened_at{};                    ///< When the field was.
    Ticks tick{};                        ///< How many were played since.
    Ticks countdown{};                   ///< Until the runners may push; zero if they may.
    std::optional<Ticks> closes_in;      ///< Set while the race is closing.
    bool someone_arrived = false;        ///< Even if they have left since.
    std::map<Seat, Runner> runners;      ///< By seat.
    std::map<Seat, Runner> withdrawn;    ///< Those who gave up, as they would come back.
};

/// Ends the start phase of `race` with `choices`, if they are allowed.
Result<> choose(Race& race, const pb::crossing::Choices& choices);

/// Puts the runners of `race` at the start of `venue`, at `now`.
void open_race(Race& race, std::shared_ptr<const Venue> venue, Time now);

/// Brings the player at `seat` into `race`, or back into it.
void enter_race(Race& race, Seat seat);

/// Takes the runner at `seat` out of `race`, if they are in it. Their time goes on.
void withdraw_runner(Race& race, Seat seat);

/// Has `input` wait for its tick of the runner at `seat` in `race`, unless it is out of order.
Result<> queue_input(Race& race, Seat seat, const marsh::Input& input);

/// Plays one tick of `race`, which must have its venue.
void play_tick(Race& race);

}  // namespace hollowgate::crossing
