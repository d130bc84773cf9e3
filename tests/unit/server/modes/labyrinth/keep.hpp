// A hunt against a Warden, in a maze that a test draws.
#pragma once

#include "common/modes/labyrinth/orders.hpp"
#include "server/modes/labyrinth/describe.hpp"
#include "server/modes/labyrinth/orders.hpp"
#include "server/modes/labyrinth/warden.hpp"
#include "tests/unit/server/modes/labyrinth/arena.hpp"

namespace hollowgate::labyrinth {

using Verb = pb::labyrinth::Order;  ///< Names the Warden's orders.

constexpr Seat warden_seat{9};  ///< In a Keep.

/// An arena with a Warden, whose countdown is over.
struct Keep : Arena {
    /// One inside `rows` with `overrides` and `seed`, and a clock of 100 s.
    explicit Keep(const std::vector<std::string>& rows, Overrides overrides = {},
                  std::uint64_t seed = 1)
        : Arena(furnished(rows, "warden = 100\n"), std::move(overrides), seed) {
        seat_warden(hunt, warden_seat);
        wait(std::chrono::ceil<Time>(warden_countdown));
    }

    /// Gives the order `verb` at `cell`, for `kind` or `guards`, and returns why it is refused;
    /// empty if it is not.
    std::string order(Verb::Verb verb, Cell cell = {}, std::int32_t kind = 0,
                      const std::vector<std::int32_t>& guards = {}) {
        pb::labyrinth::Command command;
        std::ignore = command.ParseFromString(motion::order_of(verb, cell, kind, guards));
        const Result<> given = give_order(hunt, command.order());
        return given ? "" : given.error();
    }

    /// Plays `time` with the Warden holding `input`.
    void steer(Time time, motion::Input input) {
        for (Ticks left = std::chrono::round<Ticks>(time); left > Ticks{}; --left) {
            input.number = hunt.warden->inputs.applied + 1;
            hunt.warden->inputs.waiting = {input};
            play_tick(hunt);
        }
    }

    /// Puts the hunter at `seat` in the middle of `cell`.
    void put(Cell cell, int seat = 1) { hunter(seat).body.position = motion::middle_of(cell); }

    /// What the player at `seat` is told.
    pb::labyrinth::State told(Seat seat = warden_seat) const {
        AudienceCache cache;
        pb::labyrinth::State state;
        describe_hunt(hunt, audience_of(hunt, seat), cache, state);
        return state;
    }

    /// The Warden's embers.
    std::int32_t& embers() { return hunt.warden->embers; }
};

/// Three long halls, joined at alternate ends. The start is at {1, 1}, the door at {20, 3}, and the
/// hearth at {25, 5}. `second` is the middle hall, which has room for guards.
inline std::vector<std::string> three_halls(const std::string& second = "") {
    std::string middle = "                   D          ";
    return {"C                             ", "----------------------------+ ",
            middle.replace(0, second.size(), second), " +----------------------------",
            "                        W    T"};
}

}  // namespace hollowgate::labyrinth
