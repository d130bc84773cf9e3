// Opens and shuts doors. A door's state follows from two times: `since` when it is open for good,
// and `until` when it stands open before it shuts.
#include "server/modes/labyrinth/doors.hpp"

#include "common/modes/labyrinth/sight.hpp"
#include "server/modes/labyrinth/tactics.hpp"

namespace hollowgate::labyrinth {
namespace {

/// Calls `change` with the use of each door of `lock` in `hunt` that is not open for good.
void change_doors(Hunt& hunt, Bits lock, auto change) {
    for (std::size_t i = 0; i < hunt.things.size(); ++i) {
        const Door* door = std::get_if<Door>(&hunt.maze.kind_at(i));
        if (door == nullptr || door->lock != lock || hunt.things[i].since != Ticks{}) continue;
        change(hunt.things[i]);
        settle_door(hunt, i);
    }
}

/// Moves `body` to the middle of the nearest floor in `terrain` beside `door`, if it is in the way.
void clear_doorway(const motion::Terrain& terrain, Cell door, Body& body) {
    const Vec from = body.position;
    if (!within(from, motion::nearest_point(door, from), motion::body_radius)) return;
    Length least = 3 * motion::cell_size;
    for (std::int32_t around = 0; around < 9; ++around) {
        const Cell cell = door + Cell{(around % 3) - 1, (around / 3) - 1};
        const bool is_corner = cell.x != door.x && cell.y != door.y;
        const Length distance = length(motion::middle_of(cell) - from);
        // A corner may lie beyond a wall, unless the body is in it already.
        if (terrain.at(cell) != motion::Block::floor || distance >= least ||
            (is_corner && cell != motion::cell_of(from)))
            continue;
        least = distance;
        body.position = motion::middle_of(cell);
    }
}

}  // namespace

void set_block(Hunt& hunt, Cell cell, motion::Block block) {
    if (!hunt.own_terrain) hunt.own_terrain = hunt.maze.terrain;
    hunt.own_terrain->blocks[cell] = block;
    hunt.viewsheds = std::make_shared<ViewshedCache>();
    hunt.routes.clear();
    track_quarry(hunt);
}

ThingState state_of_door(const Hunt& hunt, std::size_t index) {
    const ThingUse& use = hunt.things[index];
    if (hunt.tick < use.until) return ThingState::warning;
    if (use.since == Ticks{}) return ThingState::idle;
    return next_change_of(hunt, index) > hunt.tick ? ThingState::active : ThingState::spent;
}

Ticks next_change_of(const Hunt& hunt, std::size_t index) {
    const Ticks shuts_at = hunt.things[index].until;
    if (hunt.tick < shuts_at) return shuts_at;
    if (shuts_at == Ticks{} || !hunt.maze.can_bar(index)) return {};
    const Ticks opens_at = shuts_at + hunt.maze.powers().bar_time;
    return hunt.tick < opens_at ? opens_at : Ticks{};
}

Ticks next_bar_of(const Hunt& hunt, std::size_t index) {
    const Ticks shut_at = hunt.things[index].until;
    if (shut_at == Ticks{} || !hunt.maze.can_bar(index)) return {};
    return shut_at + hunt.maze.powers().bar_time + hunt.maze.powers().bar_rest;
}

bool settle_door(Hunt& hunt, std::size_t index) {
    const ThingState state = state_of_door(hunt, index);
    const bool shut = state == ThingState::idle || state == ThingState::active;
    const Cell cell = hunt.maze.things[index].cell;
    if (shut == hunt.terrain().solid(cell)) return false;
    set_block(hunt, cell, shut ? motion::Block::fixture : motion::Block::floor);
    return shut;
}

void open_doors(Hunt& hunt, Bits keys, Vec from, Vec to) {
    for (std::size_t i = 0; i < hunt.things.size(); ++i) {
        const Vec handle = motion::nearest_point(hunt.maze.things[i].cell, to);
        if (!within(to, handle, motion::door_reach) || hunt.things[i].since != Ticks{}) continue;
        const Door* door = std::get_if<Door>(&hunt.maze.kind_at(i));
        if (door == nullptr || (door->lock & ~keys) != 0 ||
            (door->secret && !within(to, handle, motion::body_radius)))
            continue;
        const Vec stop = motion::first_obstacle(hunt.terrain(), from, handle).value_or(handle);
        if (!within(stop, handle, motion::body_radius / 2)) continue;
        hunt.things[i] = {.since = hunt.tick};
        settle_door(hunt, i);
    }
}

void open_for_good(Hunt& hunt, Bits lock) {
    change_doors(hunt, lock, [&](ThingUse& use) { use = {.since = hunt.tick}; });
}

void hold_gates(Hunt& hunt, Bits lock, std::int32_t steps) {
    const Ticks run(std::int64_t{steps} * motion::cell_size / hunt.rules.hunter_speed);
    const Ticks until = hunt.tick + (run * 3 / 2) + std::chrono::seconds(2);
    change_doors(hunt, lock, [&](ThingUse& use) { use.until = std::max(use.until, until); });
}

void play_door(Hunt& hunt, std::size_t index, const Door& door) {
    if (hunt.things[index].until == Ticks{}) return;
    const Cell cell = hunt.maze.things[index].cell;
    const auto is_in_it = [&](const auto& entry) {
        return entry.second.on_foot() && motion::cell_of(entry.second.body.position) == cell;
    };
    if (hunt.things[index].since == Ticks{} && std::ranges::any_of(hunt.hunters, is_in_it))
        open_for_good(hunt, door.lock);
    if (!settle_door(hunt, index)) return;
    for (auto& [seat, hunter] : hunt.hunters) clear_doorway(hunt.terrain(), cell, hunter.body);
    for (Guard& guard : hunt.guards) clear_doorway(hunt.terrain(), cell, guard.body);
}

}  // namespace hollowgate::labyrinth
