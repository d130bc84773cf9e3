// Reads the keys of a course, and hands its grid to course_grid.hpp.
#include "server/modes/crossing/course_file.hpp"

#include "common/core/names.hpp"
#include "common/core/numbers.hpp"
#include "common/core/text.hpp"
#include "server/game/fields.hpp"
#include "server/game/map_names.hpp"
#include "server/modes/crossing/course_grid.hpp"

namespace hollowgate::crossing {
namespace {

using std::chrono::milliseconds;

/// The seconds under `key` of `table`, whose `fields` these are, from `least` to an hour.
milliseconds seconds_under(std::string_view key, const toml::table& table, Fields& fields,
                           milliseconds least) {
    constexpr milliseconds most = std::chrono::hours(1);
    const toml::node* node = fields.has(key) ? table.get(key) : nullptr;
    const auto time =
        node != nullptr && node->is_number() ? parse_thousandths(text_of(*node)) : std::nullopt;
    if (time && in_range(*time, least.count(), most.count())) return milliseconds(*time);
    const std::string wanted =
        fmt::format("a number of seconds from {} to {}", format_thousandths(least.count()),
                    format_thousandths(most.count()));
    fields.error(key, node == nullptr ? fmt::format("{} is missing: it must be {}.", key, wanted)
                                      : fmt::format("{} must be {}, not {}.", key, wanted,
                                                    in_quotes(text_of(*node))));
    return least;
}

/// The medals of the course in `file`, whose `fields` these are.
marsh::Medals read_medals(const toml::table& file, Fields& fields) {
    marsh::Medals medals{};
    if (!fields.has("medals"))
        fields.error("medals",
                     "medals is missing, as in: medals = { gold = 40, silver = 48, bronze = 60 }");
    fields.table("medals", [&](Fields& times) {
        for (int medal = 1; medal <= 3; ++medal) {
            medals.at(medal - 1) = seconds_under(
                marsh::medal_name(medal), *file["medals"].as_table(), times, milliseconds(1'000));
        }
        for (int medal = 2; medal <= 3; ++medal) {
            const std::string_view slower = marsh::medal_name(medal - 1);
            if (times.has(slower) && medals.at(medal - 1) > medals.at(medal - 2)) {
                times.error(marsh::medal_name(medal),
                            fmt::format("The time for {} must not be longer than that for {}.",
                                        marsh::medal_name(medal), slower));
            }
        }
    });
    return medals;
}

/// The times of the gates of the course in `file`, whose `fields` these are, by digit.
std::map<char32_t, marsh::Gate> read_gates(const toml::table& file, Fields& fields) {
    std::map<char32_t, marsh::Gate> gates;
    fields.sections("gates", [&](std::string_view name, Fields& times) {
        const auto ticks = [&](std::string_view key, int least) {
            return std::chrono::round<Ticks>(
                seconds_under(key, *file["gates"][name].as_table(), times, milliseconds(least)));
        };
        const marsh::Gate gate{.open = ticks("open", 300),
                               .shut = ticks("shut", 300),
                               .opens_at = times.has("opens_at") ? ticks("opens_at", 0) : Ticks{}};
        if (name.size() == 1 && in_range(name[0], '1', '9')) {
            gates[static_cast<char32_t>(name[0])] = gate;
        } else {
            times.error("", fmt::format("A gate is named by a digit from 1 to 9, not {}.",
                                        in_quotes(name)));
        }
    });
    return gates;
}

/// The grid of the course in `file`, whose `fields` these are.
std::optional<CourseDrawing> read_drawing(const toml::table& file, Fields& fields) {
    const auto* grid = fields.has("grid") ? file["grid"].as_string() : nullptr;
    if (grid == nullptr) {
        fields.error("grid", "grid must be the course's rows, between two lines of '''.");
        return std::nullopt;
    }
    // TOML drops the line end after the opening quotes, so rows are counted back from the last.
    const auto ends = static_cast<int>(std::ranges::count(grid->get(), '\n'));
    const toml::source_region& source = grid->source();
    CourseDrawing drawing{.place = {static_cast<int>(std::max<std::int64_t>(
                                        source.begin.line, std::int64_t{source.end.line} - ends)),
                                    1}};
    for (const std::string_view row : split_lines(grid->get())) {
        if (drawing.rows.size() <= marsh::most_tiles)
            drawing.rows.push_back(to_utf32(row.substr(0, std::size_t{8} * marsh::most_tiles)));
    }
    return drawing;
}

/// Reports to `diagnostics` each key of the course that TOML took for one of `table`, as it was
/// written after that table's heading.
void find_strays(const toml::table& table, Diagnostics& diagnostics) {
    constexpr std::array<std::string_view, 7> own{"grid",  "medals", "title",    "about",
                                                  "order", "speed",  "maw_speed"};
    for (const auto& [key, value] : table) {
        if (std::ranges::count(own, key.str()) > 0) {
            diagnostics.error(place_of(key.source()),
                              fmt::format("{} must come before the first [table].", key.str()));
        } else if (const toml::table* inner = value.as_table()) {
            find_strays(*inner, diagnostics);
        }
    }
}

}  // namespace

bool looks_like_course(const MapFile& file) {
    if (!is_toml(file.name)) return false;
    bool in_table = false;
    return std::ranges::any_of(split_lines(file.text), [&](std::string_view line) {
        const std::string text = lower_case(trimmed(line));
        const std::string_view key = trimmed(std::string_view(text).substr(0, text.find('=')));
        const bool own = key == "[medals]" || key.starts_with("[gates") ||
                         (!in_table && (key == "medals" || key == "grid"));
        in_table = in_table || text.starts_with('[');
        return own;
    });
}

std::optional<CourseFile> read_course(const MapFile& file, MapReport& report) {
    Diagnostics& diagnostics = report.diagnostics;
    const std::optional<toml::table> table = parse_toml(file.text, "", diagnostics);
    if (!table) return std::nullopt;
    for (const std::string_view heading : {"gates", "medals"}) {
        if (const toml::table* inner = (*table)[heading].as_table())
            find_strays(*inner, diagnostics);
    }
    if (!diagnostics.ok()) return std::nullopt;
    Fields fields(*table, diagnostics);
    const auto text = [&](std::string_view key) { return fields.has(key) ? fields.text(key) : ""; };
    const auto number = [&](std::string_view key, int least, int most, int usual) {
        return fields.has(key) ? fields.number(key, least, most) : usual;
    };
    CourseFile read{.course = {.title = text("title"),
                               .about = text("about"),
                               .medals = read_medals(*table, fields),
                               .speed = marsh::per_tick(number("speed", 80, 220, 150))},
                    .order = number("order", 0, 9'999, 0)};
    const CourseLegend legend{marsh::per_tick(number("maw_speed", 20, 300, 100)),
                              read_gates(*table, fields)};
    const std::optional<CourseDrawing> drawing = read_drawing(*table, fields);
    fields.finish();
    if (drawing) read_course_grid(*drawing, legend, read.course, diagnostics);
    if (!diagnostics.ok()) return std::nullopt;

    const marsh::Course& course = read.course;
    const auto maws = std::ranges::count(course.obstacles, true, &marsh::Obstacle::forbidden);
    report.facts = {{"width", course.tiles.width()},
                    {"height", course.tiles.height()},
                    {"stones", std::ssize(course.obstacles) - maws},
                    {"maws", maws + std::ssize(course.patrols)},
                    {"gates", std::ssize(course.gates)},
                    {"checkpoints", std::ssize(course.checkpoints)}};
    return read;
}

}  // namespace hollowgate::crossing
