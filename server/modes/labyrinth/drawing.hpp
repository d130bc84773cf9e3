// The first stage of reading a maze: its text, split into the declarations and a
// rectangle of glyphs that remembers which line each row came from.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/core/diagnostics.hpp"
#include "common/core/grid.hpp"

namespace hollowgate::labyrinth {

/// A line that gives a letter its picture.
struct Declaration {
    std::string file;  ///< The picture's name.
    Place place;       ///< Where that name is written.
};

/// A line such as `K = brass-key`, `look = crypt`, `par = 90` or `model hound = dog.md2`.
struct Definition {
    std::string name;   ///< A glyph, "look", "par", "warden", or "model" and a kind of guard.
    std::string value;  ///< One word, or a model's file.
    Place place;        ///< Where the line starts.
};

/// A maze's text without its comments.
struct Drawing {
    std::map<char32_t, Declaration> declarations;  ///< By letter.
    std::vector<Definition> definitions;           ///< In the order written.
    Grid<unsigned char> glyphs;  ///< With '?' for all but ASCII, and padded with spaces.
    std::map<std::int32_t, std::u32string> exotic;  ///< The rows that have more than ASCII.
    std::vector<int> lines;                         ///< The file's line for each row.
    std::string bare_text;  ///< The file's text without anything that was ignored.

    /// The character at `cell` as it was written.
    char32_t written_at(Cell cell) const {
        const auto row = exotic.find(cell.y);
        return row == exotic.end() ? glyphs[cell]
                                   : row->second.at(static_cast<std::size_t>(cell.x));
    }

    /// Where `cell` is in the file.
    Place place_of(Cell cell) const {
        return {lines[static_cast<std::size_t>(cell.y)], cell.x + 1};
    }
};

/// Whether `glyph` can name a poster.
constexpr bool is_letter(char32_t glyph) {
    return glyph >= U'a' && glyph <= U'z';
}

/// The drawing in the decoded `text`, or nothing after errors in `diagnostics`.
std::optional<Drawing> read_drawing(std::string_view text, Diagnostics& diagnostics);

/// The maze `text` without its comments, and without the remarks and lines that are ignored.
std::string without_remarks(std::string_view text);

}  // namespace hollowgate::labyrinth
