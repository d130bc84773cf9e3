// The ground between the middles of a course's cells. The shore is found by marching squares.
#include "common/modes/crossing/course.hpp"

#include <algorithm>

namespace hollowgate::marsh {

Vec Line::nearest(Vec place) const {
    const Vec way = to - from;
    const std::int64_t span = std::max(std::abs(way.x), std::abs(way.y));
    if (span == 0) return from;
    const Vec step = scaled(way, 1, span);
    const std::int64_t gone = dot(place - from, step) / std::max<std::int64_t>(dot(step, step), 1);
    return from + (step * static_cast<std::int32_t>(std::clamp<std::int64_t>(gone, 0, span)));
}

int medal_for(const Medals& medals, std::chrono::milliseconds time) {
    return static_cast<int>(std::ranges::count_if(medals, [&](auto each) { return time <= each; }));
}

std::string_view medal_name(int medal) {
    return std::array{"bronze", "silver", "gold"}.at(static_cast<std::size_t>(medal - 1));
}

Shore shore_in(const Course& course, Cell square) {
    constexpr std::array<Cell, 4> clockwise{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    std::array<bool, 4> bank{};
    for (std::size_t i = 0; i < 4; ++i) bank[i] = course.tile(square + clockwise[i]) == Tile::bank;
    const auto side_after = [&](std::size_t corner) {
        return Line{middle_of(square + clockwise[corner % 4]),
                    middle_of(square + clockwise[(corner + 1) % 4])}
            .middle();
    };
    // Each run of watery corners is cut off by one piece.
    Shore shore;
    for (std::size_t i = 0; i < 4; ++i) {
        if (!bank[i] || bank[(i + 1) % 4]) continue;
        std::size_t last = i + 1;
        while (!bank[(last + 1) % 4]) ++last;
        shore.pieces.at(shore.count++) = {side_after(i), side_after(last)};
    }
    return shore;
}

bool in_mud(const Course& course, Vec place) {
    std::int64_t balance = 0;
    for_each_corner(place, [&](Cell cell, std::int64_t weight) {
        const Tile tile = course.tile(cell);
        if (tile != Tile::bank) balance += tile == Tile::mud ? weight : -weight;
    });
    return balance > 0;
}

Vec drift_at(const Course& course, Vec place) {
    std::int64_t east = 0;
    std::int64_t south = 0;
    std::int64_t whole = 1;
    for_each_corner(place, [&](Cell cell, std::int64_t weight) {
        const Tile tile = course.tile(cell);
        east += flow_of(tile).x * weight;
        south += flow_of(tile).y * weight;
        if (tile != Tile::bank) whole += weight;
    });
    if (east == 0 && south == 0) return {};
    const Length flow = course.speed * current_percent / 100;
    return {static_cast<Length>(divide_rounded(east * flow, whole)),
            static_cast<Length>(divide_rounded(south * flow, whole))};
}

}  // namespace hollowgate::marsh
