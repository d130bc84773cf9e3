// On a page a relic's words come from the content, and in a chapter from the table of charms.
#include "client/scenes/pilgrimage/belongings.hpp"

#include "client/scenes/pilgrimage/emblems.hpp"
#include "client/scenes/pilgrimage/relic_figures.hpp"
#include "client/scenes/pilgrimage/road_map.hpp"
#include "client/ui/noise.hpp"

namespace hollowgate::scenes::pilgrimage {
namespace {

using namespace ui;

/// How many embers of `view` are drawn, lit or not.
int embers_shown(const View& view) {
    return std::clamp(view.journey().most_embers(), 0, 9);
}

/// Writes `title` in `ink` and then `text` on `canvas`, along `row` and after room for a sign.
void write_briefing(Canvas& canvas, const Rect& row, const std::string& title,
                    const std::string& text, Colour ink) {
    const Point at{row.left + 30, middle(row).y};
    const float size = std::min(15.F, row.height * 0.62F);
    const float width =
        canvas.text(title, at,
                    {.size = size, .colour = ink, .face = Face::bold, .max_width = 180}) +
        8;
    TextStyle style{.size = size};
    while (style.size > 12 && canvas.measure(text, style) > row.width - width - 30) style.size -= 1;
    style.max_width = row.width - width - 30;
    canvas.text(text, at + Point{width, 0}, style);
}

}  // namespace

const std::string* power_of(const pg::Relic& relic, std::string_view mode) {
    const auto power = std::ranges::find(relic.powers(), mode, &pg::Relic::Power::mode);
    return power != relic.powers().end() ? &power->text() : nullptr;
}

Rect relic_cell(const Rect& row, std::size_t index, std::size_t count) {
    const float step = std::min(row.height, row.width / static_cast<float>(count));
    return {row.left + (step * static_cast<float>(index)), row.top, step, row.height};
}

void draw_embers(Canvas& canvas, Point right, float radius, const View& view) {
    const int count = embers_shown(view);
    for (int i = 0; i < count; ++i) {
        const auto place = static_cast<float>(count - i);
        const float height = 0.85F + (0.25F * smooth_noise(view.age() / 30, place / 7, 128));
        draw_ember(canvas, right - Point{radius * 1.9F * (place - 0.5F), 0}, radius,
                   i < view.journey().embers() ? height : 0);
    }
}

const pg::Relic* draw_relics(Canvas& canvas, const Rect& row, const pg::Content& content,
                             std::span<const std::int32_t> ids, Point pointer) {
    const pg::Relic* pointed = nullptr;
    for (std::size_t i = 0; i < ids.size(); ++i) {
        const pg::Relic& relic = row_or_empty(content.relics(), ids[i]);
        const Rect cell = relic_cell(row, i, ids.size());
        draw_relic(canvas, middle(cell), cell.width * 0.44F, relic.figure());
        if (cell.contains(pointer)) pointed = &relic;
    }
    return pointed;
}

void explain_relic(Canvas& canvas, Point at, const pg::Relic* relic) {
    if (relic == nullptr) return;
    std::vector<Remark> remarks;
    for (const std::string_view mode : road_modes) {
        if (const std::string* power = power_of(*relic, mode))
            remarks.push_back({fmt::format("{}: {}", kind_of_place(mode), *power)});
    }
    draw_explanation(canvas, at, relic->title(), remarks);
}

void draw_carriers(Canvas& canvas, Rect area, const pg::Content& content, const View& view,
                   Point pointer) {
    const auto count = static_cast<float>(std::max(view.state().pilgrims_size(), 1));
    const float height = std::min(40.F, (area.height - 16) / count);
    panel(canvas, {area.left, area.top, area.width, (height * count) + 16});
    area = inset(area, 8);
    const pg::Relic* pointed = nullptr;
    for (const pg::Pilgrim& pilgrim : view.state().pilgrims()) {
        Rect row = take_top(area, height, 0);
        const Rect relics = take_right(row, row.width - 100, 6);
        canvas.text(view.name_of(pilgrim), {row.left, middle(row).y},
                    {.size = 15,
                     .colour = &pilgrim == &view.own() ? colour::amber : colour::bone,
                     .face = Face::bold,
                     .max_width = row.width});
        if (const pg::Relic* relic =
                draw_relics(canvas, relics, content, view.relics_of(pilgrim.id()), pointer))
            pointed = relic;
    }
    explain_relic(canvas, pointer, pointed);
}

void draw_briefing(Canvas& canvas, Rect& area, const pg::Content& content, const View& view) {
    const pg::Way& way = way_in(content, view.journey().chapter(), view.leg().way());
    std::vector<std::pair<const pg::Relic*, const std::string*>> working;
    for (const std::int32_t id : view.relics_of(view.shown().id())) {
        const pg::Relic& relic = row_or_empty(content.relics(), id);
        if (const std::string* power = power_of(relic, way.mode()))
            working.emplace_back(&relic, power);
    }
    const auto rows = static_cast<float>(way.perils_size() + std::ssize(working));
    if (rows == 0) return;
    const float height = std::min(28.F, area.height * 0.6F / rows);
    area.height -= (height * rows) + 28;
    Rect list{area.left, area.top + area.height + 8, area.width + 40, (height * rows) + 20};
    panel(canvas, list, 0.82F);
    list = inset(list, 10);
    for (const pg::Way::Note& peril : way.perils()) {
        const Rect row = take_top(list, height, 0);
        draw_skull(canvas, {row.left + 12, middle(row).y}, 8, colour_of_danger(way.danger()));
        write_briefing(canvas, row, peril.title(), peril.text(), colour_of_danger(way.danger()));
    }
    for (const auto& [relic, power] : working) {
        const Rect row = take_top(list, height, 0);
        draw_relic(canvas, {row.left + 12, middle(row).y}, height * 0.45F, relic->figure());
        write_briefing(canvas, row, relic->title(), *power, colour::amber);
    }
}

Rect draw_charms(Canvas& canvas, const View& view, Point pointer) {
    constexpr float step = 26;
    std::vector<const pg::Charm*> charms;
    for (const std::int32_t id : view.relics_of(view.shown().id())) {
        const pg::Charm& charm = row_or_empty(view.state().charms(), id);
        if (!charm.power().empty()) charms.push_back(&charm);
    }
    const float embers = 17.1F * static_cast<float>(embers_shown(view));
    const Rect whole{14, 60, embers + 16 + (step * static_cast<float>(charms.size())), 30};
    canvas.rounded(whole, 8, colour::night.faded(0.55F));
    draw_embers(canvas, {whole.left + 6 + embers, middle(whole).y}, 9, view);
    Rect cell{whole.left + embers + 10, whole.top, step, whole.height};
    for (const pg::Charm* charm : charms) {
        draw_relic(canvas, middle(cell), 11.5F, charm->figure());
        if (cell.contains(pointer))
            draw_explanation(canvas, middle(cell), charm->title(),
                             std::array{Remark{charm->power()}});
        cell.left += step;
    }
    return whole;
}

}  // namespace hollowgate::scenes::pilgrimage
