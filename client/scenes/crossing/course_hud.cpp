// In flight it keeps to the edges, as the eye is on the wisp. The card shows only before the start.
#include "client/scenes/crossing/course_hud.hpp"

#include "common/core/numbers.hpp"
#include "common/core/text.hpp"

namespace hollowgate::scenes::crossing {
namespace {

using namespace ui;

/// Draws `medal` of `medals` with its name and time on `canvas`, centred on `at`.
void draw_medal_time(Canvas& canvas, const marsh::Medals& medals, int medal, Point at) {
    constexpr std::array<Colour, 3> metals{{{196, 128, 78}, {204, 212, 224}, {255, 206, 84}}};
    const Colour metal = metals.at(medal - 1);
    const std::string_view name = marsh::medal_name(medal);
    const std::string words =
        fmt::format("{}{} {} s", upper_case(name.substr(0, 1)), name.substr(1),
                    format_thousandths(medals.at(medal - 1).count()));
    const TextStyle style{.size = 15, .colour = metal, .face = Face::bold};
    const Point disc = at - Point{(canvas.measure(words, style) / 2) + 4, 0};
    canvas.circle(disc, 8, metal);
    canvas.arc(disc, 5, 0, tau, 1.2F, metal.lit(0.55F));
    canvas.text(words, disc + Point{14, 0}, style);
}

/// Draws the title, the line and the medals of `course` on `canvas`, off the way of the wisp of
/// `frame`.
void draw_course_card(Canvas& canvas, const RaceFrame& frame, const marsh::Course& course) {
    const Rect& area = frame.view.area;
    const bool low = way_on(frame).y < -0.6F;
    const Rect card =
        centred({middle(area).x, low ? area.height - frame.foot - 126 : 128}, {660, 128});
    const float x = middle(card).x;
    panel(canvas, card, 0.9F);
    canvas.text(
        course.title.empty() ? "A course" : course.title, {x, card.top + 32},
        {.size = 34, .align = Align::centre, .face = Face::title, .max_width = card.width - 40});
    canvas.text(
        course.about, {x, card.top + 69},
        {.size = 15, .colour = colour::ash, .align = Align::centre, .max_width = card.width - 24});
    for (int medal = 1; medal <= 3; ++medal)
        draw_medal_time(canvas, course.medals, medal,
                        {x + (150 * static_cast<float>(2 - medal)), card.top + 102});
    frame.taken.push_back(card);
}

/// What to say under the clock of `frame` on `course` just after a checkpoint; else nothing.
std::string split_of(const RaceFrame& frame, const marsh::Course& course) {
    constexpr float shown_ticks = 66;
    const WispSprite& sprite = frame.followed;
    const std::int32_t number = sprite.wisp.flame.checkpoint;
    if (!in_range(number, 1, std::ssize(course.checkpoints)) || sprite.lit_at <= 0 ||
        sprite.clock() - sprite.lit_at > shown_ticks)
        return "";
    const std::optional<float> theirs = frame.ghost != nullptr
                                            ? frame.ghost->ticks_to(course.checkpoints[number - 1])
                                            : std::nullopt;
    if (!theirs) return fmt::format("Checkpoint {} of {}", number, course.checkpoints.size());
    const float lead = (*theirs - sprite.lit_at) / Ticks::period::den;
    return fmt::format("{:.1f} s {} the ghost", std::abs(lead), lead >= 0 ? "ahead of" : "behind");
}

/// Draws the best medal of `course` that the wisp of `frame` can still earn, and any split, under
/// the clock on `canvas`.
void draw_pace(Canvas& canvas, const RaceFrame& frame, const marsh::Course& course) {
    const Point at{middle(canvas.bounds()).x, 57};
    if (const int medal = marsh::medal_for(course.medals, frame.followed.time()); medal > 0) {
        canvas.rounded(centred(at, {138, 26}), 13, colour::night.faded(0.72F));
        draw_medal_time(canvas, course.medals, medal, at);
    }
    if (const std::string split = split_of(frame, course); !split.empty())
        notice(canvas, split, at + Point{0, 36}, colour::amber);
}

/// Draws the light of the wisp of `frame` on `canvas`, with the keys that use it and any lives.
void draw_light_meter(Canvas& canvas, const RaceFrame& frame) {
    const marsh::Flame& flame = frame.followed.wisp.flame;
    const std::int32_t spare = frame.field.terms().spare_lives;
    const bool mortal = frame.field.course() != nullptr && spare < marsh::endless_lives;
    const float height = frame.own ? 66 : 36;
    const Rect box{10, frame.view.area.height - frame.foot - height - 6, 250, height};
    canvas.rounded(box, 14, colour::night.faded(0.72F));
    frame.taken.push_back(box);
    const float y = box.top + 18;
    canvas.text("Light", {box.left + 14, y}, {.size = 15, .face = Face::bold});
    const std::int32_t cost = flame.dash_cost();
    const float whole = mortal ? 112 : 176;
    for (std::int32_t from = 0; from < marsh::full_light; from += cost) {
        const std::int32_t size = std::min(cost, marsh::full_light - from);
        const Rect cell{box.left + 62 + (whole * share_of(from, marsh::full_light)), y - 5,
                        std::max(2.F, (whole * share_of(size, marsh::full_light)) - 4), 10};
        meter(canvas, cell, std::clamp(share_of(flame.light - from, size), 0.F, 1.F),
              flame.light - from >= cost ? colour::amber : colour::amber.lit(0.5F));
    }
    if (mortal) {
        const std::int32_t lives =
            frame.followed.wisp.fate == marsh::Fate::devoured ? 0 : spare + 1 - flame.bites;
        canvas.text(lives == 1 ? "1 life" : fmt::format("{} lives", lives),
                    {box.left + box.width - 14, y}, {.size = 15, .align = Align::right});
    }
    if (!frame.own) return;
    Point pen{box.left + box.width - 14, y + 29};
    for (const Action action : {Action::brake, Action::dash}) {
        pen.x -= 6 + canvas.text(action == Action::dash ? "Dash" : "Brake", pen,
                                 {.size = 14, .colour = colour::ash, .align = Align::right});
        pen.x -= 14 + key_cap(canvas, frame.guide.keys({action}), pen);
    }
}

}  // namespace

void draw_course_hud(Canvas& canvas, const RaceFrame& frame) {
    if (frame.field.terms().nimble) draw_light_meter(canvas, frame);
    const marsh::Course* course = frame.field.course();
    if (course == nullptr) return;
    if (!frame.followed.wisp.set_off() && frame.own)
        return draw_course_card(canvas, frame, *course);
    draw_pace(canvas, frame, *course);
}

}  // namespace hollowgate::scenes::crossing
