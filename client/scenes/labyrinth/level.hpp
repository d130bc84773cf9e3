// A maze as the server sent it, with what the client adds for the eye: torches, and their light.
#pragma once

#include "client/render/pipeline.hpp"
#include "client/scenes/labyrinth/space.hpp"
#include "common/modes/labyrinth/known_maze.hpp"

namespace hollowgate::scenes::labyrinth {

using render::Light;
using render::Lighting;

/// A maze's stone and light.
struct Palette {
    vec3 stone{0.5F, 0.52F, 0.57F};  ///< Of its walls.
    vec3 torch = fire::torch;        ///< Of its flames.
    vec3 air{0.1F, 0.135F, 0.22F};   ///< The light that is everywhere.
    pb::labyrinth::Look::Props props = pb::labyrinth::Look::NONE;  ///< What lines its walls.
    bool vaulted = false;  ///< Whether its halls are higher than its corridors.
};

/// A maze's place and what stands in it.
struct Level {
    motion::KnownMaze maze;               ///< As the tick that is drawn has it.
    motion::Terrain terrain;              ///< As it was at first, which is what is built and lit.
    Grid<std::uint8_t> inside;            ///< 1 for the floor that is joined to a treasure.
    std::vector<Cell> treasures;          ///< Where they are.
    std::map<Cell, int> digits;           ///< Each teleporter's.
    std::map<Cell, std::size_t> posters;  ///< Each one's index into the pictures.
    std::vector<std::string> pictures;    ///< Their files; an empty one needs a placeholder.
    std::map<Cell, bool> doors;  ///< For each door, gate or secret wall, whether it is the last.
    std::vector<pb::labyrinth::Model> models;  ///< Those of its guards' that are sound.
    Palette palette;                           ///< Of its look.
    std::chrono::seconds par{};                ///< The time to beat; zero for none.

    /// Whether it is played against a Warden. Its state cannot say, as it always has that row.
    bool has_warden() const { return maze.powers().most_guards() > 0; }

    /// Whether `cell` is a wall, which unlike a box reaches the ceiling.
    bool wall(Cell cell) const { return terrain.at(cell) == motion::Block::wall; }

    /// Whether `cell` is a pit.
    bool pit(Cell cell) const { return terrain.at(cell) == motion::Block::pit; }

    /// Whether `cell` hides all that is behind it: it is a wall, or a door that is shut.
    bool opaque(Cell cell) const {
        const motion::Block block = maze.terrain().at(cell);
        return block == motion::Block::wall ||
               (block == motion::Block::fixture && doors.contains(cell));
    }

    /// Whether `eye` is over the walls or inside one, so that they do not bound what it sees.
    bool aloft(vec3 eye) const { return eye.y > ceiling_height || wall(cell_under(eye)); }

    /// Whether `cell` is floor that a hunter can walk, or touches such.
    bool in_maze(Cell cell) const;

    /// Where the flame is, if a torch hangs on the side `way` of `cell`.
    std::optional<vec3> torch(Cell cell, Cell way) const;

    /// The torches, treasures and teleporters whose light may reach the cells `least` to `most`.
    std::vector<Light> lights_near(Cell least, Cell most) const;

    /// How those `lights` fall on `point`, of a surface that faces `normal`; zero for all ways.
    Lighting lighting(std::span<const Light> lights, vec3 point, vec3 normal) const;
};

/// The level in the encoded Content `bytes`; an error if they are not a possible maze.
Result<Level> read_level(const std::string& bytes);

}  // namespace hollowgate::scenes::labyrinth
