// Rows of people, posters, tabs and dialogs.
#include "client/screens/parts.hpp"

#include <fmt/chrono.h>

#include "common/core/names.hpp"

namespace hollowgate::screens {

using namespace ui;

void show_person(Canvas& canvas, const PersonRow& person, const Rect& row) {
    if (person.lit) canvas.rounded(row, 6, colour::slate);
    const float y = middle(row).y;
    const float note = canvas.text(
        clean_line(person.note, max_chat_length), {row.left + row.width - 12, y},
        {.size = 15, .colour = colour::ash, .align = Align::right, .max_width = row.width * 0.55F});
    canvas.text(person.place, {row.left + 28, y},
                {.size = 15, .colour = colour::ash, .align = Align::right});
    const float left = row.left + (person.place.empty() ? 12.F : 42.F);
    const float room = row.left + row.width - left - note - (person.bot ? 66.F : 24.F);
    const float name = canvas.text(clean_line(person.name, max_chat_length), {left, y},
                                   {.size = 16,
                                    .colour = person.lit ? colour::amber : colour::bone,
                                    .face = person.lit ? Face::bold : Face::plain,
                                    .max_width = std::max(room, 20.F)});
    if (!person.bot) return;
    const Rect tag{left + name + 7, y - 9, 35, 18};
    canvas.border(tag, 5, 1, colour::stone);
    canvas.text("bot", middle(tag), {.size = 12, .colour = colour::ash, .align = Align::centre});
}

void show_heading(Canvas& canvas, std::string_view words, Rect& area) {
    const Rect strip = take_top(area, 26, 4);
    canvas.text(
        words, {strip.left + 12, middle(strip).y},
        {.size = 14, .colour = colour::ash, .face = Face::bold, .max_width = strip.width - 12});
    canvas.block({strip.left, strip.top + strip.height, strip.width, 1}, colour::stone.faded(0.4F));
}

void show_poster(const Frame& frame, const scenes::ModeInfo& info, const Rect& area) {
    frame.canvas.clip(area);
    frame.canvas.block(area, colour::night);
    if (info.draw_poster != nullptr) info.draw_poster(frame.canvas, area, frame.time);
    frame.canvas.clip(frame.canvas.bounds());
    frame.canvas.border(inset(area, -2), 5, 3, colour::night);
}

void show_lines(Canvas& canvas, std::string_view words, const Rect& area, TextStyle style) {
    const float step = style.size * 1.42F;
    const auto room = static_cast<std::size_t>(std::max(1.F, area.height / step));
    std::vector<std::string> lines = canvas.wrap(words, area.width, style);
    if (lines.size() > room) lines[room - 1] += " " + lines[room];  // So it ends in an ellipsis.
    style.max_width = area.width;
    for (std::size_t i = 0; i < std::min(room, lines.size()); ++i)
        canvas.text(lines[i], {area.left, area.top + (step * (static_cast<float>(i) + 0.5F))},
                    style);
}

void tabs(const Frame& frame, Widgets& widgets, const Rect& row,
          std::span<const std::string> titles, std::size_t& index) {
    widgets.button(row, "");
    const float width = row.width / static_cast<float>(titles.size());
    const auto tab = [&](std::size_t i) {
        return Rect{row.left + (width * static_cast<float>(i)), row.top, width, row.height};
    };
    for (std::size_t i = 0; i < titles.size(); ++i) {
        if (frame.input.clicked(tab(i))) index = i;
    }
    frame.canvas.rounded(inset(tab(index), 4), 5, colour::amber.lit(0.88F));
    for (std::size_t i = 0; i < titles.size(); ++i) {
        const Colour ink = tab(i).contains(frame.input.pointer) ? colour::amber : colour::bone;
        frame.canvas.text(titles[i], middle(tab(i)),
                          {.colour = i == index ? colour::night : ink,
                           .align = Align::centre,
                           .face = Face::bold,
                           .max_width = width - 12});
    }
}

void step_tabs(Input& input, std::size_t count, std::size_t& index) {
    std::erase_if(input.strokes, [&](const Stroke& stroke) {
        if (stroke.key != Key::Left && stroke.key != Key::Right) return false;
        index = (index + (stroke.key == Key::Right ? 1 : count - 1)) % count;
        return true;
    });
}

bool pastes(const Input& input) {
    return std::ranges::any_of(input.strokes, [](const Stroke& each) {
        return (each.control && each.key == Key::V) || (each.shift && each.key == Key::Insert);
    });
}

Rect dialog(Canvas& canvas, Point size) {
    canvas.block(canvas.bounds(), colour::night.faded(0.55F));
    const Rect whole = centred(middle(canvas.bounds()), size);
    panel(canvas, whole, 1);
    return inset(whole, 28);
}

void name_field(Widgets& widgets, const Rect& row, AppState& app) {
    const std::string before = app.entered.name;
    widgets.field(row, "Your name", app.entered.name, max_name_length, "Player");
    if (app.entered.name != before) app.preferences.name = clean_name(app.entered.name, "");
}

std::string local_date(std::int64_t seconds) {
    constexpr std::int64_t year_9999 = 253'370'764'800;
    if (seconds < 0 || seconds > year_9999) return "";
    return fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(static_cast<std::time_t>(seconds)));
}

std::filesystem::path replays_folder() {
    return user_data_folder() / "replays";
}

}  // namespace hollowgate::screens
