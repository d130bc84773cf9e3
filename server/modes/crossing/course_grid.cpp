// Goes over the grid once for the ground and once for the things on it, and then checks that the
// course can be flown.
#include "server/modes/crossing/course_grid.hpp"

#include <set>
#include <utility>

#include <fmt/format.h>

#include "common/core/names.hpp"
#include "common/core/text.hpp"
#include "common/modes/crossing/distances.hpp"
#include "server/modes/crossing/course_paths.hpp"

namespace hollowgate::crossing {
namespace {

using namespace marsh;

constexpr std::u32string_view ground_glyphs = U"#.,>v<^";             ///< In the order of Tile.
constexpr std::u32string_view thing_glyphs = U"SLoOxX+MWC123456789";  ///< All that lie on ground.

/// Reads one grid.
class GridReader {
public:
    /// The reader of `drawing` with `legend` into `course`, whose faults go to `diagnostics`.
    GridReader(const CourseDrawing& drawing, const CourseLegend& legend, Course& course,
               Diagnostics& diagnostics)
        : drawing_(drawing), legend_(legend), course_(course), diagnostics_(diagnostics) {}

    /// Reads it all.
    void read() {
        course_.tiles.for_each_cell([&](Cell cell) { course_.tiles[cell] = ground_of(cell); });
        course_.tiles.for_each_cell([&](Cell cell) { read_thing(cell); });
        course_.patrols = read_paths(drawing_, legend_.maw_speed, diagnostics_);
        if (!start_) diagnostics_.error(drawing_.place, "The grid has no start: draw an S.");
        if (!goal_) diagnostics_.error(drawing_.place, "The grid has no lantern: draw an L.");
        for (const auto& [digit, gate] : legend_.gates) {
            if (!digits_.contains(digit)) {
                diagnostics_.warn(drawing_.place,
                                  fmt::format("The grid has no gate {}.", to_utf8({&digit, 1})));
            }
        }
        if (!diagnostics_.ok()) return;
        course_.start = middle_of(*start_);
        course_.goal = middle_of(*goal_);
        check_the_way();
    }

private:
    /// Reports `message` at `cell`.
    void error(Cell cell, std::string_view message) {
        diagnostics_.error(drawing_.place_of(cell), message);
    }

    /// The ground of `cell`. A thing lies on the ground that is drawn most often round it.
    Tile ground_of(Cell cell) const {
        const std::size_t own = ground_glyphs.find(drawing_.at(cell));
        if (own != std::u32string_view::npos) return static_cast<Tile>(own);
        std::array<int, ground_glyphs.size()> votes{};
        for (const Cell way : four_ways) {
            const std::size_t other = ground_glyphs.find(drawing_.at(cell + way));
            if (other != std::u32string_view::npos) ++votes.at(other);
        }
        return static_cast<Tile>(std::max_element(votes.begin() + 1, votes.end()) - votes.begin());
    }

    /// Takes in what stands on `cell`, but for paths.
    void read_thing(Cell cell) {
        const char32_t glyph = drawing_.at(cell);
        if (ground_glyphs.find(glyph) != std::u32string_view::npos) return;
        if (thing_glyphs.find(glyph) == std::u32string_view::npos) {
            error(cell, fmt::format("{} is no glyph of a course. Those are {}{}.",
                                    in_quotes(to_utf8({&glyph, 1})), to_utf8(ground_glyphs),
                                    to_utf8(thing_glyphs)));
        } else if (glyph == 'S' || glyph == 'L') {
            if (std::exchange(glyph == 'S' ? start_ : goal_, cell))
                error(cell, fmt::format("This is a second {}: a course has one.",
                                        glyph == 'S' ? "start" : "lantern"));
        } else if (glyph == 'o' || glyph == 'O' || glyph == 'x' || glyph == 'X') {
            course_.obstacles.push_back({.home = middle_of(cell),
                                         .radius = glyph < 'a' ? large_radius : small_radius,
                                         .forbidden = glyph == 'x' || glyph == 'X'});
        } else if (glyph == 'C' || glyph <= '9') {
            if (glyph != '+' && !in_lines_.contains(cell)) read_line(cell, glyph);
        }
    }

    /// Takes in the gate or the checkpoint whose first `glyph` is at `first`.
    void read_line(Cell first, char32_t glyph) {
        const auto is_bank = [&](Cell cell) { return course_.tile(cell) == Tile::bank; };
        const bool upright = drawing_.at(first + Cell{1, 0}) != glyph &&
                             (drawing_.at(first + Cell{0, 1}) == glyph ||
                              (is_bank(first + Cell{0, 1}) && is_bank(first - Cell{0, 1})));
        const Cell step = upright ? Cell{0, 1} : Cell{1, 0};
        Cell beyond = first;
        for (; drawing_.at(beyond) == glyph; beyond = beyond + step) in_lines_.insert(beyond);

        const std::string_view noun = glyph == 'C' ? "checkpoint" : "gate";
        const Line line{middle_of(first - step), middle_of(beyond)};
        const std::size_t count = glyph == 'C' ? course_.checkpoints.size() : course_.gates.size();
        if (!is_bank(first - step) || !is_bank(beyond)) {
            error(is_bank(beyond) ? first : beyond - step,
                  fmt::format("This {} ends in open water. It must run straight from bank to bank.",
                              noun));
        } else if (count == most_lines) {
            error(first, fmt::format("A course has at most {} {}s.", most_lines, noun));
        } else if (glyph == 'C') {
            course_.checkpoints.push_back(line);
        } else if (const auto times = legend_.gates.find(glyph); times != legend_.gates.end()) {
            course_.gates.emplace_back(times->second).line = line;
        } else {
            error(first, fmt::format("This gate has no times. Add [gates.{}] with open and shut.",
                                     to_utf8({&glyph, 1})));
        }
        digits_.insert(glyph);
    }

    /// Whether a maw ever comes so near to `place` that a wisp cannot rest there.
    bool is_perilous(Vec place) const {
        constexpr Length room = tile_size;
        const auto passes = [&](const Patrol& patrol) {
            const std::vector<Vec>& corners = patrol.corners();
            for (std::size_t i = 0; i < corners.size(); ++i) {
                const Line leg{corners[i], corners[(i + 1) % corners.size()]};
                if (within(leg.nearest(place), place, patrol.radius() + room)) return true;
            }
            return false;
        };
        return std::ranges::any_of(course_.patrols, passes) ||
               std::ranges::any_of(course_.obstacles, [&](const Obstacle& each) {
                   return each.forbidden && within(each.home, place, each.radius + room);
               });
    }

    /// Checks that wisps can rest at the start and the checkpoints and reach the lantern from them,
    /// and puts the checkpoints in order.
    void check_the_way() {
        const Distances distances(&course_, course_.goal);
        const auto check = [&](Vec place, std::string_view what) {
            if (distances.from(place) == Distances::no_way) {
                error(cell_at(place),
                      fmt::format(
                          "No way leads from {} to the lantern. Banks, stones or maws shut it off.",
                          what));
            } else if (is_perilous(place)) {
                error(cell_at(place),
                      fmt::format("A maw comes too near to {}. Leave a free cell between them.",
                                  what));
            }
        };
        check(course_.start, "the start");
        for (const Line& line : course_.checkpoints) check(line.middle(), "this checkpoint");
        std::ranges::stable_sort(course_.checkpoints, std::greater(),
                                 [&](const Line& line) { return distances.from(line.middle()); });
    }

    const CourseDrawing& drawing_;  ///< What is read.
    const CourseLegend& legend_;    ///< What its glyphs mean.
    Course& course_;                ///< What is filled in.
    Diagnostics& diagnostics_;      ///< Where faults go.
    std::optional<Cell> start_;     ///< Once it is found.
    std::optional<Cell> goal_;      ///< Likewise.
    std::set<Cell> in_lines_;       ///< The cells of the gates and checkpoints so far.
    std::set<char32_t> digits_;     ///< Their glyphs.
};

}  // namespace

char32_t CourseDrawing::at(Cell cell) const {
    if (cell.y < 0 || cell.y >= std::ssize(rows) || cell.x < 0 ||
        cell.x >= std::ssize(rows[cell.y]))
        return '#';
    return rows[cell.y][cell.x] == ' ' ? '#' : rows[cell.y][cell.x];
}

void read_course_grid(const CourseDrawing& drawing, const CourseLegend& legend, Course& course,
                      Diagnostics& diagnostics) {
    std::size_t width = 0;
    for (std::int32_t y = 0; y < std::ssize(drawing.rows); ++y) {
        width = std::max(width, drawing.rows[y].size());
        if (y == most_tiles || width > most_tiles) {
            return diagnostics.error(
                drawing.place_of({y == most_tiles ? 0 : most_tiles, y}),
                fmt::format("A course has at most {0} by {0} cells.", most_tiles));
        }
    }
    course.tiles = Grid<Tile>(static_cast<std::int32_t>(width),
                              static_cast<std::int32_t>(drawing.rows.size()));
    GridReader(drawing, legend, course, diagnostics).read();
}

}  // namespace hollowgate::crossing
