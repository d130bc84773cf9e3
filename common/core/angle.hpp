// Directions, and trigonometry in integers.
#pragma once

#include <cstdint>

#include "common/core/vec.hpp"

namespace hollowgate {

/// A direction, turning from east towards south. It wraps round by itself.
struct Angle {
    static constexpr std::int32_t turn = 65536;  ///< Units in a full turn.

    std::uint16_t units = 0;  ///< 65,536 to the turn.

    /// The angle of `count` units, which may be negative or more than a turn.
    static constexpr Angle of(std::int64_t count) { return {static_cast<std::uint16_t>(count)}; }

    /// The angle nearest to `count` degrees.
    static constexpr Angle degrees(std::int64_t count) {
        return of(divide_rounded(count * turn, 360));
    }

    /// The angle that `coarse()` made `count` of.
    static constexpr Angle from_coarse(std::int32_t count) { return of(std::int64_t{count} * 256); }

    /// This angle at 256 to the turn, which is enough to draw someone else by.
    constexpr std::int32_t coarse() const { return ((units + 128) / 256) % 256; }

    /// The units of the shortest turn to this angle from zero; negative is anticlockwise.
    constexpr std::int32_t signed_units() const { return static_cast<std::int16_t>(units); }

    /// Angles compare, add and subtract.
    friend constexpr bool operator==(Angle, Angle) = default;
    friend constexpr Angle operator+(Angle a, Angle b) { return of(a.units + b.units); }
    friend constexpr Angle operator-(Angle a, Angle b) { return of(a.units - b.units); }
};

/// A vector of length `size` that points along `angle`.
Vec along(Angle angle, Length size);

/// The direction of `v`; east if it is zero.
Angle angle_of(Vec v);

}  // namespace hollowgate
