// Each figure is painted from back to front.
#include "client/scenes/designborne/figures.hpp"

#include <cmath>

namespace hollowgate::scenes::designborne {
namespace {

using namespace ui;
using Guise = pb::designborne::Guise;

constexpr Colour shade{6, 7, 12};       ///< Outlines and hollows.
constexpr Colour leather{92, 62, 40};   ///< Grips, belts and corks.
constexpr Colour brass{222, 170, 72};   ///< Guards and buckles.
constexpr Colour glass{190, 214, 230};  ///< Bottles.

/// Draws a sword of `steel` with `pen`, pointing up and to the east.
void draw_sword(const Pen& pen, Colour steel) {
    pen.line({{-26, 28}, {26, -28}}, 15, shade.faded(0.6F));
    pen.shape({{-17, 10}, {21, -31}, {33, -35}, {29, -23}, {-9, 18}}, steel.lit(0.72F));
    pen.shape({{-17, 10}, {21, -31}, {33, -35}, {-13, 14}}, steel.lit(1.1F));
    pen.line({{-14, 15}, {-26, 28}}, 7, leather);
    pen.line({{-25, 4}, {-3, 25}}, 6, brass);
    pen.dot({-28, 30}, 5, brass);
}

/// Draws a key of `metal` with `pen`.
void draw_key(const Pen& pen, Colour metal) {
    for (const auto& [width, colour] :
         {std::pair(12.F, shade.faded(0.6F)), std::pair(7.F, metal)}) {
        pen.arc({-17, -11}, 11, 0, tau, width, colour);
        pen.line({{-8, -4}, {27, 20}}, width, colour);
        pen.line({{25, 17}, {17, 29}}, width - 1, colour);
        pen.line({{14, 10}, {8, 20}}, width - 1, colour);
    }
}

/// Draws a slender vial of `liquid` with `pen`.
void draw_vial(const Pen& pen, Colour liquid) {
    pen.slab({0, 6}, {27, 52}, 13, shade.faded(0.6F));
    pen.slab({0, 6}, {22, 47}, 11, glass.faded(0.6F));
    pen.slab({0, 11}, {17, 32}, 8, liquid);
    pen.slab({0, -24}, {14, 13}, 3, leather.lit(1.7F));
    pen.slab({0, -17}, {24, 6}, 3, glass);
    pen.line({{-4, 0}, {-4, 17}}, 3, colour::bone.faded(0.75F));
}

/// Draws a round flask of `liquid` with `pen`.
void draw_flask(const Pen& pen, Colour liquid) {
    pen.dot({0, 10}, 23, shade.faded(0.6F));
    pen.slab({0, -24}, {12, 13}, 3, leather.lit(1.7F));
    pen.slab({0, -13}, {14, 18}, 3, glass.lit(0.75F));
    pen.dot({0, 10}, 20, glass.lit(0.7F));
    pen.oval({0, 13}, {17, 14}, liquid);
    pen.arc({0, 10}, 13, 3.4F, 0.9F, 3, colour::bone.faded(0.85F));
}

/// Draws a stooping corpse of `flesh` with `pen`, whose arms swing by `sway`, from -1 to 1.
void draw_undead(const Pen& pen, Colour flesh, float sway) {
    const Colour rags = flesh.towards({70, 58, 62}, 0.75F);
    pen.line({{-8, 14}, {-14, 27}, {-12, 38}, {-4, 39}}, 7, flesh.lit(0.55F));
    pen.line({{4, 14}, {10, 26}, {7, 38}, {16, 39}}, 7, flesh.lit(0.75F));
    pen.line({{6, -16}, {24, -13}, {38, -16 - (3 * sway)}}, 6, flesh.lit(0.6F));
    pen.shape({{-17, -19}, {0, -30}, {16, -19}, {17, 24}, {-22, 24}}, shade.faded(0.7F));
    pen.shape({{-15, -18},
               {0, -27},
               {14, -18},
               {15, 23},
               {7, 15},
               {1, 27},
               {-6, 16},
               {-12, 25},
               {-20, 19}},
              rags);
    pen.oval({3, -6}, {8, 12}, shade.faded(0.75F));
    for (const float y : {-12.F, -6.F, 0.F})
        pen.line({{-3, y}, {3, y + 2}, {10, y}}, 2.6F, flesh.lit(1.1F));
    pen.line({{-10, -16}, {8, 3}, {30, 1 + (3 * sway)}, {35, 7 + (3 * sway)}}, 6, flesh.lit(0.9F));
    const Pen head = pen.moved({8, -34 + sway});
    head.dot({0, 0}, 16, shade.faded(0.7F));
    head.oval({0, -1}, {14, 13}, flesh.lit(1.1F));
    head.slab({4, 12}, {15, 10}, 3, flesh.lit(0.9F));
    head.line({{-1, 12}, {10, 12}}, 2.5F, shade);
    for (const float x : {-1.F, 9.F}) {
        head.oval({x, 0}, {4, 4.6F}, shade);
        head.dot({x + 0.5F, 0.5F}, 1.9F, {226, 255, 170});
    }
}

/// Draws an empty suit of `armour` with `pen`, whose spear sways by `sway`, from -1 to 1.
void draw_soldier(const Pen& pen, Colour armour, float sway) {
    pen.shape({{-14, -26}, {6, -26}, {4, 30}, {-14, 26}, {-22, 34}, {-31 + (2 * sway), 27}},
              {44, 40, 72});
    for (const float x : {-8.F, 8.F})
        pen.line({{x, 12}, {x, 37}, {x + 9, 38}}, 10, armour.lit(0.5F + (x / 90)));
    pen.line({{29, 40}, {31 + sway, -48}}, 4, leather.lit(1.3F));
    pen.shape({{31 + sway, -70}, {38 + sway, -50}, {31 + sway, -42}, {25 + sway, -50}},
              armour.lit(1.3F));
    pen.line({{12, -18}, {21, -2}, {31, -4}}, 8, armour.lit(0.65F));
    pen.shape({{-18, -26}, {18, -26}, {13, 6}, {18, 19}, {-18, 19}, {-13, 6}}, armour.lit(0.62F));
    pen.shape({{1, -26}, {18, -26}, {13, 4}, {1, 8}}, armour.lit(0.92F));
    pen.line({{-13, 8}, {14, 8}}, 4, leather);
    for (const float x : {-18.F, 17.F}) pen.oval({x, -22}, {10, 8}, armour.lit(0.9F + (x / 120)));
    pen.shape({{-30, -12}, {-15, -16}, {0, -12}, {-2, 12}, {-15, 26}, {-28, 12}},
              armour.lit(1.05F));
    pen.shape({{-26, -9}, {-15, -12}, {-4, -9}, {-6, 10}, {-15, 20}, {-24, 10}}, {40, 44, 70});
    pen.dot({-15, 1}, 4, brass);
    pen.shape({{-11, -47}, {1, -58}, {13, -47}, {14, -29}, {2, -24}, {-11, -29}}, armour.lit(0.8F));
    pen.shape({{1, -58}, {13, -47}, {14, -29}, {2, -24}}, armour.lit(1.12F));
    pen.line({{-6, -40}, {14, -40}}, 6, shade);
    pen.line({{4, -40}, {4, -28}}, 4, shade);
    for (const float x : {0.F, 9.F}) pen.dot({x, -40}, 2.2F, {170, 236, 255});
}

}  // namespace

Colour colour_of(const Guise& guise) {
    const auto channel = [&](int shift) {
        return static_cast<float>((guise.colour() >> shift) & 0xFF);
    };
    return {channel(16), channel(8), channel(0)};
}

Colour cloak_of(Seat seat, Seat own) {
    constexpr std::array<Colour, 8> cloaks{{{92, 190, 204},
                                            {226, 142, 186},
                                            {120, 150, 244},
                                            {176, 206, 96},
                                            {226, 220, 200},
                                            {84, 196, 146},
                                            {196, 146, 108},
                                            {150, 196, 244}}};
    return seat == own ? colour::amber.lit(0.95F)
                       : cloaks[static_cast<unsigned>(number(seat)) % cloaks.size()];
}

void draw_guise(const Pen& pen, const Guise& guise, float time) {
    const Colour colour = colour_of(guise);
    switch (guise.figure()) {
        case Guise::SOLDIER: return draw_soldier(pen, colour, std::sin(time * 1.7F));
        case Guise::SWORD: return draw_sword(pen, colour);
        case Guise::KEY: return draw_key(pen, colour);
        case Guise::VIAL: return draw_vial(pen, colour);
        case Guise::FLASK: return draw_flask(pen, colour);
        default: return draw_undead(pen, colour, std::sin(time * 2.3F));
    }
}

void draw_player(const Pen& pen, Colour cloak, const Guise* weapon, float time) {
    const float breath = std::sin(time * 2.2F);
    for (const float x : {-8.F, 7.F})
        pen.line({{x, 24}, {x, 37}, {x + 8, 38}}, 8, leather.lit(0.8F));
    pen.shape({{-16, -24}, {16, -24}, {24, 32}, {-30, 33}}, shade.faded(0.7F));
    pen.shape(
        {{-14, -22}, {14, -22}, {21, 29}, {8, 32}, {-3, 28}, {-14, 32}, {-28 + (2 * breath), 29}},
        cloak.lit(0.55F));
    pen.shape({{-2, -22}, {14, -22}, {21, 29}, {8, 32}, {-3, 28}}, cloak.lit(0.8F));
    pen.line({{-16, 6}, {17, 8}}, 5, leather);
    pen.dot({7, 7}, 3.6F, brass);
    const Pen top = pen.moved({0, breath});
    top.shape({{-15, -25}, {15, -25}, {21, -9}, {3, -2}, {-21, -9}}, cloak.lit(0.92F));
    top.shape({{-21, -54}, {2, -53}, {16, -42}, {18, -27}, {3, -18}, {-14, -25}}, cloak.lit(1.08F));
    top.oval({5, -34}, {10, 11}, shade);
    for (const float x : {2.F, 10.F}) top.oval({x, -34}, {2.1F, 2.8F}, {255, 246, 214});
    if (weapon != nullptr) draw_guise(top.moved({37, -17}, 0.92F), *weapon, time);
    top.dot({19, 2}, 5, colour::bone.lit(0.85F));
}

}  // namespace hollowgate::scenes::designborne
