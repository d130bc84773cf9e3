// Each line is first stripped to its glyphs, which remember their columns, and then interpreted.
#include "server/modes/designborne/grid_file.hpp"

#include "common/core/names.hpp"
#include "common/core/text.hpp"

namespace hollowgate::designborne {
namespace {

/// One cell as it was written.
struct Mark {
    char32_t glyph;  ///< What.
    int column;      ///< Where on its line, from 1.
};

/// The cells on `line`, without what surrounds them. It stops soon after the widest row allowed.
std::vector<Mark> marks_on(std::string_view line) {
    constexpr std::u32string_view wrapping = U" \t,\"'“”„‘’";
    const std::u32string codes = to_utf32(line);
    const std::size_t end = codes.find_last_not_of(wrapping) + 1;
    std::vector<Mark> marks;
    for (std::size_t i = codes.find_first_not_of(wrapping);
         i < end && std::ssize(marks) <= max_map_width; ++i) {
        const bool ellipsis = codes[i] == U'…';
        marks.insert(marks.end(), ellipsis ? 3 : 1,
                     {ellipsis ? U'.' : codes[i], static_cast<int>(i) + 1});
    }
    return marks;
}

/// Builds a region, row by row.
struct GridReader {
    const Catalogue& catalogue;  ///< Gives glyphs their meaning.
    Diagnostics& diagnostics;    ///< Where faults go.
    Region region;               ///< So far, without its ground.
    std::vector<Ground> cells;   ///< That ground, row by row.
    Cell size;                   ///< The columns and the rows so far.
    bool sound = true;           ///< Whether there was no error.

    /// Reports `message` at `place`.
    void error(const Place& place, std::string_view message) {
        diagnostics.error(place, message);
        sound = false;
    }

    /// Notes what `glyph`, written at `place`, puts on `cell`, and returns the ground there.
    Ground take(char32_t glyph, Cell cell, const Place& place) {
        if (glyph == U'n') region.graveyards.push_back(cell);
        if (glyph < 128 && ground_glyphs.find(static_cast<char>(glyph)) != std::string_view::npos)
            return static_cast<Ground>(glyph);
        if (glyph == player_glyph) {
            if (region.start)
                diagnostics.warn(place, "This is a second '@'. The first is the start.");
            region.start = region.start.value_or(cell);
        } else if (const auto item = kind_with_glyph(catalogue.items, glyph)) {
            region.items.push_back({*item, cell});
        } else if (const auto enemy = kind_with_glyph(catalogue.enemies, glyph)) {
            region.enemies.push_back({*enemy, cell});
        } else if (diagnostics.errors().size() <= 100) {
            error(place, fmt::format("{} is not a glyph of any ground ({}), enemy or item.",
                                     in_quotes(to_utf8({&glyph, 1})), ground_glyphs));
        }
        return Ground::dirt;
    }

    /// Adds the row `marks`, from the line at `place`.
    void take_row(const std::vector<Mark>& marks, Place place) {
        const auto width = static_cast<std::int32_t>(marks.size());
        if (size.y == 0) size.x = width;
        if (width != size.x) {
            place.column = width > size.x ? marks[size.x].column : marks.back().column + 1;
            error(place,
                  fmt::format("This row has {} cells, but the first has {}.", width, size.x));
        }
        for (std::int32_t x = 0; x < width; ++x) {
            place.column = marks[x].column;
            cells.push_back(take(marks[x].glyph, {x, size.y}, place));
        }
        ++size.y;
    }
};

/// Lays floor in `region` under the start and each item that has floor beside it.
void lay_floors(Region& region) {
    std::vector<Cell> covered;
    if (region.start) covered.push_back(*region.start);
    for (const Placed& item : region.items) covered.push_back(item.cell);
    std::erase_if(covered, [&](Cell cell) {
        return std::ranges::none_of(four_ways, [&](Cell way) {
            return region.ground.at_or(cell + way, Ground::wall) == Ground::floor;
        });
    });
    for (const Cell cell : covered) region.ground[cell] = Ground::floor;
}

}  // namespace

std::optional<Region> read_grid(std::string_view text, const std::string& file,
                                const Catalogue& catalogue, Diagnostics& diagnostics) {
    GridReader reader{catalogue, diagnostics};
    Place place{.file = file};
    for (const std::string_view line : split_lines(text)) {
        ++place.line;
        const std::vector<Mark> marks = marks_on(line);
        if (marks.empty()) continue;
        if (std::ssize(marks) > max_map_width || reader.size.y == max_map_height) {
            reader.error(place, fmt::format("A grid has at most {} columns and {} rows.",
                                            max_map_width, max_map_height));
            break;
        }
        reader.take_row(marks, place);
    }
    if (reader.sound && reader.cells.empty())
        reader.error({.file = file}, "There is no grid in this file.");
    if (!reader.sound) return std::nullopt;

    Region& region = reader.region;
    region.raises = catalogue.graveyards;
    region.ground = Grid<Ground>(reader.size.x, reader.size.y);
    auto next = reader.cells.begin();
    region.ground.for_each_cell([&](Cell cell) { region.ground[cell] = *next++; });
    lay_floors(region);
    return std::move(region);
}

std::optional<Cell> likeliest_start(const Region& region) {
    const Grid<Ground>& ground = region.ground;
    const auto rank = [&](Cell cell) {
        const Cell off = cell + cell - Cell{ground.width() - 1, ground.height() - 1};
        return std::pair(ground[cell] != Ground::floor, (off.x * off.x) + (off.y * off.y));
    };
    std::optional<Cell> best;
    ground.for_each_cell([&](Cell cell) {
        const bool fit = ground[cell] == Ground::floor || ground[cell] == Ground::dirt;
        if (fit && (!best || rank(cell) < rank(*best))) best = cell;
    });
    return best;
}

}  // namespace hollowgate::designborne
