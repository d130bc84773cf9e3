// A drawn course: channels of water between banks, with mud, currents, gates and checkpoints. Like
// the rest of a field it never changes, and its gates are functions of the tick.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string>

#include "common/core/grid.hpp"
#include "common/modes/crossing/obstacle.hpp"

namespace hollowgate::marsh {

constexpr Length tile_size = 48 * pixel;         ///< The side of a course's cell.
constexpr Length checkpoint_reach = 16 * pixel;  ///< From which a wisp lights a checkpoint.
constexpr std::int32_t most_tiles = 200;         ///< Along each side of a course.
constexpr std::int32_t most_lines = 64;          ///< Of gates, and of checkpoints, on one.
constexpr std::int32_t mud_percent = 45;         ///< Of its speed, that a wisp keeps in mud.
constexpr std::int32_t current_percent = 60;     ///< Of the course's speed, at which currents flow.

/// The ground of a cell. The last four are currents, in the order of `four_ways`.
enum class Tile : std::uint8_t { bank, water, mud, east, south, west, north };

/// The way that `tile` flows, as a step to the next cell; zero unless it is a current.
constexpr Vec flow_of(Tile tile) {
    if (tile < Tile::east) return {};
    const Cell way = four_ways.at(static_cast<std::size_t>(tile) - 3);
    return {way.x, way.y};
}

/// The middle of `cell`.
constexpr Vec middle_of(Cell cell) {
    return {(cell.x * tile_size) + (tile_size / 2), (cell.y * tile_size) + (tile_size / 2)};
}

/// The cell that `place` is in, which may be up to one cell off the course.
constexpr Cell cell_at(Vec place) {
    return {((place.x + tile_size) / tile_size) - 1, ((place.y + tile_size) / tile_size) - 1};
}

/// The cell whose middle is the nearest to the north-west of `place`. It and the three to its east
/// and south make the square that `place` is in.
constexpr Cell square_at(Vec place) {
    return cell_at(place - Vec{tile_size / 2, tile_size / 2});
}

/// Calls `visit(cell, weight)` for the four cells of the square that `place` is in. The nearer its
/// middle, the more a cell weighs, and the weights add up to tile_size squared.
void for_each_corner(Vec place, auto visit) {
    const Cell first = square_at(place);
    const Vec in = place - middle_of(first);
    for (const Cell step : {Cell{0, 0}, Cell{1, 0}, Cell{0, 1}, Cell{1, 1}}) {
        visit(first + step, std::int64_t{step.x == 1 ? in.x : tile_size - in.x} *
                                (step.y == 1 ? in.y : tile_size - in.y));
    }
}

/// A straight piece that runs along an axis or a diagonal.
struct Line {
    Vec from;  ///< One end.
    Vec to;    ///< The other.

    /// Its middle.
    Vec middle() const { return from + scaled(to - from, 1, 2); }

    /// Whether the box round it comes within `reach` of `place`.
    bool passes(Vec place, Length reach) const {
        return place.x + reach >= std::min(from.x, to.x) &&
               place.x - reach <= std::max(from.x, to.x) &&
               place.y + reach >= std::min(from.y, to.y) &&
               place.y - reach <= std::max(from.y, to.y);
    }

    /// Its point that is nearest to `place`.
    Vec nearest(Vec place) const;
};

/// A bar across a channel that opens and shuts by the clock. Shut, it turns a wisp aside.
struct Gate {
    Line line;         ///< From bank to bank.
    Ticks open{1};     ///< How long it stays open.
    Ticks shut{1};     ///< How long it then stays shut.
    Ticks opens_at{};  ///< A tick at which it opens.

    /// How long ago it last opened, at `tick`.
    Ticks age(Ticks tick) const {
        return (((tick - opens_at) % (open + shut)) + open + shut) % (open + shut);
    }

    /// Whether it is open at `tick`.
    bool is_open(Ticks tick) const { return age(tick) < open; }
};

/// The times to beat for bronze, silver and gold.
using Medals = std::array<std::chrono::milliseconds, 3>;

/// The medal among `medals` that `time` earns: from 1 for bronze to 3 for gold, or 0.
int medal_for(const Medals& medals, std::chrono::milliseconds time);

/// What `medal`, from 1 to 3, is called.
std::string_view medal_name(int medal);

/// All that a course's file says.
struct Course {
    std::string title;                ///< For people.
    std::string about;                ///< A line on what it teaches.
    Medals medals{};                  ///< Its times.
    Length speed = 0;                 ///< Of a wisp on open water, per tick.
    Grid<Tile> tiles;                 ///< The ground. All beyond it is bank.
    Vec start;                        ///< Where wisps rest.
    Vec goal;                         ///< Where the lantern stands.
    std::vector<Obstacle> obstacles;  ///< The stones and maws that stand still.
    std::vector<Patrol> patrols;      ///< The maws on paths.
    std::vector<Gate> gates;          ///< In no order.
    std::vector<Line> checkpoints;    ///< From bank to bank, the farthest from the lantern first.

    /// The ground of `cell`, on the course or off it.
    Tile tile(Cell cell) const { return tiles.at_or(cell, Tile::bank); }
};

/// The pieces of shore in one square.
struct Shore {
    std::array<Line, 2> pieces;  ///< The first `count` of them.
    std::size_t count = 0;       ///< Up to two.

    /// Those that there are.
    std::span<const Line> lines() const { return std::span(pieces).first(count); }
};

/// The shore of `course` in `square`. It runs midway between bank and water and cuts every corner,
/// so that steps of cells make a smooth diagonal. Banks that meet at a corner are joined.
Shore shore_in(const Course& course, Cell square);

/// Whether `place` on `course` is in mud.
bool in_mud(const Course& course, Vec place);

/// How far the current at `place` on `course` carries a wisp in a tick. It blends from cell to
/// cell.
Vec drift_at(const Course& course, Vec place);

}  // namespace hollowgate::marsh
