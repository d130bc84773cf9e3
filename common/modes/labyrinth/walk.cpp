// Moves bodies and resolves their collisions. A move is made in hops much shorter than a body, so
// that nothing is jumped over; after each the body is pushed out of what it overlaps, and slides.
#include "common/modes/labyrinth/walk.hpp"

#include <algorithm>
#include <cstdlib>

#include "proto/labyrinth.pb.h"

namespace hollowgate::motion {
namespace {

constexpr Length longest_hop = 48;  ///< Well under a body's radius.

/// The steps to a cell's neighbours. Faces come before corners, so that a body glides past the
/// seams of a straight wall.
constexpr std::array<Cell, 8> neighbours{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

/// `position`, moved straight away from `obstacle` until it is at least `gap` from it.
Vec keep_away(Vec position, Vec obstacle, Length gap) {
    if (!within(position, obstacle, gap)) return position;
    const Vec pushed = obstacle + resized(position - obstacle, gap);
    return within(pushed, obstacle, gap) ? obstacle + resized(position - obstacle, gap + 1)
                                         : pushed;
}

/// Where a body at `from` ends after one short `move`.
Vec hop(const Terrain& terrain, Vec from, Vec move, std::span<const Vec> others) {
    // Bodies that overlap already, as when a hunter appears on a guard, are free to part.
    const auto blocks = [&](Vec other, Vec position, Length gap) {
        return within(position, other, gap) && !within(from, other, (2 * body_radius) - 2);
    };
    Vec to = from + move;
    const auto touches = [&](Vec other) { return within(to, other, 2 * body_radius); };
    if (fits(terrain, to) && std::ranges::none_of(others, touches)) return to;
    for (const Vec other : others) {
        if (blocks(other, to, 2 * body_radius)) to = keep_away(to, other, 2 * body_radius);
    }
    const Cell home = cell_of(to);
    for (const Cell step : neighbours) {
        if (terrain.solid(home + step))
            to = keep_away(to, nearest_point(home + step, to), body_radius);
    }
    const bool wedged = std::ranges::any_of(
        others, [&](Vec other) { return blocks(other, to, (2 * body_radius) - 2); });
    return wedged || !fits(terrain, to) ? from : to;
}

/// The middles of the solid chests of `terrain` that a step from `position` could touch.
std::vector<Vec> chests_near(const Terrain& terrain, Vec position) {
    constexpr Cell reach{2, 2};
    const Cell home = cell_of(position);
    std::vector<Vec> near;
    for (auto chest = terrain.chests.lower_bound(home - reach);
         chest != terrain.chests.end() && *chest <= home + reach; ++chest) {
        if (std::abs(chest->y - home.y) <= reach.y) near.push_back(middle_of(*chest));
    }
    return near;
}

/// The angle from where `input` faces to where it walks.
Angle bearing_of(const Input& input) {
    static const Grid<Angle> bearings = [] {
        Grid<Angle> all(3, 3);
        all.for_each_cell([&](Cell cell) { all[cell] = angle_of({cell.x - 1, cell.y - 1}); });
        return all;
    }();
    return bearings.at_or({input.forward + 1, input.strafe + 1}, {});
}

}  // namespace

pb::labyrinth::Command command_of(const Input& input) {
    pb::labyrinth::Command command;
    command.set_number(input.number);
    command.set_forward(input.forward);
    command.set_strafe(input.strafe);
    command.set_facing(input.facing.units);
    command.set_fire(input.fire);
    command.set_drink(input.drink);
    if (input.fire) {
        command.set_aimed_at_tick(input.aimed_at.count());
        command.set_spell(input.spell);
    }
    return command;
}

Result<Input> input_of(const pb::labyrinth::Command& command) {
    const auto is_unit = [](std::int32_t value) { return value >= -1 && value <= 1; };
    if (!is_unit(command.forward()) || !is_unit(command.strafe())) {
        return fail("'forward' and 'strafe' must be -1, 0 or 1.");
    }
    if (command.facing() >= Angle::turn) return fail("'facing' must be from 0 to 65535.");
    if (command.spell() < 0 || command.spell() > spell_keys)
        return fail("'spell' must be from 0 to {}.", spell_keys);
    return Input{command.number(),
                 command.forward(),
                 command.strafe(),
                 Angle::of(command.facing()),
                 command.fire(),
                 command.drink(),
                 Ticks(command.aimed_at_tick()),
                 command.spell()};
}

bool fits(const Terrain& terrain, Vec position) {
    // A body is narrower than a cell, so it reaches into three others at most.
    const Cell home = cell_of(position);
    const Vec offset = position - middle_of(home);
    const Cell side{offset.x < 0 ? -1 : 1, offset.y < 0 ? -1 : 1};
    const auto clear_of = [&](Cell cell) {
        return !terrain.solid(cell) ||
               !within(position, nearest_point(cell, position), body_radius);
    };
    return !terrain.solid(home) && clear_of(home + Cell{side.x, 0}) &&
           clear_of(home + Cell{0, side.y}) && clear_of(home + side);
}

Vec slide(const Terrain& terrain, Vec from, Vec move, std::span<const Vec> others) {
    if (within(move, {}, longest_hop)) return hop(terrain, from, move, others);
    const Length hops = (length(move) / longest_hop) + 1;
    for (Length done = 0; done < hops; ++done) {
        from = hop(terrain, from, scaled(move, done + 1, hops) - scaled(move, done, hops), others);
    }
    return from;
}

Vec step_of(const Input& input, Length speed) {
    return input.forward == 0 && input.strafe == 0 ? Vec{}
                                                   : along(input.facing + bearing_of(input), speed);
}

Stride stride(const Terrain& terrain, Vec from, const Input& input, Length speed,
              std::span<const Vec> guards, bool looted) {
    if (input.forward == 0 && input.strafe == 0) return {from, false};
    std::vector<Vec> bodies = looted ? std::vector<Vec>{} : chests_near(terrain, from);
    if (!bodies.empty()) {
        bodies.insert(bodies.end(), guards.begin(), guards.end());
        guards = bodies;
    }
    const Vec to = slide(terrain, from, step_of(input, speed), guards);
    const Cell entered = cell_of(to);
    if (entered == cell_of(from) || terrain.arrival(entered) == entered) return {to, false};
    return {middle_of(terrain.arrival(entered)), true};
}

}  // namespace hollowgate::motion
