// Reads and writes the profile's small text files, which people may also edit.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "common/core/result.hpp"

namespace hollowgate::session {

/// A file's lines, without the blanks at their ends.
using Lines = std::vector<std::string>;

/// The lines of the file at `path`; nothing if there is no such file, and an error if there is one
/// that cannot be read.
Result<std::optional<Lines>> read_lines(const std::filesystem::path& path);

/// Replaces the file at `path`, or the one that a link there leads to, with `lines`.
Result<> write_lines(const std::filesystem::path& path, const Lines& lines);

/// Moves the damaged file at `path` to a new name beside it, and returns a sentence on how that
/// went.
std::string move_aside(const std::filesystem::path& path);

/// Whether `text` has only lower-case hexadecimal digits.
inline bool is_hex(std::string_view text) {
    return text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

/// Prints the error of `result`, if it has one, on standard error.
void warn_if_failed(const Result<>& result);

}  // namespace hollowgate::session
