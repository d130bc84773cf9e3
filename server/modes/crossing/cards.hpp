// What a menu shows of the marsh and of a course.
#pragma once

#include "server/modes/crossing/course_file.hpp"

namespace hollowgate::crossing {

/// The card of the marsh, with a typical field.
MapCard marsh_card();

/// The card of the course in `file`.
MapCard course_card(const CourseFile& file);

}  // namespace hollowgate::crossing
