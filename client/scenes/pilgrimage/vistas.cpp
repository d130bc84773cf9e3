// Each picture is painted back to front, in units of its own round the place where it stands.
#include "client/scenes/pilgrimage/vistas.hpp"

#include <array>

#include "client/ui/easel.hpp"
#include "client/ui/noise.hpp"

namespace hollowgate::scenes::pilgrimage {
namespace {

using namespace ui;

constexpr Colour shadow{7, 9, 15};     ///< Of what stands against the light.
constexpr Colour soul{170, 225, 255};  ///< Of a wisp, and of moonlight.

/// An easel that knows the whole picture, and the time.
struct Brush : Easel {
    Rect area;   ///< The whole picture, in points.
    float time;  ///< In seconds.

    /// A brush whose origin is at `place`, and whose unit is `scale` of these.
    Brush from(Point place, float scale) const {
        return {{canvas, at(place), unit * scale}, area, time};
    }

    /// A flame's brightness, near 1.
    float flicker() const { return 0.82F + (0.18F * smooth_noise(time / 40, 0, 128)); }
};

/// Paints the sky, down to `horizon` at the hills, and its stars.
void sky(const Brush& brush, Colour horizon) {
    const Rect& area = brush.area;
    const float height = brush.origin.y - area.top;
    brush.canvas.block(area, shadow);
    brush.canvas.gradient({area.left, area.top, area.width, height}, colour::night.lit(0.7F),
                          horizon);
    for (int star = 0; star < static_cast<int>(area.width / 12); ++star) {
        const float depth = scatter(star, 1) * scatter(star, 2);
        const float twinkle =
            0.75F + (0.25F * std::sin((brush.time * 1.3F) + static_cast<float>(star)));
        brush.canvas.circle({area.left + (scatter(star) * area.width), area.top + (depth * height)},
                            0.6F + (0.6F * scatter(star, 3)),
                            colour::bone.faded(0.4F * scatter(star, 4) * twinkle * (1 - depth)));
    }
}

/// Paints land in `ink` from side to side, whose ridge lies up to `height` above `level`; `salt`
/// shapes it.
void land(const Brush& brush, float level, float height, Colour ink, int salt) {
    constexpr float step = 3;
    const Rect& area = brush.area;
    std::vector<Point> ridge;
    for (int i = 0; i <= static_cast<int>(area.width / step); ++i) {
        const float x = area.left + (static_cast<float>(i) * step);
        const float across = (x - brush.origin.x) / brush.unit / 2400;
        ridge.emplace_back(x, brush.at({0, level - (height * rough_noise(across, 0, 8, salt))}).y);
        brush.canvas.block({x, ridge.back().y, step, area.top + area.height - ridge.back().y}, ink);
    }
    brush.canvas.stroke(ridge, 2.5F, ink);
}

/// Paints specks of light in `ink` that rise and drift.
void motes(const Brush& brush, Colour ink) {
    for (int i = 0; i < 26; ++i) {
        const float age =
            std::fmod((brush.time * (0.04F + (0.05F * scatter(i, 11)))) + scatter(i, 12), 1.F);
        const float drift = ((scatter(i, 13) - 0.5F) * (260 + (300 * age))) +
                            (14 * std::sin((age * 9) + static_cast<float>(i)));
        brush.glow({drift, 30 - (age * 360)}, 5 + (6 * scatter(i, 14)),
                   ink.faded(0.8F * std::sin(age * tau / 2)));
    }
}

/// Paints a house, whose door is `lit` or dark.
void house(const Brush& brush, bool lit) {
    const Colour wall = colour::slate.lit(0.62F);
    brush.shape({{22, -128}, {38, -128}, {38, -80}, {22, -80}}, wall.lit(0.7F));
    brush.shape({{-56, 0}, {-54, -66}, {0, -112}, {55, -66}, {57, 0}}, wall);
    for (const float side : {-1.F, 1.F})
        brush.line({side * 70, -56}, {-side * 3, -119}, 11, shadow.lit(1.6F));
    brush.shape({{-43, -52}, {-27, -52}, {-27, -32}, {-43, -32}},
                lit ? colour::amber.lit(0.55F) : shadow);
    brush.shape({{-10, 0}, {-10, -44}, {3, -52}, {16, -44}, {16, 0}},
                lit ? colour::amber.lit(brush.flicker()) : shadow);
    if (lit) brush.glow({3, -18}, 110, colour::amber.faded(0.5F * brush.flicker()));
}

/// Paints a gravestone that leans by `lean`.
void grave(const Brush& brush, float lean) {
    const Colour stone = colour::slate.lit(0.95F);
    brush.shape(
        {{-11, 0}, {lean - 11, -26}, {lean - 6, -34}, {lean + 6, -34}, {lean + 11, -26}, {11, 0}},
        stone);
    brush.line({lean * 0.8F, -27}, {lean * 0.3F, -10}, 2, shadow);
    brush.line({(lean * 0.6F) - 5, -21}, {(lean * 0.6F) + 5, -21}, 2, shadow);
}

/// Paints someone in a cloak, with a staff.
void walker(const Brush& brush) {
    brush.shape({{-19, 0}, {-14, -48}, {-6, -61}, {7, -61}, {14, -48}, {18, 0}}, shadow);
    brush.oval({0, -67}, {8.5F, 11}, shadow);
    brush.line({10, -46}, {26, -43}, 6, shadow);
    brush.line({28, 0}, {25, -86}, 2.6F, shadow);
}

/// Paints a lantern on its post.
void lantern(const Brush& brush) {
    brush.line({26, 0}, {26, -112}, 5, shadow);
    brush.line({30, -106}, {-4, -106}, 4, shadow);
    brush.glow({0, -82}, 170, colour::amber.faded(0.6F * brush.flicker()));
    brush.shape({{-9, -94}, {9, -94}, {7, -70}, {-7, -70}},
                colour::amber.towards(colour::bone, 0.5F));
    brush.shape({{-12, -93}, {0, -106}, {12, -93}}, shadow);
}

/// Paints a wisp with its trail.
void wisp(const Brush& brush) {
    for (int i = 9; i >= 0; --i) {
        const auto behind = static_cast<float>(i);
        const Point place{-behind * 11,
                          (behind * 2.5F) + (6 * std::sin((brush.time * 1.6F) - (behind * 0.45F)))};
        brush.glow(place, i == 0 ? 56 : 24 - (behind * 1.6F),
                   soul.faded(0.75F - (behind * 0.065F)));
        if (i == 0) brush.oval(place, {7, 7}, colour::bone);
    }
}

/// Paints the gate, with stairs that lead down into its light.
void gate(const Brush& brush) {
    constexpr float radius = 84;
    constexpr float jamb = 150;
    const Colour dark{34, 20, 26};
    brush.oval({0, -jamb}, {radius + 2, radius + 2}, dark);
    brush.canvas.gradient(
        {brush.at({-radius - 2, -jamb}), Point{2 * (radius + 2), jamb} * brush.unit}, dark,
        {190, 100, 40});
    for (int i = 0; i < 6; ++i) {
        const auto down = static_cast<float>(i);
        const float half = radius - (down * 9);
        brush.line({-half, -4 - (down * (13 - down))}, {half, -4 - (down * (13 - down))},
                   5 - (down * 0.6F), dark.faded(0.7F - (down * 0.09F)));
    }
    brush.glow({0, -50}, 240, colour::amber.faded(0.6F * brush.flicker()));
    const auto stone = [&](Point a, Point b, Point c, Point d, int salt) {
        const Colour face = colour::slate.lit(0.7F + (0.45F * scatter(salt, 9)));
        brush.shape({a, b, c, d}, face);
        brush.line(a, b, 5, face.towards(colour::amber, 0.45F));
        brush.line(a, d, 2, shadow);
        brush.line(b, c, 2, shadow);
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
void village(const Brush& brush) {
    brush.glow({130, -250}, 170, soul.faded(0.22F));
    brush.oval({130, -250}, {38, 38}, colour::bone.lit(0.88F));
    for (const Point crater : {Point{119, -260}, Point{143, -240}, Point{122, -234}})
        brush.oval(crater, Point{1, 1} * (5 + (4 * scatter(static_cast<int>(crater.x)))),
                   colour::bone.lit(0.78F));
    land(brush, -40, 130, {21, 26, 44}, 1);
    house(brush.from({-190, -14}, 0.7F), false);
    house(brush.from({150, -16}, 0.8F), false);
    land(brush, -4, 22, {14, 18, 29}, 5);
    house(brush.from({-30, 8}, 1.35F), true);
    for (int i = 0; i < 5; ++i)
        grave(brush.from({95 + (static_cast<float>(i) * 36), 14 + (22 * scatter(i, 2))},
                         0.8F + (0.3F * scatter(i, 3))),
              (scatter(i, 4) - 0.5F) * 16);
    walker(brush.from({-26, 14}, 0.72F));
    motes(brush, colour::moss.lit(0.9F));
}

/// Paints the gate, and a pilgrim before it.
void stairs(const Brush& brush) {
    land(brush, -50, 170, {21, 25, 43}, 3);
    land(brush, 4, 26, {13, 16, 27}, 7);
    gate(brush);
    brush.oval({0, 20}, {130, 15}, colour::amber.faded(0.1F));
    walker(brush.from({-14, 26}, 1));
    motes(brush, colour::amber);
}

/// Paints the marsh, with its stones, a maw, the lantern and a wisp.
void marsh(const Brush& brush) {
    land(brush, -84, 90, {18, 27, 42}, 9);
    const Rect& area = brush.area;
    const float shore = brush.at({0, -80}).y;
    brush.canvas.gradient({area.left, shore, area.width, area.top + area.height - shore},
                          {22, 42, 54}, shadow);
    for (int i = 0; i < 14; ++i) {
        const auto near = static_cast<float>(i);
        const Point at{150 + (7 * std::sin(brush.time + (near * 1.7F))), -70 + (near * 9)};
        brush.oval(at, {9 + (near * 2) + (8 * scatter(i)), 1.4F},
                   colour::amber.faded(0.5F - (near * 0.034F)));
    }
    brush.oval({164, -80}, {70, 8}, shadow.lit(1.5F));
    lantern(brush.from({150, -80}, 1));
    for (const Point place :
         {Point{-60, -52}, Point{50, -36}, Point{-205, -20}, Point{235, 16}, Point{-120, 44}}) {
        const Brush stone = brush.from(place, 1 + (place.y / 130));
        stone.oval({}, {34, 6}, shadow.faded(0.6F));
        stone.shape({{-20, 0}, {-17, -52}, {-4, -74}, {13, -62}, {21, 0}}, colour::slate.lit(0.9F));
        stone.shape({{-4, -74}, {13, -62}, {21, 0}, {9, 0}},
                    colour::slate.towards(colour::amber, 0.14F));
    }
    const Brush maw = brush.from({62, 40}, 1);
    maw.glow({}, 90, colour::violet.faded(0.45F));
    maw.oval({}, {56, 17}, colour::violet.lit(0.5F));
    maw.oval({0, 1}, {48, 13}, shadow);
    for (int i = 0; i < 12; ++i) {
        const Point way = polar((static_cast<float>(i) * tau / 12) + (brush.time * 0.2F), 1);
        const Point root{way.x * 47, way.y * 13};
        maw.shape({root - Point{4, 0}, (root * 0.72F) - Point{0, 9}, root + Point{4, 0}},
                  colour::bone.lit(0.7F));
    }
    wisp(brush.from({-70, -150}, 1.2F));
    motes(brush, soul.faded(0.5F));
}

/// Paints the house on the far shore, at sunrise.
void dawn(const Brush& brush) {
    brush.glow({-110, -110}, 430, colour::amber.faded(0.5F));
    brush.oval({-110, -112}, {46, 46}, {255, 226, 168});
    land(brush, -40, 110, {52, 42, 58}, 1);
    land(brush, 0, 40, {24, 23, 36}, 5);
    for (int i = 0; i < 14; ++i) {
        const float age = std::fmod((brush.time * 0.06F) + (static_cast<float>(i) / 14), 1.F);
        brush.oval({142 + (age * age * 90) + (8 * std::sin(age * 9)), -172 - (age * 150)},
                   Point{1.3F, 1} * (8 + (age * 22)), colour::ash.faded(0.1F * (1 - age)));
    }
    house(brush.from({100, 10}, 1.4F), true);
    lantern(brush.from({-40, 16}, 0.9F));
    walker(brush.from({-130, 22}, 0.95F));
    motes(brush, colour::amber.faded(0.6F));
}

}  // namespace

Vista vista_of(std::string_view mode) {
    if (mode == "designborne") return Vista::village;
    return mode == "crossing" ? Vista::marsh : Vista::stairs;
}

void draw_vista(Canvas& canvas, const Rect& area, Point foot, float size, Vista vista, float time) {
    constexpr std::array<Colour, 4> horizons{
        {{32, 40, 66}, {38, 32, 58}, {26, 46, 66}, {104, 66, 70}}};
    constexpr std::array painters{village, stairs, marsh, dawn};
    const Brush brush{{canvas, foot, size}, area, time};
    sky(brush, horizons.at(static_cast<std::size_t>(vista)));
    painters.at(static_cast<std::size_t>(vista))(brush);
}

void draw_poster(Canvas& canvas, const Rect& area, float time) {
    const float size = std::min(area.width / 640, area.height / 330);
    const Brush brush{
        {canvas, {middle(area).x, area.top + (area.height * 0.8F)}, size}, area, time};
    sky(brush, {60, 46, 70});
    land(brush, -30, 130, {24, 27, 46}, 3);
    land(brush, 2, 20, {13, 16, 27}, 7);
    house(brush.from({-225, 4}, 0.8F), true);
    gate(brush.from({0, 0}, 0.78F));
    lantern(brush.from({250, 4}, 0.9F));
    wisp(brush.from({200, -130}, 0.8F));
    walker(brush.from({-12, 24}, 0.85F));
    motes(brush, colour::amber);
}

}  // namespace hollowgate::scenes::pilgrimage
