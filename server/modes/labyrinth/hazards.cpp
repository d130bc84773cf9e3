// Times kegs and traps, and deals their blows.
#include "server/modes/labyrinth/hazards.hpp"

#include "common/modes/labyrinth/sight.hpp"
#include "server/modes/labyrinth/doors.hpp"
#include "server/modes/labyrinth/harm.hpp"

namespace hollowgate::labyrinth {
namespace {

constexpr Ticks fuse{4};  ///< From lighting a keg to its blast, so that a row goes off in turn.
constexpr Ticks trap_glow{18};     ///< A trap's warning.
constexpr Ticks trap_burn{30};     ///< How long it then burns.
constexpr Ticks between_burns{6};  ///< From one of its wounds to the next.

/// Lights each unlit keg of `hunt` whose cell `is_reached`, to the credit of `by`.
void light_kegs(Hunt& hunt, Seat by, auto is_reached) {
    for (std::size_t i = 0; i < hunt.things.size(); ++i) {
        if (std::holds_alternative<Keg>(hunt.maze.kind_at(i)) && hunt.things[i].since == Ticks{} &&
            is_reached(hunt.maze.things[i].cell)) {
            hunt.things[i] = {hunt.tick + fuse, by};
        }
    }
}

/// Whether `point` is on the side of `cell`, give or take a line's rounding.
bool touches(Cell cell, Vec point) {
    return within(point, motion::nearest_point(cell, point), 3);
}

/// Everyone in `hunt` who stands on the thing at `index`.
std::vector<Victim> standing_on(Hunt& hunt, std::size_t index) {
    return victims_near(hunt, motion::middle_of(hunt.maze.things[index].cell),
                        motion::cell_size * 5 / 8);
}

}  // namespace

void light_keg_at(Hunt& hunt, Vec point, Seat by) {
    light_kegs(hunt, by, [&](Cell cell) { return touches(cell, point); });
}

void play_keg(Hunt& hunt, std::size_t index, const Keg& keg) {
    const Seat by = hunt.things[index].by;
    if (hunt.things[index].since != hunt.tick) return;
    const Vec place = motion::middle_of(hunt.maze.things[index].cell);
    set_block(hunt, hunt.maze.things[index].cell, motion::Block::floor);
    for (const Victim& victim : victims_near(hunt, place, keg.radius))
        strike(hunt, victim,
               {damage_to(hunt, victim, keg.damage_percent),
                victim.body().position - place,
                keg.push,
                by,
                {Cause::Sort::keg}});
    light_kegs(hunt, by, [&](Cell cell) {
        const Vec other = motion::middle_of(cell);
        return within(place, other, keg.radius) &&
               touches(cell, motion::first_obstacle(hunt.terrain(), place, other).value_or(other));
    });
}

ThingState state_of_trap(const Trap& trap, Ticks since, Ticks now) {
    if (trap.period == Ticks{} && since == Ticks{}) return ThingState::idle;
    const Ticks age = trap.period == Ticks{} ? now - since : (now + trap.phase) % trap.period;
    if (age < trap_glow) return ThingState::warning;
    return age < trap_glow + trap_burn ? ThingState::active : ThingState::idle;
}

void play_trap(Hunt& hunt, std::size_t index, const Trap& trap) {
    if (hunt.tick % between_burns != Ticks{} || state_of(hunt, index) != ThingState::active) return;
    for (const Victim& victim : standing_on(hunt, index)) {
        // Where two traps' flames meet, they burn as one.
        if (victim.body().wounded_at == hunt.tick) continue;
        strike(hunt, victim,
               {damage_to(hunt, victim, trap.damage_percent),
                Vec{} - victim.body().velocity,
                0,
                hunt.things[index].by,
                {Cause::Sort::flames}});
    }
}

void play_plate(Hunt& hunt, std::size_t index, const Plate& plate) {
    const std::vector<Victim> treading = standing_on(hunt, index);
    if (treading.empty()) return;
    Seat by = Seat::none;
    for (const auto& [seat, hunter] : hunt.hunters) {
        if (&hunter == treading.back().hunter) by = seat;
    }
    hunt.things[index].since = hunt.tick;
    if (plate.lock != 0) hold_gates(hunt, plate.lock, hunt.maze.things[index].steps);
    const Vec place = motion::middle_of(hunt.maze.things[index].cell);
    for (std::size_t i = 0; i < hunt.things.size(); ++i) {
        const auto* trap = std::get_if<Trap>(&hunt.maze.kind_at(i));
        if (trap != nullptr && trap->period == Ticks{} && state_of(hunt, i) == ThingState::idle &&
            within(place, motion::middle_of(hunt.maze.things[i].cell), plate.radius)) {
            hunt.things[i] = {hunt.tick, by};
        }
    }
}

}  // namespace hollowgate::labyrinth
