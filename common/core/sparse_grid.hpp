// A grid for what each match keeps about a map, which must not cost as much as the map is large.
#pragma once

#include "common/core/grid.hpp"

namespace hollowgate {

/// A `T` for each cell of a rectangle. Only the patches that are written to take time and memory.
template <class T>
class SparseGrid {
public:
    /// A grid with no cells, in which all reads as `blank`.
    explicit SparseGrid(const T& blank = {}) : SparseGrid(0, 0, blank) {}

    /// A grid of `width` by `height` cells that are `blank`, as is all beyond it.
    SparseGrid(std::int32_t width, std::int32_t height, const T& blank = {})
        : patches_((width + side - 1) / side, (height + side - 1) / side), values_(area, blank) {}

    /// The value at `cell`, which may be off the grid.
    T at(Cell cell) const { return values_[patches_.at_or(patch_of(cell), 0) + offset_of(cell)]; }

    /// The value at `cell`, which must be on the grid, to write to until the next call.
    T& operator[](Cell cell) {
        std::uint32_t& patch = patches_[patch_of(cell)];
        if (patch == 0) {
            patch = static_cast<std::uint32_t>(values_.size());
            values_.resize(values_.size() + area, T(values_.front()));
        }
        return values_[patch + offset_of(cell)];
    }

private:
    static constexpr std::int32_t side_bits = 4;                   ///< Of a place in a patch's row.
    static constexpr std::int32_t side = 1 << side_bits;           ///< Of a patch, in cells.
    static constexpr std::size_t area = std::size_t{side} * side;  ///< Likewise.

    /// The patch that has `cell`. Shifts round down, so cells before the grid have none on it.
    static Cell patch_of(Cell cell) { return {cell.x >> side_bits, cell.y >> side_bits}; }

    /// Where `cell` is among the values of its patch.
    static std::size_t offset_of(Cell cell) {
        return (static_cast<std::size_t>(cell.y & (side - 1)) * side) + (cell.x & (side - 1));
    }

    Grid<std::uint32_t> patches_;  ///< Where each begins among the values.
    std::vector<T> values_;        ///< Patch by patch. The first stands for all that are blank.
};

}  // namespace hollowgate
