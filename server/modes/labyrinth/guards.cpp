// Plays each guard's tick: spotting a hunter, and then making its moves or patrolling.
#include "server/modes/labyrinth/guards.hpp"

#include "common/modes/labyrinth/sight.hpp"
#include "server/modes/labyrinth/guard_walk.hpp"
#include "server/modes/labyrinth/moves.hpp"
#include "server/modes/labyrinth/possession.hpp"
#include "server/modes/labyrinth/tactics.hpp"

namespace hollowgate::labyrinth {
namespace {

/// A hunter who can be seen.
struct Target {
    Seat seat;        ///< Whose.
    Vec position;     ///< Where they stand.
    Horizon horizon;  ///< Of their cell.
};

/// What every guard meets in one tick.
struct Surroundings {
    std::vector<Target> targets;  ///< Those who can be seen.
    std::vector<Vec> bodies;      ///< Where those stand who are in the way.
    DueInputs steering;           ///< What the Warden does inside a guard.
};

/// The seat of the nearest of `targets` that no wall or box of `hunt` hides from `guard`, if any.
Seat spot_hunter(const Hunt& hunt, const Guard& guard, std::span<const Target> targets) {
    const Vec eye = guard.body.position;
    const Cell cell = motion::cell_of(eye);
    const Horizon own = hunt.maze.horizons[cell];
    Seat nearest = Seat::none;
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    for (const auto& [seat, position, horizon] : targets) {
        if (beyond(std::min(own, horizon), cell, motion::cell_of(position))) continue;
        const Vec apart = position - eye;
        if (dot(apart, apart) < least && motion::in_sight(hunt.terrain(), eye, position)) {
            nearest = seat;
            least = dot(apart, apart);
        }
    }
    return nearest;
}

/// Has `guard` of `hunt` note that it sees `target`, so as to look there later.
void remember(const Hunt& hunt, Guard& guard, const Body& target) {
    guard.last_seen = target.position;
    guard.search_until = hunt.tick + hunt.rules.search_time;
    const Ticks memory = hunt.kind_of(guard).memory;
    if (memory == Ticks{}) return;
    guard.goal = motion::cell_of(target.position);
    guard.alert_until = hunt.tick + memory;
}

/// Has `guard` make the first of its moves that it can, among `hunters`, and says whether there was
/// one. `target` is the hunter whom it sees, or null.
bool fight(Hunt& hunt, Guard& guard, const Body* target, std::span<const Vec> hunters) {
    const auto moves = static_cast<std::int32_t>(hunt.kind_of(guard).moves.size());
    for (std::int32_t tried = 0; tried < moves; ++tried) {
        const Progress progress = play_move(hunt, guard, target, hunters);
        if (progress == Progress::busy) return true;
        guard.wound_up = {};
        if (++guard.move == moves) guard.move = 0;
        if (progress == Progress::done) return true;
    }
    guard.move = 0;
    return false;
}

/// What `guard` of `hunt` does while it has no fight.
Order idle_order(Hunt& hunt, Guard& guard) {
    if (hunt.tick < guard.alert_until) {
        if (const auto next = waypoint(hunt, routes_to(hunt, guard.goal), guard))
            return {Activity::search, next};
        guard.alert_until = {};
    }
    if (guard.station) {
        const auto next = waypoint(hunt, routes_to(hunt, *guard.station), guard);
        return {next ? Activity::hunt : Activity::watch, next};
    }
    return hunt.rules.tactical ? order_for(hunt, guard) : Order{};
}

/// Plays one tick for the living `guard`, among `places`.
void play_guard(Hunt& hunt, Guard& guard, const Surroundings& places) {
    if (hunt.tick < guard.frozen_until) {
        guard.sees = Seat::none;
        guard.wound_up = {};
        return;
    }
    recover(guard.body, hunt.stats_of(guard), hunt.tick);
    guard.sees = spot_hunter(hunt, guard, places.targets);
    if (hunt.possessed(guard)) return play_possessed(hunt, guard, places.steering, places.bodies);
    const Body* target = guard.sees != Seat::none ? &hunt.hunters.at(guard.sees).body : nullptr;
    if (target != nullptr) remember(hunt, guard, *target);
    if (fight(hunt, guard, target, places.bodies)) {
        guard.activity = Activity::attack;
        return;
    }
    const Order order = idle_order(hunt, guard);
    guard.activity = order.activity;
    if (order.goal) {
        hurry(hunt, guard, *order.goal, places.bodies);
    } else if (order.activity != Activity::watch) {
        patrol(hunt, guard, places.bodies);
    }
}

}  // namespace

void play_guards(Hunt& hunt) {
    Surroundings places;
    if (hunt.warden) places.steering = take_due(hunt.warden->inputs);
    places.targets.reserve(hunt.hunters.size());
    places.bodies.reserve(hunt.hunters.size());
    for (const auto& [seat, hunter] : hunt.hunters) {
        const Vec at = hunter.body.position;
        if (hunter.on_foot()) places.bodies.push_back(at);
        if (hunter.exposed(hunt.tick))
            places.targets.push_back({seat, at, hunt.maze.horizons[motion::cell_of(at)]});
    }
    for (Guard& guard : hunt.guards) {
        const Vec from = guard.body.position;
        if (guard.body.alive()) play_guard(hunt, guard, places);
        guard.body.velocity = guard.body.position - from;
    }
}

}  // namespace hollowgate::labyrinth
