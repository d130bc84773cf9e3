// A hunter's figure, and what all figures share.
#include "client/scenes/labyrinth/figures.hpp"

namespace hollowgate::scenes::labyrinth {

using namespace made_of;
using pb::labyrinth::GuardKind;

namespace {

/// Models a hunter with `on`. The bones are the body, the two legs and the staff.
void model_hunter(const Modeller& on) {
    constexpr Material cloak{{1, 1, 1}, 0.08F, 0, Grain::cloth, Colouring::dye};
    const Modeller trunk = on.stretched({0.85F, 1, 1});
    trunk.lathe({{0.22F, 0.26F}, {0.18F, 0.5F}, {0.15F, 0.62F}, {0.18F, 0.85F}},
                cloak.shaded(0.3F));
    trunk.lathe({{0.165F, 0.58F}, {0.158F, 0.64F}}, leather);
    on.at({0.14F, 0.61F, 0}).box({0.008F, 0.025F, 0.025F}, gold);
    trunk.turned(tau / 2).shell({{0.32F, 0.14F}, {0.25F, 0.5F}, {0.22F, 0.8F}}, 2.1F, cloak);
    trunk.lathe({{0.265F, 0.72F}, {0.215F, 0.87F}, {0.07F, 0.98F}}, cloak);
    on.at({0.17F, 0.87F, 0}).ball(0.026F, gold);
    const Modeller head = on.at({0, 1.04F, 0});
    head.swung(0.2F).turned(tau / 2).shell({{0.08F, -0.12F}, {0.13F, -0.04F}, {0.125F, 0.07F}},
                                           2.45F, cloak);
    head.swung(0.2F).lathe({{0.128F, 0.06F}, {0.07F, 0.15F}, {0, 0.23F}}, cloak);
    head.ball(0.1F, dark);
    for (const float side : {-1.F, 1.F}) {
        head.at({0.095F, 0.02F, side * 0.033F}).box({0.005F, 0.008F, 0.014F}, gleam);
        const Modeller leg = on.bone(side < 0 ? 1 : 2);
        leg.lathe({{0.045F, -0.42F}, {0.058F, -0.22F}, {0.06F, 0}}, leather);
        leg.at({0.04F, -0.42F, 0}).stretched({2.2F, 0.9F, 1.1F}).ball(0.045F, leather);
    }
    on.bone(3).swung(0.9F).lathe({{0, 0.02F}, {0.06F, 0.03F}, {0.05F, 0.26F}}, cloak);
    model_staff(on.bone(3));
}

}  // namespace

void model_staff(const Modeller& at) {
    at.lathe({{0.014F, -0.62F}, {0.02F, 0}, {0.017F, 0.3F}, {0.025F, 0.4F}}, wood);
    for (const float height : {0.19F, 0.215F, 0.24F, 0.265F})
        model_ring(at.at({0, height, 0}).swung(0.2F), 0.017F, 0.008F, leather);
    for (const float height : {0.F, 0.03F, 0.06F, 0.09F})
        model_ring(at.at({0.004F, height, 0.004F}), 0.026F, 0.018F, leather);
    at.lathe({{0.02F, 0.3F}, {0.027F, 0.31F}, {0.02F, 0.32F}}, gold);
    at.lathe({{0.024F, 0.37F}, {0.036F, 0.41F}, {0.04F, 0.425F}, {0, 0.42F}}, gold);
    for (int claw = 0; claw < 3; ++claw) {
        const Modeller prong = at.turned(part_of_turn(claw, 3)).at({0.028F, 0.41F, 0}).swung(-0.6F);
        prong.lathe({{0.01F, 0}, {0.008F, 0.07F}}, gold);
        prong.at({0, 0.066F, 0}).swung(0.95F).lathe({{0.008F, 0}, {0, 0.1F}}, gold);
    }
    at.at(staff_ember).lathe({{0, -0.045F}, {0.028F, 0}, {0, 0.055F}}, coals.shaded(0.7F));
}

float toppled(const Pose& pose) {
    constexpr float lands = 0.7F;
    if (pose.fall < lands) return pose.fall * pose.fall / (lands * lands);
    return 1 - (0.1F * std::sin((pose.fall - lands) / (1 - lands) * tau / 2));
}

Joint stance(const Joint& feet, const Pose& pose) {
    const float fall = toppled(pose);
    const float bounce = 0.02F * pose.pace * std::abs(std::cos(pose.gait));
    return feet.at({0.35F * fall, bounce + (0.13F * fall), 0}).swung(fall * tau / 4);
}

Figure hunter_figure(const Joint& feet, const Pose& pose) {
    const float stride = std::sin(pose.gait) * pose.pace;
    const Joint body = stance(feet, pose).swung(-0.08F * pose.pace);
    const auto leg = [&](float side) {
        return body.at({0, 0.45F, side * 0.08F}).swung(0.6F * side * stride);
    };
    const Joint hand = body.at({0.2F, 0.66F, 0.22F}).swung((0.15F * stride) - 0.12F);
    return {{model_hunter, {body, leg(-1), leg(1), hand}},
            body.at({0.12F, 1.06F, 0}).position(),
            hand.at(staff_ember).position()};
}

vec3 cloak_of(Seat seat) {
    constexpr std::array<vec3, 4> dyes{
        {{0.5F, 0.25F, 0.05F}, {0.12F, 0.2F, 0.42F}, {0.44F, 0.4F, 0.3F}, {0.08F, 0.3F, 0.3F}}};
    return dyes.at((static_cast<std::size_t>(number(seat)) + 3) % dyes.size());
}

Figure guard_figure(const GuardKind& kind, const Joint& feet, const Pose& pose) {
    switch (kind.figure()) {
        case GuardKind::HOUND: return hound_figure(feet, pose);
        case GuardKind::SENTINEL: return sentinel_figure(feet, pose);
        case GuardKind::CALLER: return caller_figure(feet, pose);
        default: return armoured_figure(kind.figure(), feet, pose);
    }
}

vec3 livery_of(const GuardKind& kind) {
    constexpr vec3 moss{0.06F, 0.16F, 0.1F};
    return kind.colour() == 0 ? moss : light_of(kind.colour());
}

float height_of(const GuardKind& kind) {
    if (kind.figure() == GuardKind::HOUND) return 0.95F;
    return kind.figure() == GuardKind::LORD ? 2.1F : 1.45F;
}

}  // namespace hollowgate::scenes::labyrinth
