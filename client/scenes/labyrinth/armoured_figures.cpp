// The guards who wear armour: the knight, the shield-bearer, the herald and the lord. They share a
// body and a skeleton, and differ in their gear.
#include "client/scenes/labyrinth/figures.hpp"

namespace hollowgate::scenes::labyrinth {
namespace {

using namespace made_of;

/// The bones of a figure in armour. A right limb's follow its left twin's. Only a
/// shield-bearer has the last.
enum Limb { hips, helm, thigh, shin, upper_arm = 6, forearm, tall_shield = 10 };

constexpr vec3 wrist{0, -0.23F, 0};  ///< From an elbow.

/// Models a leg with `on`, the right one if `twin` is 2.
void model_leg(const Modeller& on, int twin) {
    on.bone(thigh + twin).lathe({{0.058F, -0.3F}, {0.085F, -0.05F}, {0.07F, 0.02F}}, mail);
    on.bone(thigh + twin).shell({{0.066F, -0.25F}, {0.092F, -0.08F}}, 1.3F, steel);
    const Modeller knee = on.bone(shin + twin);
    knee.at({0.02F, 0, 0}).ball(0.06F, steel);
    knee.lathe({{0.055F, -0.28F}, {0.046F, -0.24F}, {0.066F, -0.1F}, {0.055F, -0.02F}}, steel);
    knee.at({-0.06F, -0.285F, 0})
        .stretched({1, 0.7F, 1})
        .swung(-tau / 4)
        .lathe({{0, 0}, {0.055F, 0.02F}, {0.058F, 0.13F}, {0, 0.26F}}, steel);
}

/// Models an arm with `on`, the right one if `twin` is 2.
void model_arm(const Modeller& on, int twin) {
    on.bone(upper_arm + twin).lathe({{0.044F, -0.23F}, {0.058F, -0.02F}}, mail);
    const Modeller elbow = on.bone(forearm + twin);
    elbow.lathe({{0.038F, -0.19F}, {0.062F, -0.07F}, {0.04F, -0.06F}}, steel);
    elbow.ball(0.054F, steel);
    elbow.at({0, -0.215F, 0}).ball(0.048F, iron);
}

/// Models a helm on `neck`, with eyes in its slit.
void model_helm(const Modeller& neck) {
    neck.lathe({{0.06F, -0.02F}, {0.112F, -0.01F}, {0.1F, 0.09F}}, steel);
    neck.lathe({{0.09F, 0.08F}, {0.09F, 0.14F}}, dark);
    neck.turned(tau / 2).shell({{0.1F, 0.085F}, {0.104F, 0.14F}}, 2.1F, steel);
    neck.lathe({{0.09F, 0.13F}, {0.113F, 0.13F}, {0.1F, 0.19F}, {0.06F, 0.24F}, {0, 0.27F}}, steel);
    neck.at({0.107F, 0.1F, 0})
        .blade({{0, -0.13F}, {0.016F, 0}, {0, 0.09F}, {-0.016F, 0}}, 0.022F, gold);
    for (const float side : {-1.F, 1.F})
        neck.turned(side * 0.48F)
            .at({0.09F, 0.11F, 0})
            .rolled(side * -0.25F)
            .box({0.006F, 0.009F, 0.023F}, gleam);
}

/// Models a pair of horns on `neck`.
void model_horns(const Modeller& neck) {
    for (const float side : {-1.F, 1.F}) {
        const Modeller horn = neck.at({0, 0.17F, side * 0.085F}).rolled(side * 1.2F);
        horn.lathe({{0.034F, 0}, {0.026F, 0.1F}}, bone);
        horn.at({0, 0.085F, 0}).rolled(side * -0.95F).lathe({{0.027F, 0}, {0, 0.17F}}, bone);
    }
}

/// Models the body that they share with `on`, with a breast of `breast`.
void model_armour(const Modeller& on, const Material& breast) {
    const Modeller trunk = on.stretched({0.78F, 1, 1});
    trunk.lathe({{0.205F, -0.13F}, {0.185F, -0.03F}, {0.145F, 0.08F}}, mail);
    trunk.lathe({{0.165F, 0.04F}, {0.158F, 0.11F}}, leather);
    trunk.lathe({{0.14F, 0.1F}, {0.185F, 0.22F}, {0.215F, 0.36F}, {0.17F, 0.45F}, {0.06F, 0.5F}},
                breast);
    trunk.lathe({{0.13F, 0.46F}, {0.105F, 0.49F}, {0.115F, 0.52F}}, iron);
    on.at({0.128F, 0.075F, 0}).box({0.01F, 0.03F, 0.035F}, gold);
    on.at({0.168F, 0.33F, 0})
        .blade({{0, -0.08F}, {0.045F, 0}, {0, 0.06F}, {-0.045F, 0}}, 0.02F, gold);
    for (const float turn : {0.F, tau / 2})
        trunk.turned(turn).shell({{0.25F, -0.3F}, {0.21F, -0.08F}, {0.16F, 0.05F}}, 0.6F, cloth);
    for (const float side : {-1.F, 1.F}) {
        trunk.turned(side * tau / 4).shell({{0.235F, -0.12F}, {0.165F, 0.05F}}, 0.7F, steel);
        const Modeller shoulder = on.at({0, 0.42F, side * 0.21F}).rolled(side * 0.45F);
        shoulder.lathe({{0, -0.02F}, {0.12F, -0.03F}, {0.105F, 0.03F}, {0.06F, 0.075F}, {0, 0.09F}},
                       steel);
        shoulder.lathe({{0.11F, -0.1F}, {0.1F, -0.02F}}, cloth);
        model_leg(on, side < 0 ? 0 : 2);
        model_arm(on, side < 0 ? 0 : 2);
    }
    model_helm(on.bone(helm));
}

/// Models a knight with `on`: horns, and a round shield.
void model_knight(const Modeller& on) {
    model_armour(on, steel);
    model_horns(on.bone(helm));
    const Modeller face =
        on.bone(forearm).at(wrist + vec3{0, -0.02F, -0.02F}).swung(tau / 2).rolled(-0.45F);
    face.lathe({{0, -0.01F}, {0.2F, -0.01F}, {0.205F, 0.02F}, {0.175F, 0.03F}}, steel);
    face.lathe({{0.18F, 0.02F}, {0.05F, 0.045F}}, paint);
    face.lathe({{0.06F, 0.04F}, {0.04F, 0.075F}, {0, 0.09F}}, gold);
    for (int stud = 0; stud < 6; ++stud)
        face.turned(part_of_turn(stud, 6))
            .at({0.14F, 0.025F, 0})
            .lathe({{0.015F, 0}, {0, 0.02F}}, gold);
}

/// Models a shield-bearer with `on`: a crest, and a curved shield as tall as its chin.
void model_bearer(const Modeller& on) {
    model_armour(on, steel);
    on.bone(helm)
        .at({0, 0.24F, 0})
        .turned(tau / 4)
        .blade({{-0.11F, -0.04F}, {-0.1F, 0.08F}, {0.04F, 0.11F}, {0.17F, 0.02F}, {0.12F, -0.08F}},
               0.025F, cloth);
    const Modeller shield = on.bone(tall_shield);
    shield.shell({{0.38F, -0.5F}, {0.39F, 0}, {0.38F, 0.48F}}, 0.95F, paint);
    for (const float height : {-0.52F, -0.2F, 0.44F})
        shield.shell({{0.375F, height},
                      {0.4F, height + 0.01F},
                      {0.4F, height + 0.05F},
                      {0.375F, height + 0.06F}},
                     0.97F, steel);
    for (const float side : {-1.F, 1.F})
        shield.turned(side * 0.95F).at({0.385F, -0.01F, 0}).box({0.016F, 0.51F, 0.02F}, steel);
    shield.at({0.395F, 0.16F, 0})
        .blade({{0, -0.27F},
                {0.04F, -0.04F},
                {0.15F, 0},
                {0.04F, 0.04F},
                {0, 0.22F},
                {-0.04F, 0.04F},
                {-0.15F, 0},
                {-0.04F, -0.04F}},
               0.05F, gold);
}

/// Models a herald with `on`: a surcoat, a plume, a pennant and a horn.
void model_herald(const Modeller& on) {
    model_armour(on, cloth);
    on.bone(helm).at({-0.04F, 0.33F, 0}).swung(0.5F).stretched({1, 2.1F, 0.4F}).ball(0.07F, cloth);
    on.bone(forearm + 2)
        .at(wrist)
        .swung((tau / 2) - 1.1F)
        .lathe({{0.012F, -0.12F}, {0.025F, 0.16F}, {0.06F, 0.28F}, {0.13F, 0.34F}, {0, 0.26F}},
               gold);
    on.at({-0.2F, 0, 0}).lathe({{0.012F, 0.05F}, {0.012F, 1.15F}, {0, 1.24F}}, wood);
    on.at({-0.2F, 1.02F, 0})
        .blade({{0, -0.12F}, {0.4F, -0.12F}, {0.27F, 0}, {0.4F, 0.1F}, {0, 0.1F}}, 0.008F, cloth);
}

/// Models a lord with `on`: a crown, horns, spikes, a cape and an axe.
void model_lord(const Modeller& on) {
    model_armour(on, steel.shaded(0.5F));
    const Modeller neck = on.bone(helm);
    model_horns(neck);
    neck.lathe({{0.118F, 0.15F}, {0.116F, 0.19F}}, gold);
    for (int point = 0; point < 7; ++point)
        neck.turned(part_of_turn(point, 7))
            .at({0.1F, 0.18F, 0})
            .swung(-0.25F)
            .lathe({{0.026F, 0}, {0, 0.16F}}, gold);
    for (const float lean : {-1.F, -0.5F, 0.5F, 1.F})
        on.at({0, 0.47F, lean > 0 ? 0.23F : -0.23F})
            .rolled(lean)
            .lathe({{0.035F, 0}, {0, 0.2F}}, bone);
    on.stretched({0.8F, 1, 1})
        .turned(tau / 2)
        .shell({{0.45F, -0.57F}, {0.33F, 0.1F}, {0.27F, 0.42F}, {0.12F, 0.49F}}, 1.5F, cloth);
    const Modeller haft = on.bone(forearm).at(wrist).swung(-1.3F);
    haft.lathe({{0.016F, -0.55F}, {0.02F, 0.6F}, {0, 0.74F}}, iron);
    haft.at({0, 0.48F, 0})
        .blade({{0.04F, 0.04F}, {-0.2F, 0.17F}, {-0.27F, 0}, {-0.2F, -0.19F}, {0.04F, -0.04F}},
               0.025F, steel);
    haft.at({0, 0.48F, 0}).ball(0.035F, gleam);
}

/// What models the sort `figure`.
Shaper shaper_of(pb::labyrinth::GuardKind::Figure figure) {
    switch (figure) {
        case pb::labyrinth::GuardKind::BEARER: return model_bearer;
        case pb::labyrinth::GuardKind::HERALD: return model_herald;
        case pb::labyrinth::GuardKind::LORD: return model_lord;
        default: return model_knight;
    }
}

}  // namespace

void model_gauntlet(const Modeller& at) {
    const Modeller arm = at.at({-0.07F, -0.03F, 0}).swung(tau / 3.4F);
    arm.lathe({{0.04F, 0}, {0.075F, 0.16F}, {0.05F, 0.17F}, {0.06F, 0.5F}}, steel);
    arm.lathe({{0.066F, 0.12F}, {0.076F, 0.15F}}, gold);
    at.at({-0.02F, -0.025F, 0}).stretched({1.3F, 0.55F, 1.1F}).ball(0.055F, iron);
    for (const float turn : {-1.7F, -0.6F, -0.15F, 0.3F, 0.75F}) {
        const Modeller finger = at.turned(turn).at({0.04F, -0.025F, 0}).swung(-1);
        finger.lathe({{0.014F, 0}, {0.013F, 0.055F}}, steel);
        finger.at({0, 0.05F, 0}).swung(0.8F).lathe({{0.014F, 0}, {0, 0.06F}}, steel);
    }
}

Figure armoured_figure(pb::labyrinth::GuardKind::Figure figure, const Joint& feet,
                       const Pose& pose) {
    const float size = figure == pb::labyrinth::GuardKind::LORD ? 1.42F : 1;
    const float stride = std::sin(pose.gait) * pose.pace;
    const float fall = toppled(pose);
    const float buckle = std::sin(pose.fall * tau / 2);
    const float reel = reeling(pose);
    const Joint base =
        stance(feet.stretched(vec3(size)), pose).at({0, 0.62F - (0.15F * buckle), 0});
    const Joint trunk = base.at({0, 0.006F * breath(pose), 0})
                            .turned((0.1F * stride) + (0.35F * pose.windup))
                            .swung(-0.06F * pose.pace);
    Skeleton bones(forearm + 3, trunk);
    for (const int twin : {0, 2}) {
        const auto side = static_cast<float>(twin - 1);
        const float lift = std::max(0.F, side * std::cos(pose.gait)) * pose.pace;
        bones[thigh + twin] = base.at({0, 0, side * 0.09F})
                                  .rolled(side * (-0.06F - (0.15F * fall)))
                                  .swung((0.55F * side * stride) + (0.7F * buckle));
        bones[shin + twin] = bones[thigh + twin].at({0, -0.3F, 0}).swung(-0.8F * lift - buckle);
        const float raised =
            std::lerp(std::lerp(-0.45F * stride, 0.6F, pose.alert), 2.3F, pose.windup);
        bones[upper_arm + twin] = trunk.at({0, 0.4F, side * 0.245F})
                                      .rolled(side * ((-0.5F * reel) - (0.9F * fall)))
                                      .swung((side < 0 ? 0.15F : raised) * (1 - fall));
        bones[forearm + twin] = bones[upper_arm + twin]
                                    .at({0, -0.22F, 0})
                                    .swung((side < 0 ? 1.3F : 0.7F) * (1 - (0.85F * fall)));
    }
    if (figure == pb::labyrinth::GuardKind::BEARER)
        bones.push_back(base.at({-0.2F * fall, -0.1F * pose.exposed, -0.5F * fall})
                            .turned(-1.3F * pose.exposed));
    // The armour is empty, so the helm rolls off.
    const float off = std::max(0.F, (pose.fall - 0.55F) / 0.45F);
    bones[helm] = trunk.at({0, 0.5F + (0.2F * off), 0.12F * off})
                      .turned((-0.35F * pose.windup) + (1.2F * off))
                      .swung(0.45F * reel)
                      .rolled(0.8F * off);
    const vec3 face = bones[helm].at({0.16F, 0.11F, 0}).position();
    const vec3 hand = bones[forearm + 2].at({0, -0.31F, 0}).position();
    return {{shaper_of(figure), std::move(bones)}, face, hand};
}

}  // namespace hollowgate::scenes::labyrinth
