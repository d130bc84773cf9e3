// Draws a race's HUD. It keeps to the bank round the field, so that on the smallest field it hides
// no obstacle.
#include "client/scenes/crossing/hud.hpp"

#include "client/scenes/crossing/course_hud.hpp"
#include "client/scenes/crossing/figures.hpp"
#include "client/scenes/steering.hpp"
#include "common/core/numbers.hpp"

namespace hollowgate::scenes::crossing {
namespace {

using namespace ui;
using marsh::Fate;

/// How many seconds a message's count of `ticks` is, rounded up.
std::int64_t seconds_in(std::int32_t ticks) {
    return std::chrono::ceil<std::chrono::seconds>(marsh::ticks_of(ticks)).count();
}

/// Draws the clock of `frame` on `canvas`. Each digit has a place of its own, so that none
/// jitters.
void draw_clock(Canvas& canvas, const RaceFrame& frame) {
    const std::string text = stopwatch(frame.followed.time());
    const auto width_of = [](char c) { return c >= '0' ? 15.F : 7.F; };
    float width = 0;
    for (const char c : text) width += width_of(c);
    Point pen{middle(canvas.bounds()).x - (width / 2), 23};
    canvas.rounded(centred({middle(canvas.bounds()).x, pen.y}, {width + 36, 34}), 17,
                   colour::night.faded(0.72F));
    for (const char c : text) {
        canvas.text({&c, 1}, pen + Point{width_of(c) / 2, 0},
                    {.size = 23, .align = Align::centre, .face = Face::bold});
        pen.x += width_of(c);
    }
}

/// Draws how far across each wisp of `frame` is on `canvas`, along a line to a lantern.
void draw_progress(Canvas& canvas, const RaceFrame& frame) {
    const Point to = progress_end(canvas.bounds());
    const Point from = to - Point{300, 0};
    canvas.rounded({from.x - 20, 6, 352, 34}, 17, colour::night.faded(0.72F));
    canvas.line(from, to, 2, colour::stone);
    draw_lantern(canvas, {to + Point{12, 1}, 11, frame.time});
    const auto along = [&](Point place) {
        return from + ((to - from) * progress_at(frame.field, frame.distances, place));
    };
    if (const marsh::Course* course = frame.field.course()) {
        for (const marsh::Line& line : course->checkpoints)
            canvas.block(centred(along(pixels(line.middle())), {2, 12}), colour::ash);
    }
    const auto mark = [&](const WispSprite& sprite, bool followed) {
        const Point at =
            sprite.wisp.fate == Fate::arrived
                ? to
                : along(sprite.wisp.swallowed()
                            ? pixels(frame.field.checkpoint(sprite.wisp.flame.checkpoint))
                            : sprite.place);
        if (followed) canvas.line(from, at, 3, colour::amber);
        if (sprite.wisp.fate == Fate::devoured) return draw_cross(canvas, at, 7, colour::harm);
        canvas.circle(at, followed ? 6.5F : 4, wisp_colour(followed));
    };
    for (const auto& [seat, sprite] : frame.wisps.sprites()) mark(sprite, false);
    mark(frame.followed, true);
    if (frame.ghost == nullptr) return;
    canvas.arc(along(frame.ghost->place_at(frame.followed.clock())), 8, 0, tau, 1.6F, Ghost::tint);
}

/// Writes on `canvas` the names of the wisps of `frame` that fly alone, but for the viewer's own.
void draw_names(Canvas& canvas, const RaceFrame& frame) {
    Labels labels(canvas);
    const auto under = [&](Point place) {
        return frame.view.at(place) + Point{0, frame.view.wisp_radius() + 20};
    };
    const auto name = [&](Seat seat, const WispSprite& sprite, Colour colour) {
        if (!sprite.wisp.done())
            labels.write(frame.replica.player(seat).name() + (sprite.away ? " (away)" : ""),
                         under(sprite.place), colour);
    };
    labels.spare(centred(frame.view.at(frame.followed.place), {30, 30}));
    if (!frame.own) name(frame.seat, frame.followed, colour::amber);
    if (frame.ghost != nullptr && frame.followed.clock() > 0) {
        const float clock = frame.followed.clock();
        labels.write("Ghost", under(frame.ghost->place_at(clock)),
                     Ghost::tint.faded(frame.ghost->opacity_at(clock)));
    }
    for (const auto& [seat, sprite] : frame.wisps.sprites()) {
        if (seat != frame.seat) name(seat, sprite, {190, 224, 240});
    }
}

/// Says on `canvas` whose run the ghost of `frame` is, and its time, if there is one.
void draw_record(Canvas& canvas, const RaceFrame& frame) {
    if (frame.ghost == nullptr) return;
    const pb::RecordRow& record = frame.replica.room().ghost();
    const float width = canvas.bounds().width;
    // It goes left of the clock, or where there is no room for that, under the progress.
    const Rect strip(width < 1270 ? Point{width - 288, 44} : Point{(width / 2) - 360, 6},
                     {276, 34});
    const float y = middle(strip).y;
    canvas.rounded(strip, 17, colour::night.faded(0.72F));
    draw_ghost(canvas, {{strip.left + 22, y + 3}, 6, frame.time}, {}, Ghost::tint);
    const float taken =
        canvas.text(record.score(), {strip.left + strip.width - 16, y},
                    {.size = 15, .colour = Ghost::tint, .align = Align::right, .face = Face::bold});
    canvas.text(fmt::format("Ghost of {}{}", record.name(), record.bot() ? " (bot)" : ""),
                {strip.left + 40, y},
                {.size = 14, .colour = Ghost::tint, .max_width = strip.width - taken - 64});
}

/// Draws an arrow to the lantern of `frame` on `canvas`, beside the push ring, if it is out of
/// view.
void draw_compass(Canvas& canvas, const RaceFrame& frame) {
    const Point goal = frame.view.at(pixels(frame.field.goal()));
    // A course's banks show the way, so there it points only from where the wisp rests.
    const bool wanted =
        frame.terrain != nullptr
            ? frame.followed.wisp.fate == Fate::resting && !frame.followed.wisp.swallowed()
            : !frame.view.area.contains(goal) && !frame.followed.wisp.done();
    if (!frame.view.close() || !wanted) return;
    const Point wisp = frame.view.at(frame.followed.place);
    const float way = direction_of(way_on(frame));
    const Point at =
        wisp + polar(way, (pixels(frame.field.terms().push_ring) * frame.view.zoom) + 16);
    draw_arrow(canvas, at, way, 14, colour::night.faded(0.7F));
    draw_arrow(canvas, at, way, 11, colour::amber);
}

/// Draws the minimap of `frame` on `canvas`: all of the field, or the part round the wisp.
void draw_minimap(Canvas& canvas, const RaceFrame& frame) {
    constexpr float widest = 3800;  // In the field's pixels. More would be a blur.
    const marsh::Field& field = frame.field;
    const Point size = pixels(field.size());
    const Rect area{canvas.bounds().width - 244, frame.view.area.height - frame.foot - 146, 224,
                    126};
    View map{area, {}, area.width / std::min(size.x, widest)};
    if (frame.terrain != nullptr) map.zoom = scale_to_fit(size, area);
    map.centre = framed(frame.view.centre, map.reach(), size, 0);
    // It fades when the wisp comes near, so as to hide nothing from it.
    const float opacity =
        inset(area, -110).contains(frame.view.at(frame.followed.place)) ? 0.25F : 1;

    panel(canvas, inset(area, -6), 0.88F * opacity);
    frame.taken.push_back(inset(area, -6));
    canvas.clip(area);
    if (frame.terrain != nullptr) frame.terrain->draw_plan(canvas, map, opacity);
    field.for_each_near(
        units(map.centre), units(map.reach()),
        [&](std::int32_t index, const marsh::Obstacle& obstacle) {
            const Point at = map.at(pixels(obstacle.home));
            const float radius = pixels(obstacle.radius) * map.zoom;
            const Ticks turns =
                marsh::turns_at(field, index, frame.followed.wisp).value_or(Ticks::max());
            draw_blot(canvas, {at, radius}, turns <= frame.followed.wisp.tick, opacity);
        });
    canvas.border(centred(map.at(frame.view.centre), frame.view.reach() * (2 * map.zoom)), 2, 1,
                  colour::bone.faded(0.5F * opacity));
    draw_lantern(canvas, {map.at(pixels(field.goal())), 6, frame.time});
    for (const auto& [seat, sprite] : frame.wisps.sprites()) {
        if (!sprite.wisp.done()) canvas.circle(map.at(sprite.place), 2.5F, wisp_colour(false));
    }
    canvas.circle(map.at(frame.followed.place), 3.5F, colour::amber);
    canvas.clip(canvas.bounds());
}

/// What the viewer of `frame` should be told, if anything.
std::string advice_of(const RaceFrame& frame) {
    const pb::crossing::Race& race = frame.state.race();
    const marsh::Wisp& wisp = frame.followed.wisp;
    const Fate fate = wisp.fate;
    if (frame.replica.room().match().over()) return "";
    std::string advice;
    if (race.countdown() > 0) {
        const bool bots = std::ranges::any_of(frame.replica.room().seats(), &pb::Seat::bot);
        advice = frame.own && bots ? "Bots fly with you. Ping the lantern to make them race. "
                                   : "A race: the fastest wisp to the lantern wins. ";
    } else if (wisp.swallowed() || fate == Fate::devoured) {
        advice = fmt::format("{} caught the wisp. ", marsh::biter_of(frame.field, wisp));
    } else if (frame.own && fate == Fate::resting && wisp.set_off()) {
        advice = "The clock is running: push on. ";
    } else if (frame.own && fate == Fate::resting) {
        advice =
            frame.guide.on_pad
                ? "Tilt the left stick to push the wisp to the lantern. "
                : "Move the pointer inside the ring, behind the wisp, to push it to the lantern. ";
    }
    if (race.closes_in() > 0)
        advice += fmt::format("The race closes in {} s. ", seconds_in(race.closes_in()));
    return advice.substr(0, advice.size() - 1);
}

/// Draws the countdown of `frame` on `canvas`, if one runs.
void draw_countdown(Canvas& canvas, const RaceFrame& frame) {
    const std::int32_t ticks = frame.state.race().countdown();
    if (ticks <= 0) return;
    // On a course the wisp is in the middle, so the count goes beside it.
    const Point aside{frame.terrain == nullptr ? 0 : std::copysign(190.F, -way_on(frame).x), 0};
    const Point at = middle(canvas.bounds()) + aside;
    const float left = (marsh::ticks_of(ticks - 1) % std::chrono::seconds(1)) / Seconds(1);
    frame.taken.push_back(centred(at, {150, 150}));
    canvas.circle(at, 70, colour::night.faded(0.75F));
    canvas.arc(at, 70, -tau / 4, (tau * left) - (tau / 4), 5, colour::amber);
    canvas.text(std::to_string(seconds_in(ticks)), at,
                {.size = 84, .colour = colour::amber, .align = Align::centre, .face = Face::bold});
}

}  // namespace

void draw_hud(Canvas& canvas, const RaceFrame& frame) {
    const Point size = pixels(frame.field.size());
    draw_names(canvas, frame);
    draw_compass(canvas, frame);
    if (size.x > 2 * frame.view.reach().x || size.y > 2 * frame.view.reach().y)
        draw_minimap(canvas, frame);
    draw_clock(canvas, frame);
    draw_progress(canvas, frame);
    draw_record(canvas, frame);
    draw_course_hud(canvas, frame);
    draw_countdown(canvas, frame);
    frame.taken.emplace_back(0, 0, canvas.bounds().width, 44);
    if (const std::string advice = advice_of(frame); !advice.empty()) {
        const Point at{middle(canvas.bounds()).x, frame.view.area.height - frame.foot - 22};
        notice(canvas, advice, at);
        frame.taken.push_back(centred(at, {canvas.measure(advice, {}) + 30, 34}));
    }
}

}  // namespace hollowgate::scenes::crossing
