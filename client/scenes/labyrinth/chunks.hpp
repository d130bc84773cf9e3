// The meshes of all that stands still, built a square of cells at a time, when first seen.
#pragma once

#include "client/scenes/labyrinth/level.hpp"

namespace hollowgate::scenes::labyrinth {

/// The side of a chunk, in cells.
constexpr int chunk_side = 8;

/// The chunk that holds `cell`.
constexpr Cell chunk_of(Cell cell) {
    return {cell.x >> 3, cell.y >> 3};
}

/// What stands in one square of cells, by texture, with its light baked in. A `Part` is a shape
/// while it is modelled, and then a mesh.
template <class Part>
struct ChunkOf {
    Part walls;     ///< Each face belongs to the open cell before it.
    Part floors;    ///< Flagstones.
    Part ceilings;  ///< With the walls of a hall's raised one. Only an eye below sees them.
    Part tops;      ///< Of walls, for a camera that flies over them.
    Part crates;    ///< Two, stacked, for each box.
    Part fittings;  ///< Frames, torches, teleporters and decorations.
    std::map<std::size_t, Part> posters;  ///< By picture.
    std::map<Cell, Part> secret_walls;    ///< They sink, so each is drawn by itself.
    std::vector<vec3> flames;             ///< Of its torches.
    std::vector<Light> lights;            ///< The fixed ones that reach it, to light figures by.
};

/// One that is ready to draw.
using Chunk = ChunkOf<render::Mesh>;

/// The chunk `at` of `level`, whose pictures have the widths over heights `aspects`.
Chunk build_chunk(const Level& level, Cell at, std::span<const float> aspects);

}  // namespace hollowgate::scenes::labyrinth
