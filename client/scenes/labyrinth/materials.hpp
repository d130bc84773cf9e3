// What figures and props are made of, and how one is handed to the renderer.
#pragma once

#include "client/render/shape.hpp"
#include "client/scenes/labyrinth/space.hpp"

namespace hollowgate::scenes::labyrinth {

using render::Joint;
using render::Material;
using render::Modeller;
using render::Skeleton;

/// Models one shape with the modeller that it is given. It is called once, when first needed.
using Shaper = void (*)(const Modeller&);

/// A shape, and where each of its bones is.
struct Posed {
    Shaper shape;    ///< Which.
    Skeleton bones;  ///< The first says where it stands.
};

/// The materials.
namespace made_of {
using render::Colouring;
using render::Grain;
constexpr Material steel{{0.13F, 0.155F, 0.21F}, 0, 1, Grain::metal};       ///< Armour.
constexpr Material iron{{0.04F, 0.045F, 0.06F}, 0, 0.4F, Grain::metal};     ///< Bands and brackets.
constexpr Material mail{{0.05F, 0.055F, 0.07F}, 0, 0.3F, Grain::cloth};     ///< Under armour.
constexpr Material gold{{0.6F, 0.33F, 0.06F}, 0.05F, 0.7F, Grain::metal};   ///< Trim and treasure.
constexpr Material wood{{0.17F, 0.075F, 0.032F}, 0, 0, Grain::wood};        ///< Chests and staffs.
constexpr Material leather{{0.1F, 0.05F, 0.028F}, 0, 0.1F, Grain::stone};   ///< Belts and gloves.
constexpr Material bone{{0.58F, 0.52F, 0.39F}, 0, 0, Grain::stone};         ///< Horns and skulls.
constexpr Material rock{{0.17F, 0.175F, 0.2F}, 0, 0, Grain::stone};         ///< Plinths.
constexpr Material dark{{0.004F, 0.004F, 0.006F}};                          ///< Holes and cracks.
constexpr Material cloth{{1, 1, 1}, 0, 0, Grain::cloth, Colouring::dye};    ///< In a kind's colour.
constexpr Material hide{{1, 1, 1}, 0, 0, Grain::stone, Colouring::dye};     ///< Likewise.
constexpr Material paint{{1, 1, 1}, 0, 0.2F, Grain::wood, Colouring::dye};  ///< Likewise.
/// Metal in a lock's colour, which shines a little so that it shows in any light.
constexpr Material enamel{{0.7F, 0.7F, 0.7F}, 0.4F, 0.7F, Grain::metal, Colouring::dye};
constexpr Material gleam{{1, 1, 1}, 2.2F, 0, Grain::none, Colouring::ember};  ///< Eyes and runes.
constexpr Material coals{{1, 1, 1}, 2, 0, Grain::stone, Colouring::ember};    ///< Under a fire.
}  // namespace made_of

/// Models a ring of `radius` and `thickness` round the upright axis of `at`, in `material`.
inline void model_ring(const Modeller& at, float radius, float thickness,
                       const Material& material) {
    at.lathe({{radius - thickness, 0},
              {radius, -thickness},
              {radius + thickness, 0},
              {radius, thickness},
              {radius - thickness, 0}},
             material);
}

/// The `index`th of `count` equal parts of a turn, in radians.
inline float part_of_turn(int index, int count) {
    return tau * static_cast<float>(index) / static_cast<float>(count);
}

}  // namespace hollowgate::scenes::labyrinth
