// Doors and gates. One that a hunter has opened stays open, but for the moments in which the Warden
// bars it. So a maze that locks.hpp has proved stays winnable whatever anyone does.
#pragma once

#include "server/modes/labyrinth/things.hpp"

namespace hollowgate::labyrinth {

/// From the order to bar a door until it shuts. It is longer than lag_limit, so hunters see it
/// coming.
constexpr Ticks bar_warning{15};

/// Makes `block` of `cell` in `hunt`, where a door or a keg stands or stood.
void set_block(Hunt& hunt, Cell cell, motion::Block block);

/// What the door at `index` of `hunt` is doing.
ThingState state_of_door(const Hunt& hunt, std::size_t index);

/// When the door at `index` of `hunt` shuts or opens by itself; zero if it will not.
Ticks next_change_of(const Hunt& hunt, std::size_t index);

/// From when the door at `index` of `hunt` can be barred again.
Ticks next_bar_of(const Hunt& hunt, std::size_t index);

/// Makes the cell of the door at `index` of `hunt` as solid as its state says, and says whether
/// that has shut it.
bool settle_door(Hunt& hunt, std::size_t index);

/// Opens the doors of `hunt` that a hunter with `keys` opens by stepping from `from` to `to`. Each
/// opens before it could stop them, so a client predicts by taking such doors for floor.
void open_doors(Hunt& hunt, Bits keys, Vec from, Vec to);

/// Opens all the doors of `lock` in `hunt`.
void open_for_good(Hunt& hunt, Bits lock);

/// Holds the gates of `lock` in `hunt` open for as long as a hunter needs to run `steps`.
void hold_gates(Hunt& hunt, Bits lock, std::int32_t steps);

/// Plays one tick for `door`, the thing at `index` of `hunt`. A held gate stays open once a hunter
/// is in it. Whoever is in a door when it shuts is put beside it.
void play_door(Hunt& hunt, std::size_t index, const Door& door);

}  // namespace hollowgate::labyrinth
