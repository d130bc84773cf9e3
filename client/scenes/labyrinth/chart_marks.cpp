// Draws a chart's marks from a few polygons each.
#include "client/scenes/labyrinth/chart_marks.hpp"

#include "client/ui/painter.hpp"

namespace hollowgate::scenes::labyrinth {

using namespace ui;

void mark_hunter(Canvas& canvas, Point at, float size, float yaw, Colour tint) {
    const std::array outline{at + polar(yaw, size * 1.4F), at + polar(yaw + 2.4F, size * 1.1F),
                             at + polar(yaw, -size * 0.35F), at + polar(yaw - 2.4F, size * 1.1F)};
    canvas.stroke(outline, 2.5F, colour::night, true);
    canvas.polygon(outline, tint);
}

void mark_emblem(Canvas& canvas, Point at, float size, pb::labyrinth::GuardKind::Figure figure,
                 Colour tint) {
    using Kind = pb::labyrinth::GuardKind;
    const Painter pen{canvas, at, size / 10};
    const auto mirrored = [&](std::vector<Point> corners, Colour ink) {
        pen.shape(corners, ink);
        for (Point& corner : corners) corner.x = -corner.x;
        pen.shape(corners, ink);
    };
    switch (figure) {
        case Kind::HOUND:
            pen.shape({{-7, -4}, {7, -4}, {6, 2}, {2, 10}, {-2, 10}, {-6, 2}}, tint);
            mirrored({{1, -3}, {8, -10}, {7, -2}}, tint);
            return mirrored({{1, 2}, {5, -1}, {4.5F, 2}}, colour::night);
        case Kind::BEARER:
            pen.shape({{-7, -8}, {0, -10}, {7, -8}, {7, 3}, {0, 10}, {-7, 3}}, tint);
            return pen.shape({{0, -6}, {3, -1}, {0, 5}, {-3, -1}}, colour::night);
        case Kind::SENTINEL:
            pen.shape({{-11, 0}, {-5, -6}, {5, -6}, {11, 0}, {5, 6}, {-5, 6}}, tint);
            return pen.oval({}, {2.6F, 4.6F}, colour::night);
        case Kind::HERALD:
            pen.line({-6, -9}, {-6, 10}, 2.4F, tint);
            return pen.shape({{-6, -9}, {10, -8}, {5, -3.5F}, {10, 1}, {-6, 2}}, tint);
        case Kind::CALLER:
            pen.oval({0, -2}, {8, 7.5F}, tint);
            pen.box({-4, 2, 8, 7}, tint);
            return mirrored({{1, -3}, {6, -3}, {5, 1}, {2, 1}}, colour::night);
        case Kind::LORD:
            return pen.shape({{-9, -6}, {-4, 0}, {0, -10}, {4, 0}, {9, -6}, {7, 8}, {-7, 8}}, tint);
        default:
            pen.shape({{-6, 9}, {-6, -3}, {0, -7}, {6, -3}, {6, 9}}, tint);
            mirrored({{5, -3}, {9, -10}, {10, -3}, {5, 1}}, tint);
            pen.line({-4.5F, 1}, {4.5F, 1}, 2, colour::night);
            return pen.line({0, 1}, {0, 8}, 1.8F, colour::night);
    }
}

void mark_guard(Canvas& canvas, Point at, float size, float yaw,
                pb::labyrinth::GuardKind::Figure figure, Colour tint) {
    constexpr float least_for_emblem = 7;
    canvas.polygon(std::array{at + polar(yaw, size * 1.6F), at + polar(yaw + 0.55F, size * 0.8F),
                              at + polar(yaw - 0.55F, size * 0.8F)},
                   tint);
    canvas.circle(at, size, tint);
    canvas.circle(at, size - 1.2F, colour::night);
    if (size < least_for_emblem) return canvas.circle(at, size * 0.68F, tint);
    mark_emblem(canvas, at, size * 0.68F, figure, tint);
}

void mark_treasure(Canvas& canvas, Point at, float size, Colour tint) {
    std::array<Point, 10> star;
    for (std::size_t i = 0; i < star.size(); ++i) {
        star[i] = at + polar((static_cast<float>(i) - 2.5F) * tau / 10,
                             size * (i % 2 == 0 ? 1.4F : 0.6F));
    }
    canvas.glow(at, size * 4, tint.faded(0.6F));
    canvas.polygon(star, tint);
}

void mark_health(Canvas& canvas, Point at, float size, Colour tint) {
    for (const Point arm : {Point{size * 0.75F, 0}, Point{0, size * 0.75F}})
        canvas.line(at - arm, at + arm, size * 0.5F, tint);
}

void mark_teleporter(Canvas& canvas, Point at, float size, std::string_view label) {
    canvas.glow(at, size * 2, colour::violet.faded(0.5F));
    canvas.arc(at, size, 0, tau, 2, colour::violet);
    canvas.text(label, at,
                {.size = std::round(size * 1.3F), .align = Align::centre, .face = Face::bold});
}

void mark_key(Canvas& canvas, Point at, float size, Colour tint) {
    canvas.arc(at - Point{size * 0.7F, 0}, size * 0.5F, 0, tau, size * 0.3F, tint);
    canvas.line(at - Point{size * 0.2F, 0}, at + Point{size * 1.3F, 0}, size * 0.3F, tint);
    for (const float tooth : {0.65F, 1.15F})
        canvas.line(at + Point{size * tooth, 0}, at + Point{size * tooth, size * 0.6F},
                    size * 0.28F, tint);
}

void mark_flame(Canvas& canvas, Point at, float size, bool burning) {
    const Painter pen{canvas, at, size / 10};
    const std::vector<Point> outline{{1, -12}, {3, -5}, {7, 0},   {7, 5},   {3, 9},
                                     {-3, 9},  {-7, 5}, {-7, -1}, {-5, -5}, {-3, -3}};
    pen.shape(outline, burning ? Colour{255, 128, 48} : colour::stone);
    pen.shape({{0, -3}, {4, 3}, {2, 7.5F}, {-2, 7.5F}, {-4, 3}},
              burning ? Colour{255, 232, 170} : colour::night);
}

void mark_snare(Canvas& canvas, Point at, float size, Colour tint) {
    canvas.arc(at, size, 0, tau, 1.5F, tint);
    for (int tooth = 0; tooth < 6; ++tooth) {
        const float angle = tau * static_cast<float>(tooth) / 6;
        canvas.polygon(std::array{at + polar(angle - 0.35F, size), at + polar(angle, size * 0.3F),
                                  at + polar(angle + 0.35F, size)},
                       tint);
    }
}

void mark_bar(Canvas& canvas, Point at, float size, Colour tint) {
    const Point reach{size * 0.7F, size};
    canvas.rounded(centred(at, reach * 2.F), 2, colour::night);
    canvas.border(centred(at, reach * 2.F), 2, 1.5F, tint);
    for (const Point corner : {reach, Point{-reach.x, reach.y}})
        canvas.line(at - corner, at + corner, size / 4, tint);
}

void mark_share(Canvas& canvas, Point at, float size, float share, Colour tint) {
    canvas.arc(at, size, 0, tau, 4, colour::night.faded(0.7F));
    if (share > 0) canvas.arc(at, size, -tau / 4, tau * (std::min(share, 1.F) - 0.25F), 2.5F, tint);
}

}  // namespace hollowgate::scenes::labyrinth
