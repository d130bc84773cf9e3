// Computes the textures. Each maps a point of the unit square to a height, a brightness and moss.
#include "client/scenes/labyrinth/textures.hpp"

#include <algorithm>

#include "client/ui/canvas.hpp"
#include "client/ui/noise.hpp"
#include "client/ui/painting.hpp"
#include "common/core/grid.hpp"
#include "common/pictures/picture.hpp"

namespace hollowgate::scenes::labyrinth {
namespace {

using ui::image_of;
using ui::ramp;
using ui::rough_noise;
using ui::scatter;
using ui::smooth_noise;

/// One point of a surface.
struct Texel {
    float height = 0;      ///< About 1 on the face of a stone, and 0 in a joint.
    float brightness = 0;  ///< From 0 to 1.
    float moss = 0;        ///< From 0 to 1.
};

/// The relief map, `size` pixels square, of `surface`.
sf::Image relief_of(int size, Texel (*surface)(float u, float v)) {
    const auto side = static_cast<float>(size);
    const float steep = std::max(300.F, 0.55F * side);  // Finer pixels differ by less.
    Grid<Texel> texels(size, size);
    texels.for_each_cell([&](Cell at) {
        texels[at] = surface(static_cast<float>(at.x) / side, static_cast<float>(at.y) / side);
    });
    return image_of(static_cast<unsigned>(size), [&](float u, float v) {
        const Cell at{static_cast<int>(u * side), static_cast<int>(v * side)};
        const auto height = [&](int dx, int dy) {
            return texels[{(at.x + dx + size) % size, (at.y + dy + size) % size}].height;
        };
        return ui::Colour{255 * texels[at].brightness,
                          128 + (steep * (height(-1, 0) - height(1, 0))),
                          128 + (steep * (height(0, -1) - height(0, 1))), texels[at].moss};
    });
}

/// The point (`u`, `v`) of `rows` courses of `columns` uneven stones, which `salt` shapes.
Texel stonework(float u, float v, int columns, int rows, int salt) {
    const float y = v * static_cast<float>(rows);
    const auto row = static_cast<int>(y);
    const float shifted = (u * static_cast<float>(columns)) + (0.5F * static_cast<float>(row % 2)) +
                          (0.3F * scatter(row, salt));
    const float x = shifted + (0.16F * std::sin((shifted * ui::tau / static_cast<float>(columns)) +
                                                (9 * scatter(row, salt, 1))));
    const int column = static_cast<int>(std::floor(x) + static_cast<float>(columns)) % columns;

    const auto to_edge = [](float at, int count) {
        return (0.5F - std::abs(at - std::floor(at) - 0.5F)) / static_cast<float>(count);
    };
    const float grain = rough_noise(u, v, 32, salt);
    const float round = 0.012F;
    const float edge = round - std::hypot(std::max(0.F, round - to_edge(x, columns)),
                                          std::max(0.F, round - to_edge(y, rows)));
    const float face = ramp(-0.001F, 0.0095F, edge - (0.007F * (grain - 0.35F)));
    const float patch = rough_noise(u, v, 8, salt + 5);
    const float shade =
        (0.5F + (0.34F * scatter(column, row, salt))) * (0.55F + (0.45F * patch) + (0.4F * grain));
    return {.height = face * (0.55F + (0.9F * grain) + (1.2F * patch)) * 0.62F,
            .brightness = shade * (0.3F + (0.7F * face)),
            .moss = (0.6F * smooth_noise(u, v, 4, salt + 9)) + (0.3F * patch) + (0.25F * grain) +
                    (0.14F * (1 - face))};
}

/// The point (`u`, `v`) of a wall, with moss creeping up from the floor.
Texel wall(float u, float v) {
    Texel texel = stonework(u, v, 4, 8, 3);
    // A hunter comes close to a wall, so it has pits and specks that the floor does without.
    const float speck = smooth_noise(u, v, 256, 21);
    texel.height += 0.06F * speck;
    texel.brightness *= 0.9F + (0.2F * speck);
    texel.moss = 0.85F * ramp(0.78F, 1.0F, texel.moss + (0.36F * ramp(0.5F, 1, v)));
    return texel;
}

/// The point (`u`, `v`) of the floor, with moss in some of its joints.
Texel flagstones(float u, float v) {
    Texel texel = stonework(u, v, 4, 4, 17);
    texel.height *= 0.7F;
    texel.moss = 0.7F * ramp(0.74F, 0.95F, texel.moss);
    return texel;
}

/// The point (`u`, `v`) of a crate: planks behind a frame and a brace, with nails.
Texel crate(float u, float v) {
    const float rim = std::min({u, v, 1 - u, 1 - v});
    const float frame = 1 - ramp(0.115F, 0.135F, rim);
    const float brace = 1 - ramp(0.075F, 0.095F, std::abs(u - v));
    const float raised = std::max(frame, brace);
    const float plank = ramp(0.02F, 0.07F, 0.5F - std::abs((u * 5) - std::floor(u * 5) - 0.5F));
    const bool lies_across = frame > 0.5F && std::abs(v - 0.5F) > std::abs(u - 0.5F);
    const float grain = lies_across ? rough_noise(u / 16, v, 32)
                                    : rough_noise(u, (v / 16) + std::floor(u * 5) / 7, 32);
    const float nail =
        1 -
        ramp(0.014F, 0.024F, std::hypot(std::abs(u - 0.5F) - 0.435F, std::abs(v - 0.5F) - 0.435F));
    const float shadow = std::min(ramp(0.11F, 0.2F, rim), ramp(0.07F, 0.15F, std::abs(u - v)));
    const float shade =
        std::lerp((0.25F + (0.4F * shadow)) * (0.3F + (0.7F * plank)), 0.9F, raised);
    return {.height = std::lerp(0.3F * plank, 0.9F, raised) + (0.25F * grain) + (0.3F * nail),
            .brightness = shade * (0.5F + (0.6F * grain)) * (1 - (0.8F * nail))};
}

/// The point (`u`, `v`) of a cloth with a gate woven into it.
ui::Colour placeholder(float u, float v) {
    const float x = std::abs(u - 0.5F);
    const float from_arch = std::abs((v < 0.45F ? std::hypot(x, v - 0.45F) : x) - 0.2F);
    const float gate = (1 - ramp(0.03F, 0.04F, from_arch)) * (1 - ramp(0.77F, 0.78F, v));
    const float ember = 1 - ramp(0.07F, 0.08F, (x * 1.4F) + std::abs(v - 0.56F));
    const float hem = 1 - ramp(0.008F, 0.014F, std::abs(std::max(x, std::abs(v - 0.5F)) - 0.43F));
    return ui::Colour{46, 56, 88}
        .towards(ui::colour::amber.lit(0.8F), std::max({gate, ember, hem}))
        .lit(0.7F + (0.45F * rough_noise(u, v, 16)));
}

}  // namespace

sf::Image paint_wall() {
    return relief_of(1024, wall);
}

sf::Image paint_floor() {
    return relief_of(512, flagstones);
}

sf::Image paint_crate() {
    return relief_of(256, crate);
}

sf::Image paint_grains() {
    return image_of(256, [](float u, float v) {
        const float sway = u + (0.035F * smooth_noise(u, v, 4, 2));
        const float rings = smooth_noise(sway, 0, 32, 4);
        const float timber = (0.45F * rings) + (0.3F * smooth_noise(sway, 0, 128, 5)) +
                             (0.25F * smooth_noise(u, v, 8, 6));
        const float scratch = ramp(0.9F, 0.97F, smooth_noise(u + v, 0, 128, 7)) *
                              ramp(0.55F, 0.8F, smooth_noise(u, v, 8, 8));
        const float metal = 0.39F + (0.2F * rough_noise(u, v, 16, 9)) + (0.3F * scratch);
        const float weave = std::sin(u * 48 * ui::tau) * std::sin(v * 48 * ui::tau);
        const float woven = 0.2F + (0.17F * weave) + (0.35F * smooth_noise(sway, 0, 8, 11)) +
                            (0.25F * rough_noise(u, v, 8, 12));
        const float stone = (0.5F * rough_noise(u, v, 8, 13)) + (0.5F * rough_noise(u, v, 32, 16));
        return ui::Colour{255 * timber, 255 * metal, 255 * woven, stone};
    });
}

sf::Image paint_poster(const std::string& file) {
    std::optional<Pixels> picture = decode_picture(file);
    if (!picture) return image_of(256, placeholder);
    const Pixels pixels = on_backing(std::move(*picture));
    sf::Image image;
    image.create(static_cast<unsigned>(pixels.width), static_cast<unsigned>(pixels.height),
                 pixels.rgba.data());
    return image;
}

}  // namespace hollowgate::scenes::labyrinth
