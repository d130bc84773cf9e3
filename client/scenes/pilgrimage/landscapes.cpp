// Paints the landscapes, each back to front, in units of its own round the place where it stands.
#include "client/scenes/pilgrimage/landscapes.hpp"

#include <array>

#include "client/ui/noise.hpp"
#include "client/ui/painter.hpp"

namespace hollowgate::scenes::pilgrimage {
namespace {

using namespace ui;

constexpr Colour shadow{7, 9, 15};     ///< Of what stands against the light.
constexpr Colour soul{170, 225, 255};  ///< Of a wisp, and of moonlight.

/// A painter that knows the whole picture, and the time.
struct LandscapePainter : Painter {
    Rect area;   ///< The whole picture, in points.
    float time;  ///< In seconds.

    /// A painter whose origin is at `place`, and whose unit is `scale` of these.
    LandscapePainter from(Point place, float scale) const {
        return {{canvas, at(place), unit * scale}, area, time};
    }

    /// A flame's brightness, near 1.
    float flicker() const { return 0.82F + (0.18F * smooth_noise(time / 40, 0, 128)); }
};

/// Paints the sky, down to `horizon` at the hills, and its stars.
void sky(const LandscapePainter& painter, Colour horizon) {
    const Rect& area = painter.area;
    const float height = painter.origin.y - area.top;
    painter.canvas.block(area, shadow);
    painter.canvas.gradient({area.left, area.top, area.width, height}, colour::night.lit(0.7F),
                            horizon);
    for (int star = 0; star < static_cast<int>(area.width / 12); ++star) {
        const float depth = scatter(star, 1) * scatter(star, 2);
        const float twinkle =
            0.75F + (0.25F * std::sin((painter.time * 1.3F) + static_cast<float>(star)));
        painter.canvas.circle(
            {area.left + (scatter(star) * area.width), area.top + (depth * height)},
            0.6F + (0.6F * scatter(star, 3)),
            colour::bone.faded(0.4F * scatter(star, 4) * twinkle * (1 - depth)));
    }
}

/// Paints land in `ink` from side to side, whose ridge lies up to `height` above `level`; `salt`
/// shapes it.
void land(const LandscapePainter& painter, float level, float height, Colour ink, int salt) {
    constexpr float step = 3;
    const Rect& area = painter.area;
    std::vector<Point> ridge;
    for (int i = 0; i <= static_cast<int>(area.width / step); ++i) {
        const float x = area.left + (static_cast<float>(i) * step);
        const float across = (x - painter.origin.x) / painter.unit / 2400;
        ridge.emplace_back(x,
                           painter.at({0, level - (height * rough_noise(across, 0, 8, salt))}).y);
        painter.canvas.block({x, ridge.back().y, step, area.top + area.height - ridge.back().y},
                             ink);
    }
    painter.canvas.stroke(ridge, 2.5F, ink);
}

/// Paints specks of light in `ink` that rise and drift.
void motes(const LandscapePainter& painter, Colour ink) {
    for (int i = 0; i < 26; ++i) {
        const float age =
            std::fmod((painter.time * (0.04F + (0.05F * scatter(i, 11)))) + scatter(i, 12), 1.F);
        const float drift = ((scatter(i, 13) - 0.5F) * (260 + (300 * age))) +
                            (14 * std::sin((age * 9) + static_cast<float>(i)));
        painter.glow({drift, 30 - (age * 360)}, 5 + (6 * scatter(i, 14)),
                     ink.faded(0.8F * std::sin(age * tau / 2)));
    }
}

/// Paints a house, whose door is `lit` or dark.
void house(const LandscapePainter& painter, bool lit) {
    const Colour wall = colour::slate.lit(0.62F);
    painter.shape({{22, -128}, {38, -128}, {38, -80}, {22, -80}}, wall.lit(0.7F));
    painter.shape({{-56, 0}, {-54, -66}, {0, -112}, {55, -66}, {57, 0}}, wall);
    for (const float side : {-1.F, 1.F})
        painter.line({side * 70, -56}, {-side * 3, -119}, 11, shadow.lit(1.6F));
    painter.shape({{-43, -52}, {-27, -52}, {-27, -32}, {-43, -32}},
                  lit ? colour::amber.lit(0.55F) : shadow);
    painter.shape({{-10, 0}, {-10, -44}, {3, -52}, {16, -44}, {16, 0}},
                  lit ? colour::amber.lit(painter.flicker()) : shadow);
    if (lit) painter.glow({3, -18}, 110, colour::amber.faded(0.5F * painter.flicker()));
}

/// Paints a gravestone that leans by `lean`.
void grave(const LandscapePainter& painter, float lean) {
    const Colour stone = colour::slate.lit(0.95F);
    painter.shape(
        {{-11, 0}, {lean - 11, -26}, {lean - 6, -34}, {lean + 6, -34}, {lean + 11, -26}, {11, 0}},
        stone);
    painter.line({lean * 0.8F, -27}, {lean * 0.3F, -10}, 2, shadow);
    painter.line({(lean * 0.6F) - 5, -21}, {(lean * 0.6F) + 5, -21}, 2, shadow);
}

/// Paints someone in a cloak, with a staff.
void walker(const LandscapePainter& painter) {
    painter.shape({{-19, 0}, {-14, -48}, {-6, -61}, {7, -61}, {14, -48}, {18, 0}}, shadow);
    painter.oval({0, -67}, {8.5F, 11}, shadow);
    painter.line({10, -46}, {26, -43}, 6, shadow);
    painter.line({28, 0}, {25, -86}, 2.6F, shadow);
}

/// Paints a lantern on its post.
void lantern(const LandscapePainter& painter) {
    painter.line({26, 0}, {26, -112}, 5, shadow);
    painter.line({30, -106}, {-4, -106}, 4, shadow);
    painter.glow({0, -82}, 170, colour::amber.faded(0.6F * painter.flicker()));
    painter.shape({{-9, -94}, {9, -94}, {7, -70}, {-7, -70}},
                  colour::amber.towards(colour::bone, 0.5F));
    painter.shape({{-12, -93}, {0, -106}, {12, -93}}, shadow);
}

/// Paints a wisp with its trail.
void wisp(const LandscapePainter& painter) {
    for (int i = 9; i >= 0; --i) {
        const auto behind = static_cast<float>(i);
        const Point place{-behind * 11, (behind * 2.5F) + (6 * std::sin((painter.time * 1.6F) -
                                                                        (behind * 0.45F)))};
        painter.glow(place, i == 0 ? 56 : 24 - (behind * 1.6F),
                     soul.faded(0.75F - (behind * 0.065F)));
        if (i == 0) painter.oval(place, {7, 7}, colour::bone);
    }
}

/// Paints the gate, with stairs that lead down into its light.
void gate(const LandscapePainter& painter) {
    constexpr float radius = 84;
    constexpr float jamb = 150;
    const Colour dark{34, 20, 26};
    painter.oval({0, -jamb}, {radius + 2, radius + 2}, dark);
    painter.canvas.gradient(
        {painter.at({-radius - 2, -jamb}), Point{2 * (radius + 2), jamb} * painter.unit}, dark,
        {190, 100, 40});
    for (int i = 0; i < 6; ++i) {
        const auto down = static_cast<float>(i);
        const float half = radius - (down * 9);
        painter.line({-half, -4 - (down * (13 - down))}, {half, -4 - (down * (13 - down))},
                     5 - (down * 0.6F), dark.faded(0.7F - (down * 0.09F)));
    }
    painter.glow({0, -50}, 240, colour::amber.faded(0.6F * painter.flicker()));
    const auto stone = [&](Point a, Point b, Point c, Point d, int salt) {
        const Colour face = colour::slate.lit(0.7F + (0.45F * scatter(salt, 9)));
        painter.shape({a, b, c, d}, face);
        painter.line(a, b, 5, face.towards(colour::amber, 0.45F));
        painter.line(a, d, 2, shadow);
        painter.line(b, c, 2, shadow);
    };
    for (int i = 0; i < 9; ++i) {
        const auto rim = [&](int edge, float reach) {
            return Point{0, -jamb} + polar((tau / 2) * (1 + (static_cast<float>(edge) / 9)), reach);
        };
        const float outer = radius + (i == 4 ? 62 : 42 + (8 * scatter(i)));
        stone(rim(i, radius), rim(i + 1, radius), rim(i + 1, outer), rim(i, outer), i);
    }
    for (int i = 0; i < 8; ++i) {
        const int course = i / 2;
        const float side = i % 2 == 0 ? 1 : -1;
        const float top = (static_cast<float>(course) * 39) - jamb;
        const float outer = side * (radius + (course % 2 == 0 ? 54.F : 42.F));
        stone({side * radius, top}, {side * radius, top + 39}, {outer, top + 39}, {outer, top},
              20 + i);
    }
}

/// Paints the village under the moon.
void village(const LandscapePainter& painter) {
    painter.glow({130, -250}, 170, soul.faded(0.22F));
    painter.oval({130, -250}, {38, 38}, colour::bone.lit(0.88F));
    for (const Point crater : {Point{119, -260}, Point{143, -240}, Point{122, -234}})
        painter.oval(crater, Point{1, 1} * (5 + (4 * scatter(static_cast<int>(crater.x)))),
                     colour::bone.lit(0.78F));
    land(painter, -40, 130, {21, 26, 44}, 1);
    house(painter.from({-190, -14}, 0.7F), false);
    house(painter.from({150, -16}, 0.8F), false);
    land(painter, -4, 22, {14, 18, 29}, 5);
    house(painter.from({-30, 8}, 1.35F), true);
    for (int i = 0; i < 5; ++i)
        grave(painter.from({95 + (static_cast<float>(i) * 36), 14 + (22 * scatter(i, 2))},
                           0.8F + (0.3F * scatter(i, 3))),
              (scatter(i, 4) - 0.5F) * 16);
    walker(painter.from({-26, 14}, 0.72F));
    motes(painter, colour::moss.lit(0.9F));
}

/// Paints the gate, and a pilgrim before it.
void stairs(const LandscapePainter& painter) {
    land(painter, -50, 170, {21, 25, 43}, 3);
    land(painter, 4, 26, {13, 16, 27}, 7);
    gate(painter);
    painter.oval({0, 20}, {130, 15}, colour::amber.faded(0.1F));
    walker(painter.from({-14, 26}, 1));
    motes(painter, colour::amber);
}

/// Paints a barrow, whose door leads down into a cold light, and a pilgrim before it.
void barrow(const LandscapePainter& painter) {
    const Colour pale = colour::moss.towards(soul, 0.45F);
    land(painter, -50, 150, {19, 27, 38}, 11);
    painter.oval({0, 10}, {262, 212}, {27, 38, 42});
    painter.oval({6, 18}, {258, 210}, {16, 23, 30});
    land(painter, 14, 14, {12, 16, 25}, 4);
    painter.canvas.gradient({painter.at({-48, -112}), Point{96, 118} * painter.unit}, shadow,
                            pale.lit(0.55F));
    painter.glow({0, -24}, 190, pale.faded(0.4F * painter.flicker()));
    for (const float side : {-1.F, 1.F}) {
        painter.shape({{side * 44, 8}, {side * 40, -112}, {side * 74, -116}, {side * 84, 10}},
                      colour::slate.lit(0.95F + (0.1F * side)));
        painter.line({side * 44, 8}, {side * 40, -110}, 3, pale.lit(0.5F));
        for (const float out : {135.F, 200.F})
            grave(painter.from({side * out, out / 8}, 1.1F + (out / 900)), side * out / 30);
    }
    painter.shape({{-98, -108}, {-88, -146}, {80, -152}, {100, -112}}, colour::slate.lit(1.15F));
    walker(painter.from({-12, 34}, 1));
    motes(painter, pale.faded(0.7F));
}

/// Paints the marsh, with its stones, a maw, the lantern and a wisp.
void marsh(const LandscapePainter& painter) {
    land(painter, -84, 90, {18, 27, 42}, 9);
    const Rect& area = painter.area;
    const float shore = painter.at({0, -80}).y;
    painter.canvas.gradient({area.left, shore, area.width, area.top + area.height - shore},
                            {22, 42, 54}, shadow);
    for (int i = 0; i < 14; ++i) {
        const auto near = static_cast<float>(i);
        const Point at{150 + (7 * std::sin(painter.time + (near * 1.7F))), -70 + (near * 9)};
        painter.oval(at, {9 + (near * 2) + (8 * scatter(i)), 1.4F},
                     colour::amber.faded(0.5F - (near * 0.034F)));
    }
    painter.oval({164, -80}, {70, 8}, shadow.lit(1.5F));
    lantern(painter.from({150, -80}, 1));
    for (const Point place :
         {Point{-60, -52}, Point{50, -36}, Point{-205, -20}, Point{235, 16}, Point{-120, 44}}) {
        const LandscapePainter stone = painter.from(place, 1 + (place.y / 130));
        stone.oval({}, {34, 6}, shadow.faded(0.6F));
        stone.shape({{-20, 0}, {-17, -52}, {-4, -74}, {13, -62}, {21, 0}}, colour::slate.lit(0.9F));
        stone.shape({{-4, -74}, {13, -62}, {21, 0}, {9, 0}},
                    colour::slate.towards(colour::amber, 0.14F));
    }
    const LandscapePainter maw = painter.from({62, 40}, 1);
    maw.glow({}, 90, colour::violet.faded(0.45F));
    maw.oval({}, {56, 17}, colour::violet.lit(0.5F));
    maw.oval({0, 1}, {48, 13}, shadow);
    for (int i = 0; i < 12; ++i) {
        const Point way = polar((static_cast<float>(i) * tau / 12) + (painter.time * 0.2F), 1);
        const Point root{way.x * 47, way.y * 13};
        maw.shape({root - Point{4, 0}, (root * 0.72F) - Point{0, 9}, root + Point{4, 0}},
                  colour::bone.lit(0.7F));
    }
    wisp(painter.from({-70, -150}, 1.2F));
    motes(painter, soul.faded(0.5F));
}

/// Paints the house on the far shore, at sunrise.
void dawn(const LandscapePainter& painter) {
    painter.glow({-110, -110}, 430, colour::amber.faded(0.5F));
    painter.oval({-110, -112}, {46, 46}, {255, 226, 168});
    land(painter, -40, 110, {52, 42, 58}, 1);
    land(painter, 0, 40, {24, 23, 36}, 5);
    for (int i = 0; i < 14; ++i) {
        const float age = std::fmod((painter.time * 0.06F) + (static_cast<float>(i) / 14), 1.F);
        painter.oval({142 + (age * age * 90) + (8 * std::sin(age * 9)), -172 - (age * 150)},
                     Point{1.3F, 1} * (8 + (age * 22)), colour::ash.faded(0.1F * (1 - age)));
    }
    house(painter.from({100, 10}, 1.4F), true);
    lantern(painter.from({-40, 16}, 0.9F));
    walker(painter.from({-130, 22}, 0.95F));
    motes(painter, colour::amber.faded(0.6F));
}

}  // namespace

Landscape landscape_of(std::string_view mode, bool on_road) {
    if (mode == "designborne") return on_road ? Landscape::barrow : Landscape::village;
    return mode == "crossing" ? Landscape::marsh : Landscape::stairs;
}

void draw_landscape(Canvas& canvas, const Rect& area, Point foot, float size, Landscape landscape,
                    float time) {
    constexpr std::array<Colour, 5> horizons{
        {{32, 40, 66}, {38, 32, 58}, {26, 46, 66}, {104, 66, 70}, {28, 44, 52}}};
    constexpr std::array painters{village, stairs, marsh, dawn, barrow};
    const LandscapePainter painter{{canvas, foot, size}, area, time};
    sky(painter, horizons.at(static_cast<std::size_t>(landscape)));
    painters.at(static_cast<std::size_t>(landscape))(painter);
}

void draw_poster(Canvas& canvas, const Rect& area, float time) {
    const float size = std::min(area.width / 640, area.height / 330);
    const LandscapePainter painter{
        {canvas, {middle(area).x, area.top + (area.height * 0.8F)}, size}, area, time};
    sky(painter, {60, 46, 70});
    land(painter, -30, 130, {24, 27, 46}, 3);
    land(painter, 2, 20, {13, 16, 27}, 7);
    house(painter.from({-225, 4}, 0.8F), true);
    gate(painter.from({0, 0}, 0.78F));
    lantern(painter.from({250, 4}, 0.9F));
    wisp(painter.from({200, -130}, 0.8F));
    walker(painter.from({-12, 24}, 0.85F));
    motes(painter, colour::amber);
}

}  // namespace hollowgate::scenes::pilgrimage
