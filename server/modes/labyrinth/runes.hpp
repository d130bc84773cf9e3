// What the Warden has put on the floor, and what is heard: guards that rise, snares and noises.
#pragma once

#include "server/modes/labyrinth/hunt.hpp"

namespace hollowgate::labyrinth {

/// How far a shot, a rising guard or one that attacks is heard through walls.
constexpr Length earshot = 8 * motion::cell_size;

/// When the guard of `rune` in `hunt` stands, or its snare is armed.
Ticks ready_at(const Hunt& hunt, const Rune& rune);

/// The most guards that a hunt in `maze` keeps, the fallen included.
std::size_t most_guards_in(const Maze& maze);

/// Whether `guard` of `hunt` sees and hears: it is neither dead nor frozen.
inline bool is_awake(const Hunt& hunt, const Guard& guard) {
    return guard.body.alive() && hunt.tick >= guard.frozen_until;
}

/// Lets the Warden of `hunt` hear a noise of `sort` from `place`.
void make_noise(Hunt& hunt, Noise::Sort sort, Vec place);

/// The same for a spell cast at `place`, if a guard is within earshot.
void overhear_shot(Hunt& hunt, Vec place);

/// Burns the snares of `hunt` that a hunter's shot passes over on its way from `from` to `to`.
void burn_snares(Hunt& hunt, Vec from, Vec to);

/// Plays one tick for the runes and the noises of `hunt`.
void play_runes(Hunt& hunt);

}  // namespace hollowgate::labyrinth
