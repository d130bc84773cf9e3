// What a menu shows of a maze.
#pragma once

#include "server/game/mode.hpp"
#include "server/modes/labyrinth/maze.hpp"

namespace hollowgate::labyrinth {

/// A first line such as "# The Cellars: storerooms joined in loops."
struct Heading {
    std::string title;  ///< Before the colon.
    std::string about;  ///< After it.
};

/// The heading of the maze `file`. It is empty unless its title spells the file's name, so that no
/// other comment is shown to players.
Heading heading_of(const MapFile& file);

/// The card of `maze`, whose file has `heading`.
MapCard card_of(const Maze& maze, const Heading& heading);

}  // namespace hollowgate::labyrinth
