// Splits a maze's text. Lines before the first one that starts with '+' declare posters and
// define glyphs; the rest are the grid.
#include "server/modes/labyrinth/drawing.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/core/text.hpp"

namespace hollowgate::labyrinth {
namespace {

/// `line` without its comment and the blanks before that.
std::string_view without_comment(std::string_view line) {
    line = line.substr(0, line.find('#'));
    return line.substr(0, line.find_last_not_of(" \t") + 1);
}

/// The file's name at the start of `rest`, as it is written: up to a picture's extension and any
/// closing quote, so that it may hold spaces, or else one word. Authors write remarks after it
/// without a '#'.
std::string_view file_name_in(std::string_view rest) {
    std::string lower = lower_case(rest) + ' ';
    std::ranges::replace(lower, '\t', ' ');
    std::size_t end = std::string::npos;
    for (const std::string_view extension : {".jpg", ".jpeg", ".gif", ".png"}) {
        for (const std::string_view after : {" ", "\" ", "” "}) {
            const std::size_t at = lower.find(fmt::format("{}{}", extension, after));
            if (at != std::string::npos)
                end = std::min(end, at + extension.size() + after.size() - 1);
        }
    }
    return rest.substr(0, end != std::string::npos ? end : rest.find_first_of(" \t"));
}

/// The path that `written` stands for: without quotes, and with slashes for backslashes.
std::string path_written_as(std::string_view written) {
    std::u32string path = to_utf32(written);
    std::erase_if(path, [](char32_t code) { return code == U'"' || code == U'“' || code == U'”'; });
    std::ranges::replace(path, U'\\', U'/');
    return to_utf8(path);
}

/// The definition that `words`, which start at `place`, are, if they are one.
std::optional<Definition> definition_in(std::string_view words, const Place& place) {
    const std::size_t equals = words.find('=', 1);
    if (equals == std::string_view::npos) return std::nullopt;
    const std::string_view name = trimmed(words.substr(0, equals));
    const std::string_view value = trimmed(words.substr(equals + 1));
    if (name.starts_with("model ") && !value.empty())
        return Definition{lower_case(name), path_written_as(value), place};
    // With a dot it is a poster's file, and with a blank it is a remark.
    if ((name.size() != 1 && name != "look" && name != "par" && name != "warden") ||
        value.empty() || value.find_first_of(". \t") != std::string_view::npos)
        return std::nullopt;
    return Definition{std::string(name), lower_case(value), place};
}

/// Adds the declaration in `line`, the file's line `number`, to `drawing`. Returns the part of the
/// line that was not ignored.
std::string_view read_declaration(std::string_view line, int number, Drawing& drawing,
                                  Diagnostics& diagnostics) {
    const std::string_view words = trimmed(line);
    if (words.empty()) return {};
    const auto column_of = [&](std::string_view part) {
        return static_cast<int>(part.data() - line.data()) + 1;
    };
    if (auto definition = definition_in(words, {number, column_of(words)})) {
        drawing.definitions.push_back(std::move(*definition));
        return line;
    }
    const char32_t letter = static_cast<unsigned char>(words[0]);
    if (!is_letter(letter) || words.find_first_of(" \t") != 1) {
        diagnostics.warn({number, column_of(words)},
                         "this line is ignored: before the grid, write a letter from a to z and a "
                         "picture's name, or start with '#'");
        return {};
    }
    const std::string_view name = file_name_in(trimmed(words.substr(1)));
    const Declaration declaration{path_written_as(name), {number, column_of(name)}};
    if (!drawing.declarations.insert_or_assign(letter, declaration).second) {
        diagnostics.warn({number, column_of(words)},
                         fmt::format("poster '{}' is declared again; this one is used", words[0]));
    }
    return {line.begin(), name.end()};
}

/// Whether `row`, the file's line `number`, may follow `rows_before` others; if not, says why.
bool check_row(std::string_view row, int number, std::size_t rows_before,
               Diagnostics& diagnostics) {
    if (std::ssize(row) > max_map_width) {
        diagnostics.error({number, max_map_width + 1},
                          fmt::format("a maze may be at most {} cells wide", max_map_width));
        return false;
    }
    if (rows_before >= max_map_height) {
        diagnostics.error({number, 1},
                          fmt::format("a maze may be at most {} rows high", max_map_height));
        return false;
    }
    if (const std::size_t tab = row.find('\t'); tab != std::string_view::npos) {
        diagnostics.error({number, static_cast<int>(tab) + 1},
                          "a tab in the grid has no certain width; replace it with spaces");
    }
    return true;
}

/// `line`, the next row of `drawing`, with a byte for each character.
std::string narrowed(std::string_view line, Drawing& drawing) {
    constexpr char32_t last_ascii = 0x7F;
    if (std::ranges::all_of(line, [](unsigned char byte) { return byte <= last_ascii; }))
        return std::string(line);
    const std::u32string& codes = drawing.exotic[static_cast<int>(drawing.lines.size())] =
        to_utf32(line);
    std::string row;
    for (const char32_t code : codes) row += code <= last_ascii ? static_cast<char>(code) : '?';
    return row;
}

/// `rows` as a rectangle, padded with spaces.
Grid<unsigned char> padded(const std::vector<std::string>& rows) {
    const auto widest = std::ranges::max_element(rows, {}, &std::string::size);
    Grid<unsigned char> glyphs(static_cast<int>(widest->size()), static_cast<int>(rows.size()),
                               ' ');
    for (std::int32_t y = 0; y < glyphs.height(); ++y) std::ranges::copy(rows[y], &glyphs[{0, y}]);
    return glyphs;
}

}  // namespace

std::optional<Drawing> read_drawing(std::string_view text, Diagnostics& diagnostics) {
    std::vector<std::string_view> lines = split_lines(text);
    while (!lines.empty() && without_comment(lines.back()).empty()) lines.pop_back();

    Drawing drawing;
    std::vector<std::string> rows;
    int number = 0;
    for (const std::string_view whole_line : lines) {
        ++number;
        const std::string_view line = without_comment(whole_line);
        if (rows.empty() && !trimmed(line).starts_with('+')) {
            drawing.bare_text.append(read_declaration(line, number, drawing, diagnostics)) += '\n';
        } else if (!trimmed(whole_line).starts_with('#')) {
            std::string row = narrowed(line, drawing);
            if (!check_row(row, number, rows.size(), diagnostics)) return std::nullopt;
            rows.push_back(std::move(row));
            drawing.lines.push_back(number);
            drawing.bare_text.append(line) += '\n';
        }
    }
    if (rows.empty()) diagnostics.error({}, "there is no grid: its first line must start with '+'");
    if (!diagnostics.ok()) return std::nullopt;
    drawing.glyphs = padded(rows);
    return drawing;
}

std::string without_remarks(std::string_view text) {
    Diagnostics ignored;
    std::optional<Drawing> drawing = read_drawing(text, ignored);
    return drawing ? std::move(drawing->bare_text) : std::string();
}

}  // namespace hollowgate::labyrinth
