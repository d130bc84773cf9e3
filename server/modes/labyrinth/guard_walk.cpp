// Turns and moves guards, and keeps the routes that they follow.
#include "server/modes/labyrinth/guard_walk.hpp"

#include <algorithm>

namespace hollowgate::labyrinth {
namespace {

/// `speed` as `guard` of `hunt` goes at it.
Length speed_of(const Hunt& hunt, const Guard& guard, Length speed) {
    return std::min(speed * hunt.kind_of(guard).speed_percent / 100, motion::cell_size);
}

/// Whether `point` is over a pit of `hunt`.
bool over_pit(const Hunt& hunt, Vec point) {
    return hunt.terrain().at(motion::cell_of(point)) == motion::Block::pit;
}

}  // namespace

bool turn_to(const Hunt& hunt, Guard& guard, Vec goal) {
    Body& body = guard.body;
    const std::int32_t most = hunt.kind_of(guard).turn.units;
    const std::int32_t wanted = (angle_of(goal - body.position) - body.facing).signed_units();
    const std::int32_t turn = most == 0 ? wanted : std::clamp(wanted, -most, most);
    body.facing = body.facing + Angle::of(turn);
    return std::abs(wanted - turn) < Angle::degrees(30).units;
}

void hurry(const Hunt& hunt, Guard& guard, Vec goal, std::span<const Vec> hunters) {
    if (!turn_to(hunt, guard, goal)) return;
    Vec& position = guard.body.position;
    const Length chase = speed_of(hunt, guard, hunt.rules.chase_speed);
    // A march makes slow guards keep up, and makes none outrun a hunter.
    const Length march =
        hunt.warden && guard.activity == Activity::hunt
            ? std::min(chase * hunt.maze.powers().march_percent / 100, hunt.rules.hunter_speed)
            : 0;
    const Vec move = resized(goal - position, std::max(chase, march));
    for (const Vec part : {move, Vec{move.x, 0}, Vec{0, move.y}}) {
        const Vec to = motion::slide(hunt.terrain(), position, part, hunters);
        if (over_pit(hunt, to)) continue;
        position = to;
        return;
    }
}

void patrol(Hunt& hunt, Guard& guard, std::span<const Vec> hunters) {
    Body& body = guard.body;
    if (std::exchange(guard.paced, body.facing) != body.facing)
        guard.pace = along(body.facing, speed_of(hunt, guard, hunt.rules.patrol_speed));
    const Vec to = body.position + guard.pace;
    const Cell entered = motion::cell_of(to);
    const bool shunned =
        entered != motion::cell_of(body.position) && hunt.maze.hazards.contains(entered);
    if (!shunned && motion::slide(hunt.terrain(), body.position, guard.pace, hunters) == to) {
        body.position = to;
    } else {
        body.facing = Angle::of(hunt.random.below(Angle::turn));
    }
}

const motion::Routes& routes_to(Hunt& hunt, Cell goal) {
    constexpr std::size_t most_kept = 64;
    const std::int32_t farthest = hunt.warden ? farthest_sending : 60;
    if (const auto kept = hunt.routes.find(goal); kept != hunt.routes.end()) return kept->second;
    if (hunt.routes.size() == most_kept) hunt.routes.clear();
    return hunt.routes[goal] =
               motion::Routes(hunt.terrain(), std::array{goal}, motion::Walker::guard, farthest);
}

std::optional<Vec> waypoint(const Hunt& hunt, const motion::Routes& routes, const Guard& guard) {
    const auto next = routes.next_from(hunt.terrain(), motion::cell_of(guard.body.position));
    return next ? std::optional(motion::middle_of(*next)) : std::nullopt;
}

}  // namespace hollowgate::labyrinth
