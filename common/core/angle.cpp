// Tabulates the sine from a Taylor series in fixed point, and finds its inverse by bisection.
#include "common/core/angle.hpp"

#include <array>
#include <cstdlib>
#include <initializer_list>

namespace hollowgate {
namespace {

constexpr std::int64_t one = std::int64_t{1} << 30;  ///< 1.0 in fixed point.
constexpr std::int64_t half_pi = 1'686'629'713;      ///< In that fixed point.
constexpr std::int32_t quarter = Angle::turn / 4;    ///< Units in a right angle.

/// The sine of `units`, from none to a right angle's, in fixed point.
std::int32_t taylor_sine(std::int32_t units) {
    const std::int64_t x = half_pi * units / quarter;
    const std::int64_t square = x * x / one;
    std::int64_t sum = one;
#pragma GCC unroll 6  // Which makes the divisors constants, and the divisions cheap.
    for (const int divisor : {12 * 13, 10 * 11, 8 * 9, 6 * 7, 4 * 5, 2 * 3}) {
        sum = one - (square * sum / one / divisor);
    }
    return static_cast<std::int32_t>(x * sum / one);
}

/// The sine of `angle`, in fixed point.
std::int64_t sine(Angle angle) {
    static const auto table = [] {
        std::array<std::int32_t, quarter + 1> sines{};
        for (std::int32_t units = 0; units <= quarter; ++units) sines[units] = taylor_sine(units);
        return sines;
    }();
    const std::int32_t units = angle.signed_units();
    const std::int32_t size = table[quarter - std::abs(std::abs(units) - quarter)];
    return units < 0 ? -size : size;
}

/// The angle of `v`, which has no negative part and is not zero, in units.
std::int32_t units_of(Vec v) {
    // The directions of a keyboard, which every step of a hunter asks for.
    if (v.y == 0) return 0;
    if (v.x == 0) return quarter;
    if (v.x == v.y) return quarter / 2;
    std::int32_t units = 0;
    for (std::int32_t bit = quarter; bit > 0; bit /= 2) {
        const std::int32_t more = units + bit;
        if (more <= quarter && cross(along(Angle::of(more), 1 << 20), v) >= 0) units = more;
    }
    return units;
}

}  // namespace

Vec along(Angle angle, Length size) {
    return {static_cast<Length>(divide_rounded(sine(angle + Angle::of(quarter)) * size, one)),
            static_cast<Length>(divide_rounded(sine(angle) * size, one))};
}

Angle angle_of(Vec v) {
    if (v == Vec{}) return {};
    const Vec folded{std::abs(v.x), std::abs(v.y)};
    std::int32_t units = units_of(folded);
    if (v.x < 0) units = (2 * quarter) - units;
    return Angle::of(v.y < 0 ? -units : units);
}

}  // namespace hollowgate
