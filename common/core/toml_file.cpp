// Scans a TOML text for its comments and its size before toml++ parses it, and turns toml++'s
// exceptions into diagnostics, with advice for the usual slips.
#include "common/core/toml_file.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/core/text.hpp"

namespace hollowgate {
namespace {

constexpr int most_levels = 16;     ///< Of parts in a key, and of brackets within brackets.
constexpr int most_items = 65'536;  ///< Of keys, tables and values in a file, roughly.

/// The length of the string that starts `rest` with a quote, up to where toml++ ends it.
std::size_t string_length(std::u32string_view rest) {
    const char32_t quote = rest.front();
    const std::u32string delimiter(rest.starts_with(std::u32string(3, quote)) ? 3 : 1, quote);
    const bool one_line = delimiter.size() == 1;
    for (std::size_t at = delimiter.size(); at < rest.size(); ++at) {
        if (rest[at] == U'\\' && quote == U'"') {
            ++at;
        } else if (one_line && rest[at] == U'\n') {
            return at;
        } else if (rest.substr(at).starts_with(delimiter)) {
            // A string of many lines may end in quotes of its own.
            return one_line ? at + 1 : std::min(rest.find_first_not_of(quote, at), rest.size());
        }
    }
    return rest.size();
}

/// A TOML text without its comments, and whether it is small enough to parse.
class TomlScan {
public:
    /// Scans `text`.
    explicit TomlScan(std::string_view text) {
        const std::u32string codes = to_utf32(text);
        for (std::u32string_view rest = codes; !rest.empty();) {
            const char32_t code = rest.front();
            std::size_t length = 1;
            if (code == U'#') {
                length = std::min(rest.find(U'\n'), rest.size());
                while (kept_.ends_with(U' ')) kept_.pop_back();
            } else if (code == U'"' || code == U'\'') {
                length = string_length(rest);
                kept_ += rest.substr(0, length);
            } else {
                count(code);
                // Text from a web page has other spaces, and DOS ends a file with a mark.
                kept_ += is_space(code) || code == U'\x1A' ? U' ' : code;
            }
            rest.remove_prefix(length);
        }
    }

    /// The text without its comments.
    std::string text() const { return to_utf8(kept_); }

    /// The first limit that it is over, if any.
    const std::optional<Diagnostic>& excess() const { return excess_; }

private:
    /// Holds `code`, which is in no string or comment, against the limits.
    void count(char32_t code) {
        if (excess_ || std::u32string_view(U".=,[]{}\n").find(code) == std::u32string_view::npos)
            return;
        dots_ = code == U'.' ? dots_ + 1 : 0;
        if (code == U']' || code == U'}') {
            depth_ = std::max(0, depth_ - 1);
        } else if (code != U'\n') {
            depth_ += code == U'[' || code == U'{' ? 1 : 0;
            ++items_;
        }
        if (dots_ >= most_levels) refuse(fmt::format("a key has at most {} parts", most_levels));
        if (depth_ > most_levels) refuse(fmt::format("brackets nest at most {} deep", most_levels));
        if (items_ > most_items)
            refuse(fmt::format("a file has at most {} keys and values", most_items));
    }

    /// Notes `message` at the place that the scan has reached.
    void refuse(std::string message) {
        const std::size_t line_start = kept_.rfind(U'\n') + 1;
        excess_ = {{static_cast<int>(std::ranges::count(kept_, U'\n')) + 1,
                    static_cast<int>(kept_.size() - line_start) + 1},
                   std::move(message)};
    }

    std::u32string kept_;               ///< The text so far.
    int dots_ = 0;                      ///< In the present key.
    int depth_ = 0;                     ///< How many brackets are open.
    int items_ = 0;                     ///< How many keys, tables and values have begun.
    std::optional<Diagnostic> excess_;  ///< See excess().
};

/// Whether `value` is a TOML value that needs no quotes, such as a number.
bool is_bare_value(std::string_view value) {
    try {
        return !toml::parse(fmt::format("key = {}", value)).empty();
    } catch (const toml::parse_error&) {
        return false;
    }
}

/// What to tell the author of `line`, which toml++ refuses with `complaint`.
std::string advice_on(std::string_view line, std::string_view complaint) {
    if (complaint.find("escape sequence") != std::string_view::npos ||
        complaint.find("unicode scalar") != std::string_view::npos) {
        return fmt::format("{}. Text with a backslash goes in 'single quotes'", complaint);
    }
    if (to_utf32(line).find_first_of(U"“”„‟‘’‚«»″＂") != std::u32string::npos) {
        return fmt::format(R"(write straight quotes ("), not curly ones, around text. ({}))",
                           complaint);
    }
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos) return std::string(complaint);
    std::string_view value = line.substr(equals + 1);
    value.remove_prefix(std::min(value.size(), value.find_first_not_of(" \t[")));
    const bool bare = !value.empty() && value.find_first_of("\"'{") != 0;
    if (!bare || is_bare_value(line.substr(equals + 1))) return std::string(complaint);
    return fmt::format(R"(if this value is text, put straight quotes (") around it. ({}))",
                       complaint);
}

}  // namespace

std::optional<toml::table> parse_toml(std::string_view text, std::string_view file,
                                      Diagnostics& diagnostics) {
    const TomlScan scan(text);
    if (const auto& excess = scan.excess()) {
        diagnostics.error({excess->place.line, excess->place.column, std::string(file)},
                          excess->message);
        return std::nullopt;
    }
    const std::string bare = scan.text();
    try {
        return toml::parse(bare, file);
    } catch (const toml::parse_error& error) {
        const std::vector<std::string_view> lines = split_lines(bare);
        const std::size_t index = error.source().begin.line - 1;
        diagnostics.error(place_of(error.source()),
                          advice_on(index < lines.size() ? lines[index] : "", error.description()));
        return std::nullopt;
    }
}

std::string without_toml_comments(std::string_view text) {
    return TomlScan(text).text();
}

Place place_of(const toml::source_region& region) {
    return {static_cast<int>(region.begin.line), static_cast<int>(region.begin.column),
            region.path ? *region.path : ""};
}

std::string text_of(const toml::node& value) {
    if (const auto* text = value.as_string()) return text->get();
    if (const auto* whole = value.as_integer()) return std::to_string(whole->get());
    if (const auto* decimal = value.as_floating_point()) return fmt::format("{}", decimal->get());
    if (const auto* flag = value.as_boolean()) return flag->get() ? "true" : "false";
    return value.is_array() ? "[a list]" : "{a table or a date}";
}

}  // namespace hollowgate
