// Reads a maze's terrain from the wire.
#include "common/modes/labyrinth/terrain.hpp"

#include "proto/labyrinth.pb.h"

namespace hollowgate::motion {

Cell Terrain::arrival(Cell cell) const {
    const auto teleporter = teleporters.find(cell);
    return teleporter == teleporters.end() ? cell : teleporter->second;
}

std::set<Cell> solid_chests(const Terrain& terrain, std::span<const Cell> treasures) {
    constexpr std::array<Cell, 8> ring{
        {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
    const std::set<Cell> all(treasures.begin(), treasures.end());
    std::set<Cell> solid;
    for (const Cell chest : all) {
        if (terrain.solid(chest)) continue;
        const auto is_floor = [&](std::size_t i) {
            const Cell cell = chest + ring[i % ring.size()];
            return terrain.at(cell) == Block::floor && !terrain.teleporters.contains(cell);
        };
        // The ways out of its cell, less those that floor joins to the next.
        int apart = 0;
        for (std::size_t i = 0; i < ring.size(); i += 2) {
            const Block side = terrain.at(chest + ring[i]);
            const bool joined = is_floor(i) && is_floor(i + 1) && is_floor(i + 2);
            apart += side != Block::wall && side != Block::box && !joined ? 1 : 0;
        }
        const auto has_another = [&](Cell way) { return all.contains(chest + way); };
        if (apart <= 1 && std::ranges::none_of(ring, has_another)) solid.insert(chest);
    }
    return solid;
}

Result<Terrain> terrain_of(const pb::labyrinth::Content& content) {
    if (content.width() < 1 || content.width() > max_map_width || content.height() < 1 ||
        content.height() > max_map_height ||
        std::ssize(content.cells()) != content.width() * content.height()) {
        return fail("The server sent a maze of an impossible size.");
    }
    Terrain terrain{.blocks = {content.width(), content.height()}};
    auto next = content.cells().begin();
    terrain.blocks.for_each_cell([&](Cell cell) {
        const auto block = static_cast<Block>(*next++);
        terrain.blocks[cell] = block <= Block::fixture ? block : Block::wall;
    });
    for (const auto& teleporter : content.teleporters()) {
        const Cell from{teleporter.from().x(), teleporter.from().y()};
        const Cell to{teleporter.to().x(), teleporter.to().y()};
        if (terrain.solid(from) || terrain.solid(to)) {
            return fail("The server sent a maze with a teleporter in a wall.");
        }
        terrain.teleporters[from] = to;
    }
    std::vector<Cell> treasures;
    for (const auto& cell : content.treasures()) treasures.push_back({cell.x(), cell.y()});
    terrain.chests = solid_chests(terrain, treasures);
    return terrain;
}

}  // namespace hollowgate::motion
