// Lists the hunters from the top of the column, and the marks from its foot.
#include "client/scenes/labyrinth/warden_panel.hpp"

#include "client/scenes/labyrinth/name_tags.hpp"

namespace hollowgate::scenes::labyrinth {
namespace {

using namespace ui;

constexpr float panel_row = 24;  ///< The height of a row, in points.

/// Draws what the Warden of `frame` knows of `hunter` over `row` of `canvas`.
void draw_quarry(Canvas& canvas, const FrameView& frame, const pb::labyrinth::Hunter& hunter,
                 const Rect& row) {
    const float y = middle(row).y;
    const bool seen = motion::on_foot(hunter) && !hunter.hidden();
    canvas.text(
        frame.replica.player(Seat{hunter.id()}).name(), {row.left, y},
        {.size = 14, .colour = seen ? colour::bone : colour::ash, .max_width = row.width - 62});
    if (seen)
        return meter(canvas, {row.left + row.width - 56, y - 3, 56, 6},
                     share_of(hunter.health(), frame.state.hunt().hunter_health()), colour::harm);
    canvas.text(word_for_absence(hunter), {row.left + row.width, y},
                {.size = 13, .colour = colour::stone, .align = Align::right});
}

/// Draws the meaning of each mark on `canvas`, a row for each from `pen` upwards.
void draw_key_to_marks(Canvas& canvas, Point pen) {
    constexpr float size = 7;
    const auto label = [&](std::string_view words) {
        canvas.text(words, pen + Point{20, 0}, {.size = 13, .colour = colour::ash});
        pen.y -= panel_row;
    };
    canvas.arc(pen, 5, 0, tau, 1.5F, colour::bone.faded(0.5F));
    canvas.glow(pen, 16, colour::harm.faded(0.5F));
    label("Hunters appear");
    canvas.line(pen - Point{6, 0}, pen + Point{6, 0}, 1.5F, door_ink);
    for (const float side : {-6.F, 6.F}) canvas.circle(pen + Point{side, 0}, 2.5F, door_ink);
    label("A door to bar");
    mark_snare(canvas, pen, size, rune_ink);
    label("Your snare");
    for (const float radius : {4.F, 8.F}) canvas.arc(pen, radius, 0, tau, 1.5F, colour::ash);
    label("A shot was heard");
    canvas.text("?", pen, {.size = 15, .align = Align::centre, .face = Face::bold});
    label("Last seen here");
    mark_hunter(canvas, pen, size, -tau / 4, colour::harm);
    label("A hunter in sight");
    mark_guard(canvas, pen, size + 1, 0, pb::labyrinth::GuardKind::KNIGHT, colour::amber);
    label("Your guard");
    mark_flame(canvas, pen, size + 1, true);
    label("A hearth");
}

}  // namespace

void draw_warden_panel(Canvas& canvas, const FrameView& frame, Rect area) {
    constexpr float key_height = 8 * panel_row;
    panel(canvas, area);
    area = inset(area, 14);
    canvas.text("Hunters", {area.left, middle(take_top(area, 24, 6)).y},
                {.size = 22, .face = Face::title});
    if (frame.state.hunters().empty())
        canvas.text("None yet", {area.left, area.top + 12}, {.size = 14, .colour = colour::ash});
    for (const pb::labyrinth::Hunter& hunter : frame.state.hunters()) {
        if (area.height < panel_row) break;
        draw_quarry(canvas, frame, hunter, take_top(area, panel_row, 0));
    }
    if (area.height > key_height)
        draw_key_to_marks(canvas, {area.left + 9, area.top + area.height - 8});
}

}  // namespace hollowgate::scenes::labyrinth
