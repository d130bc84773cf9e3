// Reads the drawing of a course: its ground, and all that stands, moves or bars the way on it.
#pragma once

#include <map>

#include "common/core/diagnostics.hpp"
#include "common/modes/crossing/course.hpp"

namespace hollowgate::crossing {

/// The rows of a course's grid, as its file has them.
struct CourseDrawing {
    std::vector<std::u32string> rows;  ///< A glyph for each cell.
    Place place;                       ///< Of the first glyph of the first row.

    /// The glyph of `cell`; a bank's where nothing is drawn.
    char32_t at(Cell cell) const;

    /// Where that is in the file.
    Place place_of(Cell cell) const { return {place.line + cell.y, 1 + cell.x}; }
};

/// What the rest of a file says about the glyphs of its grid.
struct CourseLegend {
    Length maw_speed = 0;                   ///< Of the maws on paths, per tick.
    std::map<char32_t, marsh::Gate> gates;  ///< The times of each digit's gates.
};

/// Fills in the ground, the ends, the obstacles, the gates and the checkpoints of `course` from
/// `drawing` and `legend`, and reports what is wrong with them to `diagnostics`.
void read_course_grid(const CourseDrawing& drawing, const CourseLegend& legend,
                      marsh::Course& course, Diagnostics& diagnostics);

}  // namespace hollowgate::crossing
