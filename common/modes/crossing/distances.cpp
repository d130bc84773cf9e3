// Dijkstra's search from the target. Its steps include a knight's, which keeps a distance within
// 3% of the straight line's in any direction.
#include "common/modes/crossing/distances.hpp"

#include <algorithm>
#include <queue>

namespace hollowgate::marsh {
namespace {

/// A step from cell to cell.
struct Hop {
    Cell step;                   ///< To where.
    std::array<Cell, 2> over;    ///< The cells on its way, which must be open too.
    std::int64_t size = 0;       ///< Its length.
    std::array<Length, 7> half;  ///< What half of it counts for on each Tile.
};

/// The sixteen steps.
std::vector<Hop> all_hops() {
    std::vector<Hop> hops;
    for (std::int32_t y = -2; y <= 2; ++y) {
        for (std::int32_t x = -2; x <= 2; ++x) {
            if (x % 2 == 0 && y % 2 == 0) continue;
            const bool knight = std::abs(x * y) == 2;
            Hop hop{.step = {x, y}, .over = {Cell{x, 0}, Cell{0, y}}};
            if (knight) hop.over = {Cell{x / 2, y / 2}, Cell{x - (x / 2), y - (y / 2)}};
            hop.size = length(Vec{x, y} * tile_size);
            for (std::size_t i = 0; i < hop.half.size(); ++i) {
                const auto tile = static_cast<Tile>(i);
                const std::int64_t help =
                    current_percent * dot(flow_of(tile), Vec{x, y} * tile_size) / hop.size;
                hop.half[i] = static_cast<Length>(hop.size * 50 /
                                                  (tile == Tile::mud ? mud_percent : 100 + help));
            }
            hops.push_back(hop);
        }
    }
    return hops;
}

/// The distance from each cell of `course` to `target`.
Grid<Length> search(const Course& course, Vec target) {
    static const std::vector<Hop> hops = all_hops();
    Grid<Tile> tiles = course.tiles;
    for (const Obstacle& obstacle : course.obstacles) tiles[cell_at(obstacle.home)] = Tile::bank;
    Grid<Length> cells(tiles.width(), tiles.height(), Distances::no_way);

    using Entry = std::pair<std::int64_t, Cell>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
    const auto open = [&](Cell cell) { return tiles.at_or(cell, Tile::bank) != Tile::bank; };
    const auto reach = [&](Cell cell, std::int64_t distance) {
        if (distance >= cells[cell]) return;
        cells[cell] = static_cast<Length>(distance);
        frontier.emplace(distance, cell);
    };
    for_each_corner(target, [&](Cell cell, std::int64_t weight) {
        if (weight > 0 && open(cell)) reach(cell, length(middle_of(cell) - target));
    });
    while (!frontier.empty()) {
        const auto [distance, to] = frontier.top();
        frontier.pop();
        if (distance > cells[to]) continue;
        for (const Hop& hop : hops) {
            const Cell from = to - hop.step;
            if (!open(from) || !open(from + hop.over[0]) || !open(from + hop.over[1])) continue;
            reach(from, distance + hop.half[static_cast<std::size_t>(tiles[from])] +
                            hop.half[static_cast<std::size_t>(tiles[to])]);
        }
    }
    return cells;
}

}  // namespace

Distances::Distances(const Course* course, Vec target) : target_(target) {
    if (course != nullptr) cells_ = search(*course, target);
}

Length Distances::from(Vec place) const {
    if (cells_.width() == 0) return length(target_ - place);
    std::int64_t sum = 0;
    std::int64_t whole = 0;
    for_each_corner(place, [&](Cell cell, std::int64_t weight) {
        const Length distance = cells_.at_or(cell, no_way);
        if (distance == no_way) return;
        sum += distance * weight;
        whole += weight;
    });
    return whole <= 0 ? no_way : static_cast<Length>(sum / whole);
}

Angle Distances::way_from(Vec place) const {
    if (cells_.width() == 0) return angle_of(target_ - place);
    constexpr Length probe = tile_size / 2;
    const Length here = from(place);
    const auto gain = [&](Vec step) {
        const Length there = from(place + step);
        return there == no_way ? 0 : std::clamp(here - there, -4 * probe, 4 * probe);
    };
    return angle_of({gain({probe, 0}) - gain({-probe, 0}), gain({0, probe}) - gain({0, -probe})});
}

}  // namespace hollowgate::marsh
