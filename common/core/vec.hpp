// Points and displacements in the plane, in integers, so that every machine computes alike.
// A mode chooses how long one unit is.
#pragma once

#include <cstdint>

namespace hollowgate {

/// A distance, in a mode's smallest unit.
using Length = std::int32_t;

/// A point or a displacement.
struct Vec {
    Length x = 0;  ///< To the east.
    Length y = 0;  ///< To the south.

    /// Vectors compare, add, subtract and scale by their parts.
    friend constexpr bool operator==(Vec, Vec) = default;
    friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec operator*(Vec a, std::int32_t n) { return {a.x * n, a.y * n}; }
};

/// The dot product of `a` and `b`.
constexpr std::int64_t dot(Vec a, Vec b) {
    return (std::int64_t{a.x} * b.x) + (std::int64_t{a.y} * b.y);
}

/// Positive if `b` points clockwise of `a` on a map, negative if anticlockwise.
constexpr std::int64_t cross(Vec a, Vec b) {
    return (std::int64_t{a.x} * b.y) - (std::int64_t{a.y} * b.x);
}

/// Whether `a` and `b` are less than `reach` apart.
constexpr bool within(Vec a, Vec b, Length reach) {
    return dot(a - b, a - b) < std::int64_t{reach} * reach;
}

/// `top` over a positive `bottom`, to the nearest integer, with halves away from zero.
constexpr std::int64_t divide_rounded(std::int64_t top, std::int64_t bottom) {
    return (top + (top < 0 ? -bottom / 2 : bottom / 2)) / bottom;
}

/// `v` times `top` over a positive `bottom`, rounded.
constexpr Vec scaled(Vec v, std::int64_t top, std::int64_t bottom) {
    return {static_cast<Length>(divide_rounded(v.x * top, bottom)),
            static_cast<Length>(divide_rounded(v.y * top, bottom))};
}

/// The square root of a non-negative `n`, rounded down.
std::int64_t square_root(std::int64_t n);

/// The length of `v`, rounded down.
Length length(Vec v);

/// A vector of length `size` along `v`, or zero if `v` is.
Vec resized(Vec v, Length size);

}  // namespace hollowgate
