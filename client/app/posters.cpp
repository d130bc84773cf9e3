// Each is painted on an easel of 182 by 100 units, whatever its size on screen.
#include "client/app/posters.hpp"

#include <cmath>

#include "client/ui/noise.hpp"

namespace hollowgate::app {
namespace {

using namespace ui;

/// A canvas's shapes, in a poster's own units.
struct Easel {
    Canvas& canvas;  ///< What is drawn on.
    Rect area;       ///< Where on it.

    /// How many points a unit is.
    float unit() const { return std::max(area.width / 182, area.height / 100); }

    /// Where `point` is on the canvas.
    Point at(Point point) const { return middle(area) + ((point - Point{91, 50}) * unit()); }

    /// Fills the band from `top` to `bottom`, from the colour `above` to `below`.
    void band(float top, float bottom, Colour above, Colour below) const {
        canvas.gradient({at({0, top}), Point{182, bottom - top} * unit()}, above, below);
    }

    /// Fills the shape with `corners`, moved by `offset`, in `colour`.
    void shape(std::vector<Point> corners, Colour colour, Point offset = {}) const {
        for (Point& corner : corners) corner = at(corner + offset);
        canvas.polygon(corners, colour);
    }

    /// Fills `rect` in `colour`.
    void box(const Rect& rect, Colour colour) const {
        canvas.rounded({at({rect.left, rect.top}), Point{rect.width, rect.height} * unit()}, unit(),
                       colour);
    }

    /// Fills the ellipse round `centre` with `radii` in `colour`.
    void oval(Point centre, Point radii, Colour colour) const {
        canvas.ellipse(at(centre), radii * unit(), colour);
    }

    /// Draws a line from `from` to `to`, `width` thick in `colour`.
    void line(Point from, Point to, float width, Colour colour) const {
        canvas.line(at(from), at(to), width * unit(), colour);
    }

    /// Adds light of `colour` out to `radius` round `centre`.
    void glow(Point centre, float radius, Colour colour) const {
        canvas.glow(at(centre), radius * unit(), colour);
    }

    /// Draws a flame of `size` at `centre`, which flickers with `time`.
    void flame(Point centre, float size, float time) const {
        const float flicker = 0.8F + (0.3F * smooth_noise(time / 20, centre.x / 182, 128));
        glow(centre, size * 11 * flicker, colour::amber.faded(0.7F));
        oval(centre, {size * 0.8F, size * flicker * 1.2F}, {255, 236, 190});
    }

    /// Draws a cloaked figure in `cloak` that stands at `feet`.
    void walker(Point feet, Colour cloak) const {
        shape({{-6, 0}, {-4, -13}, {0, -16}, {4, -13}, {6, 0}}, cloak, feet);
        oval(feet + Point{0, -17}, {3.4F, 3.8F}, cloak.lit(1.15F));
    }
};

/// A torchlit corridor, with the chest at its end and a guard before it.
void labyrinth(Canvas& canvas, const Rect& area, float time) {
    const Easel easel{canvas, area};
    const auto seen = [](float x, float y, float depth) {
        return Point{91, 46} + (Point{x, y} / depth);
    };
    for (int slice = 0; slice < 9; ++slice) {
        const float near = 0.72F + (0.42F * static_cast<float>(slice));
        const float far = near + 0.39F;
        for (int i = 0; i < 6; ++i) {
            const Colour stone = Colour{112, 98, 88}.lit((0.7F + (0.4F * scatter(slice, i))) /
                                                         (0.5F + (0.6F * near)));
            const float y = (static_cast<float>(i) * 20) - 64;
            const float x = (static_cast<float>(i) * 25) - 75;
            for (const float side : {-75.F, 75.F}) {
                const float bond = i % 2 == 0 ? 0 : 0.2F;
                easel.shape({seen(side, y, near + bond), seen(side, y, far + bond),
                             seen(side, y + 18.5F, far + bond), seen(side, y + 18.5F, near + bond)},
                            stone);
            }
            easel.shape({seen(x, 56, near), seen(x + 23.5F, 56, near), seen(x + 23.5F, 56, far),
                         seen(x, 56, far)},
                        stone.lit(0.7F));
        }
    }
    easel.glow({89, 54}, 30, colour::amber.faded(0.7F));
    easel.oval({89, 53}, {8, 4}, {128, 78, 34});
    easel.box({81, 53, 16, 8}, {96, 58, 28});
    easel.box({81, 53, 16, 1.2F}, colour::amber);
    easel.box({88, 53, 2.4F, 4}, colour::amber);
    const Colour steel{46, 54, 74};
    easel.line({110, 60}, {109, 76}, 4.5F, steel.lit(0.6F));
    easel.line({116, 60}, {118, 76}, 4.5F, steel.lit(0.6F));
    easel.shape({{104, 44}, {122, 44}, {118, 62}, {108, 62}}, steel);
    easel.line({105, 46}, {101, 57}, 3.5F, steel.lit(0.8F));
    easel.line({121, 46}, {126, 58}, 3.5F, steel.lit(0.8F));
    easel.oval({113, 39}, {4.5F, 5.5F}, steel.lit(1.3F));
    easel.line({110, 39}, {116, 39}, 1.4F, colour::harm);
    easel.line({44, 36}, {41, 46}, 2, colour::night);
    easel.flame({44, 33}, 3, time);
    const float flight = std::fmod((time * 0.5F) + 0.55F, 1.F);
    easel.flame(seen(45 - (70 * flight), 14, 2.6F - (1.9F * flight)),
                5 * std::sin(flight * tau / 2), time);
}

/// The village from above: graves, the Void, and a swordsman before the dead.
void designborne(Canvas& canvas, const Rect& area, float time) {
    const Easel easel{canvas, area};
    for (int i = 0; i < 60; ++i) {
        const int row = i / 10;
        const Point corner{(static_cast<float>(i % 10) * 19) - 4,
                           (static_cast<float>(row) * 19) - 7};
        const bool wall = row == 0 && (i < 4 || i > 5);
        const Colour ground = row == 3 ? Colour{62, 56, 48} : colour::moss.lit(0.34F);
        easel.box({corner, {18.4F, 18.4F}},
                  (wall ? colour::stone.lit(0.7F) : ground).lit(0.8F + (0.35F * scatter(i))));
    }
    for (const Point grave : {Point{22, 30}, Point{42, 27}, Point{128, 90}}) {
        easel.oval(grave + Point{0, 7}, {8, 2.5F}, colour::night.faded(0.5F));
        easel.shape({{-5, 7}, {-5, -4}, {-2, -7}, {2, -7}, {5, -4}, {5, 7}}, colour::stone, grave);
        easel.line(grave + Point{0, -4}, grave + Point{0, 4}, 1.2F, colour::slate);
        easel.line(grave + Point{-3, -1}, grave + Point{3, -1}, 1.2F, colour::slate);
    }
    easel.oval({152, 34}, {17, 15}, {16, 8, 30});
    easel.glow({152, 34}, 34, colour::violet.faded(0.55F));
    for (int i = 0; i < 5; ++i) {
        const auto ring = static_cast<float>(i);
        const float turn = (time * (1.6F - (0.25F * ring))) + (ring * 2.4F);
        canvas.arc(easel.at({152, 34}), (3 + (2.8F * ring)) * easel.unit(), turn, turn + 3,
                   easel.unit(), colour::violet);
    }
    const float lunge = 2 * std::sin(time * 3);
    easel.glow({72, 58}, 52, colour::amber.faded(0.35F));
    easel.walker({72 + lunge, 68}, colour::amber.lit(0.85F));
    easel.line({78 + lunge, 59}, {88 + lunge, 48 + lunge}, 1.8F, colour::bone);
    easel.walker({102, 68}, colour::ash.lit(0.8F));
    for (const float eye : {100.F, 103.F}) easel.oval({eye, 51}, {0.9F, 0.9F}, colour::harm);
}

/// A wisp that winds over the marsh, between stones and a maw, to the lantern.
void crossing(Canvas& canvas, const Rect& area, float time) {
    const Easel easel{canvas, area};
    easel.band(0, 100, {12, 24, 34}, {18, 38, 40});
    for (int i = 0; i < 14; ++i) {
        const Point at{182 * scatter(i, 1), 100 * scatter(i, 2)};
        easel.oval(at, {16 + (12 * scatter(i)), 4}, colour::ash.faded(0.06F));
        for (const float lean : {-2.F, 0.5F, 3.F})
            easel.line(at, at + Point{lean, -7}, 0.7F, colour::moss.lit(0.6F));
    }
    for (const Point stone : {Point{48, 34}, Point{132, 76}, Point{84, 16}, Point{24, 88}}) {
        easel.shape({{-9, 5}, {-7, -6}, {1, -10}, {8, -4}, {9, 6}, {0, 9}},
                    colour::stone.lit(0.65F), stone);
        easel.shape({{-7, -6}, {1, -10}, {8, -4}, {0, 0}}, colour::stone.lit(1.05F), stone);
    }
    const Point maw{92, 80};
    easel.oval(maw, {14, 14}, colour::harm.lit(0.45F));
    easel.oval(maw, {11, 11}, colour::night);
    for (int i = 0; i < 9; ++i) {
        const float angle = tau * static_cast<float>(i) / 9;
        easel.shape({polar(angle - 0.24F, 11.5F), polar(angle + 0.24F, 11.5F),
                     polar(angle, 5 + std::sin(time * 2))},
                    colour::bone, maw);
    }
    easel.line({166, 48}, {166, 28}, 1.6F, colour::stone);
    easel.flame({166, 25}, 3, time);
    const float head = 96 + (14 * std::sin(time * 0.8F));
    const auto path = [](float x) { return Point{x, 52 + (13 * std::sin((x / 22) - 0.4F))}; };
    const Colour wisp{150, 220, 255};
    for (int i = 1; i < 26; ++i) {
        const auto behind = static_cast<float>(i);
        easel.glow(path(head - (behind * 3)), 9 - (behind / 5), wisp.faded(0.5F - (behind / 54)));
    }
    easel.glow(path(head), 26, wisp);
    easel.oval(path(head), {3.4F, 3.4F}, {240, 250, 255});
    canvas.arc(easel.at(path(head)), 15 * easel.unit(), 0, tau, 0.7F * easel.unit(),
               colour::amber.faded(0.6F));
}

}  // namespace

std::vector<scenes::ModeLook> with_posters(std::vector<scenes::ModeLook> looks) {
    for (scenes::ModeLook& look : looks) {
        if (look.mode == "labyrinth") look.draw_poster = labyrinth;
        if (look.mode == "designborne") look.draw_poster = designborne;
        if (look.mode == "crossing") look.draw_poster = crossing;
    }
    return looks;
}

}  // namespace hollowgate::app
