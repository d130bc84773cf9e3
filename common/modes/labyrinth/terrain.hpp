// The ground of a maze as movement, sight and shots meet it. The server reads it from a file, and
// a client from the server.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>

#include "common/core/grid.hpp"
#include "common/core/result.hpp"
#include "common/core/vec.hpp"

namespace hollowgate::pb::labyrinth {
class Content;
}

namespace hollowgate::motion {

constexpr Length cell_size = 256;          ///< A maze's lengths are in 1/256 of a cell.
constexpr std::size_t most_things = 1024;  ///< Doors, keys, traps and the like, in one maze.

/// What fills a cell. The values are those on the wire.
enum class Block : std::uint8_t {
    floor = 0,
    wall = 1,
    box = 2,
    pit = 3,      ///< Stops nothing, but no route leads through it.
    fixture = 4,  ///< A door or a keg, which is solid until it turns into floor.
};

/// The cell that holds `point`.
constexpr Cell cell_of(Vec point) {
    return {point.x >> 8, point.y >> 8};
}

/// The middle of `cell`.
constexpr Vec middle_of(Cell cell) {
    return {(cell.x * cell_size) + (cell_size / 2), (cell.y * cell_size) + (cell_size / 2)};
}

/// The point of `cell` that is nearest to `point`.
constexpr Vec nearest_point(Cell cell, Vec point) {
    return {std::clamp(point.x, cell.x * cell_size, (cell.x + 1) * cell_size),
            std::clamp(point.y, cell.y * cell_size, (cell.y + 1) * cell_size)};
}

/// A maze's walls, boxes and teleporters.
struct Terrain {
    Grid<Block> blocks;                ///< Beyond it, all is wall.
    std::map<Cell, Cell> teleporters;  ///< Where each one leads.
    std::set<Cell> chests;             ///< The treasures that stop a hunter; see solid_chests().

    /// What fills `cell`.
    Block at(Cell cell) const { return blocks.at_or(cell, Block::wall); }

    /// Whether `cell` stops bodies, sight and shots.
    bool solid(Cell cell) const { return at(cell) != Block::floor && at(cell) != Block::pit; }

    /// Where a hunter who enters `cell` ends up.
    Cell arrival(Cell cell) const;
};

/// Those of `treasures` that a hunter can walk round in `terrain`. One that fills a passage is
/// walked over instead, so that no chest shuts a way.
std::set<Cell> solid_chests(const Terrain& terrain, std::span<const Cell> treasures);

/// The terrain that a server sent as `content`; an error if that is not a possible maze.
Result<Terrain> terrain_of(const pb::labyrinth::Content& content);

}  // namespace hollowgate::motion
