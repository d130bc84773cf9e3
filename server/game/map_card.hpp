// What a menu shows of a map, so that it can be chosen by sight.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace hollowgate {

/// What a cell of a sketch shows. MapSummary in session.proto has the same numbers. Where several
/// cells are shrunk into one, a start and all after it show over the rest.
enum class Ink : std::uint8_t { nothing, floor, wall, hazard, water, start, goal, enemy, thing };

/// A small plan of a map.
struct Sketch {
    int width = 0;      ///< In cells.
    std::string cells;  ///< An Ink for each, row by row.
};

/// The sketch of a map of `width` by `height` cells, whose `ink` is asked by column and row. It is
/// shrunk to at most 48 cells each way.
Sketch sketch_of(int width, int height, const std::function<Ink(int x, int y)>& ink);

/// One map's card.
struct MapCard {
    std::string title;         ///< For people; empty to make one of the map's name.
    std::string about;         ///< One line on what awaits.
    std::string size;          ///< Such as "31 by 21" or "nine levels".
    Sketch sketch;             ///< Empty if there is no plan to show.
    int order = 0;             ///< Its place in a newcomer's way through the mode, from 1; or 0.
    bool second_role = false;  ///< Whether it has a seat for the mode's second role.
};

}  // namespace hollowgate
