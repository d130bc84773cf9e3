// Finds the paths in the drawing of a course, and the maws that go along them.
#pragma once

#include "server/modes/crossing/course_grid.hpp"

namespace hollowgate::crossing {

constexpr Length small_radius = 22 * marsh::pixel;  ///< Of most stones and maws on a course.
constexpr Length large_radius = 32 * marsh::pixel;  ///< Of those drawn as O and X.
constexpr std::int32_t most_guards = 16;  ///< That a field has room for among its patrols.

/// The maws on the paths of `drawing`, which go `speed` a tick. Faults go to `diagnostics`.
std::vector<marsh::Patrol> read_paths(const CourseDrawing& drawing, Length speed,
                                      Diagnostics& diagnostics);

}  // namespace hollowgate::crossing
