// A path is a chain of cells, each next to at most two others. One with ends is unfolded into a
// ring that goes there and back, so that every maw simply goes round.
#include "server/modes/crossing/course_paths.hpp"

#include <set>

#include <fmt/format.h>

namespace hollowgate::crossing {
namespace {

/// Whether `cell` of `drawing` is on a path.
bool on_path(const CourseDrawing& drawing, Cell cell) {
    const char32_t glyph = drawing.at(cell);
    return glyph == '+' || glyph == 'M' || glyph == 'W';
}

/// The cells of `drawing` that the path at `cell` leads on to, clockwise from the east. It goes
/// aslant only where no corner is drawn.
std::vector<Cell> links_of(const CourseDrawing& drawing, Cell cell) {
    std::vector<Cell> links;
    for (std::size_t i = 0; i < four_ways.size(); ++i) {
        const Cell way = four_ways[i];
        const Cell next = four_ways[(i + 1) % four_ways.size()];
        if (on_path(drawing, cell + way)) {
            links.push_back(cell + way);
        } else if (!on_path(drawing, cell + next) && on_path(drawing, cell + way + next)) {
            links.push_back(cell + way + next);
        }
    }
    return links;
}

/// The cells of the path of `drawing` from `first` on, which are added to `seen`.
std::vector<Cell> follow_path(const CourseDrawing& drawing, Cell first, std::set<Cell>& seen) {
    std::vector<Cell> chain{first};
    seen.insert(first);
    for (;;) {
        const std::vector<Cell> links = links_of(drawing, chain.back());
        const auto next =
            std::ranges::find_if(links, [&](Cell each) { return !seen.contains(each); });
        if (next == links.end()) return chain;
        seen.insert(chain.emplace_back(*next));
    }
}

/// The corners of `ring` for a maw that sets off from its cell `index`, `backwards` or not.
std::vector<Vec> corners_from(const std::vector<Cell>& ring, std::size_t index, bool backwards) {
    const std::size_t size = ring.size();
    const auto nth = [&](std::size_t n) {
        return ring[(index + (backwards ? size - n : n)) % size];
    };
    std::vector<Vec> corners{marsh::middle_of(nth(0))};
    for (std::size_t n = 1; n < size; ++n) {
        if (nth(n) - nth(n - 1) != nth(n + 1) - nth(n)) corners.push_back(marsh::middle_of(nth(n)));
    }
    return corners;
}

/// Every cell of `drawing` that is on a path, row by row, but with the ends of paths first. Forks
/// and lone cells are reported to `diagnostics`.
std::vector<Cell> path_cells(const CourseDrawing& drawing, Diagnostics& diagnostics) {
    std::vector<Cell> cells;
    for (Cell cell; cell.y < std::ssize(drawing.rows); ++cell.y) {
        for (cell.x = 0; cell.x < std::ssize(drawing.rows[cell.y]); ++cell.x) {
            if (!on_path(drawing, cell)) continue;
            const std::size_t links = links_of(drawing, cell).size();
            if (links == 0) {
                diagnostics.error(
                    drawing.place_of(cell),
                    "This path has one cell. Draw on with +, or write x for a maw that stays.");
            } else if (links > 2) {
                diagnostics.error(drawing.place_of(cell),
                                  "This path forks. Keep a free cell between two paths.");
            }
            cells.push_back(cell);
        }
    }
    std::ranges::stable_partition(cells,
                                  [&](Cell cell) { return links_of(drawing, cell).size() == 1; });
    return cells;
}

}  // namespace

std::vector<marsh::Patrol> read_paths(const CourseDrawing& drawing, Length speed,
                                      Diagnostics& diagnostics) {
    constexpr std::size_t most = marsh::most_patrols - most_guards;
    constexpr std::size_t longest = 400;
    std::vector<marsh::Patrol> patrols;
    std::set<Cell> seen;
    for (const Cell first : path_cells(drawing, diagnostics)) {
        if (seen.contains(first) || !diagnostics.ok()) continue;
        std::vector<Cell> ring = follow_path(drawing, first, seen);
        const std::size_t drawn = ring.size();
        const std::size_t before = patrols.size();
        if (links_of(drawing, first).size() == 1) {
            for (std::size_t i = drawn - 2; i > 0; --i) ring.push_back(ring[i]);
        }
        for (std::size_t i = 0; i < drawn; ++i) {
            if (drawing.at(ring[i]) == '+') continue;
            if (patrols.size() == most || drawn > longest) {
                diagnostics.error(
                    drawing.place_of(ring[i]),
                    fmt::format(
                        "A course has at most {} maws on paths, and a path at most {} cells.", most,
                        longest));
                break;
            }
            patrols.emplace_back(corners_from(ring, i, drawing.at(ring[i]) == 'W'), small_radius,
                                 speed);
        }
        if (patrols.size() == before && diagnostics.ok())
            diagnostics.warn(drawing.place_of(first),
                             "This path has no maw: draw an M or a W on it.");
    }
    return patrols;
}

}  // namespace hollowgate::crossing
