// Draws the wisps, stones, maws and the lantern. Each is a few polygons, seen from above and a
// little from the south.
#include "client/scenes/crossing/figures.hpp"

#include <array>

#include "client/scenes/crossing/view.hpp"
#include "client/ui/noise.hpp"

namespace hollowgate::scenes::crossing {
namespace {

using namespace ui;

/// The angle of the part `index` of `count` that go round a circle.
float part_of_turn(std::size_t index, std::size_t count) {
    return tau * static_cast<float>(index) / static_cast<float>(count);
}

/// Draws the rune of `stone` round `at` on `canvas`, in `colour`.
void draw_rune(Canvas& canvas, const Figure& stone, Point at, Colour colour) {
    const float size = stone.radius * 0.3F;
    const float width = stone.radius * 0.065F;
    const auto peg = [&](float x, float y) { return at + (Point{x, y} * size); };
    const float side = scatter(stone.kind, 8) < 0.5F ? -0.7F : 0.7F;
    const float height = scatter(stone.kind, 9) - 1;
    canvas.line(peg(0, -1), peg(0, 1), width, colour);
    canvas.stroke(std::array{peg(0, height), peg(side, height + 0.5F), peg(0, height + 1)}, width,
                  colour);
    if (scatter(stone.kind, 10) < 0.6F)
        canvas.line(peg(0, height + 0.5F), peg(-side, height), width, colour);
}

/// How the flame of `wisp` flickers just now, from -1 to 1.
float beat_of(const Figure& wisp) {
    return std::sin((wisp.time * 11) + static_cast<float>(wisp.kind));
}

/// The outline of `wisp` at `share` of its size: a flame that streams behind its `way`, and stands
/// up when it rests.
std::array<Point, 14> flame_of(const Figure& wisp, Point way, float share) {
    const float tail = direction_of(Point{0, -0.5F} - way) + (0.16F * beat_of(wisp));
    std::array<Point, 14> flame{wisp.at + polar(tail, wisp.radius * share * 2.1F)};
    for (std::size_t i = 1; i < flame.size(); ++i)
        flame[i] =
            wisp.at + polar(tail + 0.62F + (static_cast<float>(i) * 0.36F), wisp.radius * share);
    return flame;
}

/// Draws the eyes of `wisp` on `canvas` in `colour`, looking along `way`.
void draw_eyes(Canvas& canvas, const Figure& wisp, Point way, Colour colour) {
    const float open = std::fmod(wisp.time, 3.7F) < 0.12F ? 0.05F : 0.22F;
    for (const float side : {-0.3F, 0.3F}) {
        canvas.ellipse(wisp.at + ((Point{side, 0} + (way * 0.22F)) * wisp.radius),
                       Point{0.13F, open} * wisp.radius, colour);
    }
}

}  // namespace

void draw_stone(Canvas& canvas, const Figure& stone, Point light, float ringing) {
    constexpr std::size_t corners = 9;
    const auto [at, radius, time, kind] = stone;
    const Point peak = at + (Point{std::sin(time * 60) * ringing * 0.06F, -0.3F} * radius);
    std::array<Point, corners> foot;
    std::array<Point, corners> crown;
    std::array<Point, corners> shadow;
    for (std::size_t i = 0; i < corners; ++i) {
        const auto corner = static_cast<std::int32_t>(i);
        const float angle =
            part_of_turn(i, corners) + (tau * scatter(kind)) + (0.3F * scatter(kind, corner, 1));
        foot[i] = at + polar(angle, radius * 1.03F);
        crown[i] = peak + polar(angle, radius * (0.5F + (0.18F * scatter(kind, corner, 2))));
        shadow[i] = foot[i] + (Point{0.2F, 0.24F} * radius);
    }
    canvas.polygon(shadow, colour::night.faded(0.5F));

    const Colour rock = Colour{150, 160, 178}.lit(0.92F + (0.16F * scatter(kind, 4)));
    const float warmth = std::clamp(1 - (size_of(light - at) / (radius + 170)), 0.F, 1.F);
    canvas.polygon(foot, rock.lit(0.5F));
    for (std::size_t i = 0; i < corners; ++i) {
        const std::size_t j = (i + 1) % corners;
        const float facing = direction_of(foot[i] + foot[j] - at - at);
        const float moonlit = 0.7F + (0.27F * std::cos(facing + 2.4F));
        const Colour face = i < 2 ? rock.towards(colour::moss, 0.55F) : rock;
        const float wisplit = warmth * std::max(0.F, std::cos(facing - direction_of(light - at)));
        canvas.polygon(std::array{foot[i], foot[j], crown[j], crown[i]},
                       face.lit(moonlit).towards({255, 204, 128}, wisplit));
    }
    canvas.polygon(crown, rock.lit(1.16F).towards(colour::bone, std::max(ringing, warmth * 0.5F)));
    draw_rune(canvas, stone, peak,
              rock.lit(0.52F).towards({235, 130, 20}, std::min(1.F, ringing * 2)));
}

void draw_warning(Canvas& canvas, const Figure& stone, float share) {
    constexpr std::size_t cracks = 6;
    const auto [at, radius, time, kind] = stone;
    canvas.glow(at, radius * 2, colour::violet.faded(0.35F + (0.2F * std::sin(time * 22))));
    for (std::size_t i = 0; i < cracks; ++i) {
        const float angle = part_of_turn(i, cracks) + scatter(kind);
        const float reach = radius * (0.45F + (0.55F * share));
        canvas.stroke(
            std::array{at, at + polar(angle + 0.3F, reach * 0.5F), at + polar(angle, reach)},
            2 + (2 * share), {30, 8, 52});
    }
    canvas.circle(at, radius * 0.6F * share * share, {16, 4, 28});
    canvas.arc(at, radius + 5, -tau / 4, (tau * share) - (tau / 4), 3, colour::violet.lit(1.25F));
}

void draw_maw(Canvas& canvas, const Figure& maw, float hunger) {
    constexpr std::size_t teeth = 11;
    const auto [at, radius, time, kind] = maw;
    const float spin = (time * (kind % 2 == 0 ? 0.25F : -0.25F)) + (tau * scatter(kind));
    const float chew = 0.5F + (0.5F * std::sin((time * 2.6F) + (tau * scatter(kind, 1))));
    const auto round = [&](float angle, float share) {
        return at + polar(angle + spin, radius * share);
    };

    canvas.glow(at, radius * (2.1F + (0.5F * hunger)),
                colour::violet.faded(0.6F + (0.3F * hunger)));
    std::array<Point, 2 * teeth> thorns;
    for (std::size_t i = 0; i < thorns.size(); ++i) {
        const float angle = part_of_turn(i, thorns.size());
        thorns[i] = i % 2 == 0
                        ? round(angle, 1)
                        : round(angle + 0.14F, 1.2F + (0.05F * std::sin((time * 3) + (angle * 3))));
    }
    canvas.polygon(thorns, {104, 58, 178});
    canvas.circle(at, radius * 0.95F, {58, 24, 104});
    canvas.circle(at, radius * 0.8F, {7, 2, 14});
    canvas.circle(at, radius * (0.2F + (0.1F * hunger)),
                  colour::harm.faded(0.2F + (0.2F * hunger)));
    canvas.circle(at, radius * (0.08F + (0.07F * hunger)),
                  colour::harm.faded(0.6F + (0.4F * hunger)));
    for (std::size_t i = 0; i < teeth; ++i) {
        const float angle = part_of_turn(i, teeth);
        const float tip = std::lerp(0.3F + (0.14F * chew), 0.52F, hunger) + (i % 2 == 0 ? 0 : 0.1F);
        canvas.polygon(std::array{round(angle - 0.17F, 0.86F), round(angle + 0.17F, 0.86F),
                                  round(angle + 0.1F, tip)},
                       colour::bone.lit(i % 2 == 0 ? 1 : 0.8F));
    }
}

void draw_guard(Canvas& canvas, const Figure& guard, Point way) {
    constexpr Colour steel{132, 128, 164};
    const float stride = std::sin((guard.time * 7) + static_cast<float>(guard.kind));
    const float side = way.x < 0 ? -1 : 1;
    const auto peg = [&](float x, float y) {
        return guard.at + (Point{x * side, y + (0.04F * std::abs(stride))} * guard.radius);
    };
    canvas.glow(guard.at, guard.radius * 3, colour::violet.faded(0.7F));
    canvas.circle(guard.at, guard.radius, {22, 8, 42});
    canvas.arc(guard.at, guard.radius, 0, tau, 2.2F, colour::violet);
    for (const float leg : {-1.F, 1.F})
        canvas.line(peg(0.2F * leg, 0.1F), peg((0.2F + (0.2F * stride)) * leg, 0.8F),
                    guard.radius * 0.26F, steel.lit(0.6F));
    canvas.line(peg(0.78F, 0.7F), peg(0.86F, -1.3F), guard.radius * 0.1F, {150, 120, 84});
    canvas.polygon(std::array{peg(0.7F, -1.2F), peg(0.89F, -1.85F), peg(1.02F, -1.2F)},
                   colour::bone);
    canvas.polygon(
        std::array{peg(-0.55F, -0.62F), peg(0.55F, -0.62F), peg(0.34F, 0.28F), peg(-0.34F, 0.28F)},
        steel);
    canvas.polygon(std::array{peg(0, -0.62F), peg(0.55F, -0.62F), peg(0.34F, 0.28F), peg(0, 0.28F)},
                   steel.lit(0.72F));
    canvas.circle(peg(0.56F, -0.52F), guard.radius * 0.25F, steel.lit(1.25F));
    canvas.polygon(std::array{peg(-0.92F, -0.6F), peg(-0.2F, -0.6F), peg(-0.2F, 0.05F),
                              peg(-0.56F, 0.46F), peg(-0.92F, 0.05F)},
                   {104, 58, 178});
    canvas.polygon(std::array{peg(-0.33F, -0.62F), peg(-0.35F, -1.12F), peg(0, -1.45F),
                              peg(0.35F, -1.12F), peg(0.33F, -0.62F)},
                   steel.lit(1.4F));
    canvas.line(peg(-0.2F, -0.95F), peg(0.32F, -0.95F), guard.radius * 0.14F, colour::harm);
}

void draw_blot(Canvas& canvas, const Figure& obstacle, bool maw, float opacity) {
    const auto block = [&](Point size, Colour colour) {
        canvas.block(centred(obstacle.at, size * obstacle.radius), colour.faded(opacity));
    };
    if (obstacle.radius > 3) {
        canvas.circle(obstacle.at, obstacle.radius,
                      (maw ? colour::violet : colour::ash).faded(opacity));
        if (maw) canvas.circle(obstacle.at, obstacle.radius * 0.62F, colour::night.faded(opacity));
        return;
    }
    if (!maw) return block({1.5F, 1.5F}, colour::stone);
    block({3, 0.9F}, colour::violet.lit(1.2F));
    block({0.9F, 3}, colour::violet.lit(1.2F));
}

void draw_lantern(Canvas& canvas, const Figure& lantern) {
    const Point at = lantern.at;
    const float radius = lantern.radius;
    const float flicker =
        1 + (0.05F * std::sin(lantern.time * 9)) + (0.04F * std::sin(lantern.time * 23));
    const float pulse = std::fmod(lantern.time * 0.45F, 1.F);
    const auto peg = [&](float x, float y) { return at + (Point{x, y} * radius); };
    constexpr Colour iron{34, 26, 26};

    canvas.arc(at, radius * (1 + (0.9F * pulse)), 0, tau, 2,
               colour::amber.faded(0.5F * (1 - pulse)));
    canvas.circle(at, radius, {92, 64, 40});
    for (const float y : {-0.7F, -0.35F, 0.F, 0.35F, 0.7F}) {
        const float half = std::sqrt(1 - (y * y));
        canvas.line(peg(-half, y), peg(half, y), radius * 0.04F, {52, 36, 26});
    }
    canvas.arc(at, radius, 0, tau, radius * 0.07F, colour::amber.lit(0.8F));
    canvas.glow(peg(0, -0.2F), radius * 5.5F * flicker, colour::amber.faded(0.5F));

    canvas.ellipse(peg(0, 0.42F), Point{0.46F, 0.16F} * radius, iron);
    const std::array glass{peg(-0.26F, 0.36F), peg(-0.38F, -0.5F), peg(0.38F, -0.5F),
                           peg(0.26F, 0.36F)};
    canvas.polygon(glass, {255, 200, 96});
    canvas.ellipse(peg(0, 0), Point{0.13F, 0.26F * flicker} * radius, {255, 253, 240});
    canvas.stroke(glass, radius * 0.07F, iron, true);
    canvas.polygon(
        std::array{peg(-0.52F, -0.48F), peg(-0.1F, -0.86F), peg(0.1F, -0.86F), peg(0.52F, -0.48F)},
        iron);
    canvas.arc(peg(0, -0.98F), radius * 0.14F, 0, tau, radius * 0.06F, iron);
    canvas.glow(at, radius * 0.9F, colour::bone.faded(0.4F));
}

void draw_wisp(Canvas& canvas, const Figure& wisp, Point way, Colour tint) {
    canvas.glow(wisp.at, wisp.radius * (5 + (0.3F * beat_of(wisp))),
                tint.faded(0.7F * tint.a * tint.a));
    canvas.polygon(flame_of(wisp, way, 1), tint);
    canvas.polygon(flame_of(wisp, way, 0.74F), {255, 252, 238, tint.a});
    draw_eyes(canvas, wisp, way, tint.lit(0.25F));
}

void draw_ghost(Canvas& canvas, const Figure& wisp, Point way, Colour tint) {
    canvas.glow(wisp.at, wisp.radius * 3.5F, tint.faded(0.2F));
    canvas.polygon(flame_of(wisp, way, 1.1F), tint.faded(0.14F));
    canvas.stroke(flame_of(wisp, way, 1.1F), 1.6F, tint.faded(0.9F), true);
    draw_eyes(canvas, wisp, way, tint);
}

}  // namespace hollowgate::scenes::crossing
