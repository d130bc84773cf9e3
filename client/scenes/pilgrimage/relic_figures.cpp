// Each relic is painted back to front, within 50 units of its middle. No two share an outline.
#include "client/scenes/pilgrimage/relic_figures.hpp"

#include <array>

#include "client/ui/painter.hpp"

namespace hollowgate::scenes::pilgrimage {
namespace {

using namespace ui;

constexpr Colour pitch{14, 12, 20};     ///< Of holes and markings.
constexpr Colour ivory{232, 222, 196};  ///< Of tooth, horn and wax.
constexpr Colour gold{232, 182, 72};    ///< Of what is precious.
constexpr Colour ice{168, 216, 244};    ///< Of frost and glass.
constexpr Colour wine{176, 44, 66};     ///< Of blood.
constexpr Colour wood{140, 96, 58};     ///< Of wood and leather.

/// A painter that also has curves.
struct Brush : Painter {
    /// Fills the circle of `radius` round `centre` in `ink`.
    void dot(Point centre, float radius, Colour ink) const { oval(centre, {radius, radius}, ink); }

    /// Draws the circle of `radius` round `centre`, `width` thick in `ink`.
    void ring(Point centre, float radius, float width, Colour ink) const {
        canvas.arc(at(centre), radius * unit, 0, tau, width * unit, ink);
    }

    /// Draws a curve in the solid `ink` from `from`, drawn towards `bend`, to `to`. Its width goes
    /// from `widths.x` to `widths.y`.
    void curve(Point from, Point bend, Point to, Point widths, Colour ink) const {
        const int steps = unit > 0.5F ? 16 : 6;
        Point last = from;
        for (int step = 0; step <= steps; ++step) {
            const float t = static_cast<float>(step) / static_cast<float>(steps);
            const Point next =
                (from * ((1 - t) * (1 - t))) + (bend * (2 * t * (1 - t))) + (to * (t * t));
            const float width = widths.x + ((widths.y - widths.x) * t);
            if (step > 0) line(last, next, width, ink);
            dot(last = next, width / 2, ink);
        }
    }
};

/// Paints a fang with a drop at its tip.
void tooth_figure(const Brush& brush) {
    brush.curve({-14, -27}, {22, -8}, {4, 28}, {30, 2}, ivory.lit(0.72F));
    brush.curve({-16, -29}, {18, -8}, {4, 27}, {24, 2}, ivory);
    brush.line({-14, -10}, {6, -35}, 6, gold);
    brush.shape({{4, 30}, {10, 41}, {-2, 41}}, wine);
    brush.dot({4, 42}, 6, wine);
}

/// Paints a horn that curls in on itself.
void horn_figure(const Brush& brush) {
    for (int i = 44; i >= 0; --i) {
        const float along = static_cast<float>(i) / 44;
        const Point place = polar(2.6F + (along * 9), 32 - (along * 27)) + Point{4, 4};
        brush.dot(place, 13 - (along * 10), ivory.towards(wood, i % 3 == 0 ? 0.75F : 0.3F));
    }
    brush.oval({-24, 22}, {11, 8}, pitch.towards(wood, 0.3F));
}

/// Paints a moth with eyes on its wings.
void moth_figure(const Brush& brush) {
    const Colour wing{176, 168, 196};
    for (const float side : {-1.F, 1.F}) {
        brush.shape({{0, 0}, {side * 32, 8}, {side * 30, 28}, {side * 12, 34}}, wing.lit(0.68F));
        brush.shape({{0, -8}, {side * 26, -28}, {side * 48, -24}, {side * 40, 2}, {0, 6}}, wing);
        brush.dot({side * 29, -12}, 7.5F, pitch);
        brush.dot({side * 29, -12}, 3.5F, gold);
        brush.curve({0, -16}, {side * 3, -34}, {side * 14, -40}, {2.5F, 1.5F}, ivory);
    }
    brush.curve({0, -12}, {0, 4}, {0, 26}, {12, 5}, ivory.lit(0.85F));
}

/// Paints a spotted salamander.
void salamander_figure(const Brush& brush) {
    const Colour skin{240, 112, 44};
    for (const Point foot : {Point{-26, -14}, Point{24, -22}, Point{-26, 14}, Point{22, 12}}) {
        brush.curve({-2, foot.y * 0.6F}, {foot.x * 0.7F, foot.y + 9}, foot, {7, 4}, skin.lit(0.8F));
        brush.dot(foot, 4.5F, skin);
    }
    brush.curve({2, -28}, {-10, -4}, {0, 18}, {15, 14}, skin);
    brush.curve({0, 18}, {14, 52}, {36, 28}, {14, 2}, skin);
    brush.oval({4, -33}, {11, 13}, skin);
    for (const Point spot : {Point{-2, -37}, Point{10, -36}}) brush.dot(spot, 2.6F, pitch);
    for (const Point spot : {Point{-2, -15}, Point{-4, -2}, Point{-2, 11}, Point{4, 25}})
        brush.dot(spot, 3.2F, {255, 226, 120});
}

/// Paints a bell hung with icicles.
void bell_figure(const Brush& brush) {
    brush.ring({0, -36}, 7, 4, ice.lit(0.6F));
    brush.dot({0, 27}, 8, ice.lit(0.55F));
    brush.dot({0, -12}, 21, ice.lit(0.85F));
    brush.shape({{-21, -12}, {21, -12}, {27, 16}, {-27, 16}}, ice.lit(0.85F));
    brush.shape({{-27, 13}, {27, 13}, {37, 24}, {-37, 24}}, ice);
    brush.curve({-7, -25}, {-16, -18}, {-18, 8}, {4, 2}, colour::bone);
    for (const float x : {-30.F, -18.F, 17.F, 29.F})
        brush.shape({{x - 4, 24}, {x + 4, 24}, {x, 52 - (std::abs(x) / 2)}}, colour::bone);
}

/// Paints a heart that claws have raked.
void heart_figure(const Brush& brush) {
    for (const float side : {-1.F, 1.F}) brush.dot({side * 18, -15}, 22, wine);
    brush.shape({{-35, -1}, {0, -14}, {35, -1}, {0, 42}}, wine);
    brush.curve({-31, -16}, {-29, -29}, {-17, -29}, {2, 5}, wine.towards(ivory, 0.5F));
    for (const float x : {-8.F, 4.F, 16.F})
        brush.curve({x + 9, -20}, {x + 4, 2}, {x - 12, 16}, {5, 1}, pitch);
}

/// Paints a gourd on a cord.
void gourd_figure(const Brush& brush) {
    const Colour rind{206, 160, 78};
    brush.line({0, -45}, {0, -28}, 9, wood);
    brush.dot({0, 19}, 27, rind);
    brush.dot({0, -18}, 16, rind);
    brush.curve({-19, 18}, {-18, 6}, {-9, 2}, {5, 2}, rind.towards(ivory, 0.7F));
    brush.line({-13, -5}, {13, -5}, 5, wine);
    brush.curve({12, -5}, {40, -10}, {36, 20}, {4, 2.5F}, wine);
    brush.dot({36, 23}, 5, ivory);
}

/// Paints a candle with a green flame.
void candle_figure(const Brush& brush) {
    const Colour flame{150, 240, 170};
    brush.ring({32, 30}, 9, 4, gold.lit(0.75F));
    brush.oval({0, 38}, {30, 8}, gold.lit(0.75F));
    brush.box({-11, -10, 22, 48}, ivory);
    brush.curve({8, -8}, {14, 0}, {12, 14}, {6, 5}, colour::bone.lit(1.06F));
    brush.glow({0, -26}, 44, flame.faded(0.5F));
    brush.curve({0, -22}, {-2, -34}, {4, -47}, {16, 1}, flame);
    brush.dot({0, -20}, 4, colour::bone);
}

/// Paints a tortoise's shell from above.
void shell_figure(const Brush& brush) {
    const Colour plate{120, 152, 88};
    brush.oval({}, {37, 45}, plate.lit(0.42F));
    for (int i = 0; i < 7; ++i) {
        const Point way = i == 6 ? Point{} : polar((static_cast<float>(i) + 0.5F) * tau / 6, 1);
        std::vector<Point> corners;
        for (int corner = 0; corner < 6; ++corner) {
            const Point spoke = polar(static_cast<float>(corner) * tau / 6, 1);
            corners.emplace_back(spoke.x * 12, spoke.y * 14);
        }
        brush.shape(corners, plate.lit(i == 6 ? 1.3F : 1 - (way.y * 0.15F)),
                    {way.x * 23, way.y * 27});
    }
}

/// Paints a dagger with a cracked blade of glass.
void dagger_figure(const Brush& brush) {
    brush.shape({{38, -40}, {24, -8}, {-4, 18}, {-11, 11}}, ice.lit(0.7F));
    brush.shape({{38, -40}, {-11, 11}, {-18, 4}, {8, -25}}, ice.lit(1.04F));
    brush.line({4, -20}, {9, -8}, 1.5F, pitch);
    brush.line({9, -8}, {19, -5}, 1.5F, pitch);
    brush.line({-12, 12}, {-32, 32}, 8, wine);
    brush.curve({-28, -4}, {-14, 16}, {4, 28}, {6, 6}, gold);
    brush.dot({-34, 34}, 7, gold);
}

/// Paints an owl's eye under its brow.
void eye_figure(const Brush& brush) {
    for (int i = 0; i < 14; ++i) {
        const float angle = static_cast<float>(i) * tau / 14;
        brush.shape({polar(angle - 0.3F, 30), polar(angle, 46), polar(angle + 0.3F, 30)},
                    wood.lit(i % 2 == 0 ? 1.2F : 0.85F));
    }
    brush.dot({}, 32, ivory.lit(0.85F));
    brush.dot({}, 25, pitch);
    brush.dot({}, 22, colour::amber);
    brush.dot({}, 13, pitch);
    brush.dot({-6, -6}, 4, colour::bone);
    brush.curve({-36, -8}, {-6, -32}, {40, -34}, {11, 2}, wood.lit(0.6F));
}

/// Paints an hourglass.
void hourglass_figure(const Brush& brush) {
    for (const float side : {-1.F, 1.F}) {
        brush.shape(
            {{-21, side * 36}, {21, side * 36}, {19, side * 20}, {0, -side * 2}, {-19, side * 20}},
            ice.lit(0.5F));
    }
    brush.shape({{-16, -19}, {16, -19}, {0, -1}}, gold);
    brush.shape({{-18, 36}, {0, 20}, {18, 36}}, gold);
    brush.line({}, {0, 22}, 2, gold);
    for (const float side : {-1.F, 1.F}) {
        brush.line({side * 26, -38}, {side * 26, 38}, 4, wood);
        brush.line({-32, side * 39}, {32, side * 39}, 8, wood.lit(1.25F));
    }
}

/// Paints a long grey feather.
void feather_figure(const Brush& brush) {
    const Colour vane{170, 188, 208};
    brush.shape({{-22, 26}, {-24, 0}, {-4, -26}, {38, -44}, {4, -6}}, vane);
    brush.shape({{-22, 26}, {4, -6}, {38, -44}, {30, -8}, {6, 20}}, vane.lit(0.68F));
    for (const Point root : {Point{-10, 10}, Point{2, -4}, Point{14, -17}}) {
        brush.line(root, root + Point{-6, -16}, 1.8F, pitch.towards(vane, 0.4F));
        brush.line(root, root + Point{18, 3}, 1.8F, pitch.towards(vane, 0.25F));
    }
    brush.curve({-36, 44}, {-10, 8}, {36, -42}, {4.5F, 1.5F}, colour::bone);
}

/// Paints a bag that spills salt.
void pouch_figure(const Brush& brush) {
    brush.shape({{-8, -14}, {-22, -38}, {-6, -33}, {2, -42}, {16, -36}, {4, -14}}, wood.lit(1.25F));
    brush.oval({-4, 14}, {31, 27}, wood.lit(1.15F));
    brush.shape({{-10, -20}, {6, -20}, {20, -3}, {-28, -3}}, wood.lit(1.15F));
    brush.line({-13, -18}, {9, -18}, 5, ivory);
    brush.ring({-5, 14}, 11, 3, pitch);
    brush.line({-16, 14}, {6, 14}, 3, pitch);
    brush.shape({{8, 43}, {29, 23}, {48, 43}}, colour::bone.lit(1.06F));
}

/// Paints a cluster of blue crystal.
void crystal_figure(const Brush& brush) {
    const Colour blue{96, 168, 255};
    brush.glow({}, 56, blue.faded(0.45F));
    for (const Point tip : {Point{-36, -12}, Point{34, -20}, Point{-2, -46}}) {
        const Point root{tip.x / 6, 38};
        const Point shoulder = root + ((tip - root) * 0.72F);
        const Point half{tip.y < -40 ? 15.F : 10.F, tip.x / 6};
        brush.shape({root - (half / 2.F), shoulder - half, tip, root}, blue.towards(ice, 0.6F));
        brush.shape({root, tip, shoulder + half, root + (half / 2.F)}, blue.lit(0.75F));
    }
    brush.oval({0, 39}, {24, 7}, colour::stone.lit(0.7F));
}

/// Paints a small keg with a cross and a lit fuse.
void keg_figure(const Brush& brush) {
    brush.curve({0, -20}, {2, -44}, {24, -36}, {4, 3}, ivory);
    brush.shape(
        {{-21, -22}, {21, -22}, {30, 0}, {30, 22}, {21, 44}, {-21, 44}, {-30, 22}, {-30, 0}}, wood);
    for (const float y : {-10.F, 32.F}) brush.line({-27, y}, {27, y}, 5, colour::ash);
    brush.line({0, -2}, {0, 25}, 5, ivory);
    brush.line({-10, 7}, {10, 7}, 5, ivory);
    brush.glow({27, -36}, 26, colour::amber);
    brush.dot({27, -36}, 5, {255, 236, 190});
}

/// Paints a black egg with fire in its cracks.
void egg_figure(const Brush& brush) {
    brush.glow({0, 6}, 62, colour::amber.faded(0.55F));
    for (const auto& [rim, ink] : {std::pair{3.F, Colour{214, 120, 60}}, {0.F, {84, 58, 58}}}) {
        brush.dot({0, 12}, 30 + rim, ink);
        brush.oval({}, {27 + rim, 41 + rim}, ink);
    }
    const std::array<Point, 6> crack{{{-29, 6}, {-15, -4}, {-6, 12}, {6, -8}, {16, 8}, {29, 0}}};
    for (std::size_t i = 1; i < crack.size(); ++i)
        brush.line(crack.at(i - 1), crack.at(i), 4.5F, colour::amber);
    brush.line({6, -8}, {0, -26}, 2.5F, colour::amber);
    brush.line({-6, 12}, {0, 30}, 2.5F, colour::amber);
}

/// Paints a black sun with violet rays.
void star_figure(const Brush& brush) {
    brush.glow({}, 60, colour::violet.faded(0.6F));
    for (int i = 0; i < 12; ++i) {
        const float angle = static_cast<float>(i) * tau / 12;
        brush.shape({polar(angle - 0.26F, 22), polar(angle + 0.12F, i % 2 == 0 ? 49 : 38),
                     polar(angle + 0.26F, 22)},
                    colour::violet);
    }
    brush.dot({}, 25, colour::violet.towards(colour::bone, 0.6F));
    brush.dot({1, 1}, 23, pitch);
}

/// Paints a crown with a hole for its stone.
void crown_figure(const Brush& brush) {
    brush.oval({0, 8}, {33, 10}, gold.lit(0.4F));
    for (const Point tip :
         {Point{-42, -22}, Point{42, -22}, Point{-20, -28}, Point{20, -28}, Point{0, -40}}) {
        brush.shape({{(tip.x * 0.6F) - 10, 20}, tip, {(tip.x * 0.6F) + 10, 20}}, gold);
        brush.dot(tip, 4.5F, ivory);
    }
    brush.box({-35, 14, 70, 18}, gold.lit(0.82F));
    brush.dot({0, 22}, 9, colour::violet);
    brush.dot({0, 22}, 6, pitch);
}

/// Paints a silver coin with a boat on it.
void coin_figure(const Brush& brush) {
    const Colour silver{198, 206, 216};
    const Colour stamp = silver.lit(0.32F);
    brush.dot({3, 3}, 41, silver.lit(0.5F));
    brush.dot({-1, -1}, 41, silver);
    brush.ring({-1, -1}, 34, 2, silver.lit(0.6F));
    brush.shape({{-27, 4}, {25, 4}, {15, 17}, {-17, 17}}, stamp);
    brush.shape({{-12, 5}, {-9, -14}, {-2, -14}, {1, 5}}, stamp);
    brush.dot({-5, -18}, 5, stamp);
    brush.line({4, -24}, {14, 25}, 2.5F, stamp);
}

/// Paints a pale mask with a crest of icicles.
void mask_figure(const Brush& brush) {
    for (const float x : {-22.F, -11.F, 0.F, 11.F, 22.F})
        brush.shape({{x - 7, -14}, {x * 1.6F, (std::abs(x) / 2) - 50}, {x + 7, -14}},
                    ice.lit(0.8F));
    brush.oval({0, 0}, {30, 27}, colour::bone);
    brush.shape({{-29, 6}, {29, 6}, {16, 34}, {0, 46}, {-16, 34}}, colour::bone);
    for (const float side : {-1.F, 1.F}) {
        brush.shape({{side * 5, 4}, {side * 13, -6}, {side * 25, -7}, {side * 17, 5}}, pitch);
        brush.line({side * 15, 8}, {side * 14, 21}, 2.5F, ice.lit(0.75F));
    }
    brush.line({-7, 30}, {7, 30}, 3, ice.lit(0.5F));
}

/// Paints a chalice that runs over.
void chalice_figure(const Brush& brush) {
    brush.line({0, 0}, {0, 38}, 8, gold.lit(0.8F));
    brush.dot({0, 19}, 7, gold);
    brush.shape({{-24, 44}, {-6, 32}, {6, 32}, {24, 44}}, gold);
    brush.shape({{-31, -32}, {31, -32}, {27, -10}, {13, 6}, {-13, 6}, {-27, -10}}, gold);
    brush.oval({0, -32}, {31, 9}, gold.lit(1.08F));
    brush.oval({0, -32}, {27, 6.5F}, wine);
    brush.curve({14, -29}, {17, -20}, {14, -6}, {8, 5}, wine);
    brush.curve({-22, -19}, {-20, -8}, {-12, -2}, {4, 2}, ivory);
}

}  // namespace

void draw_relic(Canvas& canvas, Point centre, float radius, pb::pilgrimage::Relic::Figure figure) {
    constexpr std::array figures{tooth_figure,   horn_figure,   moth_figure,    salamander_figure,
                                 bell_figure,    heart_figure,  gourd_figure,   candle_figure,
                                 shell_figure,   dagger_figure, eye_figure,     hourglass_figure,
                                 feather_figure, pouch_figure,  crystal_figure, keg_figure,
                                 egg_figure,     star_figure,   crown_figure,   coin_figure,
                                 mask_figure,    chalice_figure};
    static_assert(figures.size() == pb::pilgrimage::Relic::Figure_ARRAYSIZE);
    // One that a later release added is drawn as a bag.
    const auto paint =
        pb::pilgrimage::Relic::Figure_IsValid(figure) ? figures.at(figure) : pouch_figure;
    paint({{canvas, centre, radius / 50}});
}

}  // namespace hollowgate::scenes::pilgrimage
