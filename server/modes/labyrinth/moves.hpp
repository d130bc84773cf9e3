// What guards do in a fight: one function for each kind of move in kinds.hpp.
#pragma once

#include "server/modes/labyrinth/hunt.hpp"

namespace hollowgate::labyrinth {

constexpr Length bite_reach = motion::cell_size * 3 / 2;  ///< From how near a bite lands.

/// Has `guard` of `hunt` throw the fan of `move` round `middle`, with a head start of `lag`.
void throw_fan(Hunt& hunt, const Guard& guard, const Throw& move, Angle middle, Ticks lag);

/// A guard of `kind` that has just stood up at `place` in `hunt`, `facing` so. It must reload.
Guard risen_guard(const Hunt& hunt, std::int32_t kind, Vec place, Angle facing);

/// Has `guard` of `hunt` bite `hunter`.
void bite(Hunt& hunt, const Guard& guard, Hunter& hunter);

/// What a tick of a move came to.
enum class Progress {
    unable,  ///< There is no call for it now, and the guard has done nothing.
    busy,    ///< It goes on in the next tick.
    done,    ///< It is over.
};

/// Plays one tick of the present move of `guard` in `hunt`, among the bodies at `hunters`. `target`
/// is the one that it sees, or null.
Progress play_move(Hunt& hunt, Guard& guard, const Body* target, std::span<const Vec> hunters);

}  // namespace hollowgate::labyrinth
