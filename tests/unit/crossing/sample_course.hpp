// Courses that a test draws for itself.
#pragma once

#include "common/modes/crossing/flight.hpp"
#include "server/modes/crossing/course_file.hpp"
#include "tests/support/memory_folder.hpp"

namespace hollowgate::testing {

/// The file of a course with `rows` from its line 3 on, and the TOML `more` after them.
inline std::string course_text(const std::vector<std::string>& rows, const std::string& more = "") {
    std::string text = "medals = { gold = 4, silver = 6, bronze = 8.5 }\ngrid = '''\n";
    for (const std::string& row : rows) text += row + "\n";
    return text + "'''\n" + more;
}

/// The course in the file `text`, whose faults go to `report`.
inline std::optional<crossing::CourseFile> course_in(const std::string& text, MapReport& report) {
    const MemoryFolder folder;
    return crossing::read_course({"x.toml", text, folder, folder}, report);
}

/// The field of the course with `rows` and `more`, on which wisps have `spare_lives`.
inline marsh::Field drawn_field(const std::vector<std::string>& rows, const std::string& more = "",
                                std::int32_t spare_lives = marsh::endless_lives) {
    MapReport report;
    const std::optional<crossing::CourseFile> file = course_in(course_text(rows, more), report);
    if (!file) throw std::runtime_error(report.diagnostics.lines("x.toml").front());
    return {std::make_shared<marsh::Course>(file->course),
            {.speed = file->course.speed,
             .rebound_time = Ticks(8),
             .nimble = true,
             .spare_lives = spare_lives}};
}

}  // namespace hollowgate::testing
