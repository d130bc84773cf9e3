// The space that a maze is drawn in: a unit is a cell, x runs east, y up and z south.
#pragma once

#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>

#include "client/ui/canvas.hpp"
#include "common/core/angle.hpp"
#include "common/modes/labyrinth/terrain.hpp"

namespace hollowgate::scenes::labyrinth {

using glm::mat4;
using glm::vec2;
using glm::vec3;
using ui::tau;

constexpr float eye_height = 1.0F;        ///< Of a hunter.
constexpr float fireball_height = 0.84F;  ///< Just under the eye, so that a shot hides nothing.
constexpr float crate_height = 1.5F;      ///< Over the eye, as boxes stop sight.
constexpr float ceiling_height = 2.5F;    ///< Of the walls.
constexpr float view_distance = 46;       ///< Where the fog hides everything.
constexpr float aloft_distance = 30;      ///< The same over the walls, where far more is in view.

/// The point at `height` over `place` in the rules' units.
inline vec3 in_space(Vec place, float height = 0) {
    return {static_cast<float>(place.x) / motion::cell_size, height,
            static_cast<float>(place.y) / motion::cell_size};
}

/// The point at `height` over the middle of `cell`.
inline vec3 in_space(Cell cell, float height = 0) {
    return in_space(motion::middle_of(cell), height);
}

/// The place under `point` in the rules' units.
inline Vec on_ground(vec3 point) {
    return {static_cast<Length>(point.x * motion::cell_size),
            static_cast<Length>(point.z * motion::cell_size)};
}

/// The cell under `point`.
inline Cell cell_under(vec3 point) {
    return motion::cell_of(on_ground(point));
}

/// The step `way` between cells as a direction.
inline vec3 direction_of(Cell way) {
    return {way.x, 0, way.y};
}

/// `angle` in radians.
inline float radians_of(Angle angle) {
    return static_cast<float>(angle.units) * tau / Angle::turn;
}

/// The level direction `yaw` radians from east towards south.
inline vec3 heading(float yaw) {
    return {std::cos(yaw), 0, std::sin(yaw)};
}

/// The colour `rgb`, as in 0xRRGGBB, as ink.
inline ui::Colour ink_of(std::int32_t rgb) {
    const auto part = [&](int shift) { return static_cast<float>((rgb >> shift) & 0xFF); };
    return {part(16), part(8), part(0)};
}

/// The same as light, which adds up linearly.
inline vec3 light_of(std::int32_t rgb) {
    const ui::Colour ink = ink_of(rgb);
    const vec3 shown = vec3{ink.r, ink.g, ink.b} / 255.F;
    return shown * shown;
}

/// Where the maze is seen from.
struct Camera {
    vec3 eye{};       ///< Its place.
    float yaw = 0;    ///< Radians from east towards south.
    float pitch = 0;  ///< Radians upwards.
};

/// A soft round patch that always faces the camera: fire, which adds light, or smoke.
struct Glow {
    vec3 position;      ///< Its middle.
    float radius;       ///< In cells.
    vec3 colour;        ///< The light that it adds there.
    float darkens = 0;  ///< The share of what is behind that it hides there.
};

/// The colours of fire, as light.
namespace fire {
constexpr vec3 torch{1.0F, 0.52F, 0.17F};     ///< On the walls.
constexpr vec3 friendly{1.0F, 0.62F, 0.16F};  ///< Hunters' shots, health and treasure.
constexpr vec3 hostile{1.0F, 0.13F, 0.06F};   ///< Whatever can hurt the viewer.
constexpr vec3 arcane{0.46F, 0.2F, 1.0F};     ///< Teleporters and seals.
constexpr vec3 watchful{0.4F, 0.7F, 1.0F};    ///< The eyes of a guard that sees nobody.
constexpr vec3 frost{0.3F, 0.62F, 1.0F};      ///< What is frozen or slowed.
constexpr vec3 warden{0.75F, 0.16F, 1.0F};    ///< The Warden's runes, and a guard that they are in.
constexpr vec3 ward{0.3F, 0.9F, 0.5F};        ///< Round a hunter who turns shots back.
}  // namespace fire

}  // namespace hollowgate::scenes::labyrinth
