// Plays each hunter's tick. A hunter moves only by an input, never by a guess at a late one, so a
// client that replays its inputs through motion::stride is right however they are delayed.
#include "server/modes/labyrinth/hunters.hpp"

#include <algorithm>

#include "common/modes/labyrinth/sight.hpp"
#include "server/game/carry.hpp"
#include "server/modes/labyrinth/doors.hpp"
#include "server/modes/labyrinth/rounds.hpp"
#include "server/modes/labyrinth/spells.hpp"
#include "server/modes/labyrinth/things.hpp"
#include "server/modes/labyrinth/warden.hpp"

namespace hollowgate::labyrinth {
namespace {

/// The way from `from` in which `terrain` is open the farthest, so that nobody wakes facing a wall.
Angle open_view(const motion::Terrain& terrain, Vec from) {
    const auto depth = [&](Cell way) {
        const Vec far = from + (Vec{way.x, way.y} * (64 * motion::cell_size));
        return length(motion::first_obstacle(terrain, from, far).value_or(far) - from);
    };
    const Cell way = *std::ranges::max_element(four_ways, {}, depth);
    return angle_of({way.x, way.y});
}

/// Has `hunter` drink a vial by `rules`, if they have one and it would do any good.
void drink(Hunter& hunter, const Rules& rules) {
    if (hunter.vials == 0 || hunter.body.health() == rules.hunter.health) return;
    --hunter.vials;
    const std::int64_t full = rules.hunter.health * life_per_point;
    heal(hunter.body, static_cast<std::int32_t>(full * rules.vial_percent / 100), rules.hunter);
}

/// Turns, fires and walks the hunter at `seat` as `input` says, among the living `guards`.
void obey(Hunt& hunt, Seat seat, const motion::Input& input, std::span<const Vec> guards) {
    const Rules& rules = hunt.rules;
    Hunter& hunter = hunt.hunters.at(seat);
    Body& body = hunter.body;
    body.facing = input.facing;
    if (!under_way(hunt)) return;
    if (!input.idle()) {
        const Ticks grace = rules.versus || hunt.warden ? rules.versus_grace : Ticks{};
        hunter.safe_until = std::min(hunter.safe_until, hunt.tick + grace);
    }
    if (input.drink) drink(hunter, rules);
    // A shot leaves before the step, from where it was aimed.
    if (input.fire) cast(hunt, seat, input);
    const Length speed = motion::walking_speed(rules.hunter_speed, hunt.tick < hunter.slowed_until,
                                               hunt.round.bearer == seat);
    if (!hunt.things.empty())
        open_doors(hunt, hunter.keys, body.position, body.position + motion::step_of(input, speed));
    const motion::Stride stride = motion::stride(hunt.terrain(), body.position, input, speed,
                                                 guards, hunt.round.loot.has_value());
    body.velocity = stride.teleported ? Vec{} : body.velocity + stride.position - body.position;
    body.position = stride.position;
}

/// Heals the wounded `body` by a health box of `hunt` that it stands on, which is then gone a
/// while.
void pick_up_health(Hunt& hunt, Body& body) {
    constexpr Length reach = motion::cell_size * 3 / 4;
    const Rules& rules = hunt.rules;
    for (std::size_t i = 0; i < hunt.maze.health_boxes.size(); ++i) {
        if (body.health() == rules.hunter.health) return;
        Ticks& back_at = hunt.health_boxes_back_at[i];
        if (hunt.tick >= back_at &&
            within(body.position, motion::middle_of(hunt.maze.health_boxes[i]), reach)) {
            heal(body, rules.health_box * life_per_point, rules.hunter);
            back_at = hunt.tick + rules.health_box_return;
        }
    }
}

/// Lets a tick of `hunt` pass for `hunter`, at `seat`, whose player is not there. They come no
/// nearer to healing, reloading or returning. Among rivals they stay until they are felled.
void linger(const Hunt& hunt, Seat seat, Hunter& hunter) {
    ++hunter.body.wounded_at;
    if (!hunter.in_maze()) return;
    const bool at_stake =
        hunter.body.alive() &&
        (hunt.rules.versus || std::ranges::count(hunt.guards, seat, &Guard::sees) > 0);
    hunter.linger_left = at_stake ? linger_time : hunter.linger_left - Ticks(1);
}

/// Whether the fallen `hunter` of `hunt` returns in this tick.
bool due_back(const Hunt& hunt, const Hunter& hunter) {
    return hunt.tick >= hunter.body.wounded_at + hunt.rules.respawn_delay &&
           (hunt.rules.versus || hunt.warden || anyone_stands(hunt));
}

}  // namespace

void appear(const Hunt& hunt, Seat seat, Hunter& hunter) {
    const Vec start = place_of_return(hunt).value_or(start_of(hunt, seat));
    hunter.body = fresh_body(start, open_view(hunt.maze.terrain, start), hunt.rules.hunter);
    hunter.safe_until = std::max(hunt.tick, hunt.round.starts_at) + hunt.rules.safe_time;
    hunter.warded_until = hunter.slowed_until = {};
}

void enter_maze(Hunt& hunt, Seat seat) {
    const auto [entry, is_new] = hunt.hunters.try_emplace(seat);
    Hunter& hunter = entry->second;
    if (awaits_hunters(hunt)) start_countdown(hunt);
    if (is_new) {
        appear(hunt, seat, hunter);
        hunter.body.life = health_from(hunt.carry, seat, hunt.rules.hunter.health) * life_per_point;
        hunter.vials = hunt.rules.vials + carried_vials.of(seat, hunt.carry);
        hunter.mana = carried_mana.of(seat, hunt.carry);
        if (!hunt.maze.plain) hunt.party_spells |= carried_spells.in(hunt.carry.party);
        hunter.spells = hunt.party_spells;
    }
    hunter.attendance = Attendance::present;
    hunter.linger_left = {};
    hunter.inputs.clear();
}

void leave_maze(Hunter& hunter, Attendance how) {
    if (hunter.present()) hunter.linger_left = linger_time;
    if (hunter.attendance != Attendance::withdrawn) hunter.attendance = how;
    hunter.inputs.clear();
}

bool anyone_stands(const Hunt& hunt) {
    return std::ranges::any_of(hunt.hunters, [](const auto& entry) {
        return entry.second.on_foot() && entry.second.attendance != Attendance::withdrawn;
    });
}

void play_hunters(Hunt& hunt) {
    std::vector<Vec> guards;
    guards.reserve(hunt.guards.size());
    for (const Guard& guard : hunt.guards) {
        if (guard.body.alive()) guards.push_back(guard.body.position);
    }
    for (auto& [seat, hunter] : hunt.hunters) {
        hunter.body.velocity = {};
        const DueInputs due = take_due(hunter.inputs);
        if (!hunter.present()) {
            linger(hunt, seat, hunter);
        } else if (hunter.body.alive()) {
            recover(hunter.body, hunt.rules.hunter, hunt.tick);
            if (due.first) obey(hunt, seat, *due.first, guards);
            if (due.second) obey(hunt, seat, *due.second, guards);
            pick_up_health(hunt, hunter.body);
        } else if (due_back(hunt, hunter)) {
            // Inputs on their way were sent while fallen, and must not end the new safety.
            hunter.inputs.clear();
            appear(hunt, seat, hunter);
        }
    }
}

}  // namespace hollowgate::labyrinth
