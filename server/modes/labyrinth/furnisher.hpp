// Turns a generated maze into one with locks, spells, hazards and every kind of guard.
#pragma once

#include <string>

#include "common/core/grid.hpp"
#include "server/game/random.hpp"
#include "server/modes/labyrinth/generator.hpp"

namespace hollowgate::labyrinth {

constexpr char rock = '#';  ///< A generated cell that is not dug out.

/// A rectangle of cells.
struct Area {
    Cell least;  ///< Its north-west cell.
    Cell most;   ///< Its south-east cell.

    /// The number of its cells.
    std::int32_t size() const { return (most.x - least.x + 1) * (most.y - least.y + 1); }
};

/// One place in the generator's lattice. A line of rock, with gaps for corridors, runs round it.
struct Plot {
    Area whole;           ///< All within that line.
    Area room;            ///< What is dug out of it.
    Cell hub;             ///< The north-west of the two by two cells where its corridors meet.
    bool joined = false;  ///< Whether the spanning tree has reached it.
};

/// A generated maze.
struct Layout {
    Grid<char> cells;    ///< Rock, or a glyph of the maze format.
    Grid<Plot> plots;    ///< The lattice. The start is in the first.
    Cell treasure_plot;  ///< Which has the treasure.
};

/// Adds guards and things to `layout` as `furnishing` and `random` decide, with each key before its
/// doors, and returns the lines that declare them.
std::string furnish_layout(Layout& layout, const Furnishing& furnishing, Random& random);

}  // namespace hollowgate::labyrinth
