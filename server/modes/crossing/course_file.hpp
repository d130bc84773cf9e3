// Reads a course's file: TOML, with the course drawn in a grid. docs/courses.md is the manual.
#pragma once

#include "common/modes/crossing/course.hpp"
#include "server/game/mode.hpp"

namespace hollowgate::crossing {

/// A course as its file gives it.
struct CourseFile {
    marsh::Course course;  ///< What is flown.
    int order = 0;         ///< For its card.
};

/// Whether `file` looks like a course: TOML with medals or gates, or with a grid before any table.
bool looks_like_course(const MapFile& file);

/// The course in `file`, with its facts in `report`; or nothing after errors there.
std::optional<CourseFile> read_course(const MapFile& file, MapReport& report);

}  // namespace hollowgate::crossing
