// Writes a hunt as a State. Whatever moves has its rate, so frames carry only changes of course.
#include "server/modes/labyrinth/describe.hpp"

#include <algorithm>

#include "server/modes/labyrinth/doors.hpp"
#include "server/modes/labyrinth/guard_senses.hpp"
#include "server/modes/labyrinth/harm.hpp"
#include "server/modes/labyrinth/hearths.hpp"
#include "server/modes/labyrinth/possession.hpp"
#include "server/modes/labyrinth/rounds.hpp"
#include "server/modes/labyrinth/things.hpp"
#include "server/modes/labyrinth/treasure.hpp"
#include "server/modes/labyrinth/warden.hpp"

namespace hollowgate::labyrinth {
namespace {

/// Gives `row` its `position` and `velocity`.
void describe_motion(Vec position, Vec velocity, auto& row) {
    row.set_x(position.x);
    row.set_y(position.y);
    row.set_x_rate(velocity.x);
    row.set_y_rate(velocity.y);
}

/// The status of `hunter` at the tick `now`.
pb::labyrinth::Hunter::Status status_of(const Hunter& hunter, Ticks now) {
    if (!hunter.present()) return pb::labyrinth::Hunter::AWAY;
    if (!hunter.body.alive()) return pb::labyrinth::Hunter::FALLEN;
    return hunter.exposed(now) ? pb::labyrinth::Hunter::HUNTING : pb::labyrinth::Hunter::SAFE;
}

/// Fills `row` with the score of `hunter`, who has `seat` in `hunt`. Everyone may know it.
void describe_score(const Hunt& hunt, Seat seat, const Hunter& hunter, pb::labyrinth::Hunter& row) {
    row.set_id(number(seat));
    row.set_status(status_of(hunter, hunt.tick));
    row.set_felled(hunter.felled);
    row.set_wins(hunter.wins);
    if (!hunter.body.alive()) row.set_felled_by(number(hunter.felled_by));
}

/// Adds to `row` what anyone who sees `hunter` of `hunt`, on `course`, can tell.
void describe_looks(const Hunt& hunt, const Hunter& hunter, const auto& course,
                    pb::labyrinth::Hunter& row) {
    describe_motion(course.position, course.velocity, row);
    row.set_facing(course.facing.coarse());
    row.set_health(hunter.body.health());
    row.set_taking(hunter.taking.count());
    row.set_warded(hunt.tick < hunter.warded_until);
    row.set_slowed_until(hunt.tick < hunter.slowed_until ? hunter.slowed_until.count() : 0);
    row.set_lingers(hunter.linger_left > Ticks{});
}

/// Adds to `row` what only `hunter`, at `seat` of `hunt`, and their allies know.
void describe_private(const Hunt& hunt, Seat seat, const Hunter& hunter,
                      pb::labyrinth::Hunter& row) {
    row.set_input(hunter.inputs.applied);
    row.set_input_rate(hunter.inputs.applied_rate);
    row.set_aim_error(aim_error(hunter.body, hunt.rules.hunter).units / (Angle::turn / 1024));
    row.set_hit_from(hunter.hit_from.coarse());
    row.set_vials(hunter.vials);
    if (hunt.rules.heist) {
        row.set_home_x(start_of(hunt, seat).x);
        row.set_home_y(start_of(hunt, seat).y);
    }
    row.set_keys(hunter.keys);
    row.set_spells(hunter.spells);
    row.set_mana(hunter.mana);
    row.set_push_x(hunter.body.push.x);
    row.set_push_y(hunter.body.push.y);
    if (hunt.tick < hunter.safe_until) row.set_safe_until(hunter.safe_until.count());
    if (!hunter.body.alive()) row.set_cause(cause_of_fall(hunt, hunter));
    if (!hunter.body.alive() && hunter.present())
        row.set_returns_at((hunter.body.wounded_at + hunt.rules.respawn_delay).count());
}

/// Marks `row` as that of a rival out of sight.
void hide(pb::labyrinth::Hunter& row) {
    row.set_hidden(true);
    // A safe hunter is at or near their start.
    if (row.status() == pb::labyrinth::Hunter::SAFE) row.set_status(pb::labyrinth::Hunter::HUNTING);
}

/// Fills `row` from `guard`, number `id` of `hunt`, but for whom it sees.
void describe_guard(const Hunt& hunt, std::int32_t id, const Guard& guard,
                    pb::labyrinth::Guard& row) {
    row.set_id(id);
    describe_motion(guard.body.position, guard.body.velocity, row);
    row.set_facing(guard.body.facing.coarse());
    row.set_health(guard.body.health());
    row.set_winding(guard.wound_up > Ticks{});
    row.set_activity(static_cast<pb::labyrinth::Guard::Activity>(guard.activity));
    row.set_kind(guard.kind);
    row.set_move(static_cast<pb::labyrinth::Guard::Move>(
        hunt.kind_of(guard).moves[guard.move].action.index()));
    row.set_frozen(hunt.tick < guard.frozen_until);
    row.set_possessed(hunt.possessed(guard));
}

/// Fills `row` from `fireball`.
void describe_fireball(const Fireball& fireball, pb::labyrinth::Fireball& row) {
    row.set_id(fireball.id);
    describe_motion(fireball.position, fireball.velocity, row);
    row.set_burst(static_cast<pb::labyrinth::Fireball::Burst>(fireball.burst));
    row.set_shooter(number(fireball.shooter));
    row.set_spell(fireball.spell);
}

/// Fills `row` with the progress and the rules of `hunt`.
void describe_whole(const Hunt& hunt, pb::labyrinth::Hunt& row) {
    const Rules& rules = hunt.rules;
    row.set_tick(hunt.tick.count());
    row.set_tick_rate(1);
    row.set_seals(seals_left(hunt));
    row.set_versus(rules.versus);
    row.set_hunter_health(rules.hunter.health);
    row.set_guard_health(rules.guard.health);
    row.set_hunter_speed(rules.hunter_speed);
    row.set_fireball_speed(rules.hunter.fireball_speed);
    row.set_take_ticks(rules.take_time.count());
    row.set_reload_ms(
        static_cast<std::int32_t>(rules.hunter.reload / std::chrono::milliseconds(1)));
    row.set_hearths(hearths_left(hunt));
    row.set_starts_at(hunt.round.starts_at.count());
    if (!rules.in_rounds) return;
    row.set_rounds_to_win(rounds_to_win);
    row.set_round(hunt.round.played + 1);
    row.set_last_winner(number(hunt.round.last_winner));
    row.set_heist(rules.heist);
    row.set_bearer(number(hunt.round.bearer));
    row.set_loot_x(hunt.round.loot.value_or(Vec{}).x);
    row.set_loot_y(hunt.round.loot.value_or(Vec{}).y);
}

/// Stands in for the Perception of an audience from whom nothing is hidden.
struct AllSeeing {
    /// See Perception.
    static bool includes(Seat /*seat*/) { return true; }
    static bool commands() { return true; }
    static Body course_of(Seat /*seat*/, const Body& body) { return body; }
    static bool notices(const auto&... /*thing*/) { return true; }
};

/// Whether `audience` knows that the thing at `index` of `hunt` is at `stage`. All hear a door that
/// is barred and a hearth that goes out, and all hunters a gate that is held open.
bool knows_of(const Hunt& hunt, const auto& audience, std::size_t index, ThingState stage) {
    const ThingKind& kind = hunt.maze.kind_at(index);
    const bool is_hearth = std::holds_alternative<Hearth>(kind);
    const bool is_held = std::holds_alternative<Door>(kind) && stage == ThingState::warning;
    return hunt.maze.can_bar(index) || (is_hearth && stage == ThingState::spent) ||
           (is_held && !audience.commands()) ||
           audience.notices(hunt.maze.things[index].cell, is_hearth || stage == ThingState::spent);
}

/// Fills `row` from the thing at `index` of `hunt`, which is at `stage`, for an audience that
/// `commands` the guards or not.
void describe_thing(const Hunt& hunt, std::size_t index, ThingState stage, bool commands,
                    pb::labyrinth::ThingState& row) {
    row.set_id(static_cast<std::int32_t>(index));
    row.set_stage(static_cast<pb::labyrinth::ThingState::Stage>(stage));
    const ThingKind& kind = hunt.maze.kind_at(index);
    if (const auto* hearth = std::get_if<Hearth>(&kind))
        row.set_progress(100 * hunt.things[index].progress / hearth->time);
    if (!std::holds_alternative<Door>(kind)) return;
    const bool rests = stage == ThingState::spent && commands;
    row.set_until((rests ? next_bar_of(hunt, index) : next_change_of(hunt, index)).count());
}

/// Fills `row` with what only the Warden of `hunt` knows.
void describe_command(const Hunt& hunt, pb::labyrinth::Warden& row) {
    const Warden& warden = *hunt.warden;
    row.set_input(warden.inputs.applied);
    row.set_input_rate(warden.inputs.applied_rate);
    row.set_embers(warden.embers);
    row.set_next_ember_at(warden.next_ember_at.count());
    row.set_ember_ticks(ember_time(hunt).count());
    row.set_most_embers(store_of(hunt));
    row.set_dazed_until(warden.dazed_until.count());
    row.set_felled(warden.felled);
    if (!warden.inside) return;
    const Guard& guard = hunt.guards[*warden.inside];
    row.set_inside(true);
    row.set_guard(static_cast<std::int32_t>(*warden.inside));
    row.set_speed(possessed_speed(hunt, guard));
    row.set_push_x(guard.body.push.x);
    row.set_push_y(guard.body.push.y);
}

/// Adds to `state` as much of the Warden's side of `hunt` as `audience` notices.
void describe_warden(const Hunt& hunt, const auto& audience, pb::labyrinth::State& state) {
    const Warden& warden = *hunt.warden;
    pb::labyrinth::Warden& side = *state.mutable_warden();
    side.set_seat(warden.present() ? number(warden.seat) : 0);
    side.set_waiting(awaits_hunters(hunt));
    side.set_ends_at(deadline_of(hunt).count());
    if (audience.commands()) describe_command(hunt, side);
    for (const Rune& rune : warden.runes) {
        if (!audience.notices(rune)) continue;
        pb::labyrinth::Rune& row = *state.add_runes();
        row.set_id(rune.id);
        row.set_sort(static_cast<pb::labyrinth::Rune::Sort>(rune.sort));
        row.set_x(motion::middle_of(rune.cell).x);
        row.set_y(motion::middle_of(rune.cell).y);
        row.set_kind(rune.kind);
        row.set_made_at(rune.made_at.count());
        row.set_ready_at(ready_at(hunt, rune).count());
    }
    for (const Noise& noise : warden.noises) {
        if (audience.notices(noise)) describe_noise(noise, *state.add_noises());
    }
}

/// Adds to `state` the health boxes and the things of `hunt` that `audience` notices.
void describe_things(const Hunt& hunt, const auto& audience, pb::labyrinth::State& state) {
    for (std::size_t i = 0; i < hunt.maze.health_boxes.size(); ++i) {
        const Cell cell = hunt.maze.health_boxes[i];
        if (!audience.notices(cell, true)) continue;
        pb::labyrinth::HealthBox& row = *state.add_health_boxes();
        row.set_id(static_cast<std::int32_t>(i));
        row.set_x(motion::middle_of(cell).x);
        row.set_y(motion::middle_of(cell).y);
        row.set_present(hunt.tick >= hunt.health_boxes_back_at[i]);
    }
    for (std::size_t i = 0; i < hunt.things.size(); ++i) {
        const ThingState stage = state_of(hunt, i);
        if (stage != ThingState::idle && knows_of(hunt, audience, i, stage))
            describe_thing(hunt, i, stage, audience.commands(), *state.add_things());
    }
}

/// Replaces the contents of `state` with as much of `hunt` as `audience` notices.
void describe_noticed(const Hunt& hunt, const auto& audience, pb::labyrinth::State& state) {
    state.Clear();
    describe_whole(hunt, *state.mutable_hunt());
    for (const auto& [seat, hunter] : hunt.hunters) {
        if (hunter.attendance == Attendance::withdrawn && !hunter.in_maze()) continue;
        pb::labyrinth::Hunter& row = *state.add_hunters();
        describe_score(hunt, seat, hunter, row);
        if (audience.includes(seat)) {
            describe_looks(hunt, hunter, hunter.body, row);
            describe_private(hunt, seat, hunter, row);
        } else if (audience.notices(seat, hunter)) {
            describe_looks(hunt, hunter, audience.course_of(seat, hunter.body), row);
        } else {
            hide(row);
        }
    }
    for (std::size_t i = 0; i < hunt.guards.size(); ++i) {
        const Guard& guard = hunt.guards[i];
        if (!audience.notices(guard, i)) continue;
        pb::labyrinth::Guard& row = *state.add_guards();
        describe_guard(hunt, static_cast<std::int32_t>(i), guard, row);
        const auto prey = hunt.hunters.find(guard.sees);
        if (prey != hunt.hunters.end() && audience.notices(prey->first, prey->second))
            row.set_sees(number(guard.sees));
        if (!guard.station || !audience.commands()) continue;
        row.set_goal_x(motion::middle_of(*guard.station).x);
        row.set_goal_y(motion::middle_of(*guard.station).y);
    }
    for (const Fireball& each : hunt.fireballs) {
        if (audience.notices(each)) describe_fireball(each, *state.add_fireballs());
    }
    describe_things(hunt, audience, state);
    if (hunt.warden) describe_warden(hunt, audience, state);
}

/// Gives the fireballs in `state`, which is of `hunt`, their audience's own `ids`. Those rise as
/// shots are first noticed, and keep up with the tick so that they still rise after a restart.
void renumber_fireballs(const Hunt& hunt, ShotIds& ids, pb::labyrinth::State& state) {
    std::erase_if(ids.told, [&](const auto& entry) {
        return !std::ranges::binary_search(hunt.fireballs, entry.first, {}, &Fireball::id);
    });
    auto& rows = *state.mutable_fireballs();
    for (pb::labyrinth::Fireball& row : rows) {
        std::int32_t& told = ids.told[row.id()];
        if (told == 0) told = ids.last = std::max(ids.last + 1, hunt.tick.count());
        row.set_id(told);
    }
    std::sort(rows.pointer_begin(), rows.pointer_end(),
              [](const auto* a, const auto* b) { return a->id() < b->id(); });
}

}  // namespace

void describe_noise(const Noise& noise, pb::labyrinth::Noise& row) {
    row.set_id(noise.id);
    row.set_sort(static_cast<pb::labyrinth::Noise::Sort>(noise.sort));
    row.set_x(noise.place.x);
    row.set_y(noise.place.y);
    row.set_made_at(noise.made_at.count());
}

void describe_hunt(const Hunt& hunt, pb::labyrinth::State& state) {
    describe_noticed(hunt, AllSeeing{}, state);
}

void describe_hunt(const Hunt& hunt, const Perception& perception, pb::labyrinth::State& state) {
    describe_noticed(hunt, perception, state);
}

void describe_hunt(const Hunt& hunt, Audience audience, AudienceCache& cache,
                   pb::labyrinth::State& state) {
    if (audience == warden_audience) {
        describe_noticed(hunt, GuardSenses(hunt, cache), state);
    } else {
        describe_hunt(hunt, Perception(hunt, audience, cache), state);
    }
    if (hunt.rules.versus || hunt.warden) renumber_fireballs(hunt, cache.shots[audience], state);
}

}  // namespace hollowgate::labyrinth
