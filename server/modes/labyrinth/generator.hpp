// Makes mazes with rooms, corridors, loops and cover.
#pragma once

#include <cstdint>
#include <string>

namespace hollowgate::labyrinth {

/// The shortest side, in cells, of a maze that can be generated.
constexpr std::int32_t least_generated_side = 9;

/// The file of the maze that `seed` decides, exactly `width` by `height` cells. Each must be from
/// least_generated_side to the limit on maps.
std::string generate_maze(std::int32_t width, std::int32_t height, std::uint64_t seed);

/// How a generated maze is furnished.
struct Furnishing {
    std::string look;  ///< The name of one; empty for any.
    int tier = 0;      ///< From 0 to 3: by how many zones its guards are ahead in kind and number.
    int hearths = 0;   ///< How many it has: at most one a zone, from the last zone back.
    bool castellan = false;  ///< Whether he stands by the treasure.
};

/// The same maze with locked doors, spells, hazards and more kinds of guard, as `furnishing` says.
/// Each key comes before its doors.
std::string generate_furnished_maze(std::int32_t width, std::int32_t height, std::uint64_t seed,
                                    const Furnishing& furnishing = {});

}  // namespace hollowgate::labyrinth
