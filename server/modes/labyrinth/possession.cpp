// Steers a guard by the Warden's inputs. Its attack is wound up like any other, so it has a tell.
#include "server/modes/labyrinth/possession.hpp"

#include "common/core/numbers.hpp"
#include "server/modes/labyrinth/fireballs.hpp"
#include "server/modes/labyrinth/harm.hpp"
#include "server/modes/labyrinth/moves.hpp"

namespace hollowgate::labyrinth {
namespace {

/// The index of the first move of `kind` that the Warden can make; its last if there is none.
std::int32_t attack_of(const GuardKind& kind) {
    const auto attack =
        std::ranges::find_if(kind.moves.begin(), kind.moves.end() - 1, [](const Move& move) {
            return !std::holds_alternative<Horn>(move.action) &&
                   !std::holds_alternative<Raise>(move.action);
        });
    return static_cast<std::int32_t>(attack - kind.moves.begin());
}

/// Has `guard` of `hunt` bite the first hunter who is before it and in reach.
void bite_ahead(Hunt& hunt, const Guard& guard) {
    for (const Victim& near : victims_near(hunt, guard.body.position, bite_reach)) {
        const Angle off = angle_of(near.body().position - guard.body.position) - guard.body.facing;
        if (near.hunter != nullptr && std::abs(off.signed_units()) < Angle::degrees(60).units)
            return bite(hunt, guard, *near.hunter);
    }
}

/// Winds the attack of `guard` in `hunt` up by a tick, if it has begun or `input` begins it, and
/// makes it when that is done.
void wind_attack(Hunt& hunt, Guard& guard, const motion::Input& input) {
    const Move& move = hunt.kind_of(guard).moves[guard.move];
    const std::int32_t percent = hunt.maze.powers().inside_reload_percent;
    const Ticks warning = hunt.rules.wind_up * move.wind_up_percent / 100 * percent / 100;
    Body& body = guard.body;
    if (guard.wound_up == Ticks{} && (!input.fire || body.reload_left > warning)) return;
    if (++guard.wound_up <= warning || body.reload_left > FineTime{}) return;

    guard.wound_up = {};
    body.reload_left += FineTime(std::int64_t{hunt.stats_of(guard).reload.count()} * percent / 100);
    if (const auto* fan = std::get_if<Throw>(&move.action)) {
        throw_fan(hunt, guard, *fan, stray(hunt, body, hunt.stats_of(guard), body.facing),
                  lag_of(hunt, input));
    } else if (const auto* beam = std::get_if<Beam>(&move.action)) {
        launch_from(hunt, guard, body.facing, beam->spell).head_start = lag_of(hunt, input);
    } else if (std::holds_alternative<Bite>(move.action)) {
        bite_ahead(hunt, guard);
    }
}

}  // namespace

Result<> step_into(Hunt& hunt, std::int32_t id) {
    if (!in_range(id, 0, std::ssize(hunt.guards) - 1) || !hunt.guards[id].body.alive())
        return fail("Choose one guard that stands.");
    Guard& guard = hunt.guards[id];
    guard.move = attack_of(hunt.kind_of(guard));
    guard.wound_up = guard.alert_until = {};
    guard.station.reset();
    hunt.warden->inside = id;
    return {};
}

void step_out(Hunt& hunt) {
    const std::optional<std::size_t> inside = std::exchange(hunt.warden->inside, std::nullopt);
    if (!inside) return;
    Guard& guard = hunt.guards[*inside];
    guard.station = motion::cell_of(guard.body.position);
    guard.wound_up = {};
}

Length possessed_speed(const Hunt& hunt, const Guard& guard) {
    if (hunt.tick < guard.frozen_until) return 0;
    const std::int64_t speed = std::int64_t{hunt.rules.chase_speed} *
                               hunt.kind_of(guard).speed_percent *
                               hunt.maze.powers().inside_speed_percent / 10'000;
    return static_cast<Length>(std::min<std::int64_t>(speed, hunt.rules.hunter_speed * 3 / 2));
}

void play_possessed(Hunt& hunt, Guard& guard, const DueInputs& due, std::span<const Vec> hunters) {
    Body& body = guard.body;
    guard.activity = guard.sees != Seat::none ? Activity::attack : Activity::hunt;
    if (due.first) body.facing = due.first->facing;
    motion::Input trigger = due.first.value_or(motion::Input{});
    trigger.fire = trigger.fire || (due.second && due.second->fire);
    wind_attack(hunt, guard, trigger);
    for (const std::optional<motion::Input>& input : {due.first, due.second}) {
        if (!input) continue;
        body.facing = input->facing;
        body.position =
            motion::slide(hunt.terrain(), body.position,
                          motion::step_of(*input, possessed_speed(hunt, guard)), hunters);
    }
}

}  // namespace hollowgate::labyrinth
