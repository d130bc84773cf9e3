// The guards who wear no armour: the hound, the sentinel and the bone-caller.
#include "client/scenes/labyrinth/figures.hpp"

namespace hollowgate::scenes::labyrinth {
namespace {

using namespace made_of;

/// Models a hound with `on`. The bones are the back, the head, the jaw, the tail, and then the
/// upper and the lower part of each leg.
void model_hound(const Modeller& on) {
    const Material fur = hide.shaded(0.55F);
    on.swung(-tau / 4).lathe(
        {{0, -0.42F}, {0.12F, -0.35F}, {0.095F, -0.12F}, {0.18F, 0.1F}, {0.17F, 0.26F}, {0, 0.38F}},
        fur);
    for (const float along : {-0.2F, -0.05F, 0.1F, 0.22F})
        on.at({along, 0.09F + (0.3F * std::max(0.F, along)), 0})
            .swung(0.6F)
            .lathe({{0.035F, 0}, {0, 0.17F}}, bone);
    const Modeller collar = on.at({0.3F, 0.08F, 0}).swung(-0.9F);
    collar.lathe({{0.145F, -0.03F}, {0.135F, 0.04F}, {0.09F, 0.05F}}, iron);
    for (int spike = 0; spike < 8; ++spike)
        collar.turned(part_of_turn(spike, 8))
            .at({0.13F, 0, 0})
            .swung(-tau / 4)
            .lathe({{0.022F, 0}, {0, 0.09F}}, steel);

    const Modeller head = on.bone(1);
    head.ball(0.115F, fur);
    model_muzzle(head);
    on.bone(2).swung(-tau / 4).lathe({{0.06F, 0.03F}, {0.032F, 0.21F}, {0, 0.22F}}, fur);
    for (const float side : {-1.F, 1.F}) {
        head.at({-0.02F, 0.08F, side * 0.07F})
            .rolled(side * 0.35F)
            .swung(0.3F)
            .blade({{-0.045F, 0}, {0, 0.18F}, {0.045F, 0}}, 0.025F, fur.shaded(0.6F));
        head.at({0.09F, 0.055F, side * 0.054F})
            .rolled(side * -0.45F)
            .box({0.014F, 0.011F, 0.026F}, gleam);
        on.bone(2).at({0.17F, 0.02F, side * 0.022F}).lathe({{0.01F, 0}, {0, 0.05F}}, bone);
    }
    on.bone(3).lathe({{0.03F, 0}, {0.04F, 0.14F}, {0, 0.34F}}, fur);
    for (int leg = 4; leg < 12; leg += 2) {
        on.bone(leg).lathe({{0.032F, -0.27F}, {0.075F, -0.04F}, {0, 0.07F}}, fur);
        on.bone(leg + 1).lathe({{0.022F, -0.26F}, {0.034F, 0}, {0, 0.03F}}, fur.shaded(0.6F));
        on.bone(leg + 1).at({0.02F, -0.26F, 0}).stretched({1.5F, 0.8F, 1}).ball(0.036F, fur);
    }
}

/// Models a sentinel with `on`. The bones are the pillar, the head, its pupil and its rays.
void model_sentinel(const Modeller& on) {
    const Material carved = hide.shaded(0.7F);
    on.lathe({{0.36F, 0},
              {0.35F, 0.1F},
              {0.22F, 0.16F},
              {0.15F, 0.55F},
              {0.25F, 0.62F},
              {0.25F, 0.66F},
              {0, 0.66F}},
             carved);
    on.lathe({{0.2F, 0.36F}, {0.19F, 0.42F}}, gold);
    for (int rune = 0; rune < 6; ++rune)
        on.turned(part_of_turn(rune, 6))
            .at({0.205F, 0.26F, 0})
            .swung(0.17F)
            .blade({{0, -0.06F}, {0.018F, 0}, {0, 0.06F}, {-0.018F, 0}}, 0.01F, gleam.shaded(0.4F));
    on.bone(1).ball(0.23F, steel);
    const Modeller eye = on.bone(1).at({0.17F, 0, 0}).swung(-tau / 4);
    eye.lathe({{0.16F, -0.02F}, {0.15F, 0.05F}, {0.12F, 0.05F}}, gold);
    eye.lathe({{0.12F, 0.04F}, {0.07F, 0.075F}, {0, 0.085F}}, coals.shaded(0.7F));
    on.bone(2).blade({{0, -0.09F}, {0.022F, 0}, {0, 0.09F}, {-0.022F, 0}}, 0.01F, dark);
    for (const float ray : {-1.65F, -1.1F, -0.55F, 0.F, 0.55F, 1.1F, 1.65F})
        on.bone(3).rolled(ray).blade(
            {{0, 0.18F}, {0.06F, 0.29F}, {0, 0.54F - (0.07F * std::abs(ray))}, {-0.06F, 0.29F}},
            0.035F, carved);
}

/// Models a bone-caller with `on`. The bones are the body, the head, the arms and the staff.
void model_caller(const Modeller& on) {
    const Material robe = cloth.shaded(0.6F);
    const Modeller trunk = on.stretched({0.85F, 1, 1});
    trunk.lathe({{0.28F, 0.1F}, {0.19F, 0.45F}, {0.13F, 0.76F}, {0.17F, 1.02F}, {0.06F, 1.14F}},
                robe.shaded(0.35F));
    trunk.turned(tau / 2).shell(
        {{0.33F, 0.14F}, {0.22F, 0.48F}, {0.17F, 0.8F}, {0.23F, 1.02F}, {0.08F, 1.15F}}, 2.55F,
        robe);
    for (int tatter = 1; tatter < 10; ++tatter)
        trunk.turned(part_of_turn(tatter, 10))
            .at({0.32F, 0.15F, 0})
            .blade({{-0.1F, 0}, {0, -0.14F}, {0.1F, 0}}, 0.01F, robe);
    for (const float rib : {0.8F, 0.86F, 0.92F, 0.98F})
        trunk.shell({{0.14F + (0.16F * (rib - 0.8F)), rib},
                     {0.148F + (0.16F * (rib - 0.8F)), rib + 0.025F}},
                    0.8F, bone);
    const Modeller head = on.bone(1);
    const Modeller hood = head.at({-0.01F, 0, 0}).swung(0.2F);
    hood.turned(tau / 2).shell({{0.11F, -0.15F}, {0.155F, -0.02F}, {0.135F, 0.1F}}, 2.2F, robe);
    hood.lathe({{0.14F, 0.09F}, {0.07F, 0.2F}, {0, 0.34F}}, robe);
    head.at({0.03F, 0.01F, 0}).ball(0.092F, bone);
    head.at({0.117F, -0.03F, 0})
        .blade({{-0.013F, -0.015F}, {0, 0.02F}, {0.013F, -0.015F}}, 0.008F, dark);
    for (const float tooth : {-0.03F, -0.01F, 0.01F, 0.03F})
        head.at({0.085F, -0.085F, tooth}).box({0.018F, 0.028F, 0.008F}, bone);
    for (const float side : {-1.F, 1.F}) {
        head.at({0.095F, 0.015F, side * 0.038F}).ball(0.029F, dark);
        head.at({0.116F, 0.015F, side * 0.04F}).ball(0.012F, gleam);
        const Modeller arm = on.bone(side < 0 ? 2 : 3);
        arm.lathe({{0, -0.3F}, {0.095F, -0.38F}, {0.05F, 0.02F}}, robe);
        for (const float finger : {-0.35F, 0.F, 0.35F})
            arm.at({0, -0.33F, 0}).rolled(finger).lathe({{0, -0.17F}, {0.012F, 0}}, bone);
    }
    on.bone(4).lathe({{0.012F, -0.65F}, {0.018F, 0.5F}, {0.035F, 0.53F}}, bone);
    model_ring(on.bone(4).at({0, 0.63F, 0}).swung(tau / 4), 0.1F, 0.014F, bone);
    on.bone(4).at({0, 0.62F, 0}).lathe({{0, -0.07F}, {0.045F, 0}, {0, 0.08F}}, {fire::arcane, 2});
}

}  // namespace

void model_muzzle(const Modeller& at) {
    at.swung(-tau / 4).lathe({{0.08F, 0.04F}, {0.045F, 0.23F}, {0, 0.25F}}, hide.shaded(0.55F));
    at.at({0.24F, 0.02F, 0}).ball(0.026F, {dark.tint, 0, 0.5F});
    for (const float side : {-1.F, 1.F}) {
        for (const float along : {0.12F, 0.16F, 0.2F})
            at.at({along, -0.03F, side * (0.075F - (0.2F * along))})
                .lathe({{0, -0.4F * along}, {0.012F, 0}}, bone);
    }
}

Figure hound_figure(const Joint& feet, const Pose& pose) {
    const float bound = std::sin(pose.gait * 0.8F) * pose.pace;
    const float fall = toppled(pose);
    const Joint back =
        feet.at({-0.28F - (0.12F * pose.windup), 0.54F - (0.14F * pose.windup) - (0.38F * fall), 0})
            .rolled(fall * tau / 4)
            .swung((0.1F * bound) - (0.2F * pose.windup));
    const Joint head =
        back.at({0.4F, 0.16F, 0}).swung((0.4F * pose.windup) + (0.5F * reeling(pose)));
    const float gape = 0.2F + (0.05F * breath(pose)) + (0.15F * pose.alert) + (0.6F * pose.windup);
    Skeleton bones{
        back, head, head.at({0, -0.05F, 0}).swung(-gape),
        back.at({-0.38F, 0.04F, 0}).rolled(0.3F * breath(pose)).swung(1 + (0.4F * bound))};
    for (const float end : {-1.F, 1.F}) {
        for (const float side : {-1.F, 1.F}) {
            const Joint leg = back.at({end * 0.25F, -0.04F, side * 0.11F})
                                  .swung((end * bound * 0.8F) + (side * bound * 0.2F) - 0.25F);
            bones.insert(bones.end(), {leg, leg.at({0, -0.26F, 0}).swung(0.5F + pose.windup)});
        }
    }
    return {
        {model_hound, std::move(bones)}, head.at({0.16F, 0.06F, 0}).position(), head.position()};
}

Figure sentinel_figure(const Joint& feet, const Pose& pose) {
    const float height = 0.9F + (0.015F * breath(pose)) - (0.68F * toppled(pose));
    const Joint head =
        feet.at({0.5F * pose.fall, height, 0}).swung((0.4F * reeling(pose)) - (1.3F * pose.fall));
    const Joint pupil = head.at({0.255F, 0, 0}).stretched({1, 1, 1 + (2 * pose.windup)});
    // Its pillar crumbles, as it no longer bars the way.
    const Joint pillar = feet.stretched({1, 1 - (0.8F * toppled(pose)), 1});
    return {{model_sentinel, {pillar, head, pupil, head.stretched(vec3(1 + (0.3F * pose.windup)))}},
            head.at({0.3F, 0, 0}).position(),
            head.at({0.32F, 0, 0}).position()};
}

Figure caller_figure(const Joint& feet, const Pose& pose) {
    const Joint body = stance(feet, pose).at({0, 0.02F * breath(pose), 0}).swung(-0.1F * pose.pace);
    const Joint head =
        body.at({0.03F, 1.22F, 0}).swung((0.3F * pose.windup) + (0.4F * reeling(pose)));
    const float lift = (0.7F + (1.5F * pose.windup)) * (1 - pose.fall);
    const auto arm = [&](float side) {
        return body.at({0, 1, side * 0.2F}).swung(lift).rolled(side * -0.25F);
    };
    const Joint staff = arm(1).at({0, -0.42F, 0}).swung(-lift);
    return {{model_caller, {body, head, arm(-1), arm(1), staff}},
            head.at({0.18F, 0, 0}).position(),
            staff.at({0, 0.62F, 0}).position()};
}

}  // namespace hollowgate::scenes::labyrinth
