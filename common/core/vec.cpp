// Lengths of vectors, by an integer square root.
#include "common/core/vec.hpp"

#include <bit>

namespace hollowgate {

std::int64_t square_root(std::int64_t n) {
    if (n < 2) return n;
    // Newton's method falls steadily from any guess that is too high.
    std::int64_t root = std::int64_t{1}
                        << ((std::bit_width(static_cast<std::uint64_t>(n)) + 1) / 2);
    for (;;) {
        const std::int64_t better = (root + (n / root)) / 2;
        if (better >= root) return root;
        root = better;
    }
}

Length length(Vec v) {
    return static_cast<Length>(square_root(dot(v, v)));
}

Vec resized(Vec v, Length size) {
    if (v == Vec{}) return v;
    // A short vector's length is too coarse to divide by, so measure a longer copy.
    while (within(v, {}, 4096)) v = v * 16;
    return scaled(v, size, length(v));
}

}  // namespace hollowgate
