// Text files as people really save them. Every map and rules file goes through decode_text, so
// that the readers of those formats meet only clean UTF-8.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hollowgate {

/// The file `bytes` as UTF-8, with "\n" after every line, and without a byte order mark, unusual
/// spaces or trailing blanks. It reads UTF-8 and UTF-16, and takes all else for Windows-1252.
std::string decode_text(std::string_view bytes);

/// The lines of `text`, without their "\n". They point into `text`.
std::vector<std::string_view> split_lines(std::string_view text);

/// `text` without the spaces and tabs at its ends.
std::string_view trimmed(std::string_view text);

/// `text` with its ASCII letters in lower case.
std::string lower_case(std::string_view text);

/// `text` with its ASCII letters in upper case.
std::string upper_case(std::string_view text);

/// The code points of the UTF-8 `text`, with U+FFFD for each invalid byte.
std::u32string to_utf32(std::string_view text);

/// The code points `text` as UTF-8.
std::string to_utf8(std::u32string_view text);

}  // namespace hollowgate
