// Finds and draws the obstacles in view. Between ticks one moves in a straight line, as it does in
// the sweep of a wisp's flight.
#include "client/scenes/crossing/obstacles.hpp"

#include "client/scenes/crossing/figures.hpp"
#include "client/ui/noise.hpp"

namespace hollowgate::scenes::crossing {
namespace {

using namespace ui;

/// One obstacle in view.
struct VisibleObstacle {
    Figure figure;   ///< Where it is drawn.
    float turns_in;  ///< Ticks until it is a maw: none or fewer if it is, infinity if it never is.
};

/// The obstacles in the view of `frame`.
std::vector<VisibleObstacle> sightings_of(const RaceFrame& frame) {
    const marsh::Field& field = frame.field;
    const View& view = frame.view;
    const float now = frame.followed.tick;
    const Ticks tick(static_cast<std::int32_t>(now));
    const float phase = now - std::floor(now);
    std::vector<VisibleObstacle> sightings;
    const auto sight = [&](std::int32_t index, const marsh::Obstacle& obstacle) {
        const std::optional<Ticks> turns = marsh::turns_at(field, index, frame.followed.wisp);
        const Point from = pixels(field.place(obstacle, turns, tick).centre);
        const marsh::Disc to = field.place(obstacle, turns, tick + Ticks(1));
        const Figure figure{view.at(from + ((pixels(to.centre) - from) * phase)),
                            pixels(to.radius) * view.zoom, frame.time, index};
        if (!inset(view.area, -4 * figure.radius).contains(figure.at)) return;
        sightings.push_back({figure, turns ? static_cast<float>(turns->count()) - now
                                           : std::numeric_limits<float>::infinity()});
    };
    const Vec margin{marsh::obstacle_reach, marsh::obstacle_reach};
    field.for_each_near(units(view.centre), units(view.reach()) + margin, sight);
    return sightings;
}

/// Draws `sightings` on `canvas` as they look from afar.
void draw_far(Canvas& canvas, std::span<const VisibleObstacle> sightings) {
    for (const auto& [figure, turns_in] : sightings) draw_blot(canvas, figure, turns_in <= 0, 1);
}

/// Draws the halo of `maw` in `frame` on `canvas`, and the light that it gives the followed wisp.
void draw_halo(Canvas& canvas, const RaceFrame& frame, const Figure& maw) {
    constexpr int sparks = 7;
    const marsh::Wisp& wisp = frame.followed.wisp;
    const Point at = frame.view.at(frame.followed.place);
    const float radius = maw.radius + (pixels(marsh::halo_width) * frame.view.zoom);
    const bool inside = size_of(at - maw.at) < radius && wisp.fate == marsh::Fate::flying;
    const bool hungry = wisp.flame.light < marsh::full_light;
    canvas.arc(maw.at, radius, 0, tau, inside ? 2.6F : 1.5F,
               inside ? colour::amber.faded(0.8F)
                      : colour::violet.towards(colour::amber, hungry ? 0.6F : 0).faded(0.5F));
    if (!inside || !hungry) return;
    for (int spark = 0; spark < sparks; ++spark) {
        const float share = std::fmod((frame.time * 3.2F) + share_of(spark, sparks), 1.F);
        const Point from = maw.at + polar(direction_of(at - maw.at) + (3 * (scatter(spark) - 0.5F)),
                                          maw.radius * 1.2F);
        const Point place = from + ((at - from) * share);
        canvas.glow(place, 14 * frame.view.zoom, colour::amber.faded(0.6F));
        canvas.circle(place, 2.2F * frame.view.zoom, colour::bone);
    }
}

/// The patrol of the obstacle at `index` of `field`, if it is a guard; else null.
const marsh::Patrol* guard_at(const marsh::Field& field, std::int32_t index) {
    const std::int16_t patrol = field.obstacles()[index].patrol;
    return patrol >= 0 && field.patrols()[patrol].guard() ? &field.patrols()[patrol] : nullptr;
}

}  // namespace

void draw_obstacles(Canvas& canvas, const RaceFrame& frame) {
    constexpr float ringing_ticks = 18;
    constexpr float least_zoom = 0.05F;  // Beyond it, an obstacle is less than a point across.
    const WispSprite& sprite = frame.followed;
    const Point light = frame.view.at(sprite.place);
    const auto warning = static_cast<float>(frame.field.terms().warning_time.count());
    const float ringing = std::clamp(
        1 - ((sprite.tick - static_cast<float>(sprite.wisp.bounced_at.count())) / ringing_ticks),
        0.F, 1.F);
    if (frame.view.zoom < least_zoom) return;
    const std::vector<VisibleObstacle> sightings = sightings_of(frame);
    if (!frame.view.close()) return draw_far(canvas, sightings);
    for (const auto& [obstacle, turns_in] : sightings) {
        frame.taken.push_back(centred(obstacle.at, Point{2, 2} * obstacle.radius));
        if (turns_in <= 0 && frame.field.terms().nimble) draw_halo(canvas, frame, obstacle);
    }
    for (const auto& [stone, turns_in] : sightings) {
        if (turns_in <= 0) continue;
        draw_stone(canvas, stone, light, stone.kind == sprite.wisp.touched ? ringing : 0);
        if (turns_in < warning) draw_warning(canvas, stone, 1 - (turns_in / warning));
    }
    // Maws come last, so that nothing ever hides one.
    for (const auto& [maw, turns_in] : sightings) {
        if (turns_in > 0) continue;
        if (const marsh::Patrol* guard = guard_at(frame.field, maw.kind)) {
            draw_guard(
                canvas, maw,
                pixels(guard->at(sprite.wisp.tick + Ticks(1)) - guard->at(sprite.wisp.tick)));
            continue;
        }
        const float hunger =
            std::clamp(1.3F - ((size_of(light - maw.at) - maw.radius) / 90), 0.F, 1.F);
        draw_maw(canvas, maw, sprite.wisp.done() ? 0 : hunger);
    }
}

}  // namespace hollowgate::scenes::crossing
