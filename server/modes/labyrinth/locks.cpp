// Floods a maze from a start, takes every key and lever reached, opens their doors, and floods
// again until nothing more opens. No door shuts behind a hunter for good, so the order of play
// cannot matter.
#include "server/modes/labyrinth/locks.hpp"

#include <algorithm>

#include "common/core/text.hpp"

namespace hollowgate::labyrinth {
namespace {

/// The lock that a thing of `kind` opens, if any.
Bits opened_by(const ThingKind& kind) {
    if (const auto* key = std::get_if<Key>(&kind)) return key->lock;
    if (const auto* plate = std::get_if<Plate>(&kind)) return plate->lock;
    const auto* lever = std::get_if<Lever>(&kind);
    return lever != nullptr ? lever->lock : 0;
}

/// Where `maze` has doors of `lock`.
std::vector<Cell> doors_of(const Maze& maze, Bits lock) {
    std::vector<Cell> cells;
    for (std::size_t i = 0; i < maze.things.size(); ++i) {
        const auto* door = std::get_if<Door>(&maze.kind_at(i));
        if (door != nullptr && door->lock == lock) cells.push_back(maze.things[i].cell);
    }
    return cells;
}

/// How far a hunter can get from one start.
struct Reach {
    Grid<std::uint8_t> cells;  ///< 1 where they can stand.
    Bits locks = 0;            ///< Those that they can open.
};

/// The reach of a hunter from `start` in `maze`.
Reach reach_from(const Maze& maze, Cell start) {
    for (Reach reach;;) {
        const Bits before = reach.locks;
        reach.cells = motion::reachable(unlocked(maze, before), std::array{start});
        for (std::size_t i = 0; i < maze.things.size(); ++i) {
            if (reach.cells[maze.things[i].cell] != 0) reach.locks |= opened_by(maze.kind_at(i));
        }
        if (reach.locks == before) return reach;
    }
}

/// Why nobody in `maze`, which is `drawing` by `legend`, opens a door of `lock`.
std::string obstacle_to(Bits lock, const Maze& maze, const Drawing& drawing, const Legend& legend) {
    for (std::size_t i = 0; i < maze.things.size(); ++i) {
        if (opened_by(maze.kind_at(i)) != lock) continue;
        const Place place = drawing.place_of(maze.things[i].cell);
        return fmt::format(
            "the {} at line {}, column {}, cannot be reached before it; move that to this side",
            lower_case(legend.kinds.shown.things(maze.things[i].kind).title()), place.line,
            place.column);
    }
    return "the maze has no key or lever for it; put one before it";
}

}  // namespace

motion::Terrain unlocked(const Maze& maze, Bits locks) {
    motion::Terrain terrain = maze.terrain;
    for (std::size_t i = 0; i < maze.things.size(); ++i) {
        const auto* door = std::get_if<Door>(&maze.kind_at(i));
        if (door != nullptr && (door->lock & ~locks) == 0)
            terrain.blocks[maze.things[i].cell] = motion::Block::floor;
    }
    return terrain;
}

void measure_plates(Maze& maze, const Drawing& drawing, Diagnostics& diagnostics) {
    std::map<Bits, motion::Routes> to_gates;
    for (std::size_t i = 0; i < maze.things.size(); ++i) {
        const auto* plate = std::get_if<Plate>(&maze.kind_at(i));
        if (plate == nullptr || plate->lock == 0) continue;
        const auto [routes, is_new] = to_gates.try_emplace(plate->lock);
        if (is_new) {
            routes->second = motion::Routes(unlocked(maze, plate->lock),
                                            doors_of(maze, plate->lock), motion::Walker::hunter);
        }
        Thing& thing = maze.things[i];
        thing.steps = routes->second.steps_from(thing.cell);
        if (thing.steps != motion::no_route) continue;
        diagnostics.error(drawing.place_of(thing.cell),
                          "there is no way from this plate to a gate that it holds open: put one "
                          "where a hunter can run to it without a key");
    }
}

void check_locks(const Maze& maze, const Drawing& drawing, const Legend& legend,
                 Diagnostics& diagnostics) {
    if (maze.things.empty()) return;
    std::vector<Cell> starts = maze.starts;
    starts.resize(std::min<std::size_t>(starts.size(), most_hunters));
    while (!starts.empty() && diagnostics.ok()) {
        const Reach reach = reach_from(maze, starts.front());
        Bits reported = reach.locks;
        for (std::size_t i = 0; i < maze.things.size(); ++i) {
            const auto [cell, kind, steps] = maze.things[i];
            const auto* door = std::get_if<Door>(&maze.kind_at(i));
            const auto before = [&, at = cell](Cell way) {
                return reach.cells.at_or(at + way, 0) != 0;
            };
            if (door == nullptr || (door->lock & ~reported) == 0 ||
                std::ranges::none_of(four_ways, before))
                continue;
            reported |= door->lock;
            const Place start = drawing.place_of(starts.front());
            diagnostics.error(
                drawing.place_of(cell),
                fmt::format("a hunter from line {}, column {}, can never open this {}: {}",
                            start.line, start.column,
                            lower_case(legend.kinds.shown.things(kind).title()),
                            obstacle_to(door->lock, maze, drawing, legend)));
        }
        // Starts that are joined without any key have the same reach.
        const Grid<std::uint8_t> joined =
            motion::reachable(unlocked(maze, 0), std::array{starts.front()});
        std::erase_if(starts, [&](Cell start) { return joined[start] != 0; });
    }
}

}  // namespace hollowgate::labyrinth
