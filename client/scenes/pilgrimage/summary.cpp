// Draws a page's progress, party and results. Whatever a colour tells here, a shape or a word tells
// too.
#include "client/scenes/pilgrimage/summary.hpp"

#include "client/scenes/marks.hpp"
#include "client/scenes/pilgrimage/emblems.hpp"
#include "client/scenes/pilgrimage/landscapes.hpp"
#include "common/core/numbers.hpp"

namespace hollowgate::scenes::pilgrimage {
namespace {

using namespace ui;

/// Whether health and vials matter in the chapter that is next in `view`. A wisp has neither.
bool carrying(const View& view) {
    return view.journey().chapter() > 0 && !view.won() &&
           landscape_of(view.leg().mode()) != Landscape::marsh;
}

/// Draws a tick round `at` of `canvas`, in `ink`.
void draw_tick(Canvas& canvas, Point at, Colour ink) {
    canvas.stroke(std::array{at + Point{-5, 0}, at + Point{-1.5F, 4}, at + Point{5, -4}}, 2.2F,
                  ink);
}

/// Draws a tick round `at` of `canvas` if `yes`, else a cross, in `ink`.
void draw_answer(Canvas& canvas, Point at, bool yes, Colour ink) {
    yes ? draw_tick(canvas, at, ink) : draw_cross(canvas, at, 7, ink);
}

/// Writes the name of `pilgrim` of `view` at `at` of `canvas`, no wider than `width`.
void draw_name(Canvas& canvas, Point at, float width, const pg::Pilgrim& pilgrim,
               const View& view) {
    const bool own = &pilgrim == &view.own();
    const Colour ink = own ? colour::amber : colour::bone;
    canvas.text(view.name_of(pilgrim) + (pilgrim.away() ? " (away)" : ""), at,
                {.size = 15,
                 .colour = pilgrim.away() ? colour::ash : ink,
                 .face = own ? Face::bold : Face::plain,
                 .max_width = width});
}

/// Draws `pilgrim` of `view` over `row` of `canvas`: their vote, their name and what they carry.
void draw_pilgrim(Canvas& canvas, Rect row, const pg::Pilgrim& pilgrim, const View& view) {
    const float y = middle(row).y;
    const Point mark{row.left + 8, y};
    if (pilgrim.vote() == pg::UNDECIDED) {
        canvas.arc(mark, 4.5F, 0, tau, 1.4F, colour::stone);
    } else {
        draw_answer(canvas, mark, pilgrim.vote() != pg::GIVE_UP, colour::amber);
    }
    if (carrying(view)) {
        const Rect vials = take_right(row, 32, 6);
        draw_prize(canvas, {vials.left + 6, y}, 9, pg::Way::VIALS);
        canvas.text(std::to_string(pilgrim.vials()), {vials.left + 16, y}, {.size = 14});
        canvas.text(fmt::format("{}%", pilgrim.health_percent()), {take_right(row, 38, 4).left, y},
                    {.size = 14});
        const Rect bar = take_right(row, row.width * 0.22F, 6);
        meter(canvas, {bar.left, y - 4, bar.width, 8},
              std::clamp(static_cast<float>(pilgrim.health_percent()) / 100, 0.F, 1.F),
              colour::amber);
    }
    draw_name(canvas, {row.left + 22, y}, row.width - 22, pilgrim, view);
}

/// Draws the head of the column of `leg` of `view` in `cell` of `canvas`.
void draw_leg(Canvas& canvas, Rect cell, const pg::Leg& leg, const View& view) {
    const Rect picture = take_top(cell, cell.height - 102, 8);
    if (picture.height > 30) {
        canvas.clip(picture);
        draw_landscape(canvas, picture, {middle(picture).x, picture.top + (picture.height * 0.76F)},
                       picture.height / 430, landscape_of(leg.mode()), view.age());
        if (leg.tries() == 0) canvas.block(picture, colour::panel.faded(0.75F));
        canvas.clip(canvas.bounds());
    }
    const auto write = [&](std::string_view words, float height, TextStyle style) {
        style.max_width = cell.width;
        canvas.text(words, {cell.left, middle(take_top(cell, height, 0)).y}, style);
    };
    const bool narrow = cell.width < 140;
    if (narrow) {
        canvas.paragraph(leg.title(), take_top(cell, 44, 0), {.size = 16, .face = Face::title});
    } else {
        write(leg.title(), 30, {.size = 23, .face = Face::title});
    }
    if (leg.tries() == 0) return write("Not reached", 22, {.size = 15, .colour = colour::ash});
    const std::string time = stopwatch(std::chrono::milliseconds(std::max(leg.ms(), 0)));
    const std::string tries = fmt::format("{} {}", leg.tries(), leg.tries() == 1 ? "try" : "tries");
    write(narrow ? time : time + "  ·  " + tries, 22,
          {.size = 15, .colour = colour::amber, .face = Face::bold});
    if (narrow) return write(tries, 22, {.size = 13, .colour = colour::ash});
    canvas.paragraph(leg.verdict(), cell, {.size = 13, .colour = colour::ash});
}

/// Draws over `cell` of `canvas` how the pilgrim at `seat` did in `chapter` of `state`.
void draw_deed(Canvas& canvas, const Rect& cell, const pg::State& state, int chapter, int seat) {
    const auto deed = std::ranges::find(
        state.deeds(), std::pair(chapter, seat),
        [](const pg::Deed& each) { return std::pair(each.chapter(), each.seat()); });
    const Point at{cell.left + 6, middle(cell).y};
    if (deed == state.deeds().end())
        return canvas.line(at - Point{4, 0}, at + Point{4, 0}, 1.5F, colour::stone);
    draw_answer(canvas, at, deed->won(), deed->won() ? colour::amber : colour::harm);
    const std::string& feat = deed->feat();
    // A narrow column keeps only the last of several clauses, which has the count.
    const std::size_t comma = cell.width < 140 ? feat.rfind(", ") : std::string::npos;
    canvas.text(comma == std::string::npos ? feat : feat.substr(comma + 2), at + Point{16, 0},
                {.size = 15, .max_width = cell.width - 22});
}

}  // namespace

void draw_road(Canvas& canvas, const Rect& area, const View& view) {
    const float step = area.width / static_cast<float>(std::max(view.state().legs_size(), 1));
    Point at{area.left + (step / 2), area.top + 12};
    for (const pg::Leg& leg : view.state().legs()) {
        const bool done = leg.id() < view.journey().chapter();
        const bool next = leg.id() == view.journey().chapter();
        const Colour ink = done || next ? colour::amber : colour::stone;
        if (leg.id() > 0)
            canvas.line(at - Point{step - 16, 0}, at - Point{16, 0}, 1.5F, ink.faded(0.7F));
        canvas.arc(at, 10, 0, tau, 1.8F, ink);
        if (done) draw_tick(canvas, at, ink);
        if (next) {
            canvas.glow(at, 30, ink.faded(0.4F + (0.15F * std::sin(view.age() * 2.5F))));
            canvas.circle(at, 4.5F, colour::bone);
        }
        // On a long road there is room only for numbers.
        canvas.text(step < 70 ? std::to_string(leg.id() + 1) : leg.title(), at + Point{0, 28},
                    {.size = 14,
                     .colour = next ? colour::bone : colour::ash,
                     .align = Align::centre,
                     .max_width = step - 8});
        at.x += step;
    }
}

void draw_party(Canvas& canvas, const Rect& area, const View& view) {
    constexpr float row_height = 26;
    const auto& pilgrims = view.state().pilgrims();
    const int guards = view.leg().mode() == "crossing" ? view.journey().guards() : 0;
    if (pilgrims.size() < 2 && !carrying(view) && guards == 0) return;

    const int rows = pilgrims.size() > 3 ? (pilgrims.size() + 1) / 2 : pilgrims.size();
    const float column = carrying(view) || guards > 0 ? 340 : 220;
    const float width = std::min(area.width, rows < pilgrims.size() ? 2 * column : column);
    const float height = 20 + (row_height * static_cast<float>(rows + (guards > 0 ? 1 : 0)));
    const Rect whole{area.left + area.width - width, area.top + area.height - height, width,
                     height};
    panel(canvas, whole, 0.82F);
    Rect left = inset(whole, 10);
    if (guards > 0) {
        canvas.text(fmt::format("{} left alive will follow you.", counted(guards, "guard")),
                    middle(take_top(left, row_height, 0)),
                    {.size = 15,
                     .colour = colour::violet.towards(colour::bone, 0.35F),
                     .align = Align::centre,
                     .face = Face::bold});
    }
    Rect right = rows < pilgrims.size() ? take_right(left, (left.width / 2) - 6, 12) : left;
    for (int i = 0; i < pilgrims.size(); ++i)
        draw_pilgrim(canvas, take_top(i < rows ? left : right, row_height, 0), pilgrims[i], view);
}

void draw_summary(Canvas& canvas, Rect area, const View& view) {
    constexpr float names_width = 140;
    const pg::State& state = view.state();
    const auto count = static_cast<float>(std::max(state.pilgrims_size(), 1));
    const float row_height = std::min(30.F, (area.height - 140) / count);
    const float head_height = std::min(290.F, area.height - 32 - (row_height * count));
    panel(canvas, {area.left, area.top, area.width, head_height + (row_height * count) + 32}, 1);
    area = inset(area, 16);
    const float step =
        (area.width - names_width + 16) / static_cast<float>(std::max(state.legs_size(), 1));
    const auto cell = [&](const Rect& row, const pg::Leg& leg) {
        return Rect{row.left + names_width + (step * static_cast<float>(leg.id())), row.top,
                    step - 16, row.height};
    };
    const Rect head = take_top(area, head_height, 0);
    for (const pg::Leg& leg : state.legs()) draw_leg(canvas, cell(head, leg), leg, view);
    for (const pg::Pilgrim& pilgrim : state.pilgrims()) {
        const Rect row = take_top(area, row_height, 0);
        canvas.block({row.left, row.top, row.width, 1}, colour::slate);
        draw_name(canvas, {row.left + 4, middle(row).y}, names_width - 16, pilgrim, view);
        for (const pg::Leg& leg : state.legs())
            draw_deed(canvas, cell(row, leg), state, leg.id(), pilgrim.id());
    }
}

std::string total_of(const pg::State& state) {
    std::chrono::milliseconds time{};
    std::int64_t setbacks = 0;
    for (const pg::Leg& leg : state.legs()) {
        time += std::chrono::milliseconds(std::max(leg.ms(), 0));
        setbacks += std::int64_t{leg.tries()} - (leg.id() < state.journey().chapter() ? 1 : 0);
    }
    return fmt::format("{} on the road  ·  {}", stopwatch(time),
                       setbacks == 0 ? "No setback" : counted(setbacks, "setback"));
}

}  // namespace hollowgate::scenes::pilgrimage
