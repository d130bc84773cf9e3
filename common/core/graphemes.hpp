// Where a reader sees one character end and the next begin. A letter with its marks, a syllable of
// Devanagari or a flag is several code points, and must not be cut.
#pragma once

#include <string_view>
#include <vector>

namespace hollowgate {

/// How many of the code points `text` lie before each boundary, from 0 to all of them.
std::vector<std::size_t> grapheme_boundaries(std::u32string_view text);

}  // namespace hollowgate
