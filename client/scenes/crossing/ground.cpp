// Draws the marsh. One noise function gives the height of the ground, which decides both its colour
// and what grows. It is all kept dark and low in contrast, so that nothing in it can be taken for
// an obstacle.
#include "client/scenes/crossing/ground.hpp"

#include <array>

#include <SFML/Graphics/Image.hpp>

#include "client/ui/noise.hpp"
#include "client/ui/painting.hpp"

namespace hollowgate::scenes::crossing {
namespace {

using namespace ui;

constexpr float bog_tile = 1170;  ///< The side of the bog's tile, in the field's pixels.
constexpr float shore = 0.54F;    ///< The height at which water gives way to moss.

/// The height of the ground at (`u`, `v`) of its tile, from 0 to 1.
float height_at(float u, float v) {
    return (0.88F * rough_noise(u, v, 8, 11)) + (0.12F * smooth_noise(u, v, 64, 5));
}

/// The colour of the ground at (`u`, `v`) of its tile.
Colour bog_at(float u, float v) {
    const float height = height_at(u, v) - shore;
    const auto rise = [&](float from, float to) {
        return std::clamp((height - from) / (to - from), 0.F, 1.F);
    };
    const float ripple = smooth_noise(u, v * 4, 32, 3);
    const Colour water = Colour{12, 22, 40}
                             .towards({22, 50, 64}, rise(-0.22F, 0))
                             .towards({48, 84, 96}, 0.6F * rise(-0.016F, 0))
                             .lit(0.94F + (0.2F * ripple * ripple));
    const Colour moss = Colour{19, 31, 30}
                            .towards({34, 55, 41}, rise(0, 0.05F))
                            .towards({47, 68, 44}, rise(0.06F, 0.22F))
                            .lit(0.84F + (0.32F * smooth_noise(u, v, 256, 7)));
    return water.towards(moss, rise(0, 0.006F));
}

/// The colour of a bank of mist at (`u`, `v`) of its picture. It thins to nothing at the rim.
Colour mist_at(float u, float v) {
    const float body = std::max(0.F, 1 - (2 * std::hypot(u - 0.5F, v - 0.5F)));
    return {160, 188, 214, body * std::max(0.F, rough_noise(u, v * 2, 4, 23) - 0.25F) * 0.75F};
}

/// Covers `view` on `canvas` with tiles of `bog`. It does not blend, as Canvas::picture would,
/// which over a whole window costs software OpenGL dearly.
void cover(Canvas& canvas, const View& view, const sf::Texture& bog) {
    const float texels = static_cast<float>(bog.getSize().x) / bog_tile;
    const Point least = view.centre - view.reach();
    const Point shift = Point{std::fmod(least.x, bog_tile), std::fmod(least.y, bog_tile)} - least;
    const auto corner = [&](float x, float y) {
        const Point at{view.area.left + (x * view.area.width),
                       view.area.top + (y * view.area.height)};
        return sf::Vertex(at * canvas.scale(), (view.under(at) + shift) * texels);
    };
    const std::array corners{corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)};
    canvas.target().draw(corners.data(), corners.size(), sf::TriangleFan,
                         {sf::BlendNone, sf::Transform::Identity, &bog, nullptr});
}

/// Calls `visit(x, y, place)` for each square of `side` that is in `view` or next to it, when the
/// squares are moved by `drift`. The place is anywhere in the square, and always the same.
void for_each_plot(const View& view, float side, Point drift, const auto& visit) {
    const sf::Vector2i first((view.centre - view.reach() - drift) / side);
    const sf::Vector2i last((view.centre + view.reach() - drift) / side);
    for (int y = first.y - 2; y <= last.y + 1; ++y) {
        for (int x = first.x - 2; x <= last.x + 1; ++x) {
            const Point within_it{scatter(x, y), scatter(x, y, 1)};
            visit(x, y, ((Point(sf::Vector2i(x, y)) + within_it) * side) + drift);
        }
    }
}

}  // namespace

void draw_reeds(Canvas& canvas, Point foot, float zoom, float sway, std::int32_t kind) {
    for (std::int32_t blade = -2; blade <= 2; ++blade) {
        const auto side = static_cast<float>(blade);
        const float tall = 12 + (14 * scatter(kind, blade));
        const Point root = foot + (Point{side * 1.8F, 0} * zoom);
        const Point tip = root + (Point{(side * 3.5F) + sway, -tall} * zoom);
        canvas.polygon(std::array{root - Point{zoom, 0}, tip, root + Point{zoom, 0}},
                       colour::moss.lit(0.55F + (0.25F * scatter(blade, kind))));
        if (tall > 23) canvas.line(tip, tip + ((root - tip) * 0.25F), 2.6F * zoom, {96, 72, 50});
    }
}

void draw_lilies(Canvas& canvas, Point at, float zoom, float angle) {
    for (const float radius : {7.F, 4.5F}) {
        std::array<Point, 10> outline{at};
        for (std::size_t i = 1; i < outline.size(); ++i)
            outline[i] = at + polar(angle + (static_cast<float>(i) * 0.69F), radius * zoom);
        canvas.polygon(outline, {40, 76, 62});
        at += polar(angle * 3, 13 * zoom);
        angle += 2;
    }
}

Ground::Ground() {
    bog_.loadFromImage(image_of(1024, bog_at));

    bog_.setRepeated(true);
    mist_.loadFromImage(image_of(256, mist_at));
}

void Ground::draw(Canvas& canvas, const View& view, float time, Detail detail) {
    // From afar the tile would only shimmer.
    if (view.zoom < 0.15F) return canvas.block(view.area, {22, 40, 46});
    // Filtering is slow in software OpenGL, and at one texel to a pixel there is nothing to filter.
    const float magnified =
        canvas.scale() * view.zoom * bog_tile / static_cast<float>(bog_.getSize().x);
    bog_.setSmooth(detail != Detail::low && std::abs(magnified - 1) > 0.01F);
    cover(canvas, view, bog_);
    if (!view.close() || detail == Detail::low) return;
    for_each_plot(view, 70, {}, [&](int x, int y, Point place) {
        const float height = height_at(place.x / bog_tile, place.y / bog_tile) - shore;
        const float luck = scatter(x, y, 2);
        const float wave = std::sin((time * 1.3F) + (place.x / 160));
        if (height > 0 && height < (0.16F * luck) + 0.02F) {
            draw_reeds(canvas, view.at(place), view.zoom, 2.2F * wave, x + (y * 31));
        } else if (height < -0.03F && luck < 0.16F) {
            draw_lilies(canvas, view.at(place), view.zoom, (luck * 90) + (0.04F * wave));
        }
    });
    if (detail != Detail::high) return;
    for_each_plot(view, 520, Point{16, -3} * time, [&](int x, int y, Point place) {
        const Point size = Point{420 + (200 * scatter(x, y, 3)), 150} * view.zoom;
        canvas.picture(mist_, {{}, Point(mist_.getSize())}, centred(view.at(place), size));
    });
}

void draw_bank(Canvas& canvas, const View& view, Point size) {
    const Point least = view.at({});
    const Point most = view.at(size);
    const auto [left, top, width, height] = view.area;
    const Colour dark = colour::night.faded(0.72F);
    const Point in{std::max(least.x, left), std::max(least.y, top)};
    const Point out{std::min(most.x, left + width), std::min(most.y, top + height)};
    canvas.block({left, top, width, in.y - top}, dark);
    canvas.block({left, out.y, width, top + height - out.y}, dark);
    canvas.block({left, in.y, in.x - left, out.y - in.y}, dark);
    canvas.block({out.x, in.y, left + width - out.x, out.y - in.y}, dark);

    // A fence of stakes stands just outside the edge, so that wisps bounce off its rail.
    const auto fence = [&](Point from, Point way, float length) {
        constexpr float spacing = 80;
        const Point seen = view.centre - from;
        const float nearest = (seen.x * way.x) + (seen.y * way.y);
        const float first = std::max(0.F, std::floor((nearest - size_of(view.reach())) / spacing));
        const float last = std::min(length, nearest + size_of(view.reach()));
        canvas.line(view.at(from + (way * first * spacing)), view.at(from + (way * last)),
                    std::max(1.5F, 4 * view.zoom), {84, 68, 52});
        if (!view.close()) return;
        for (auto stake = static_cast<int>(first); static_cast<float>(stake) * spacing <= last;
             ++stake) {
            const Point at = view.at(from + (way * static_cast<float>(stake) * spacing));
            canvas.circle(at, 5.5F * view.zoom, {58, 46, 38});
            canvas.circle(at - Point{0, 1.5F}, 4 * view.zoom, {132, 108, 78});
        }
    };
    fence({0, -3}, {1, 0}, size.x);
    fence({0, size.y + 3}, {1, 0}, size.x);
    fence({-3, 0}, {0, 1}, size.y);
    fence({size.x + 3, 0}, {0, 1}, size.y);
}

}  // namespace hollowgate::scenes::crossing
