// Sets a hunt up, and runs its parts in order.
#include "server/modes/labyrinth/hunt.hpp"

#include "server/modes/labyrinth/fireballs.hpp"
#include "server/modes/labyrinth/guards.hpp"
#include "server/modes/labyrinth/harm.hpp"
#include "server/modes/labyrinth/hunters.hpp"
#include "server/modes/labyrinth/rounds.hpp"
#include "server/modes/labyrinth/tactics.hpp"
#include "server/modes/labyrinth/things.hpp"
#include "server/modes/labyrinth/treasure.hpp"
#include "server/modes/labyrinth/warden.hpp"

namespace hollowgate::labyrinth {

Hunt begin_hunt(const Maze& maze, const Rules& rules, std::uint64_t seed) {
    Hunt hunt{.maze = maze, .rules = rules, .random = Random(seed)};
    for (const GuardKind& kind : maze.kinds.guards) {
        CombatStats& stats = hunt.guard_stats.emplace_back(rules.guard);
        stats.health = std::max(1, share_of_points(stats.health, kind.health_percent));
        stats.reload = stats.reload * kind.reload_percent / 100;
    }
    if (maze.has_warden()) set_up_warden(hunt);
    if (hunt.rules.in_rounds) hunt.round.starts_at = countdown_time;
    set_up_maze(hunt);
    return hunt;
}

void set_up_maze(Hunt& hunt) {
    const Maze& maze = hunt.maze;
    hunt.guards.clear();
    for (const Post& post : maze.posts) {
        const Angle facing = Angle::of(hunt.random.below(Angle::turn));
        hunt.guards.push_back(
            {fresh_body(motion::middle_of(post.cell), facing, hunt.guard_stats[post.kind]),
             post.kind});
    }
    hunt.fireballs.clear();
    hunt.health_boxes_back_at.assign(maze.health_boxes.size(), {});
    hunt.things.assign(maze.things.size(), {});
    for (std::size_t i = 0; i < maze.things.size(); ++i) {
        if (maze.can_bar(i)) hunt.things[i].since = Ticks(1);
    }
    hunt.own_terrain.reset();
    hunt.viewsheds = maze.viewsheds;
    hunt.routes.clear();
    hunt.quarry.clear();
    hunt.to_quarry = {};
}

bool under_way(const Hunt& hunt) {
    return hunt.tick >= hunt.round.starts_at && !awaits_hunters(hunt);
}

void play_tick(Hunt& hunt) {
    for (auto& [seat, hunter] : hunt.hunters)
        hunter.body.place_at(hunt.tick) = hunter.body.position;
    for (Guard& guard : hunt.guards) guard.body.place_at(hunt.tick) = guard.body.position;
    if (!under_way(hunt)) stop_countdown_if_deserted(hunt);
    ++hunt.tick;
    play_hunters(hunt);
    if (!under_way(hunt)) return;
    if (hunt.rules.tactical) plan_tactics(hunt);
    play_guards(hunt);
    fly_fireballs(hunt);
    if (!hunt.maze.plain) play_things(hunt);
    // In a plain maze only a relic pushes.
    if (!hunt.maze.plain || !hunt.carry.seats.empty()) push_and_swallow(hunt);
    if (hunt.warden) play_warden(hunt);
    take_treasure(hunt);
}

}  // namespace hollowgate::labyrinth
