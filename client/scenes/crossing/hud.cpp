// The HUD keeps to the bank round the field, so that on the least field it hides no obstacle.
#include "client/scenes/crossing/hud.hpp"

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

/// Draws the clock of `moment` on `canvas`. Each digit has a place of its own, so that none
/// jitters.
void draw_clock(Canvas& canvas, const Moment& moment) {
    const std::string text = stopwatch(moment.followed.time());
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

/// Draws how far across each wisp of `moment` is on `canvas`, along a line to a lantern.
void draw_progress(Canvas& canvas, const Moment& moment) {
    const Point to{canvas.bounds().width - 44, 23};
    const Point from = to - Point{300, 0};
    const Point goal = pixels(moment.field.goal());
    const float whole = size_of(goal - pixels(moment.field.start()));
    canvas.rounded({from.x - 20, 6, 352, 34}, 17, colour::night.faded(0.72F));
    canvas.line(from, to, 2, colour::stone);
    draw_lantern(canvas, {to + Point{12, 1}, 11, moment.time});
    const auto along = [&](Point place) {
        return to + ((from - to) * std::min(size_of(goal - place) / whole, 1.F));
    };
    const auto mark = [&](const Flyer& flyer, bool followed) {
        const Point at = flyer.wisp.fate == Fate::arrived ? to : along(flyer.place);
        if (followed) canvas.line(from, at, 3, colour::amber);
        if (flyer.wisp.fate == Fate::devoured) return draw_cross(canvas, at, 7, colour::harm);
        canvas.circle(at, followed ? 6.5F : 4, wisp_colour(followed));
    };
    for (const auto& [seat, flyer] : moment.flock.flyers()) mark(flyer, false);
    mark(moment.followed, true);
    if (moment.ghost == nullptr) return;
    canvas.arc(along(moment.ghost->place_at(moment.followed.clock())), 8, 0, tau, 1.6F,
               Ghost::tint);
}

/// Writes on `canvas` the names of the wisps of `moment` that fly alone, but for the viewer's own.
void draw_names(Canvas& canvas, const Moment& moment) {
    Labels labels(canvas);
    const auto under = [&](Point place) {
        return moment.view.at(place) + Point{0, moment.view.wisp_radius() + 20};
    };
    const auto name = [&](Seat seat, const Flyer& flyer, Colour colour) {
        if (!flyer.wisp.done())
            labels.write(moment.replica.player(seat).name() + (flyer.away ? " (away)" : ""),
                         under(flyer.place), colour);
    };
    labels.spare(centred(moment.view.at(moment.followed.place), {30, 30}));
    if (!moment.own) name(moment.seat, moment.followed, colour::amber);
    if (moment.ghost != nullptr && moment.followed.clock() > 0) {
        const float clock = moment.followed.clock();
        labels.write("Ghost", under(moment.ghost->place_at(clock)),
                     Ghost::tint.faded(moment.ghost->presence_at(clock)));
    }
    for (const auto& [seat, flyer] : moment.flock.flyers()) {
        if (seat != moment.seat) name(seat, flyer, {190, 224, 240});
    }
}

/// Says on `canvas` whose run the ghost of `moment` is, and its time, if there is one.
void draw_record(Canvas& canvas, const Moment& moment) {
    if (moment.ghost == nullptr) return;
    const pb::RecordRow& record = moment.replica.room().ghost();
    const float width = canvas.bounds().width;
    // It goes left of the clock, or where there is no room for that, under the progress.
    const Rect strip(width < 1270 ? Point{width - 288, 44} : Point{(width / 2) - 360, 6},
                     {276, 34});
    const float y = middle(strip).y;
    canvas.rounded(strip, 17, colour::night.faded(0.72F));
    draw_ghost(canvas, {{strip.left + 22, y + 3}, 6, moment.time}, {}, Ghost::tint);
    const float taken =
        canvas.text(record.score(), {strip.left + strip.width - 16, y},
                    {.size = 15, .colour = Ghost::tint, .align = Align::right, .face = Face::bold});
    canvas.text(fmt::format("Ghost of {}{}", record.name(), record.bot() ? " (bot)" : ""),
                {strip.left + 40, y},
                {.size = 14, .colour = Ghost::tint, .max_width = strip.width - taken - 64});
}

/// Draws an arrow to the lantern of `moment` on `canvas`, beside the push ring, if it is out of
/// view.
void draw_compass(Canvas& canvas, const Moment& moment) {
    const Point goal = moment.view.at(pixels(moment.field.goal()));
    if (!moment.view.close() || moment.view.area.contains(goal) || moment.followed.wisp.done())
        return;
    const Point wisp = moment.view.at(moment.followed.place);
    const float way = direction_of(goal - wisp);
    const Point at =
        wisp + polar(way, (pixels(moment.field.terms().push_ring) * moment.view.zoom) + 16);
    draw_arrow(canvas, at, way, 14, colour::night.faded(0.7F));
    draw_arrow(canvas, at, way, 11, colour::amber);
}

/// Draws the minimap of `moment` on `canvas`: all of the field, or the part round the wisp.
void draw_minimap(Canvas& canvas, const Moment& moment) {
    constexpr float widest = 3800;  // In the field's pixels. More would be a blur.
    const marsh::Field& field = moment.field;
    const Point size = pixels(field.size());
    const Rect area{canvas.bounds().width - 244, moment.view.area.height - moment.foot - 146, 224,
                    126};
    View map{area, {}, area.width / std::min(size.x, widest)};
    map.centre = framed(moment.view.centre, map.reach(), size, 0);
    // It fades when the wisp comes near, so as to hide nothing from it.
    const float opacity =
        inset(area, -110).contains(moment.view.at(moment.followed.place)) ? 0.25F : 1;

    panel(canvas, inset(area, -6), 0.88F * opacity);
    canvas.clip(area);
    field.for_each_near(
        units(map.centre), units(map.reach()),
        [&](std::int32_t index, const marsh::Obstacle& obstacle) {
            const Point at = map.at(pixels(obstacle.home));
            const float radius = pixels(obstacle.radius) * map.zoom;
            const Ticks turns =
                marsh::turns_at(field, index, moment.followed.wisp).value_or(Ticks::max());
            draw_blot(canvas, {at, radius}, turns <= moment.followed.wisp.tick, opacity);
        });
    canvas.border(centred(map.at(moment.view.centre), moment.view.reach() * (2 * map.zoom)), 2, 1,
                  colour::bone.faded(0.5F * opacity));
    draw_lantern(canvas, {map.at(pixels(field.goal())), 6, moment.time});
    for (const auto& [seat, flyer] : moment.flock.flyers()) {
        if (!flyer.wisp.done()) canvas.circle(map.at(flyer.place), 2.5F, wisp_colour(false));
    }
    canvas.circle(map.at(moment.followed.place), 3.5F, colour::amber);
    canvas.clip(canvas.bounds());
}

/// What the viewer of `moment` should be told, if anything.
std::string advice_of(const Moment& moment) {
    const pb::crossing::Race& race = moment.state.race();
    const Fate fate = moment.followed.wisp.fate;
    if (moment.replica.room().match().over()) return "";
    std::string advice;
    if (race.countdown() > 0) {
        advice = "A race: the fastest wisp to the lantern wins. ";
    } else if (moment.own && fate == Fate::resting) {
        advice =
            moment.on_pad
                ? "Tilt the left stick to push the wisp to the lantern. "
                : "Move the pointer inside the ring, behind the wisp, to push it to the lantern. ";
    }
    if (race.closes_in() > 0)
        advice += fmt::format("The race closes in {} s. ", seconds_in(race.closes_in()));
    return advice.substr(0, advice.size() - 1);
}

/// Draws the countdown of `moment` on `canvas`, if one runs.
void draw_countdown(Canvas& canvas, const Moment& moment) {
    const std::int32_t ticks = moment.state.race().countdown();
    if (ticks <= 0) return;
    const Point at = middle(canvas.bounds());
    const float left = (marsh::ticks_of(ticks - 1) % std::chrono::seconds(1)) / Seconds(1);
    canvas.circle(at, 70, colour::night.faded(0.75F));
    canvas.arc(at, 70, -tau / 4, (tau * left) - (tau / 4), 5, colour::amber);
    canvas.text(std::to_string(seconds_in(ticks)), at,
                {.size = 84, .colour = colour::amber, .align = Align::centre, .face = Face::bold});
}

}  // namespace

void draw_hud(Canvas& canvas, const Moment& moment) {
    const Point size = pixels(moment.field.size());
    draw_names(canvas, moment);
    draw_compass(canvas, moment);
    if (size.x > 2 * moment.view.reach().x || size.y > 2 * moment.view.reach().y)
        draw_minimap(canvas, moment);
    draw_clock(canvas, moment);
    draw_progress(canvas, moment);
    draw_record(canvas, moment);
    draw_countdown(canvas, moment);
    if (const std::string advice = advice_of(moment); !advice.empty())
        notice(canvas, advice,
               {middle(canvas.bounds()).x, moment.view.area.height - moment.foot - 22});
}

}  // namespace hollowgate::scenes::crossing
