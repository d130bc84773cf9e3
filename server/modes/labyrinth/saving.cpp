// Copies each part of a hunt to and from its Saved message, in pairs that mirror each other.
#include "server/modes/labyrinth/saving.hpp"

#include "common/core/messages.hpp"
#include "server/modes/labyrinth/describe.hpp"
#include "server/modes/labyrinth/doors.hpp"
#include "server/modes/labyrinth/saved_bounds.hpp"
#include "server/modes/labyrinth/tactics.hpp"
#include "server/modes/labyrinth/things.hpp"

namespace hollowgate::labyrinth {
namespace {

using Saved = pb::labyrinth::Saved;

/// Fills `saved` from `body`.
void save(const Body& body, Saved::Body& saved) {
    saved.set_x(body.position.x);
    saved.set_y(body.position.y);
    saved.set_dx(body.velocity.x);
    saved.set_dy(body.velocity.y);
    saved.set_facing(body.facing.units);
    saved.set_life(body.life);
    saved.set_wounded_at(body.wounded_at.count());
    saved.set_reload_left(body.reload_left.count());
    saved.set_push_x(body.push.x);
    saved.set_push_y(body.push.y);
    saved.set_pushed_by(number(body.pushed_by));
    if (std::ranges::count(body.trail, body.position) == std::ssize(body.trail)) return;
    for (const Vec place : body.trail) {
        saved.add_trail(place.x - body.position.x);
        saved.add_trail(place.y - body.position.y);
    }
}

/// The body that `saved` holds.
Body restore(const Saved::Body& saved) {
    Body body{.position = {saved.x(), saved.y()},
              .velocity = {saved.dx(), saved.dy()},
              .facing = Angle::of(saved.facing()),
              .life = saved.life(),
              .wounded_at = Ticks(saved.wounded_at()),
              .reload_left = FineTime(saved.reload_left()),
              .push = {saved.push_x(), saved.push_y()},
              .pushed_by = Seat{saved.pushed_by()}};
    body.trail.fill(body.position);
    for (int i = 0; i < saved.trail_size() / 2; ++i)
        body.trail.at(i) = body.position + Vec{saved.trail(2 * i), saved.trail((2 * i) + 1)};
    return body;
}

/// Fills `saved` from `cell`.
void save(Cell cell, pb::labyrinth::Cell& saved) {
    saved.set_x(cell.x);
    saved.set_y(cell.y);
}

/// The cell that `saved` holds.
Cell restore(const pb::labyrinth::Cell& saved) {
    return {saved.x(), saved.y()};
}

/// Fills `saved` with what any player has: a `seat`, an `attendance` and `inputs`.
void save(Seat seat, Attendance attendance, const InputQueue& inputs, Saved::Hunter& saved) {
    saved.set_seat(number(seat));
    saved.set_away(attendance != Attendance::present);
    saved.set_withdrawn(attendance == Attendance::withdrawn);
    for (const auto& input : inputs.waiting) *saved.add_waiting() = motion::command_of(input);
    saved.set_input(inputs.applied);
    saved.set_missed(inputs.missed.count());
    saved.set_behind_for(inputs.behind_for.count());
}

/// The attendance that `saved` holds.
Attendance attendance_in(const Saved::Hunter& saved) {
    if (!saved.away()) return Attendance::present;
    return saved.withdrawn() ? Attendance::withdrawn : Attendance::away;
}

/// The inputs that `saved` holds.
InputQueue inputs_in(const Saved::Hunter& saved) {
    InputQueue inputs{.applied = saved.input(),
                      .missed = Ticks(saved.missed()),
                      .behind_for = Ticks(saved.behind_for())};
    for (const auto& command : saved.waiting()) {
        if (const auto input = motion::input_of(command)) inputs.waiting.push_back(*input);
    }
    return inputs;
}

/// Fills `saved` from `hunter`, who has `seat`.
void save(Seat seat, const Hunter& hunter, Saved::Hunter& saved) {
    save(seat, hunter.attendance, hunter.inputs, saved);
    save(hunter.body, *saved.mutable_body());
    saved.set_linger_left(hunter.linger_left.count());
    saved.set_safe_until(hunter.safe_until.count());
    saved.set_taking(hunter.taking.count());
    saved.set_hit_from(hunter.hit_from.units);
    saved.set_felled(hunter.felled);
    saved.set_vials(hunter.vials);
    saved.set_keys(hunter.keys);
    saved.set_spells(hunter.spells);
    saved.set_mana(hunter.mana);
    saved.set_warded_until(hunter.warded_until.count());
    saved.set_slowed_until(hunter.slowed_until.count());
    saved.set_wins(hunter.wins);
    saved.set_felled_by(number(hunter.felled_by));
    saved.set_cause(static_cast<std::int32_t>(hunter.cause.sort));
    saved.set_cause_kind(hunter.cause.kind);
    saved.set_cause_spell(hunter.cause.spell);
    saved.set_wards_used(hunter.wards_used);
    saved.set_chills_at(hunter.chills_at.count());
    saved.set_busy_until(hunter.busy_until.count());
}

/// The hunter that `saved` holds.
Hunter restore(const Saved::Hunter& saved) {
    return {
        .body = restore(saved.body()),
        .attendance = attendance_in(saved),
        .linger_left = Ticks(saved.linger_left()),
        .inputs = inputs_in(saved),
        .safe_until = Ticks(saved.safe_until()),
        .taking = Ticks(saved.taking()),
        .hit_from = Angle::of(saved.hit_from()),
        .felled = saved.felled(),
        .vials = saved.vials(),
        .keys = saved.keys(),
        .spells = saved.spells(),
        .mana = saved.mana(),
        .warded_until = Ticks(saved.warded_until()),
        .slowed_until = Ticks(saved.slowed_until()),
        .wins = saved.wins(),
        .felled_by = Seat{saved.felled_by()},
        .cause = {static_cast<Cause::Sort>(saved.cause()), saved.cause_kind(), saved.cause_spell()},
        .wards_used = saved.wards_used(),
        .chills_at = Ticks(saved.chills_at()),
        .busy_until = Ticks(saved.busy_until())};
}

/// Fills `saved` from `guard`.
void save(const Guard& guard, Saved::Guard& saved) {
    save(guard.body, *saved.mutable_body());
    saved.set_activity(static_cast<pb::labyrinth::Guard::Activity>(guard.activity));
    saved.set_sees(number(guard.sees));
    saved.set_wound_up(guard.wound_up.count());
    saved.set_last_seen_x(guard.last_seen.x);
    saved.set_last_seen_y(guard.last_seen.y);
    saved.set_search_until(guard.search_until.count());
    saved.set_defender(guard.defender);
    saved.set_move(guard.move);
    saved.set_frozen_until(guard.frozen_until.count());
    saved.set_goal_x(guard.goal.x);
    saved.set_goal_y(guard.goal.y);
    saved.set_alert_until(guard.alert_until.count());
    saved.set_kind(guard.kind);
    saved.set_raisings(guard.raisings);
    if (guard.station) save(*guard.station, *saved.mutable_station());
}

/// The guard of `kind` that `saved` holds.
Guard restore(const Saved::Guard& saved, std::int32_t kind) {
    return {.body = restore(saved.body()),
            .kind = kind,
            .activity = static_cast<Activity>(saved.activity()),
            .sees = Seat{saved.sees()},
            .wound_up = Ticks(saved.wound_up()),
            .last_seen = {saved.last_seen_x(), saved.last_seen_y()},
            .search_until = Ticks(saved.search_until()),
            .defender = saved.defender(),
            .move = saved.move(),
            .frozen_until = Ticks(saved.frozen_until()),
            .goal = {saved.goal_x(), saved.goal_y()},
            .alert_until = Ticks(saved.alert_until()),
            .station = saved.has_station() ? std::optional(restore(saved.station())) : std::nullopt,
            .raisings = saved.raisings()};
}

/// Fills the fields of `saved` that are about `round`.
void save(const Round& round, Saved& saved) {
    saved.set_rounds_played(round.played);
    saved.set_starts_at(round.starts_at.count());
    saved.set_last_winner(number(round.last_winner));
    saved.set_bearer(number(round.bearer));
    if (!round.loot) return;
    saved.mutable_loot()->set_x(round.loot->x);
    saved.mutable_loot()->set_y(round.loot->y);
}

/// The round that `saved` holds.
Round round_in(const Saved& saved) {
    Round round{saved.rounds_played(), Ticks(saved.starts_at()), Seat{saved.last_winner()},
                Seat{saved.bearer()}};
    if (saved.has_loot()) round.loot = {saved.loot().x(), saved.loot().y()};
    return round;
}

/// Fills `saved` from `fireball`.
void save(const Fireball& fireball, Saved::Fireball& saved) {
    saved.set_id(fireball.id);
    saved.set_x(fireball.position.x);
    saved.set_y(fireball.position.y);
    saved.set_x_rate(fireball.velocity.x);
    saved.set_y_rate(fireball.velocity.y);
    saved.set_shooter(number(fireball.shooter));
    saved.set_burst(static_cast<pb::labyrinth::Fireball::Burst>(fireball.burst));
    saved.set_spell(fireball.spell);
    saved.set_extra_power(fireball.power_percent - 100);
    saved.mutable_pierced()->Add(fireball.pierced.begin(), fireball.pierced.end());
    saved.set_thrower(fireball.thrower);
}

/// The fireball that `saved` holds.
Fireball restore(const Saved::Fireball& saved) {
    return {.id = saved.id(),
            .position = {saved.x(), saved.y()},
            .velocity = {saved.x_rate(), saved.y_rate()},
            .shooter = Seat{saved.shooter()},
            .burst = static_cast<Burst>(saved.burst()),
            .spell = saved.spell(),
            .power_percent = 100 + saved.extra_power(),
            .pierced = {saved.pierced().begin(), saved.pierced().end()},
            .thrower = saved.thrower()};
}

/// Fills `saved` from `warden`.
void save(const Warden& warden, Saved::Warden& saved) {
    save(warden.seat, warden.attendance, warden.inputs, *saved.mutable_player());
    saved.set_contested(warden.contested);
    saved.set_embers(warden.embers);
    saved.set_next_ember_at(warden.next_ember_at.count());
    saved.set_inside(warden.inside ? static_cast<std::int32_t>(*warden.inside) + 1 : 0);
    saved.set_dazed_until(warden.dazed_until.count());
    saved.set_felled(warden.felled);
    saved.set_last_id(warden.last_id);
    for (const Rune& rune : warden.runes) {
        Saved::Rune& row = *saved.add_runes();
        row.set_id(rune.id);
        row.set_sort(static_cast<pb::labyrinth::Rune::Sort>(rune.sort));
        save(rune.cell, *row.mutable_cell());
        row.set_made_at(rune.made_at.count());
        row.set_kind(rune.kind);
        save(rune.station, *row.mutable_station());
    }
    for (const Noise& noise : warden.noises) describe_noise(noise, *saved.add_noises());
}

/// The Warden's side that `saved` holds.
Warden restore(const Saved::Warden& saved) {
    Warden warden{.seat = Seat{saved.player().seat()},
                  .attendance = attendance_in(saved.player()),
                  .contested = saved.contested(),
                  .embers = saved.embers(),
                  .next_ember_at = Ticks(saved.next_ember_at()),
                  .inputs = inputs_in(saved.player()),
                  .dazed_until = Ticks(saved.dazed_until()),
                  .felled = saved.felled(),
                  .last_id = saved.last_id()};
    if (saved.inside() > 0) warden.inside = saved.inside() - 1;
    for (const Saved::Rune& rune : saved.runes()) {
        warden.runes.push_back({rune.id(), static_cast<Rune::Sort>(rune.sort()),
                                restore(rune.cell()), Ticks(rune.made_at()), rune.kind(),
                                restore(rune.station())});
    }
    for (const pb::labyrinth::Noise& noise : saved.noises()) {
        warden.noises.push_back({noise.id(),
                                 static_cast<Noise::Sort>(noise.sort()),
                                 {noise.x(), noise.y()},
                                 Ticks(noise.made_at())});
    }
    return warden;
}

}  // namespace

std::string save_hunt(const Hunt& hunt) {
    Saved saved;
    saved.set_tick(hunt.tick.count());
    saved.set_draws(hunt.random.draws());
    saved.set_shots(hunt.shots);
    for (const auto& [seat, hunter] : hunt.hunters) save(seat, hunter, *saved.add_hunters());
    for (const Guard& guard : hunt.guards) save(guard, *saved.add_guards());
    for (const Fireball& each : hunt.fireballs) save(each, *saved.add_fireballs());
    for (const Ticks at : hunt.health_boxes_back_at) saved.add_health_boxes_back_at(at.count());
    for (const Cell cell : hunt.quarry) save(cell, *saved.add_quarry());
    for (const auto [since, by, until, progress] : hunt.things) {
        Saved::Thing& thing = *saved.add_things();
        thing.set_since(since.count());
        thing.set_by(number(by));
        thing.set_until(until.count());
        thing.set_progress(progress.count());
    }
    if (hunt.warden) save(*hunt.warden, *saved.mutable_warden());
    save(hunt.round, saved);
    saved.set_party_keys(hunt.party_keys);
    saved.set_party_spells(hunt.party_spells);
    return saved.SerializeAsString();
}

Result<Hunt> restore_hunt(const Maze& maze, const Rules& rules, std::uint64_t seed,
                          std::string_view bytes) {
    Hunt hunt = begin_hunt(maze, rules, seed);
    Saved saved;
    if (!parse_message(bytes, saved) || !is_possible(saved, hunt)) {
        return fail("The saved hunt is damaged, or is of another maze.");
    }
    hunt.random = Random(seed, saved.draws());
    hunt.tick = Ticks(saved.tick());
    hunt.shots = saved.shots();
    hunt.round = round_in(saved);
    hunt.party_keys = saved.party_keys();
    hunt.party_spells = saved.party_spells();
    for (int i = 0; i < saved.things_size(); ++i) {
        const Saved::Thing& thing = saved.things(i);
        hunt.things[i] = {Ticks(thing.since()), Seat{thing.by()}, Ticks(thing.until()),
                          Ticks(thing.progress())};
        if (std::holds_alternative<Door>(maze.kind_at(i))) settle_door(hunt, i);
        if (std::holds_alternative<Keg>(maze.kind_at(i)) && state_of(hunt, i) == ThingState::spent)
            set_block(hunt, maze.things[i].cell, motion::Block::floor);
    }
    if (hunt.warden) hunt.warden = restore(saved.warden());
    for (const auto& each : saved.hunters()) hunt.hunters[Seat{each.seat()}] = restore(each);
    hunt.guards.resize(saved.guards_size());
    for (int i = 0; i < saved.guards_size(); ++i)
        hunt.guards[i] = restore(saved.guards(i), kind_in(saved, i, maze));
    for (const auto& each : saved.fireballs()) hunt.fireballs.push_back(restore(each));
    for (int i = 0; i < saved.health_boxes_back_at_size(); ++i)
        hunt.health_boxes_back_at[i] = Ticks(saved.health_boxes_back_at(i));
    for (const auto& each : saved.quarry()) hunt.quarry.push_back(restore(each));
    track_quarry(hunt);
    return hunt;
}

}  // namespace hollowgate::labyrinth
