// A rectangle of cells that each hold a value: the shape of every map.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace hollowgate {

/// A place on a grid, or a step between two.
struct Cell {
    std::int32_t x = 0;  ///< The column, from 0 in the west.
    std::int32_t y = 0;  ///< The row, from 0 in the north.

    /// Cells are ordered, so that they can be keys, and add and subtract by their parts.
    friend constexpr auto operator<=>(Cell, Cell) = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
};

/// The steps east, south, west and north.
constexpr std::array<Cell, 4> four_ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

constexpr std::int32_t max_map_width = 1024;   ///< The most columns that a map may have.
constexpr std::int32_t max_map_height = 2048;  ///< The most rows that a map may have.

/// A `T` for each cell of a rectangle.
template <class T>
class Grid {
public:
    /// A grid with no cells.
    Grid() = default;

    /// A grid of `width` by `height` copies of `fill`.
    Grid(std::int32_t width, std::int32_t height, const T& fill = {})
        : width_(width), height_(height), values_(static_cast<std::size_t>(width) * height, fill) {}

    /// The number of columns.
    std::int32_t width() const { return width_; }

    /// The number of rows.
    std::int32_t height() const { return height_; }

    /// Whether `cell` is on the grid.
    bool contains(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < width_ && cell.y < height_;
    }

    /// The value at `cell`, which must be on the grid.
    T& operator[](Cell cell) { return values_[index(cell)]; }
    const T& operator[](Cell cell) const { return values_[index(cell)]; }

    /// The value at `cell`, or `beyond` if that is off the grid.
    T at_or(Cell cell, T beyond) const { return contains(cell) ? (*this)[cell] : beyond; }

    /// Every value, row by row.
    std::span<const T> values() const { return values_; }

    /// Calls `visit` with each cell, row by row.
    template <class Visit>
    void for_each_cell(Visit visit) const {
        for (std::int32_t y = 0; y < height_; ++y) {
            for (std::int32_t x = 0; x < width_; ++x) visit(Cell{x, y});
        }
    }

    /// Grids are equal if their sizes and values are.
    friend bool operator==(const Grid&, const Grid&) = default;

private:
    /// Where the value of `cell` is kept.
    std::size_t index(Cell cell) const {
        return (static_cast<std::size_t>(cell.y) * width_) + cell.x;
    }

    std::int32_t width_ = 0;   ///< In cells.
    std::int32_t height_ = 0;  ///< In cells.
    std::vector<T> values_;    ///< Row by row.
};

}  // namespace hollowgate
