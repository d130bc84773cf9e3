// Proves that every key and lever of a maze comes before its doors.
#pragma once

#include "server/modes/labyrinth/legend.hpp"

namespace hollowgate::labyrinth {

/// The terrain of `maze` with floor for each door whose lock is among `locks`, or that has none.
/// Kegs stay, so that no route depends on one.
motion::Terrain unlocked(const Maze& maze, Bits locks);

/// Reports to `diagnostics`, at its place in `drawing`, each door of `maze` that a lone hunter from
/// some start can walk up to but never open. `legend` has its title.
void check_locks(const Maze& maze, const Drawing& drawing, const Legend& legend,
                 Diagnostics& diagnostics);

/// Notes how far each plate of `maze`, which is `drawing`, is from the gates that it holds open.
/// One with no way to them is an error in `diagnostics`.
void measure_plates(Maze& maze, const Drawing& drawing, Diagnostics& diagnostics);

}  // namespace hollowgate::labyrinth
