// Fires and moves fireballs. A tick's flight is tested as a whole line, so none skips anything.
#include "server/modes/labyrinth/fireballs.hpp"

#include <algorithm>

#include "common/modes/labyrinth/sight.hpp"
#include "server/modes/labyrinth/harm.hpp"
#include "server/modes/labyrinth/hazards.hpp"
#include "server/modes/labyrinth/runes.hpp"

namespace hollowgate::labyrinth {
namespace {

using motion::touch_distance;

/// How `shooter` fights in `hunt`.
const CombatStats& stats_of(const Hunt& hunt, Seat shooter) {
    return shooter == Seat::none ? hunt.rules.guard : hunt.rules.hunter;
}

/// The part of a tick's flight that is still open, which each obstacle found shortens.
struct Flight {
    Vec from;  ///< Where it starts.
    Vec to;    ///< Where it ends, as far as is known.

    /// Ends the flight where it first touches the body at `target`, and says whether it does.
    bool cut_short_by(Vec target) {
        const Vec path = to - from;
        const Vec apart = target - from;
        const Length span = std::max(length(path), 1);
        if (!within(from, target, span + touch_distance) || dot(apart, path) < 0) return false;
        const std::int64_t aside = cross(path, apart) / span;
        const std::int64_t depth = (touch_distance * touch_distance) - (aside * aside);
        if (depth < 0) return false;
        const std::int64_t reach = (dot(apart, path) / span) - square_root(depth);
        if (reach >= span) return false;
        to = from + scaled(path, std::max<std::int64_t>(reach, 0), span);
        return true;
    }
};

/// How many times as hard as its spell a shot hits once it has been turned back.
constexpr std::int32_t reflected_percent = 300;

/// What Fireball::pierced calls `guard` of `hunt`; a hunter is called by the negative of their
/// seat.
std::int32_t mark_of(const Hunt& hunt, const Guard& guard) {
    return static_cast<std::int32_t>(&guard - hunt.guards.data());
}

/// The first body of `hunt` that was in the way of `flight`, that of `fireball`, at `tick`; the
/// flight then ends there. It passes through its shooter, their allies, and safe hunters.
std::pair<Victim, std::int32_t> first_victim(Hunt& hunt, const Fireball& fireball, Ticks tick,
                                             Flight& flight) {
    std::pair<Victim, std::int32_t> first;
    const auto consider = [&](Victim victim, std::int32_t mark) {
        const Vec place = tick == hunt.tick ? victim.body().position : victim.body().place_at(tick);
        // A body is narrower than a fireball's touch, which must not reach through a corner.
        Flight shorter = flight;
        if (shorter.cut_short_by(place) && motion::in_sight(hunt.terrain(), shorter.to, place) &&
            std::ranges::count(fireball.pierced, mark) == 0) {
            flight = shorter;
            first = {victim, mark};
        }
    };
    if (fireball.shooter != Seat::none) {
        for (Guard& guard : hunt.guards) {
            if (guard.body.alive()) consider({.guard = &guard}, mark_of(hunt, guard));
        }
    }
    if (fireball.shooter == Seat::none || hunt.rules.versus) {
        for (auto& [seat, hunter] : hunt.hunters) {
            if (seat != fireball.shooter && hunter.exposed(tick))
                consider({.hunter = &hunter}, -number(seat));
        }
    }
    return first;
}

/// Whether the shield of `guard` in `hunt` faces `fireball`. With the Warden inside, a guard turns
/// freely, but lowers its shield to wind up.
bool shields_from(const Hunt& hunt, const Guard& guard, const Fireball& fireball) {
    const Angle cover = hunt.kind_of(guard).shield;
    return cover != Angle{} && !(hunt.possessed(guard) && guard.wound_up > Ticks{}) &&
           std::abs((angle_of(Vec{} - fireball.velocity) - guard.body.facing).signed_units()) <
               cover.units;
}

/// Wounds `victim` of `hunt` with `fireball`.
void hit(Hunt& hunt, const Fireball& fireball, const Victim& victim) {
    const Spell& spell = hunt.maze.kinds.spells[fireball.spell];
    const std::int32_t damage =
        share_of_points(stats_of(hunt, fireball.shooter).damage,
                        std::int64_t{spell.damage_percent} * fireball.power_percent / 100);
    const Cause cause{fireball.shooter == Seat::none ? Cause::Sort::guard : Cause::Sort::hunter,
                      fireball.thrower, fireball.spell};
    strike(hunt, victim, {damage, fireball.velocity, spell.push, fireball.shooter, cause});
}

/// Freezes the guards, and slows the hunters, that are foes of `fireball` and near where it burst.
void spread_frost(Hunt& hunt, const Fireball& fireball, const Freeze& freeze) {
    const Vec place = fireball.position - resized(fireball.velocity, 4);  // Just short of a wall.
    const auto caster = hunt.hunters.find(fireball.shooter);
    for (const auto [guard, hunter] : victims_near(hunt, place, freeze.radius)) {
        if (guard != nullptr) {
            if (fireball.shooter != Seat::none) freeze_guard(hunt, *guard, freeze.time);
        } else if (caster == hunt.hunters.end() ||
                   (hunt.rules.versus && hunter != &caster->second)) {
            hunter->slowed_until = hunt.tick + freeze.time;
        }
    }
}

/// Moves `fireball` by one tick in `hunt`, among the bodies as they stood at `tick`.
void fly(Hunt& hunt, Fireball& fireball, Ticks tick) {
    const auto& effect = hunt.maze.kinds.spells[fireball.spell].effect;
    const Vec end = fireball.position + fireball.velocity;
    const std::optional<Vec> wall = motion::first_obstacle(hunt.terrain(), fireball.position, end);
    for (const Vec from = fireball.position; fireball.burst == Burst::flying;) {
        Flight flight{from, wall.value_or(end)};
        const auto [victim, mark] = first_victim(hunt, fireball, tick, flight);
        fireball.position = flight.to;
        if (hunt.warden && fireball.shooter != Seat::none) burn_snares(hunt, from, flight.to);
        if (!victim) {
            if (!wall) return;
            fireball.burst = Burst::on_wall;
            light_keg_at(hunt, *wall, fireball.shooter);
        } else if (victim.hunter != nullptr && hunt.tick < victim.hunter->warded_until) {
            fireball = {fireball.id,   flight.to,      Vec{} - fireball.velocity, Seat{-mark},
                        Burst::flying, fireball.spell, reflected_percent};
            return;
        } else if (std::holds_alternative<Pierce>(effect)) {
            hit(hunt, fireball, victim);
            fireball.pierced.push_back(mark);
        } else if (victim.guard != nullptr && shields_from(hunt, *victim.guard, fireball)) {
            fireball.burst = Burst::on_shield;
        } else {
            hit(hunt, fireball, victim);
            fireball.burst = Burst::on_body;
        }
    }
    if (const auto* freeze = std::get_if<Freeze>(&effect)) spread_frost(hunt, fireball, *freeze);
}

}  // namespace

Angle stray(Hunt& hunt, const Body& body, const CombatStats& stats, Angle aim) {
    const std::int32_t error = aim_error(body, stats).units;
    return aim + Angle::of(hunt.random.between(-error, error));
}

Fireball& launch(Hunt& hunt, Vec from, Seat shooter, Angle heading, std::int32_t spell) {
    const Length speed = motion::spell_speed(stats_of(hunt, shooter).fireball_speed,
                                             hunt.maze.kinds.spells[spell].speed_percent);
    return hunt.fireballs.emplace_back(
        Fireball{++hunt.shots, from, along(heading, speed), shooter, Burst::flying, spell});
}

Fireball& launch_from(Hunt& hunt, const Guard& guard, Angle heading, std::int32_t spell) {
    Fireball& shot = launch(hunt, guard.body.position, Seat::none, heading, spell);
    shot.power_percent = hunt.kind_of(guard).damage_percent;
    shot.thrower = guard.kind;
    return shot;
}

Ticks lag_of(const Hunt& hunt, const motion::Input& input) {
    if (input.aimed_at <= Ticks{}) return {};
    return std::clamp(hunt.tick - Ticks(1) - input.aimed_at, Ticks{}, lag_limit);
}

void fly_fireballs(Hunt& hunt) {
    std::erase_if(hunt.fireballs, [](const Fireball& each) { return each.burst != Burst::flying; });
    for (Fireball& fireball : hunt.fireballs) {
        Ticks tick = hunt.tick - std::exchange(fireball.head_start, Ticks{});
        for (; tick <= hunt.tick && fireball.burst == Burst::flying; ++tick)
            fly(hunt, fireball, tick);
    }
}

}  // namespace hollowgate::labyrinth
