// Chooses a bot's keys: it tries all nine ways to hold them against the dangers round it.
#include "client/bots/labyrinth/steering.hpp"

#include <algorithm>

#include "common/modes/labyrinth/sight.hpp"

namespace hollowgate::bots {
namespace {

using motion::Terrain;

/// Whether `point` is over a pit of `terrain`, or at its very edge.
bool at_pit(const Terrain& terrain, Vec point) {
    constexpr Length margin = 24;
    return std::ranges::any_of(std::array{Vec{margin, margin}, Vec{margin, -margin},
                                          Vec{-margin, margin}, Vec{-margin, -margin}},
                               [&](Vec aside) {
                                   return terrain.at(motion::cell_of(point + aside)) ==
                                          motion::Block::pit;
                               });
}

/// Whether a hunter can walk straight from `from` to `to` in `terrain`, without brushing a wall
/// or a pit, or coming near a teleporter.
bool straight_walk(const Terrain& terrain, Vec from, Vec to) {
    const Vec side = resized({from.y - to.y, to.x - from.x}, motion::body_radius - 8);
    for (int part = 1; part < 16; ++part) {
        if (at_pit(terrain, from + scaled(to - from, part, 16))) return false;
    }
    const Vec halfway = scaled(from + to, 1, 2);
    const Length near = length(to - halfway) + motion::cell_size;
    return motion::in_sight(terrain, from + side, to + side) &&
           motion::in_sight(terrain, from - side, to - side) &&
           std::ranges::none_of(terrain.teleporters, [&](const auto& teleporter) {
               return within(motion::middle_of(teleporter.first), halfway, near);
           });
}

/// The neighbour of `cell` to enter along `routes` in `terrain`. Where two are as good it goes
/// across and down by turns, as `habit` says, so that it takes mirrored ways in mirrored places.
std::optional<Cell> next_cell(const Terrain& terrain, const motion::Routes& routes, Cell cell,
                              std::size_t habit) {
    const std::size_t axis = (habit + static_cast<std::size_t>(routes.steps_from(cell))) % 2;
    for (const std::size_t way : {axis, axis + 2}) {
        const std::optional<Cell> next = routes.next_from(terrain, cell, way);
        if (next == cell + four_ways.at(way)) return next;
    }
    return routes.next_from(terrain, cell);
}

/// How bad it is for a hunter at `from` with `speed` to hold `input` among `dangers`; 0 if not at
/// all. Any harm outweighs any progress.
std::int64_t risk_of(const Terrain& terrain, Vec from, Length speed, const motion::Input& input,
                     const Dangers& dangers) {
    constexpr std::int64_t harm = 100'000;
    constexpr Length too_near = motion::body_radius * 2;
    constexpr std::int32_t lookahead = 10;  // In ticks.
    const Vec step = motion::step_of(input, speed);
    const bool falls = terrain.at(motion::cell_of(from + step)) == motion::Block::pit ||
                       (step != Vec{} && at_pit(terrain, from + (step * 2)));
    std::int64_t risk = falls ? 10 * harm : 0;
    if (dangers.shots.empty() && dangers.beams.empty() && dangers.flames.empty()) return risk;
    bool shot = false;
    for (std::int32_t tick = 1; tick <= lookahead; ++tick) {
        from = motion::stride(terrain, from, input, speed, {}, true).position;
        for (const Ray& each : dangers.shots)
            shot = shot || within(from, each.from + (each.step * tick), too_near);
        if (tick != lookahead / 2) continue;
        if (std::ranges::any_of(dangers.beams,
                                [&](const Ray& each) { return each.passes(from, too_near); }))
            risk += 2 * harm;
        if (std::ranges::any_of(dangers.flames, [&](Vec each) {
                return within(from, each, motion::cell_size * 3 / 4);
            }))
            risk += harm;
    }
    return risk + (shot ? harm : 0);
}

}  // namespace

Vec way_along(const Terrain& terrain, const motion::Routes& routes, Vec from, std::size_t habit) {
    constexpr int look_ahead = 5;  // In cells.
    std::optional<Vec> best;
    Cell cell = motion::cell_of(from);
    for (int step = 0; step < look_ahead; ++step) {
        const auto next = next_cell(terrain, routes, cell, habit);
        if (!next || (best && !straight_walk(terrain, from, motion::middle_of(*next)))) break;
        cell = *next;
        best = motion::middle_of(cell);
        if (terrain.arrival(cell) != cell) break;
    }
    return best.value_or(from) - from;
}

Vec round_chests(const Terrain& terrain, Vec from, Vec wish) {
    const Cell ahead = motion::cell_of(from + resized(wish, motion::cell_size * 3 / 4));
    const Vec to_chest = motion::middle_of(ahead) - from;
    if (wish == Vec{} || !terrain.chests.contains(ahead)) return wish;
    // A wall's corner can leave too little room on the nearer side.
    const auto has_room = [&](int side) {
        return std::ranges::all_of(std::array{90, 135}, [&](std::int64_t degrees) {
            const Angle out = angle_of(to_chest) + Angle::degrees(degrees * side);
            return motion::fits(terrain, from + to_chest + along(out, 2 * motion::body_radius));
        });
    };
    const int nearer = cross(to_chest, wish) >= 0 ? 1 : -1;
    const int side = has_room(nearer) || !has_room(-nearer) ? nearer : -nearer;
    return along(angle_of(to_chest) + Angle::degrees(std::int64_t{70} * side), motion::cell_size);
}

motion::Input steer(const Terrain& terrain, Vec from, Length speed, Angle facing, Vec wish,
                    const Dangers& dangers) {
    motion::Input best;
    std::int64_t best_score = std::numeric_limits<std::int64_t>::min();
    const Vec wished = resized(wish, 100);
    for (const std::int32_t forward : {0, 1, -1}) {
        for (const std::int32_t strafe : {0, 1, -1}) {
            const motion::Input input{.forward = forward, .strafe = strafe, .facing = facing};
            const Vec heading = resized(
                (along(facing, 100) * forward) + (along(facing + Angle::degrees(90), 100) * strafe),
                100);
            const std::int64_t score =
                dot(heading, wished) - risk_of(terrain, from, speed, input, dangers);
            if (score > best_score) {
                best = input;
                best_score = score;
            }
        }
    }
    return best;
}

}  // namespace hollowgate::bots
