// Shrinks a map to a sketch. Ground is sampled, so that walls stay thin, and marks are never lost.
#include "server/game/map_card.hpp"

#include <algorithm>

namespace hollowgate {

Sketch sketch_of(int width, int height, const std::function<Ink(int x, int y)>& ink) {
    constexpr int most = 48;
    const int step = std::max((std::max(width, height) + most - 1) / most, 1);
    Sketch sketch{.width = (width + step - 1) / step};
    for (int top = 0; top < height; top += step) {
        for (int left = 0; left < width; left += step) {
            Ink shown = ink(left, top);
            for (int y = top; y < std::min(top + step, height); ++y) {
                for (int x = left; x < std::min(left + step, width); ++x) {
                    const Ink each = ink(x, y);
                    if (each >= Ink::start && (shown < Ink::start || each < shown)) shown = each;
                }
            }
            sketch.cells += static_cast<char>(shown);
        }
    }
    return sketch;
}

}  // namespace hollowgate
