// Shapes, pushes, and ground that is laid, spreads and runs out.
#include "server/modes/designborne/powers.hpp"

#include "server/modes/designborne/effects/list.hpp"
#include "server/modes/designborne/sight.hpp"

namespace hollowgate::designborne {
namespace {

/// Whether a power of `shape` that is not a line covers the cell that is `off` its centre.
bool covers(Shape shape, Cell off) {
    switch (shape) {
        case Shape::around: return off != Cell{};
        case Shape::ring: return steps_between(off, {}) > 1;
        case Shape::cross: return (off.x == 0) != (off.y == 0);
        default: return true;
    }
}

/// The cells of `quest` from `from` through `target`, up to `range` of them or to a wall.
std::vector<Cell> line_through(const Quest& quest, Spot from, Cell target, std::int32_t range) {
    std::vector<Cell> cells;
    for (std::int32_t step = 1; step <= range; ++step) {
        const Cell cell = along(from.cell, target, step);
        if (!quest.terrain[{from.region, cell}].solid) {
            cells.push_back(cell);
        } else if (step > steps_between(from.cell, target)) {
            break;
        }
    }
    return cells;
}

}  // namespace

void apply_all(const Effects& effects, const Impact& impact) {
    for (const Effect& effect : effects)
        std::visit([&](const auto& each) { each.apply(impact); }, effect);
}

std::vector<Cell> area_of(const Quest& quest, const Power& power, Spot from, Cell target) {
    if (power.shape == Shape::self) return {from.cell};
    if (power.shape == Shape::single) return {target};
    if (power.shape == Shape::line) return line_through(quest, from, target, power.range);
    const Spot centre{from.region, power.shape == Shape::blast ? target : from.cell};
    std::vector<Cell> cells;
    for (std::int32_t y = -power.radius; y <= power.radius; ++y) {
        for (std::int32_t x = -power.radius; x <= power.radius; ++x) {
            const Spot spot = centre + Cell{x, y};
            if (covers(power.shape, {x, y}) && !quest.terrain[spot].solid &&
                clear_line(quest, centre, spot.cell))
                cells.push_back(spot.cell);
        }
    }
    return cells;
}

void unleash(Quest& quest, const Effects& effects, const std::vector<Cell>& area,
             const Cause& cause) {
    const Spot own = cause.by.spot();
    const bool on_self = area.size() == 1 && area[0] == own.cell;
    // All targets are found first, so that none is hit again where it is shoved to.
    std::vector<Impact> impacts;
    for (const Cell cell : area) {
        const Spot spot{own.region, cell};
        const Actor target = actor_at(quest, spot);
        const bool spared =
            !on_self && (spot == own || (cause.by.player != nullptr && target.player != nullptr));
        impacts.push_back({quest, cause, spot, spared ? Actor{} : target});
        if (!on_self) quest.flash(Flash::BLAST, spot, cause.from, cause.colour);
    }
    for (const Impact& impact : impacts) apply_all(effects, impact);
}

Slide slide(const Quest& quest, Spot start, Cell from, std::int32_t cells) {
    const Enemy* enemy = quest.enemy_at(start);
    const std::int32_t apart = steps_between(from, start.cell);
    Slide result{start, false};
    if (apart == 0 || (enemy != nullptr && quest.kind_of(*enemy).boss)) return result;
    for (std::int32_t step = 1; step <= std::abs(cells); ++step) {
        const Spot next{start.region, along(from, start.cell, apart + (cells < 0 ? -step : step))};
        const GroundKind& ground = quest.terrain[next];
        if (quest.blocked(next) || quest.taken(next) || (enemy != nullptr && ground.shelter)) {
            result.collided = cells > 0;
            break;
        }
        if (ground.deadly && enemy == nullptr) break;
        result.end = next;
        if (ground.harmful()) break;
    }
    return result;
}

void lay_ground(Quest& quest, Spot spot, const GroundKind& ground, Actor by) {
    const GroundKind& old = quest.terrain[spot];
    const bool fixed = old.solid || old.deadly || old.code == Ground::gate;
    // The Void is never laid under a player, who would have had no way to see it coming.
    const bool unfair = ground.deadly && (quest.player_at(spot) != Seat::none ||
                                          quest.world.folk_at(spot) != nullptr);
    if (fixed || unfair || ground.solid || ground.code == Ground::gate ||
        (ground.fire && old.douses))
        return;
    quest.terrain.change(spot, ground.code, ground.lasts);
    if (const Actor actor = actor_at(quest, spot); actor.present()) tread(quest, actor, by);
}

void use_up(Quest& quest, Spot spot) {
    quest.terrain.change(spot, quest.world.catalogue.grounds[*quest.terrain[spot].leaves].code);
}

void age_ground(Quest& quest) {
    const Catalogue& catalogue = quest.world.catalogue;
    for (const auto& [spot, turns] : Terrain::Changes(quest.terrain.changes())) {
        const GroundKind& ground = quest.terrain[spot];
        for (const Cell way : eight_ways) {
            if (ground.fire && quest.terrain[spot + way].flammable)
                lay_ground(quest, spot + way, ground);
        }
        if (turns > 1) quest.terrain.change(spot, ground.code, turns - 1);
        if (turns != 1) continue;
        // What was there before is burnt, sprung or drained by now, if it can be.
        quest.terrain.revert(spot);
        if (catalogue[quest.world.ground(spot)].leaves) use_up(quest, spot);
    }
}

}  // namespace hollowgate::designborne
