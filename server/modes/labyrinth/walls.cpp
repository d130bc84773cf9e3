// Gives each glyph its meaning. Letters and unknown glyphs are "marks", which become wall by how
// they join the drawn walls. Each question is answered by one sweep along every row and column,
// which looks each cell up in a table and does not branch on it, so a cell costs the same in a maze
// of any size.
#include "server/modes/labyrinth/walls.hpp"

#include <bit>
#include <utility>

#include <fmt/format.h>

#include "common/core/names.hpp"
#include "common/core/text.hpp"

namespace hollowgate::labyrinth {
namespace {

/// A bit for each of four_ways.
using Ways = std::uint8_t;

constexpr Ways along_rows = 0b0101;     ///< East and west.
constexpr Ways along_columns = 0b1010;  ///< South and north.
constexpr Ways all_ways = 0b1111;       ///< Both.

/// A `T` for each glyph, or each Meaning.
template <class T>
using Table = std::array<T, 256>;

/// Stands for the meaning of a mark until that is known.
constexpr Meaning mark{255};

/// What a cell does to a look along a row or a column.
struct Optics {
    Ways target = 0;  ///< The ways from which it is what is looked for.
    Ways clear = 0;   ///< Those in which one looks through it.
};

/// Whether `glyph` is a digit.
bool is_digit(char32_t glyph) {
    return glyph >= U'0' && glyph <= U'9';
}

/// What each glyph means wherever it stands in `drawing`.
Table<Meaning> plain_meanings(const Drawing& drawing) {
    Table<Meaning> plain;
    plain.fill(mark);
    plain[' '] = Meaning::floor;
    plain['+'] = plain['-'] = plain['|'] = Meaning::wall;
    plain['X'] = Meaning::box;
    plain['C'] = Meaning::start;
    plain['G'] = Meaning::guard;
    plain['T'] = Meaning::treasure;
    plain['H'] = Meaning::health_box;
    Table<bool> seen{};
    for (const unsigned char glyph : drawing.glyphs.values()) {
        if (is_digit(glyph) && std::exchange(seen[glyph], true)) plain[glyph] = Meaning::teleporter;
    }
    return plain;
}

/// For each cell of `grid`, the ways in which one sees a target from it, by `optics`.
template <class T>
Grid<Ways> look_around(const Grid<T>& grid, const Table<Optics>& optics) {
    Grid<Ways> found(grid.width(), grid.height());
    // A sweep from the north-west finds what lies to the west and north, and the other the rest.
    for (const auto& [step, ways] : {std::pair{1, 0b1100}, std::pair{-1, 0b0011}}) {
        const Cell first = step > 0 ? Cell{} : Cell{grid.width() - 1, grid.height() - 1};
        std::vector<int> columns(grid.width());
        for (std::int32_t y = first.y; y >= 0 && y < grid.height(); y += step) {
            int row = 0;
            for (std::int32_t x = first.x; x >= 0 && x < grid.width(); x += step) {
                const auto [target, clear] = optics[static_cast<std::uint8_t>(grid[{x, y}])];
                const int seen = row | columns[x];
                const int shown = (target | (seen & clear)) & ways;
                found[{x, y}] |= static_cast<Ways>(seen);
                row = shown & along_rows;
                columns[x] = shown & along_columns;
            }
        }
    }
    return found;
}

/// For each cell of `drawing`, the ways in which a drawn wall runs up to it, perhaps by way of
/// what `plain` has as marks.
Grid<Ways> joins_in(const Drawing& drawing, const Table<Meaning>& plain) {
    Table<Optics> optics;
    for (std::size_t glyph = 0; glyph < optics.size(); ++glyph)
        optics[glyph].clear = plain[glyph] == mark ? all_ways : 0;
    optics['+'].target = all_ways;
    optics['-'].target = along_rows;
    optics['|'].target = along_columns;
    return look_around(drawing.glyphs, optics);
}

/// What the mark at `cell` of `drawing` means, when walls run up to it from `joins` ways.
Meaning mark_meaning(const Drawing& drawing, Cell cell, int joins, Diagnostics& diagnostics) {
    const char32_t glyph = drawing.written_at(cell);
    if (glyph == U'x') {
        return joins >= 2 && drawing.declarations.contains(glyph) ? Meaning::poster : Meaning::box;
    }
    if (is_letter(glyph) && joins >= 1) return Meaning::poster;

    const char* fault = "means nothing in a maze";
    if (is_letter(glyph)) fault = "is not in a wall, where a poster must be";
    if (is_digit(glyph)) fault = "has no twin to teleport to";
    diagnostics.warn(drawing.place_of(cell),
                     fmt::format("{} {}; it is read as {}", in_quotes(to_utf8({&glyph, 1})), fault,
                                 joins >= 2 ? "wall" : "floor"));
    return joins >= 2 ? Meaning::wall : Meaning::floor;
}

/// Marks in `meanings` the blanks of `drawing` that have no wall in two or more directions.
void mark_outside(const Drawing& drawing, Grid<Meaning>& meanings) {
    Table<Optics> optics;
    optics.fill({.clear = all_ways});
    for (const Meaning solid : {Meaning::wall, Meaning::poster})
        optics[static_cast<std::uint8_t>(solid)].target = all_ways;
    const Grid<Ways> walled = look_around(meanings, optics);
    meanings.for_each_cell([&](Cell cell) {
        const int open = all_ways ^ walled[cell];
        if ((open & (open - 1)) != 0 && drawing.glyphs[cell] == ' ')
            meanings[cell] = Meaning::outside;
    });
}

}  // namespace

Grid<Meaning> interpret(const Drawing& drawing, std::string_view declared,
                        Diagnostics& diagnostics) {
    Table<Meaning> plain = plain_meanings(drawing);
    for (const unsigned char glyph : declared) plain[glyph] = Meaning::declared;
    const Grid<Ways> joins = joins_in(drawing, plain);
    Grid<Meaning> meanings(joins.width(), joins.height());
    meanings.for_each_cell([&](Cell cell) {
        const Meaning meaning = plain[drawing.glyphs[cell]];
        meanings[cell] = meaning != mark
                             ? meaning
                             : mark_meaning(drawing, cell, std::popcount(joins[cell]), diagnostics);
    });
    mark_outside(drawing, meanings);
    return meanings;
}

motion::Block block_of(Meaning meaning) {
    switch (meaning) {
        case Meaning::outside:
        case Meaning::wall:
        case Meaning::poster: return motion::Block::wall;
        case Meaning::box: return motion::Block::box;
        default: return motion::Block::floor;
    }
}

}  // namespace hollowgate::labyrinth
