// The list of controls, hints, the scoreboard, and the result with its standings and records.
#include "client/screens/overlays.hpp"

#include "client/screens/parts.hpp"
#include "common/core/messages.hpp"
#include "common/core/names.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;

constexpr float row_height = 28;      ///< Of a line in a table, in points.
constexpr float heading_height = 30;  ///< Of the heading over it.

/// People under a heading.
struct Table {
    std::string heading;          ///< Such as "Watching".
    std::vector<PersonRow> rows;  ///< In order.
};

/// How high the highest of `tables` is when cut to `most` rows.
float height_of(std::span<const Table> tables, std::size_t most) {
    std::size_t rows = 1;
    for (const Table& table : tables) rows = std::max(rows, table.rows.size());
    return heading_height + (row_height * static_cast<float>(std::min(rows, most)));
}

/// The first `count` of `rows`, but with those that are lit in place of the last others.
std::vector<PersonRow> first_of(std::vector<PersonRow> rows, std::size_t count) {
    for (std::size_t i = rows.size(); i > 0 && rows.size() > count; --i) {
        if (!rows[i - 1].lit) rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(i - 1));
    }
    rows.resize(count);
    return rows;
}

/// Shows `tables` side by side over `area` of `canvas`, each cut to `most` rows.
void show_tables(Canvas& canvas, std::span<const Table> tables, Rect area, std::size_t most) {
    area.width = ((area.width + 24) / static_cast<float>(tables.size())) - 24;
    for (const auto& [heading, rows] : tables) {
        Rect column = area;
        area.left += area.width + 24;
        show_heading(canvas, heading, column);
        const std::size_t shown = rows.size() > most ? most - 1 : rows.size();
        for (const PersonRow& row : first_of(rows, shown))
            show_person(canvas, row, take_top(column, row_height, 0));
        if (shown == rows.size() && shown > 0) continue;
        canvas.text(shown == 0 ? "Nobody" : fmt::format("and {} more", rows.size() - shown),
                    {column.left + 12, column.top + (row_height / 2)}, lesser);
    }
}

/// Shows as many of the last of `lines` as fit over `area` of `canvas`, under a heading.
void show_last_moments(Canvas& canvas, std::span<const std::string> lines, Rect area) {
    constexpr float leading = 20;
    const auto room =
        static_cast<std::size_t>(std::max(0.F, area.height - heading_height) / leading);
    if (lines.empty() || room == 0) return;
    show_heading(canvas, "The last moments", area);
    for (const std::string& line : lines.last(std::min(room, lines.size()))) {
        canvas.text(clean_line(line, max_chat_length),
                    {area.left + 12, middle(take_top(area, leading, 0)).y},
                    {.size = 14, .max_width = area.width - 12});
    }
}

/// What the scoreboard says of `player` in `room`, which `scene` shows.
std::string note_on(const pb::Seat& player, const pb::RoomState& room, const scenes::Scene& scene) {
    if (!player.connected()) return "away";
    if (std::string now = scene.standing_of(Seat{player.id()});
        !now.empty() && !room.match().over())
        return now;
    const pb::Standing* standing = row_with(room.standings(), player.rank());
    if (standing == nullptr) return "";
    return (room.match().over() ? "" : "last: ") + standing->feat();
}

/// The standings and the records that `view` sees.
std::vector<Table> result_tables(const session::RoomView& view) {
    const pb::RoomState& room = view.replica().room();
    const std::int32_t own = view.replica().player(view.seat()).rank();
    std::vector<Table> tables{{"This match"}};
    for (const pb::Standing& each : room.standings()) {
        tables.back().rows.push_back(
            {std::to_string(each.id()), each.name(), each.bot(), each.feat(), each.id() == own});
    }
    if (!room.records().empty()) tables.push_back({"Records"});
    for (const pb::RecordRow& each : room.records()) {
        tables.back().rows.push_back({std::to_string(each.id()), each.name(), each.bot(),
                                      (each.fresh() ? "New!  " : "") + each.score(), each.fresh()});
    }
    return tables;
}

/// How much of a line on `canvas` the cap of `keys` takes, with its gap.
float cap_width(const Canvas& canvas, std::string_view keys) {
    if (keys.empty()) return 0;
    return std::max(22.F, canvas.measure(keys, {.size = 13, .face = Face::bold}) + 14) + 12;
}

/// How wide the column of the keys of `controls` is on `canvas`.
float keys_width(const Canvas& canvas, std::span<const scenes::Control> controls) {
    float width = 60;
    for (const scenes::Control& each : controls)
        width = std::max(width, cap_width(canvas, each.keys) - 12);
    return width;
}

}  // namespace

Point size_of_controls(const Canvas& canvas, std::span<const scenes::Control> controls) {
    float words_width = 0;
    for (const scenes::Control& each : controls)
        words_width = std::max(words_width, canvas.measure(each.action, {.size = 15}));
    // At most this high, it stays clear of the bar of cameras.
    return {keys_width(canvas, controls) + words_width + 52,
            74 + std::min(28 * static_cast<float>(controls.size()), 380.F)};
}

void show_controls(Canvas& canvas, std::span<const scenes::Control> controls, const Rect& whole) {
    const float leading = (whole.height - 74) / static_cast<float>(controls.size());
    const float width = keys_width(canvas, controls);
    panel(canvas, whole, 0.9F);
    Rect area = inset(whole, 18);
    canvas.text("Controls", {area.left, middle(take_top(area, 28)).y},
                {.size = 24, .face = Face::title});
    for (const auto& [keys, action] : controls) {
        const float y = middle(take_top(area, leading, 0)).y;
        key_cap(canvas, keys, {area.left + width, y});
        canvas.text(action, {area.left + width + 14, y}, {.size = 15});
    }
}

Point size_of_hint(const Canvas& canvas, std::string_view keys, std::string_view words) {
    return {cap_width(canvas, keys) + canvas.measure(words, {}) + 36, 42};
}

void show_hint(Canvas& canvas, std::string_view keys, std::string_view words, const Rect& pill) {
    const float cap = cap_width(canvas, keys);
    const float y = middle(pill).y;
    canvas.rounded(pill, 21, colour::panel.faded(0.9F));
    canvas.border(pill, 21, 1.5F, colour::amber.faded(0.7F));
    if (!keys.empty()) key_cap(canvas, keys, {pill.left + 6 + cap, y});
    canvas.text(words, {pill.left + 18 + cap, y});
}

void show_scoreboard(Canvas& canvas, const session::RoomView& view, const scenes::Scene& scene) {
    constexpr std::size_t most = 16;
    const pb::RoomState& room = view.replica().room();
    std::array<Table, 2> tables{{{fmt::format("Playing: {}", room.seats_size())},
                                 {fmt::format("Watching: {}", room.spectators_size())}}};
    for (const pb::Seat& each : room.seats()) {
        tables[0].rows.push_back({std::to_string(each.id()), each.name(), each.bot(),
                                  note_on(each, room, scene), Seat{each.id()} == view.seat()});
    }
    for (const pb::Spectator& each : room.spectators())
        tables[1].rows.push_back({.name = each.name()});
    Rect area = dialog(canvas, {880, 108 + height_of(tables, most)});
    const float y = middle(take_top(area, 36, 12)).y;
    canvas.text("Scoreboard", {area.left + 12, y}, {.size = 32, .face = Face::title});
    canvas.text(fmt::format("Match {}", room.match().number()), {area.left + area.width - 12, y},
                {.colour = colour::ash, .align = Align::right});
    show_tables(canvas, tables, area, most);
}

std::string_view result_heading(const session::RoomView& view, const scenes::ModeInfo& info) {
    switch (view.replica().player(view.seat()).result()) {
        case pb::Seat::WON: return info.won;
        case pb::Seat::LOST: return info.lost;
        default: return "Match over";
    }
}

Rect show_result(Canvas& canvas, Rect area, const session::RoomView& view,
                 const scenes::ModeInfo& info, const scenes::Scene* scene, std::string_view note) {
    constexpr std::size_t most = 8;
    const std::vector<Table> tables = result_tables(view);
    const bool lost = view.replica().player(view.seat()).result() == pb::Seat::LOST;
    const Colour ink = lost ? colour::harm : colour::amber;
    const Point heading = middle(take_top(area, 84, 4));
    canvas.glow(heading, 150, ink.faded(0.16F));
    canvas.text(result_heading(view, info), heading,
                {.size = 72,
                 .colour = ink,
                 .align = Align::centre,
                 .face = Face::title,
                 .max_width = area.width});
    Rect verdict = take_top(area, 56, 6);
    const TextStyle style{.size = 18, .align = Align::centre, .max_width = area.width};
    const std::vector<std::string> lines = canvas.wrap(
        clean_line(view.replica().room().match().verdict(), max_chat_length), area.width, style);
    for (const std::string& line : std::span(lines).first(std::min<std::size_t>(lines.size(), 2)))
        canvas.text(line, middle(take_top(verdict, 26, 0)), style);
    Rect columns = take_top(area, area.height - 98, 10);
    show_tables(canvas, tables, columns, most);
    take_top(columns, height_of(std::span(tables).first(1), most), 6);
    if (tables.size() > 1) columns.width = (columns.width - 24) / 2;
    if (scene != nullptr) show_last_moments(canvas, scene->last_moments(), columns);
    canvas.text(note, middle(take_top(area, 28, 12)),
                {.size = 15, .align = Align::centre, .max_width = area.width});
    return take_top(area, 48);
}

}  // namespace hollowgate::screens
