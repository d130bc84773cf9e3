// A picture of a whole maze from above, in its own stone and torchlight, for those who know all of
// it: the Warden and spectators. It is painted once.
#pragma once

#include <SFML/Graphics/Texture.hpp>

#include "client/scenes/labyrinth/level.hpp"

namespace hollowgate::scenes::labyrinth {

/// The plan of `level`, with as many pixels to a cell as its size allows. Doors are left out.
sf::Texture paint_plan(const Level& level);

}  // namespace hollowgate::scenes::labyrinth
