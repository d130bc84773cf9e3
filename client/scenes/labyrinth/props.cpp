// Models torches, the chest and the like from boxes and turned shapes. Sizes are in cells.
#include "client/scenes/labyrinth/props.hpp"

#include "client/ui/noise.hpp"

namespace hollowgate::scenes::labyrinth {

using namespace made_of;

namespace {

/// Models a heap of coins, with a few gems among them, on `at`.
void model_hoard(const Modeller& at) {
    constexpr vec3 heap{0.19F, 0.08F, 0.31F};
    at.stretched(heap).ball(1, {gold.tint * 0.4F, 0.3F, 0.5F, Grain::metal});
    for (int piece = 0; piece < 48; ++piece) {
        const auto luck = [&](int salt) { return ui::scatter(piece, salt); };
        const float out = 0.92F * std::sqrt(luck(1));
        const vec3 place = (heading(luck(2) * tau) * out) + vec3{0, std::sqrt(1 - (out * out)), 0};
        const Modeller coin = at.at(place * heap).swung(luck(3) - 0.5F).rolled(luck(4) - 0.5F);
        if (piece % 12 == 0) {
            coin.lathe({{0, -0.02F}, {0.028F, 0.015F}, {0, 0.04F}}, {{0.1F, 0.5F, 0.3F}, 0.5F, 1});
        } else {
            coin.lathe({{0.032F, 0}, {0.032F, 0.008F}, {0, 0.008F}},
                       {gold.tint * (0.6F + (0.8F * luck(5))), 0.7F * luck(6), 0.6F});
        }
    }
}

/// Models a rivet on `at`, pointing forwards.
void model_rivet(const Modeller& at) {
    at.swung(-tau / 4).lathe({{0.013F, 0}, {0, 0.014F}}, gold);
}

/// Models the chest with `on`. The bones are the box and the lid, which turns on its hinge.
void model_chest(const Modeller& on) {
    on.lathe({{0.52F, 0}, {0.51F, 0.06F}, {0.47F, 0.08F}, {0, 0.08F}}, rock);
    for (int plank = 0; plank < 4; ++plank)
        on.at({0, 0.12F + (0.08F * static_cast<float>(plank)), 0})
            .box({0.22F, 0.037F, 0.35F}, wood.shaded(0.8F + (0.5F * ui::scatter(plank))));
    const Modeller body = on.at({0, 0.24F, 0});
    body.box({0.21F, 0.15F, 0.34F}, dark);
    model_hoard(body.at({0, 0.15F, 0}));
    body.at({0.225F, 0.07F, 0})
        .blade({{-0.06F, 0.07F}, {0.06F, 0.07F}, {0.06F, -0.03F}, {0, -0.09F}, {-0.06F, -0.03F}},
               0.02F, gold);
    body.at({0.243F, 0.075F, 0}).box({0.004F, 0.024F, 0.008F}, dark);

    const Modeller lid = on.bone(1).at({0.22F, 0, 0}).stretched({1, 0.7F, 1});
    const Modeller vault = lid.swung(tau / 4).rolled(tau / 4);
    vault.shell({{0, -0.35F}, {0.22F, -0.35F}, {0.22F, 0.35F}, {0, 0.35F}}, tau / 4, wood);
    for (const float side : {-0.325F, -0.14F, 0.14F, 0.325F}) {
        const Material& band = std::abs(side) > 0.2F ? gold : iron;
        body.at({0, 0, side}).box({0.229F, 0.161F, 0.03F}, band);
        vault.shell({{0.215F, side - 0.031F},
                     {0.232F, side - 0.03F},
                     {0.232F, side + 0.03F},
                     {0.215F, side + 0.031F}},
                    tau / 4, band);
        for (const float step : {-1.F, 0.F, 1.F}) {
            model_rivet(body.at({0.229F, 0.11F * step, side}));
            model_rivet(vault.turned(0.6F + (0.65F * step)).at({0.23F, side, 0}));
        }
    }
    for (const float side : {-1.F, 1.F})
        model_ring(body.at({0, 0.02F, side * 0.37F}).rolled(tau / 4), 0.06F, 0.011F, iron);
}

}  // namespace

void model_torch(const Modeller& at, vec3 colour) {
    const Modeller torch = at.at({0, -0.07F, 0}).swung(-0.3F);
    torch.lathe({{0, -0.42F}, {0.016F, -0.4F}, {0.028F, -0.08F}}, wood);
    torch.lathe({{0.028F, -0.1F}, {0.062F, -0.03F}, {0.066F, 0.02F}}, iron);
    torch.lathe({{0.06F, 0.01F}, {0.035F, 0.06F}, {0, 0.09F}}, {colour, 2, 0, Grain::stone});
    at.at({-0.14F, -0.31F, 0}).box({0.07F, 0.014F, 0.034F}, iron);
    at.at({-0.195F, -0.31F, 0})
        .blade({{0, -0.16F},
                {0.06F, -0.04F},
                {0.06F, 0.06F},
                {0, 0.12F},
                {-0.06F, 0.06F},
                {-0.06F, -0.04F}},
               0.02F, iron);
}

void model_frame(const Modeller& at, float width, float height) {
    constexpr float bar = 0.028F;
    constexpr Material gilt{{0.3F, 0.17F, 0.05F}, 0, 0.3F, Grain::wood};
    for (const float side : {-1.F, 1.F}) {
        at.at({0, side * ((height / 2) + bar), 0}).box({bar, bar, (width / 2) + (2 * bar)}, gilt);
        at.at({0, 0, side * ((width / 2) + bar)}).box({bar, height / 2, bar}, gilt);
    }
}

void model_teleporter(const Modeller& at) {
    at.lathe({{0.5F, 0}, {0.47F, 0.06F}, {0.38F, 0.06F}, {0.37F, 0.02F}}, rock);
    at.lathe({{0.38F, 0.03F}, {0.3F, 0.03F}}, {fire::arcane, 1.2F});
    at.lathe({{0.3F, 0.03F}, {0, 0.03F}}, {fire::arcane * 0.1F, 0.4F, 0, Grain::stone});
}

void model_health_box(const Modeller& at) {
    constexpr Material cross{fire::friendly, 1.3F};
    at.box({0.13F, 0.13F, 0.13F}, {wood.tint, 0.2F, 0, Grain::wood});
    for (const float rim : {-0.13F, 0.13F}) at.at({0, rim, 0}).box({0.145F, 0.015F, 0.145F}, steel);
    at.box({0.135F, 0.09F, 0.03F}, cross);
    at.box({0.135F, 0.03F, 0.09F}, cross);
    at.box({0.03F, 0.09F, 0.135F}, cross);
    at.box({0.09F, 0.03F, 0.135F}, cross);
}

void model_ice(const Modeller& at) {
    for (int shard = 0; shard < 9; ++shard) {
        const float length = 0.3F + (0.45F * ui::scatter(shard));
        at.turned(part_of_turn(shard, 9))
            .at({0.22F, 0, 0})
            .swung(-0.15F - (0.4F * ui::scatter(shard, 1)))
            .blade({{-0.05F, 0},
                    {-0.08F, length * 0.4F},
                    {0, length},
                    {0.08F, length * 0.4F},
                    {0.05F, 0}},
                   0.06F, {fire::frost * 0.7F, 0.6F, 1, Grain::metal});
    }
}

void model_beam(const Modeller& at) {
    at.swung(-tau / 4).lathe({{1, 0}, {1, 1}}, gleam);
}

void model_splinter(const Modeller& at) {
    at.swung(tau / 4).blade({{-0.5F, -0.3F}, {0.3F, -0.5F}, {0.6F, 0.2F}, {-0.2F, 0.5F}}, 0.3F,
                            hide);
}

Posed chest_at(const Joint& foot, float open) {
    // It swings right over, so that one who came from behind sees in too.
    const float swing = 0.1F + (3.1F * ui::ramp(0, 0.6F, open));
    return {model_chest, {foot, foot.at({-0.22F, 0.4F, 0}).swung(swing)}};
}

}  // namespace hollowgate::scenes::labyrinth
