// Floods the world from its start, first with the gates locked to look for a key, and then through
// them to look for the way out.
#include "server/modes/designborne/winnable.hpp"

#include "server/modes/designborne/behaviours/list.hpp"

namespace hollowgate::designborne {
namespace {

/// Whether `walk` came to `cell` or to a neighbour of it.
bool comes_by(const quest::Flood& walk, Cell cell) {
    return walk.reached(cell) ||
           std::ranges::any_of(eight_ways, [&](Cell way) { return walk.reached(cell + way); });
}

/// Where one can walk in `region` of `catalogue` from `sources`, through gates if they are
/// `unlocked`.
quest::Flood walk_in(const Catalogue& catalogue, const Region& region,
                     const std::vector<Cell>& sources, bool unlocked) {
    return quest::flood(region.size(), sources, [&](Cell cell) {
        const Ground ground = region.ground[cell];
        return !catalogue[ground].solid && !catalogue[ground].deadly &&
               (unlocked || ground != Ground::gate);
    });
}

/// Whether players of `world` can come by a key before they have passed a gate, or need none for
/// it.
bool offers_key(const World& world) {
    const Catalogue& catalogue = world.catalogue;
    const Region& region = world.regions[world.start.region];
    const quest::Flood walk = walk_in(catalogue, region, {world.start.cell}, false);
    const auto drops_key = [&](Kind enemy) {
        // What it summons is taken to have one.
        return first_of<behaviour::Summon>(catalogue.enemies[enemy].behaviours) != nullptr ||
               std::ranges::any_of(catalogue.enemies[enemy].drops, [&](const Drop& drop) {
                   return drop.chance > 0 && catalogue.items[drop.item].unlocks;
               });
    };
    const auto is_key = [&](const Placed& item) {
        return catalogue.items[item.kind].unlocks && walk.reached(item.cell);
    };
    const auto bears_key = [&](const Placed& enemy) {
        return drops_key(enemy.kind) && walk.reached(enemy.cell);
    };
    const auto raises_key = [&](Cell cell) {
        const Kind enemy = catalogue[region.ground[cell]].raises.value_or(region.raises);
        return walk.reached(cell) && drops_key(enemy) && catalogue.enemies[enemy].raise > 0;
    };
    const auto unlocks = [&](Kind item) { return catalogue.items[item].unlocks; };
    const auto sells_key = [&](const Placed& person) {
        return std::ranges::any_of(catalogue.folk[person.kind].sells, unlocks, &Deal::item);
    };
    const auto brings_key = [&](const BoonKind& boon) {
        return std::ranges::any_of(boon.items, unlocks);
    };
    const auto needs_none = [&](const Gate& gate) {
        return gate.spot.region == world.start.region &&
               (gate.open || (gate.guardian && !gate.appears));
    };
    return unlocks(catalogue.starting_weapon) || std::ranges::any_of(region.items, is_key) ||
           std::ranges::any_of(region.enemies, bears_key) ||
           std::ranges::any_of(region.spawners, raises_key) ||
           std::ranges::any_of(region.folk, sells_key) ||
           std::ranges::any_of(catalogue.boons, brings_key) ||
           std::ranges::any_of(world.gates, needs_none);
}

/// Whether the enemy that `gate` of `world` waits for is drawn on its map, or can be raised.
bool has_guardian(const World& world, const Gate& gate) {
    return std::ranges::count(world.regions[gate.spot.region].enemies, *gate.guardian,
                              &Placed::kind) > 0 ||
           world.catalogue.enemies[*gate.guardian].raise > 0;
}

/// Whether one who has a key can walk and travel from the start of `world` to a way out.
bool leads_out(const World& world) {
    std::vector<Spot> arrivals{world.start};
    std::vector<quest::Flood> walks(world.regions.size());
    std::vector<std::vector<Cell>> entrances(world.regions.size());
    while (!arrivals.empty()) {
        const auto [region, cell] = arrivals.back();
        arrivals.pop_back();
        if (walks[region].reached(cell)) continue;
        entrances[region].push_back(cell);
        walks[region] = walk_in(world.catalogue, world.regions[region], entrances[region], true);
        for (const Gate& gate : world.gates) {
            if (gate.spot.region != region ||
                !(gate.appears || comes_by(walks[region], gate.spot.cell)))
                continue;
            if (gate.guardian && !has_guardian(world, gate)) continue;
            if (!gate.arrival) return true;
            arrivals.push_back(*gate.arrival);
        }
    }
    return false;
}

}  // namespace

Result<> check_winnable(const World& world) {
    if (std::ranges::all_of(world.gates, [](const Gate& gate) { return gate.arrival.has_value(); }))
        return fail("no gate is a way out");
    if (!leads_out(world))
        return fail(
            "walls, the Void or a gate whose enemy is missing cut the start off from the way out");
    if (!offers_key(world))
        return fail("its gates are locked, and no key or enemy that drops one is within reach");
    return {};
}

}  // namespace hollowgate::designborne
