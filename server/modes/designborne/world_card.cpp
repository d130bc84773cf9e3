// Adds a size and a sketch to what the world's file says of it.
#include "server/modes/designborne/world_card.hpp"

#include "common/core/numbers.hpp"
#include "server/modes/designborne/generator.hpp"

namespace hollowgate::designborne {
namespace {

/// What a sketch shows for `ground`.
Ink ink_of(const GroundKind& ground) {
    if (ground.code == Ground::gate) return Ink::goal;
    if (ground.code == Ground::graveyard || ground.raises) return Ink::enemy;
    if (ground.solid) return Ink::wall;
    if (ground.harmful()) return Ink::hazard;
    return ground.douses ? Ink::water : Ink::floor;
}

/// The sketch of the map on which the players of `world` wake.
Sketch sketch_of_start(const World& world) {
    const Region& region = world.regions[world.start.region];
    Grid<Ink> inks(region.size().x, region.size().y);
    inks.for_each_cell(
        [&](Cell cell) { inks[cell] = ink_of(world.catalogue[region.ground[cell]]); });
    const auto put = [&](const std::vector<Placed>& things, Ink ink) {
        for (const Placed& thing : things) {
            if (thing.party <= 1) inks[thing.cell] = ink;
        }
    };
    put(region.items, Ink::thing);
    put(region.folk, Ink::thing);
    put(region.enemies, Ink::enemy);
    inks[world.start.cell] = Ink::start;
    return sketch_of(inks.width(), inks.height(), [&](int x, int y) { return inks[{x, y}]; });
}

}  // namespace

MapCard card_of(const World& world) {
    MapCard card = world.card;
    if (!world.depths.empty()) {
        const World typical = generate_world(world, 1);
        card.size = counted(std::ssize(typical.regions), "level");
        card.sketch = sketch_of_start(typical);
        return card;
    }
    const Cell size = world.regions[0].size();
    card.size = world.regions.size() > 1 ? counted(std::ssize(world.regions), "map")
                                         : fmt::format("{} by {}", size.x, size.y);
    card.sketch = sketch_of_start(world);
    return card;
}

}  // namespace hollowgate::designborne
