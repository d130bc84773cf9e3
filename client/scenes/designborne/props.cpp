// Each cell keeps its own time, so that neighbours never move in step.
#include "client/scenes/designborne/props.hpp"

#include "client/ui/noise.hpp"

namespace hollowgate::scenes::designborne {
namespace {

using namespace ui;

/// The part of `value` after the point.
float fraction(float value) {
    return value - std::floor(value);
}

/// Draws with `pen` the Void's wisps, which wind inwards with `time`.
void draw_swirl(const Pen& pen, float time) {
    for (const float lag : {0.F, 0.33F, 0.67F}) {
        const float age = fraction((time * 0.22F) + lag);
        pen.arc({}, 40 - (34 * age), (time * 1.3F) + (lag * tau) + (age * 3), 2,
                3.4F - (1.4F * age), colour::violet.faded(0.6F * std::sin(age * tau / 2)));
    }
}

/// Draws with `pen` the ring that a drop leaves on a puddle now and then, at `time`.
void draw_ripple(const Pen& pen, float time) {
    const float age = fraction(time * 0.14F) * 5;
    if (age < 1)
        pen.arc({}, 4 + (22 * age), 0, tau, 2, Colour{160, 200, 235}.faded(0.4F * (1 - age)));
}

/// Draws with `pen` a grave whose earth heaves, and whose stone rocks, with `time`.
void draw_grave(const Pen& pen, float time) {
    constexpr Colour ghost{150, 236, 160};
    const float heave = std::max(0.F, std::sin(time * 1.6F));
    const Pen stone = pen.moved({heave * std::sin(time * 24) * 1.2F, 0});
    pen.oval({0, 28}, {40, 15}, colour::night.faded(0.5F));
    stone.slab({3, -8}, {48, 72}, 23, colour::stone.lit(0.55F));
    stone.slab({-1, -9}, {44, 70}, 22, colour::stone.lit(1.25F));
    stone.line({{-1, -30}, {-1, 4}}, 5, colour::slate);
    stone.line({{-12, -19}, {10, -19}}, 5, colour::slate);
    stone.line({{14, -34}, {9, -27}, {14, -22}}, 1.6F, colour::slate);
    pen.oval({0, 26}, {35, 12 + (2 * heave)}, {72, 54, 42});
    pen.line({{-20, 27}, {-8, 22}, {1, 29}, {10, 23}, {21, 27}}, 2.5F,
             ghost.faded(0.25F + (0.7F * heave)));
    pen.glow({0, 18}, 85, ghost.faded(0.12F + (0.2F * heave)));
}

}  // namespace

void draw_stirring(const Pen& pen, char glyph, Cell cell, float time) {
    const float own_time = time + (40 * scatter(cell.x, cell.y));
    if (glyph == '+') draw_swirl(pen, own_time);
    if (glyph == '~') draw_ripple(pen, own_time);
    if (glyph == 'n') draw_grave(pen, own_time);
}

void draw_gate(const Pen& pen, bool locked, Colour light, float time) {
    const Colour inside = locked ? colour::night.towards(light, 0.16F)
                                 : light.lit(0.8F + (0.1F * std::sin(time * 3)));
    pen.oval({0, 42}, {56, 12}, colour::night.faded(0.55F));
    pen.dot({0, -26}, 34, inside);
    pen.slab({0, 9}, {68, 68}, 2, inside);
    if (locked) {
        for (const float x : {-21.F, -7.F, 7.F, 21.F})
            pen.line({{x, -52}, {x, 43}}, 4, colour::stone);
        for (const float y : {-24.F, 22.F})
            pen.line({{-32, y}, {32, y}}, 4, colour::stone.lit(0.8F));
        pen.arc({0, -6}, 7, tau / 2, tau / 2, 4, colour::ash);
        pen.slab({0, 3}, {23, 19}, 4, colour::amber);
        pen.dot({0, 3}, 3.4F, colour::night);
    } else {
        draw_swirl({pen.canvas, pen.centre, pen.size * 0.75F, 1, 1.5F, 1}, time * 2);
    }
    for (int stone = 0; stone < 5; ++stone) {
        const auto along = static_cast<float>(stone);
        pen.arc({0, -26}, 39, (tau / 2) + (along * tau / 10), (tau / 10) - 0.05F, 16,
                colour::stone.lit(stone == 2 ? 1.5F : 1.2F));
    }
    for (const float x : {-39.F, 39.F}) {
        for (const float y : {-14.F, 10.F, 34.F})
            pen.slab({x, y}, {17, 22}, 3, colour::stone.lit(1.05F - (y / 150)));
    }
    pen.glow({0, -4}, locked ? 120 : 190, light.faded(locked ? 0.18F : 0.4F));
}

}  // namespace hollowgate::scenes::designborne
