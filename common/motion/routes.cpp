// Breadth-first searches: backwards from goals, and forwards from starts.
#include "common/motion/routes.hpp"

#include <queue>

namespace hollowgate::motion {

Routes::Routes(const Terrain& terrain, std::span<const Cell> goals, Walker walker,
               std::int32_t limit)
    : steps_(terrain.blocks.width(), terrain.blocks.height(), no_route), walker_(walker) {
    // To stand on a teleporter, a hunter must enter the one that leads to it.
    std::map<Cell, Cell> entrances;
    if (walker == Walker::hunter) {
        for (const auto& [from, to] : terrain.teleporters) entrances[to] = from;
    }
    std::queue<Cell> frontier;
    const auto visit = [&](Cell cell, std::int32_t steps) {
        if (terrain.solid(cell) || steps_[cell] != no_route) return;
        steps_[cell] = steps;
        frontier.push(cell);
    };
    for (const Cell goal : goals) visit(goal, 0);
    for (; !frontier.empty() && steps_[frontier.front()] < limit; frontier.pop()) {
        const Cell cell = frontier.front();
        const auto entrance = entrances.find(cell);
        const Cell entered = entrance == entrances.end() ? cell : entrance->second;
        for (const Cell way : four_ways) visit(entered + way, steps_[cell] + 1);
    }
}

std::optional<Cell> Routes::next_from(const Terrain& terrain, Cell cell,
                                      std::size_t preferred) const {
    for (std::size_t turn = 0; turn < four_ways.size(); ++turn) {
        const Cell next = cell + four_ways[(preferred + turn) % four_ways.size()];
        const Cell arrival = walker_ == Walker::hunter ? terrain.arrival(next) : next;
        if (steps_from(arrival) == steps_from(cell) - 1) return next;
    }
    return std::nullopt;
}

Grid<std::uint8_t> reachable(const Terrain& terrain, std::span<const Cell> starts) {
    Grid<std::uint8_t> reached(terrain.blocks.width(), terrain.blocks.height());
    std::queue<Cell> frontier;
    const auto visit = [&](Cell cell) {
        if (terrain.solid(cell) || reached[cell] != 0) return;
        reached[cell] = 1;
        frontier.push(cell);
    };
    for (const Cell start : starts) visit(start);
    for (; !frontier.empty(); frontier.pop()) {
        for (const Cell way : four_ways) visit(terrain.arrival(frontier.front() + way));
    }
    return reached;
}

}  // namespace hollowgate::motion
