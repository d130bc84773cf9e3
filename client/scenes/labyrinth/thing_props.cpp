// Models doors, finds, kegs, traps, runes and decorations. Sizes are in cells.
#include "client/scenes/labyrinth/thing_props.hpp"

#include "client/scenes/labyrinth/props.hpp"
#include "client/ui/noise.hpp"

namespace hollowgate::scenes::labyrinth {
namespace {

using namespace made_of;
using pb::labyrinth::ThingKind;

/// What finds are made of, which is bright enough to be seen from afar.
constexpr Material precious{{1, 1, 1}, 0.8F, 0.8F, Grain::metal, Colouring::dye};

/// Models with `on` a doorway lined with `metal`, and on its second bone a leaf of `planks`.
/// Returns the middle of that leaf.
Modeller model_doorway(const Modeller& on, const Material& metal, const Material& planks) {
    constexpr float half = door_height / 2;
    for (const float side : {-1.F, 1.F}) {
        const Modeller jamb = on.at({0, half, side * 0.47F});
        jamb.box({0.12F, half, 0.03F}, wood.shaded(0.7F));
        for (const float edge : {-0.125F, 0.125F})
            jamb.at({edge, 0, 0}).box({0.012F, half, 0.04F}, metal);
        for (const float height : {-0.62F, 0.F, 0.62F})
            jamb.at({0, height, 0}).box({0.125F, 0.04F, 0.036F}, iron);
    }
    on.at({0, door_height, 0}).box({0.13F, 0.035F, 0.5F}, metal);
    const Modeller leaf = on.bone(1).at({0, half, 0});
    leaf.box({0.02F, half, 0.45F}, dark);
    for (int plank = 0; plank < 5; ++plank) {
        const Modeller board = leaf.at({0, 0, 0.176F * static_cast<float>(plank - 2)});
        board.box({0.04F, half, 0.083F}, planks.shaded(0.75F + (0.5F * ui::scatter(plank))));
        for (const float height : {-0.62F, 0.62F})
            board.at({0, height, 0}).rolled(tau / 8).box({0.07F, 0.014F, 0.014F}, steel);
    }
    for (const float height : {-0.62F, 0.62F})
        leaf.at({0, height, 0}).box({0.055F, 0.05F, 0.44F}, metal);
    return leaf;
}

/// Models the round plate of a lock through the middle of `leaf`.
void model_lock(const Modeller& leaf) {
    leaf.swung(tau / 4).lathe(
        {{0, -0.09F}, {0.15F, -0.09F}, {0.19F, 0}, {0.15F, 0.09F}, {0, 0.09F}}, enamel);
}

/// Models a door with a ring to pull, with `on`.
void model_plain_door(const Modeller& on) {
    const Modeller leaf = model_doorway(on, iron.shaded(1.6F), wood.shaded(1.5F));
    for (const float side : {-1.F, 1.F})
        model_ring(leaf.at({side * 0.06F, 0, 0}).swung(tau / 4), 0.09F, 0.016F, steel);
}

/// Models a door with a keyhole, with `on`.
void model_locked_door(const Modeller& on) {
    const Modeller leaf = model_doorway(on, enamel, wood.shaded(1.5F));
    model_lock(leaf);
    leaf.at({0, 0.035F, 0}).stretched({2.6F, 1, 1}).ball(0.04F, dark);
    leaf.at({0, -0.03F, 0}).box({0.095F, 0.06F, 0.016F}, dark);
}

/// Models a gate of ribbed steel with `on`.
void model_gate(const Modeller& on) {
    const Modeller leaf = model_doorway(on, enamel, steel.shaded(0.5F));
    model_lock(leaf);
    for (const float across : {-0.35F, -0.176F, 0.F, 0.176F, 0.35F})
        leaf.at({0, 0, across}).box({0.065F, door_height / 2, 0.02F}, steel);
}

/// Models a key round `at`.
void model_key(const Modeller& at) {
    model_ring(at.at({0, 0.16F, 0}).swung(tau / 4), 0.075F, 0.022F, precious);
    at.lathe({{0, -0.23F}, {0.02F, -0.22F}, {0.02F, 0.09F}}, precious);
    model_ring(at.at({0, 0.04F, 0}), 0.022F, 0.014F, precious);
    for (const float height : {-0.19F, -0.11F})
        at.at({0, height, 0.05F}).box({0.012F, 0.02F, 0.045F}, precious);
}

/// Models an open scroll round `at`.
void model_scroll(const Modeller& at) {
    at.box({0.005F, 0.17F, 0.14F}, {{0.6F, 0.5F, 0.32F}, 0.4F, 0, Grain::stone});
    for (const float end : {-0.18F, 0.18F})
        at.at({0, end, 0})
            .rolled(tau / 4)
            .lathe({{0, -0.19F}, {0.032F, -0.16F}, {0.032F, 0.16F}, {0, 0.19F}}, gold);
    model_ring(at.at({0, 0.04F, 0}).swung(tau / 4), 0.07F, 0.016F, precious);
    for (const float line : {-0.07F, -0.1F, -0.13F})
        at.at({0, line, 0}).box({0.007F, 0.004F, 0.1F}, leather);
}

/// Models a crystal of mana round `at`.
void model_mana(const Modeller& at) {
    for (const float lean : {-0.7F, 0.F, 0.7F})
        at.at({0, -0.15F, 0})
            .rolled(lean)
            .stretched(vec3(1 - (0.5F * std::abs(lean))))
            .blade({{0, 0}, {0.07F, 0.17F}, {0, 0.38F}, {-0.07F, 0.17F}}, 0.07F, precious);
}

/// Models a vial round `at`.
void model_vial(const Modeller& at) {
    at.ball(0.095F, precious);
    at.lathe({{0.035F, 0.07F}, {0.03F, 0.17F}}, {{0.5F, 0.55F, 0.6F}, 0.3F, 1});
    at.lathe({{0.04F, 0.17F}, {0.042F, 0.21F}, {0, 0.21F}}, leather);
}

/// Models a lever with `on`. The bones are its plinth and its arm.
void model_lever(const Modeller& on) {
    on.lathe({{0.26F, 0}, {0.24F, 0.08F}, {0.15F, 0.12F}, {0.14F, 0.3F}, {0, 0.3F}}, rock);
    const Modeller arm = on.bone(1);
    arm.rolled(tau / 4).lathe({{0, -0.07F}, {0.12F, -0.07F}, {0.12F, 0.07F}, {0, 0.07F}}, steel);
    arm.lathe({{0.025F, 0}, {0.018F, 0.52F}}, steel);
    arm.at({0, 0.56F, 0}).ball(0.07F, gleam.shaded(0.6F));
}

/// Models a plate with `on`. The bones are its frame and its slab.
void model_plate(const Modeller& on) {
    on.box({0.42F, 0.008F, 0.42F}, iron);
    on.bone(1).box({0.37F, 0.025F, 0.37F}, {{0.3F, 0.27F, 0.22F}, 0, 0, Grain::stone});
    model_ring(on.bone(1).at({0, 0.025F, 0}), 0.2F, 0.02F, gleam.shaded(0.6F));
}

/// Models one barrel standing at `at`.
void model_barrel(const Modeller& at) {
    at.lathe(
        {{0.19F, 0}, {0.235F, 0.2F}, {0.245F, 0.36F}, {0.235F, 0.52F}, {0.19F, 0.72F}, {0, 0.7F}},
        wood.shaded(1.3F));
    at.lathe({{0.218F, 0.09F}, {0.228F, 0.14F}}, iron);
    at.lathe({{0.228F, 0.58F}, {0.218F, 0.63F}}, iron);
    at.lathe({{0.246F, 0.3F}, {0.25F, 0.36F}, {0.246F, 0.42F}},
             {fire::hostile * 0.4F, 0.35F, 0, Grain::wood});
}

/// Models a skull and some bones on the floor at `at`, scattered by `luck`.
void model_bones(const Modeller& at, float luck) {
    const Modeller skull = at.at({0.13F, 0.075F, luck - 0.5F}).turned((2 * luck) - 1);
    skull.ball(0.075F, bone);
    skull.at({0.035F, -0.05F, 0}).box({0.03F, 0.022F, 0.038F}, bone);
    for (const float side : {-1.F, 1.F}) skull.at({0.058F, 0, side * 0.03F}).ball(0.02F, dark);
    for (const float turn : {0.5F, 1.4F, 2.1F}) {
        at.at({0.14F, 0.02F * turn, 0.3F * (turn - 1.3F)})
            .turned(turn + luck)
            .swung(tau / 4)
            .lathe({{0, -0.17F},
                    {0.025F, -0.15F},
                    {0.012F, -0.11F},
                    {0.012F, 0.11F},
                    {0.025F, 0.15F},
                    {0, 0.17F}},
                   bone);
    }
}

}  // namespace

Posed door_at(const Joint& foot, const ThingKind& kind, float open) {
    // Once it is up it is shrunk away, as it would stick out of the wall's top.
    const Joint leaf =
        foot.at({0, door_height * open * open, 0}).stretched(vec3(open < 1 ? 1 : 0.001F));
    if (kind.role() == ThingKind::GATE) return {model_gate, {foot, leaf}};
    return {kind.lock() != 0 ? model_locked_door : model_plain_door, {foot, leaf}};
}

Posed find_at(const Joint& middle, const ThingKind& kind) {
    switch (kind.role()) {
        case ThingKind::KEY: return {model_key, {middle}};
        case ThingKind::SCROLL: return {model_scroll, {middle}};
        case ThingKind::MANA: return {model_mana, {middle}};
        default: return {model_vial, {middle}};
    }
}

Posed lever_at(const Joint& foot, float pulled) {
    return {model_lever, {foot, foot.at({0, 0.34F, 0}).swung(0.5F - (1.6F * pulled))}};
}

Posed plate_at(const Joint& foot, float pressed) {
    return {model_plate, {foot, foot.at({0, 0.02F - (0.03F * pressed), 0})}};
}

void model_bars(const Modeller& at) {
    for (const float lean : {-0.48F, 0.48F}) {
        const Modeller bar = at.at({0, door_height / 2, 0}).rolled(lean);
        bar.box({0.11F + (0.01F * lean), 0.92F, 0.06F}, iron);
        for (const float along : {-0.75F, -0.5F, -0.25F, 0.25F, 0.5F, 0.75F})
            bar.at({0, along, 0}).box({0.12F, 0.07F, 0.014F}, gleam);
    }
    model_ring(at.at({0, door_height / 2, 0}).swung(tau / 4).stretched({1, 7, 1}), 0.15F, 0.022F,
               gleam);
}

void model_cracks(const Modeller& at) {
    Modeller crack = at.at({0, 0.02F, -0.12F});
    for (int step = 0; step < 9; ++step) {
        const Modeller bent =
            crack.rolled((step % 2 == 0 ? 0.55F : -0.4F) * (0.5F + ui::scatter(step, 3)));
        bent.at({0, 0.11F, 0})
            .box({0.004F, 0.115F, 0.014F - (0.001F * static_cast<float>(step))}, dark);
        if (step % 3 == 1)
            bent.rolled(step == 4 ? 1.F : -1.5F)
                .at({0, 0.13F, 0})
                .box({0.004F, 0.13F, 0.006F}, dark);
        crack = bent.at({0, 0.22F, 0})
                    .rolled((step % 2 == 0 ? -0.55F : 0.4F) * (0.5F + ui::scatter(step, 3)));
    }
    for (int stone = 0; stone < 5; ++stone) {
        at.at({0.05F + (0.14F * ui::scatter(stone, 1)), 0.02F,
               (0.6F * ui::scatter(stone, 2)) - 0.3F})
            .turned(static_cast<float>(stone))
            .box(vec3(0.02F + (0.03F * ui::scatter(stone, 4))), rock);
    }
}

void model_kegs(const Modeller& at) {
    for (const vec3 corner : {vec3{1, 0, 1}, vec3{-1, 0, 1}, vec3{1, 0, -1}, vec3{-1, 0, -1}})
        model_barrel(at.at(corner * 0.245F));
    const Modeller top = at.at({0, 0.7F, 0}).stretched({1.35F, 1, 1.35F});
    model_barrel(top);
    top.at({0, 0.7F, 0}).swung(0.4F).lathe({{0.012F, 0}, {0.008F, 0.16F}}, bone);
}

void model_grate(const Modeller& at) {
    at.box({0.44F, 0.006F, 0.44F}, coals);
    for (int bar = -3; bar <= 3; ++bar)
        at.at({0.143F * static_cast<float>(bar), 0.01F, 0}).box({0.03F, 0.012F, 0.46F}, iron);
    for (const float side : {-0.44F, 0.F, 0.44F})
        at.at({0, 0.012F, side}).box({0.46F, 0.014F, 0.025F}, iron);
}

void model_hearth(const Modeller& at) {
    at.lathe({{0.62F, 0}, {0.58F, 0.1F}, {0.46F, 0.12F}, {0.42F, 0.05F}}, rock);
    at.lathe({{0.44F, 0.06F}, {0.25F, 0.13F}, {0, 0.17F}}, coals.shaded(0.5F));
    for (int prong = 0; prong < 8; ++prong) {
        const Modeller out = at.turned(part_of_turn(prong, 8));
        out.at({0.52F, 0.08F, 0})
            .swung(-0.25F)
            .blade({{-0.08F, 0},
                    {-0.05F, 0.1F},
                    {0, prong % 2 == 0 ? 0.3F : 0.2F},
                    {0.05F, 0.1F},
                    {0.08F, 0}},
                   0.045F, iron);
        out.turned(0.4F)
            .at({0.2F, 0.17F, 0})
            .swung(-0.4F)
            .box({0.17F, 0.03F, 0.035F}, wood.shaded(0.2F));
    }
}

void model_sigil(const Modeller& at) {
    at.lathe({{0.48F, 0.012F}, {0.455F, 0.012F}}, gleam);
    at.lathe({{0.3F, 0.012F}, {0.285F, 0.012F}}, gleam);
    for (int sign = 0; sign < 9; ++sign)
        at.turned(part_of_turn(sign, 9))
            .at({0.375F, 0.01F, 0})
            .turned(3 * ui::scatter(sign))
            .box({0.05F, 0.003F, 0.009F}, gleam);
}

void model_snare(const Modeller& at) {
    model_sigil(at.stretched({0.75F, 1, 0.75F}));
    model_ring(at.at({0, 0.02F, 0}), 0.42F, 0.025F, iron);
    for (int tooth = 0; tooth < 12; ++tooth)
        at.turned(part_of_turn(tooth, 12))
            .at({0.42F, 0.02F, 0})
            .swung(0.4F)
            .blade({{-0.06F, 0}, {0, 0.17F}, {0.06F, 0}}, 0.015F, steel);
}

void model_decoration(const Modeller& at, pb::labyrinth::Look::Props props, float luck) {
    const int salt = static_cast<int>(luck * 1000);
    switch (props) {
        case pb::labyrinth::Look::BONES: return model_bones(at, luck);
        case pb::labyrinth::Look::ROOTS:
            for (int root = 0; root < 5; ++root) {
                const float length = 0.4F + (1.1F * ui::scatter(salt, root));
                at.at({0.04F, ceiling_height, 0.18F * static_cast<float>(root - 2)})
                    .rolled(0.5F * (ui::scatter(root, salt) - 0.5F))
                    .lathe({{0, -length}, {0.02F, -length / 2}, {0.045F, 0}},
                           {{0.07F, 0.1F, 0.035F}, 0, 0, Grain::wood});
            }
            return;
        case pb::labyrinth::Look::BANNERS: {
            const Material dye{luck < 0.5F ? vec3{0.05F, 0.12F, 0.09F} : vec3{0.05F, 0.07F, 0.2F},
                               0, 0, Grain::cloth};
            at.at({0.03F, 2.15F, 0}).box({0.015F, 0.015F, 0.36F}, gold);
            at.at({0.02F, 1.65F, 0}).box({0.006F, 0.5F, 0.28F}, dye);
            at.at({0.02F, 1.15F, 0}).rolled(tau / 8).box({0.005F, 0.198F, 0.198F}, dye);
            return model_ring(at.at({0.025F, 1.6F, 0}).swung(tau / 4), 0.13F, 0.016F, gold);
        }
        case pb::labyrinth::Look::CRYSTALS:
            for (int spike = 0; spike < 4; ++spike) {
                const float length = 0.2F + (0.5F * ui::scatter(salt, spike));
                at.at({0.06F, 0, 0})
                    .rolled(0.45F * (static_cast<float>(spike) - 1.5F))
                    .swung(-0.15F)
                    .lathe({{0.03F, 0}, {0.055F, length * 0.75F}, {0, length}},
                           {fire::arcane * 0.6F, 0.7F, 1, Grain::metal});
            }
            return;
        default: return;
    }
}

}  // namespace hollowgate::scenes::labyrinth
