// The textures of a maze, computed from noise when a scene starts.
//
// Stone and wood are relief maps, so that one look-up a pixel gives all that the shader needs:
// red is brightness, green and blue are the slope along the two axes, and alpha is moss.
#pragma once

#include <SFML/Graphics/Image.hpp>

namespace hollowgate::scenes::labyrinth {

/// Courses of rough blocks, from floor to ceiling.
sf::Image paint_wall();

/// Flagstones.
sf::Image paint_floor();

/// One side of a crate.
sf::Image paint_crate();

/// The pattern of each render::Grain in its own channel, with a mean of a half.
sf::Image paint_grains();

/// The picture in `file` in plain colours or, if that cannot be shown, a faded heraldic cloth.
sf::Image paint_poster(const std::string& file);

}  // namespace hollowgate::scenes::labyrinth
