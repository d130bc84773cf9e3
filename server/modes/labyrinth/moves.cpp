// Plays the guards' moves. Each has a wind-up, which hunters can see and answer.
#include "server/modes/labyrinth/moves.hpp"

#include "common/modes/labyrinth/sight.hpp"
#include "server/modes/labyrinth/fireballs.hpp"
#include "server/modes/labyrinth/guard_walk.hpp"
#include "server/modes/labyrinth/harm.hpp"

namespace hollowgate::labyrinth {
namespace {

/// How often one guard can be raised by others, so that no fight goes on for ever.
constexpr std::int32_t most_raisings = 3;

/// One tick of one guard's move.
struct MovePlayer {
    Hunt& hunt;                    ///< Where.
    Guard& guard;                  ///< Whose.
    const Body* target;            ///< The hunter whom it sees, or null.
    std::span<const Vec> hunters;  ///< Those who are in the way.
    Ticks warning;                 ///< How long the move is wound up for.

    /// Whether the wind-up has begun.
    bool winding() const { return guard.wound_up > Ticks{}; }

    /// Whether it may begin, so as to end with the reload.
    bool nearly_reloaded() const { return guard.body.reload_left <= warning; }

    /// Winds up for a tick, and says whether the move is now made. That starts the reload.
    bool wind_up() const {
        if (!nearly_reloaded() || ++guard.wound_up <= warning ||
            guard.body.reload_left > FineTime{})
            return false;
        guard.body.reload_left += hunt.stats_of(guard).reload;
        return true;
    }

    /// Closes in on the target until it is within `distance`, and says whether the guard faces it.
    bool close_in(Length distance) const {
        if (within(guard.body.position, target->position, distance))
            return turn_to(hunt, guard, target->position);
        hurry(hunt, guard, target->position, hunters);
        const Angle off = angle_of(target->position - guard.body.position) - guard.body.facing;
        return std::abs(off.signed_units()) < Angle::degrees(45).units;
    }

    /// The nearest by walking of the guards who patrol from 6 to `steps` steps away, if any.
    std::optional<Cell> nearest_on_patrol(std::int32_t steps) const {
        const motion::Routes& routes = routes_to(hunt, motion::cell_of(guard.body.position));
        std::optional<Cell> nearest;
        for (const Guard& other : hunt.guards) {
            const Cell cell = motion::cell_of(other.body.position);
            const std::int32_t walk = routes.steps_from(cell);
            if ((other.activity != Activity::patrol && other.activity != Activity::watch) ||
                walk < 6 || walk > steps || hunt.kind_of(other).speed_percent == 0)
                continue;
            nearest = cell;
            steps = walk - 1;
        }
        return nearest;
    }

    /// The nearest dead guard within `range` that the guard sees and can raise, or null.
    Guard* nearest_corpse(Length range) const {
        Guard* nearest = nullptr;
        for (Guard& other : hunt.guards) {
            const Vec place = other.body.position;
            if (other.body.alive() || !within(guard.body.position, place, range) ||
                hunt.kind_of(other).seals || other.raisings >= most_raisings ||
                hunt.terrain().at(motion::cell_of(place)) == motion::Block::pit ||
                !motion::in_sight(hunt.terrain(), guard.body.position, place)) {
                continue;
            }
            nearest = &other;
            range = length(place - guard.body.position);
        }
        return nearest;
    }

    /// See Throw.
    Progress operator()(const Throw& move) const {
        if (target == nullptr) return Progress::unable;
        const Rules& rules = hunt.rules;
        if (!close_in(rules.standoff * hunt.kind_of(guard).standoff_percent / 100)) {
            guard.wound_up = {};
            return Progress::busy;
        }
        if (!wind_up()) return Progress::busy;
        const Vec from = guard.body.position;
        const Length speed = motion::spell_speed(rules.guard.fireball_speed,
                                                 hunt.maze.kinds.spells[move.spell].speed_percent);
        const Vec mark = hunt.random.chance(rules.lead_percent)
                             ? motion::aim_ahead(from, target->position, target->velocity, speed)
                             : target->position;
        const Angle middle = stray(hunt, guard.body, hunt.stats_of(guard), angle_of(mark - from));
        throw_fan(hunt, guard, move, middle, {});
        return Progress::done;
    }

    /// See Beam.
    Progress operator()(const Beam& move) const {
        if (!winding()) {
            if (target == nullptr) return Progress::unable;
            // Clients draw the line by the coarse angle, so that is the one that counts.
            guard.body.facing =
                Angle::from_coarse(angle_of(target->position - guard.body.position).coarse());
        }
        if (!wind_up()) return Progress::busy;
        launch_from(hunt, guard, guard.body.facing, move.spell);
        return Progress::done;
    }

    /// See Bite.
    Progress operator()(const Bite& /*move*/) const {
        constexpr Length near = motion::cell_size;
        if (target == nullptr) return Progress::unable;
        if (!winding()) close_in(near);
        const Vec apart = target->position - guard.body.position;
        if ((!winding() && !within(apart, {}, near)) || !wind_up()) return Progress::busy;
        if (within(apart, {}, bite_reach)) bite(hunt, guard, hunt.hunters.at(guard.sees));
        return Progress::done;
    }

    /// See Horn.
    Progress operator()(const Horn& move) const {
        if (!winding()) {
            const auto sleeper = target != nullptr && nearly_reloaded()
                                     ? nearest_on_patrol(move.steps)
                                     : std::nullopt;
            if (!sleeper) return Progress::unable;
            guard.goal = *sleeper;
        }
        if (const auto next = waypoint(hunt, routes_to(hunt, guard.goal), guard))
            hurry(hunt, guard, *next, hunters);
        if (!wind_up()) return Progress::busy;
        const motion::Routes& heard = routes_to(hunt, motion::cell_of(guard.body.position));
        for (Guard& other : hunt.guards) {
            if (!other.body.alive() ||
                heard.steps_from(motion::cell_of(other.body.position)) > move.steps)
                continue;
            other.goal = motion::cell_of(guard.last_seen);
            other.alert_until = hunt.tick + std::chrono::seconds(20);
        }
        return Progress::done;
    }

    /// See Raise.
    Progress operator()(const Raise& move) const {
        Guard* corpse = nearest_corpse(move.range);
        if (corpse == nullptr) return Progress::unable;
        if (winding() && hunt.tick - guard.body.wounded_at <= Ticks(1)) return Progress::done;
        turn_to(hunt, guard, corpse->body.position);
        if (!wind_up()) return Progress::busy;
        const std::int32_t raisings = corpse->raisings + 1;
        *corpse = risen_guard(hunt, corpse->kind, corpse->body.position, corpse->body.facing);
        corpse->raisings = raisings;
        return Progress::done;
    }
};

}  // namespace

void throw_fan(Hunt& hunt, const Guard& guard, const Throw& move, Angle middle, Ticks lag) {
    for (std::int32_t i = 0; i < move.count; ++i) {
        const Angle aside = Angle::of(move.gap.units * ((2 * i) + 1 - move.count) / 2);
        launch_from(hunt, guard, middle + aside, move.spell).head_start = lag;
    }
}

Guard risen_guard(const Hunt& hunt, std::int32_t kind, Vec place, Angle facing) {
    Guard guard{.body = fresh_body(place, facing, hunt.guard_stats[kind]), .kind = kind};
    guard.body.reload_left = hunt.guard_stats[kind].reload;
    return guard;
}

void bite(Hunt& hunt, const Guard& guard, Hunter& hunter) {
    const Victim victim{.hunter = &hunter};
    strike(hunt, victim,
           {damage_to(hunt, victim, hunt.kind_of(guard).damage_percent),
            hunter.body.position - guard.body.position,
            0,
            Seat::none,
            {Cause::Sort::bite, guard.kind}});
}

Progress play_move(Hunt& hunt, Guard& guard, const Body* target, std::span<const Vec> hunters) {
    const Move& move = hunt.kind_of(guard).moves[guard.move];
    const Ticks warning = hunt.rules.wind_up * move.wind_up_percent / 100;
    return std::visit(MovePlayer{hunt, guard, target, hunters, warning}, move.action);
}

}  // namespace hollowgate::labyrinth
