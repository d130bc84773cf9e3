// Pictures that are computed pixel by pixel.
#pragma once

#include <SFML/Graphics/Image.hpp>

#include "client/ui/canvas.hpp"

namespace hollowgate::ui {

/// An image `side` pixels square, with the colour that `paint(u, v)` gives the middle of each
/// pixel. Both run from 0 to 1.
sf::Image image_of(unsigned side, const auto& paint) {
    sf::Image image;
    image.create(side, side);
    const auto share = [&](unsigned pixel) {
        return (static_cast<float>(pixel) + 0.5F) / static_cast<float>(side);
    };
    for (unsigned y = 0; y < side; ++y) {
        for (unsigned x = 0; x < side; ++x)
            image.setPixel(x, y, to_sfml(paint(share(x), share(y))));
    }
    return image;
}

}  // namespace hollowgate::ui
