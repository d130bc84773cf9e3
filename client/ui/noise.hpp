// Repeatable randomness for art that is drawn by code. The rules never use it.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace hollowgate::ui {

/// A number from 0 to 1 that depends only on `x`, `y` and `salt`, and looks random.
constexpr float scatter(std::int32_t x, std::int32_t y = 0, std::int32_t salt = 0) {
    std::uint32_t bits = (static_cast<std::uint32_t>(x) * 0x9E3779B1U) ^
                         (static_cast<std::uint32_t>(y) * 0x85EBCA77U) ^
                         (static_cast<std::uint32_t>(salt) * 0xC2B2AE3DU);
    bits = (bits ^ (bits >> 15) ^ 0x5BD1E995U) * 0x2C1B3C6DU;
    bits = (bits ^ (bits >> 13)) * 0x297A2D39U;
    return static_cast<float>((bits ^ (bits >> 16)) >> 8) / (1 << 24);
}

/// 0 up to `from`, 1 from `to` on, and smooth between, at `value`.
constexpr float ramp(float from, float to, float value) {
    const float t = std::clamp((value - from) / (to - from), 0.F, 1.F);
    return t * t * (3 - (2 * t));
}

/// Smooth noise from 0 to 1 at (`u`, `v`), with `waves` to the unit, a power of two. It repeats
/// every unit, so a texture of it tiles.
inline float smooth_noise(float u, float v, std::int32_t waves, std::int32_t salt = 0) {
    const float x = u * static_cast<float>(waves);
    const float y = v * static_cast<float>(waves);
    const auto column = static_cast<std::int32_t>(std::floor(x));
    const auto row = static_cast<std::int32_t>(std::floor(y));
    const auto at = [&](int dx, int dy) {
        return scatter((column + dx) & (waves - 1), (row + dy) & (waves - 1), salt);
    };
    const auto blend = [](float a, float b, float t) {
        return a + ((b - a) * t * t * (3 - (2 * t)));
    };
    const float across = x - static_cast<float>(column);
    return blend(blend(at(0, 0), at(1, 0), across), blend(at(0, 1), at(1, 1), across),
                 y - static_cast<float>(row));
}

/// The same with two finer layers added, like the surface of a stone.
inline float rough_noise(float u, float v, std::int32_t waves, std::int32_t salt = 0) {
    return (0.55F * smooth_noise(u, v, waves, salt)) +
           (0.3F * smooth_noise(u, v, waves * 2, salt + 1)) +
           (0.15F * smooth_noise(u, v, waves * 4, salt + 2));
}

}  // namespace hollowgate::ui
