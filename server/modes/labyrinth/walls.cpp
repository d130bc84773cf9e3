// Letters and unknown glyphs are "marks", which become wall by how they join the drawn walls.
// Each question is answered by one sweep along every row and column, so large mazes stay quick.
#include "server/modes/labyrinth/walls.hpp"

#include <bit>

#include <fmt/core.h>

#include "common/core/names.hpp"
#include "common/core/text.hpp"

namespace hollowgate::labyrinth {
namespace {

/// A bit for each of four_ways.
using Ways = std::uint8_t;

/// How many of each digit a drawing has.
using DigitCounts = std::array<int, 10>;

/// Whether `glyph` is a digit.
bool is_digit(char32_t glyph) {
    return glyph >= U'0' && glyph <= U'9';
}

/// What `glyph` means wherever it stands; nothing for a mark.
std::optional<Meaning> plain_meaning(char32_t glyph, const DigitCounts& digits) {
    switch (glyph) {
        case U' ': return Meaning::floor;
        case U'+':
        case U'-':
        case U'|': return Meaning::wall;
        case U'X': return Meaning::box;
        case U'C': return Meaning::start;
        case U'G': return Meaning::guard;
        case U'T': return Meaning::treasure;
        case U'H': return Meaning::health_box;
        default: break;
    }
    if (is_digit(glyph) && digits[glyph - U'0'] > 1) return Meaning::teleporter;
    return std::nullopt;
}

/// For each cell of `shape`, the ways in which one meets a cell that `is_target(cell, way)`,
/// looking only through cells that `is_clear`.
template <class T>
Grid<Ways> look_around(const Grid<T>& shape, auto is_target, auto is_clear) {
    Grid<Ways> found(shape.width(), shape.height());
    const auto look = [&](Cell cell, std::size_t way) {
        const Cell next = cell + four_ways[way];
        const auto bit = static_cast<Ways>(1U << way);
        if (!shape.contains(next)) return;
        if (is_target(next, four_ways[way]) || ((found[next] & bit) != 0 && is_clear(next))) {
            found[cell] |= bit;
        }
    };
    shape.for_each_cell([&](Cell cell) {
        look(cell, 2);
        look(cell, 3);
        const Cell mirrored = Cell{shape.width() - 1, shape.height() - 1} - cell;
        look(mirrored, 0);
        look(mirrored, 1);
    });
    return found;
}

/// What the mark at `cell` of `drawing` means, when walls run up to it from `joins` ways.
Meaning mark_meaning(const Drawing& drawing, Cell cell, int joins, Diagnostics& diagnostics) {
    const char32_t glyph = drawing.glyphs[cell];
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
    const Grid<Ways> walled = look_around(
        meanings, [&](Cell cell, Cell) { return block_of(meanings[cell]) == motion::Block::wall; },
        [](Cell) { return true; });
    meanings.for_each_cell([&](Cell cell) {
        if (drawing.glyphs[cell] == U' ' && std::popcount(walled[cell]) <= 2) {
            meanings[cell] = Meaning::outside;
        }
    });
}

}  // namespace

Grid<Meaning> interpret(const Drawing& drawing, Diagnostics& diagnostics) {
    const Grid<char32_t>& glyphs = drawing.glyphs;
    DigitCounts digits{};
    for (const char32_t glyph : glyphs.values()) {
        if (is_digit(glyph)) ++digits[glyph - U'0'];
    }
    const Grid<Ways> joins = look_around(
        glyphs,
        [&](Cell cell, Cell way) {
            return glyphs[cell] == U'+' || glyphs[cell] == (way.y == 0 ? U'-' : U'|');
        },
        [&](Cell cell) { return !plain_meaning(glyphs[cell], digits); });

    Grid<Meaning> meanings(glyphs.width(), glyphs.height());
    glyphs.for_each_cell([&](Cell cell) {
        const auto plain = plain_meaning(glyphs[cell], digits);
        meanings[cell] =
            plain ? *plain : mark_meaning(drawing, cell, std::popcount(joins[cell]), diagnostics);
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
