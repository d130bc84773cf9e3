// Paints the menus' backdrop, back to front: sky, hills, the gate and its light, the ground,
// embers.
#include "client/screens/backdrop.hpp"

#include <algorithm>
#include <array>

#include "client/ui/noise.hpp"
#include "client/ui/widgets.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;

constexpr float gate_radius = 118;  ///< Of the opening, in points.
constexpr float jamb_height = 216;  ///< Up to where the arch begins.
constexpr float stone_depth = 54;   ///< How thick the ring of stones is.

/// Draws the sky and its stars over `area` of `canvas`.
void draw_sky(Canvas& canvas, const Rect& area) {
    canvas.gradient(area, colour::night.lit(0.6F), {30, 36, 60});
    for (int star = 0; star < 130; ++star) {
        const float depth = scatter(star, 1) * scatter(star, 2);
        canvas.circle({scatter(star) * area.width, depth * area.height * 0.8F},
                      0.7F + (0.7F * scatter(star, 3)),
                      colour::bone.faded((0.15F + (0.5F * scatter(star, 4))) * (1 - depth)));
    }
}

/// Draws land in `tint` on `canvas`, whose ridge lies up to `height` above `level`; `salt` shapes
/// it.
void draw_ridge(Canvas& canvas, float level, float height, Colour tint, int salt) {
    const Rect area = canvas.bounds();
    std::vector<Point> ridge;
    for (int i = 0; i <= static_cast<int>(area.width / 8) + 1; ++i) {
        const float x = static_cast<float>(i) * 8;
        ridge.emplace_back(x, level - (height * rough_noise(x / 2600, 0, 8, salt)));
    }
    std::vector<sf::Vertex> strip;
    for (const Point top : ridge) {
        strip.emplace_back(top * canvas.scale(), to_sfml(tint));
        strip.emplace_back(Point{top.x, area.height} * canvas.scale(), to_sfml(tint));
    }
    canvas.target().draw(strip.data(), strip.size(), sf::TriangleStrip);
    canvas.stroke(ridge, 1.5F, tint);
}

/// Draws one of the gate's stones on `canvas`. The first two `corners` face the light; `salt`
/// weathers it.
void draw_stone(Canvas& canvas, std::array<Point, 4> corners, int salt) {
    for (int i = 0; i < 4; ++i) {
        corners[i] += Point{scatter(salt, i, 7) - 0.5F, scatter(salt, i, 8) - 0.5F} * 4.F;
    }
    const Colour face = colour::slate.lit(0.75F + (0.45F * scatter(salt, 9)));
    const auto inwards = [&](std::size_t lit, std::size_t dark) {
        return corners[lit] + ((corners[dark] - corners[lit]) * 0.2F);
    };
    canvas.polygon(corners,
                   face.towards(colour::moss.lit(0.4F), scatter(salt, 10) > 0.7F ? 0.4F : 0));
    canvas.polygon(std::array{corners[0], corners[1], inwards(1, 2), inwards(0, 3)},
                   face.towards(colour::amber, 0.42F));
    canvas.stroke(corners, 2.5F, colour::night, true);
}

/// Draws the gate on `canvas`, standing at `foot`.
void draw_gate(Canvas& canvas, Point foot) {
    const Point hub = foot - Point{0, jamb_height};
    canvas.circle(hub, gate_radius + 4, {40, 22, 22});
    canvas.gradient({hub.x - gate_radius - 4, hub.y, 2 * (gate_radius + 4), jamb_height},
                    {40, 22, 22}, {206, 112, 40});
    canvas.glow(foot - Point{0, 50}, 310, colour::amber.faded(0.72F));
    for (int i = 0; i < 11; ++i) {
        const float from = (tau / 2) * (1 + (static_cast<float>(i) / 11));
        const float to = from + (tau / 22);
        const float outer = gate_radius + stone_depth + (i == 5 ? 22 : 10 * scatter(i));
        draw_stone(canvas,
                   {hub + polar(from, gate_radius), hub + polar(to, gate_radius),
                    hub + polar(to, outer), hub + polar(from, outer)},
                   i);
    }
    for (int i = 0; i < 10; ++i) {
        const float side = i % 2 == 0 ? 1 : -1;
        const int course = i / 2;
        const float top = hub.y + (static_cast<float>(course) * 46);
        const float inner = hub.x + (side * gate_radius);
        const float outer = inner + (side * (stone_depth + (course % 2 == 0 ? 14.F : 0.F)));
        draw_stone(canvas, {{{inner, top}, {inner, top + 46}, {outer, top + 46}, {outer, top}}},
                   20 + i);
    }
}

/// Draws the path to the gate at `foot` on `canvas`, and the pilgrim who stands on it.
void draw_pilgrim(Canvas& canvas, Point foot) {
    for (int i = 0; i < 6; ++i) {
        const auto step = static_cast<float>(i);
        const Point at = foot + Point{(-step * step * 2.6F) + (14 * scatter(i, 5)) - 7,
                                      9 + (step * 11) + (step * step * 1.6F)};
        canvas.ellipse(at, {62 + (step * 9), 3.5F + (step * 1.3F)},
                       colour::panel.towards(colour::amber, 0.4F - (step * 0.062F)));
    }
    const Point feet = foot + Point{-6, 22};
    const Colour cloak = colour::night.lit(0.7F);
    canvas.polygon(std::array{feet + Point{-23, 0}, feet + Point{-17, -58}, feet + Point{-7, -74},
                              feet + Point{8, -74}, feet + Point{17, -58}, feet + Point{21, 0}},
                   cloak);
    canvas.ellipse(feet + Point{0, -80}, {10, 13}, cloak);
    canvas.line(feet + Point{12, -56}, feet + Point{31, -52}, 7, cloak);
    canvas.line(feet + Point{33, 0}, feet + Point{30, -104}, 3, cloak);
    canvas.glow(feet + Point{30, -108}, 22, colour::amber);
    canvas.circle(feet + Point{30, -108}, 3.5F, colour::bone);
}

/// Where the gate stands on `canvas`.
Point gate_foot(const Canvas& canvas) {
    return middle(canvas.bounds()) + Point{370, 238};
}

}  // namespace

void draw_backdrop(Canvas& canvas) {
    const Point foot = gate_foot(canvas);
    draw_sky(canvas, canvas.bounds());
    draw_ridge(canvas, foot.y - 70, 210, {22, 27, 46}, 1);
    draw_ridge(canvas, foot.y - 10, 110, {16, 20, 34}, 5);
    draw_gate(canvas, foot);
    draw_ridge(canvas, foot.y + 10, 22, {11, 14, 22}, 9);
    draw_pilgrim(canvas, foot);
}

void draw_embers(Canvas& canvas, float time, float opacity) {
    for (int i = 0; i < 36; ++i) {
        const float age =
            std::fmod((time * (0.04F + (0.05F * scatter(i, 11)))) + scatter(i, 12), 1.F);
        const float drift = ((scatter(i, 13) - 0.5F) * (200 + (220 * age))) +
                            (18 * std::sin((age * 11) + static_cast<float>(i)));
        const Point at = gate_foot(canvas) + Point{drift, -age * 520};
        const float light = opacity * std::sin(age * tau / 2);
        canvas.glow(at, 6 + (7 * scatter(i, 14)), colour::amber.faded(light));
    }
}

Rect menu_panel(Canvas& canvas, Point size, std::string_view heading) {
    const Point centre = middle(canvas.bounds());
    // One that would hide the gate in any case stands in the middle.
    const float shift = size.x > 800 ? size.x / 2 : std::min(570.F, 260 + (size.x / 2));
    const Rect whole{centre.x - shift, centre.y - (size.y / 2), size.x, size.y};
    panel(canvas, whole, 1);
    Rect inside = inset(whole, 28);
    const Rect top = take_top(inside, 40, 16);
    canvas.text(heading, {top.left, middle(top).y},
                {.size = 34, .face = Face::title, .max_width = top.width});
    return inside;
}

}  // namespace hollowgate::screens
