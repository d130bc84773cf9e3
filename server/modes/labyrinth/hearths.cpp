// Counts who stands at a hearth, and brings the guards that it calls.
#include "server/modes/labyrinth/hearths.hpp"

#include "common/modes/labyrinth/orders.hpp"
#include "common/modes/labyrinth/sight.hpp"
#include "server/modes/labyrinth/guard_walk.hpp"
#include "server/modes/labyrinth/harm.hpp"
#include "server/modes/labyrinth/moves.hpp"
#include "server/modes/labyrinth/runes.hpp"

namespace hollowgate::labyrinth {
namespace {

/// Whether the hearth at `cell` of `hunt` may call `guard`: it can walk, has nothing else to do and
/// is out of the hearth's sight. It may be dead, unless it sealed the treasure.
bool answers_hearth(const Hunt& hunt, const Guard& guard, Cell cell) {
    const GuardKind& kind = hunt.kind_of(guard);
    return kind.speed_percent > 0 && !kind.seals && guard.sees == Seat::none &&
           hunt.tick >= guard.alert_until && !hunt.possessed(guard) &&
           !motion::in_sight(hunt.terrain(), guard.body.position, motion::middle_of(cell));
}

/// Brings the nearest guard that answers to the hearth at `cell` of `hunt`, alive again if need be.
void call_guard(Hunt& hunt, Cell cell) {
    const motion::Routes& routes = routes_to(hunt, cell);
    Guard* nearest = nullptr;
    std::int32_t least = motion::no_route;
    for (Guard& guard : hunt.guards) {
        const std::int32_t steps = routes.steps_from(motion::cell_of(guard.body.position));
        if (steps >= least || !answers_hearth(hunt, guard, cell)) continue;
        nearest = &guard;
        least = steps;
    }
    if (nearest == nullptr) return;
    if (!nearest->body.alive())
        *nearest = risen_guard(hunt, nearest->kind, nearest->body.position, nearest->body.facing);
    nearest->goal = cell;
    nearest->alert_until = hunt.tick + std::chrono::seconds(30);
}

/// Gives the mana of `hearth` in `hunt` to the party or, among rivals, to those of `near` it.
void share_mana(Hunt& hunt, const Hearth& hearth, std::span<const Victim> near) {
    for (auto& [seat, hunter] : hunt.hunters) {
        if (hunter.present() &&
            (!hunt.rules.versus || std::ranges::count(near, &hunter, &Victim::hunter) > 0))
            hunter.mana = std::min(hunter.mana + hearth.mana, motion::most_mana);
    }
}

}  // namespace

ThingState state_of_hearth(const ThingUse& use, Ticks now) {
    if (use.since != Ticks{}) return ThingState::spent;
    if (use.progress == Ticks{}) return ThingState::idle;
    return use.until == now ? ThingState::active : ThingState::warning;
}

std::int32_t hearths_left(const Hunt& hunt) {
    return static_cast<std::int32_t>(std::ranges::count_if(
        hunt.maze.hearths, [&](std::size_t index) { return hunt.things[index].since == Ticks{}; }));
}

void play_hearth(Hunt& hunt, std::size_t index, const Hearth& hearth) {
    ThingUse& use = hunt.things[index];
    if (use.since != Ticks{}) return;
    const Cell cell = hunt.maze.things[index].cell;
    const std::vector<Victim> near =
        victims_near(hunt, motion::middle_of(cell), motion::hearth_reach);
    const bool held = std::ranges::any_of(
        near, [](const Victim& each) { return each.hunter != nullptr && each.hunter->present(); });
    const bool smothered = std::ranges::any_of(near, [&](const Victim& each) {
        return each.hunter != nullptr && each.hunter->present() &&
               hunt.tick >= each.hunter->busy_until;
    });
    const bool tended = std::ranges::any_of(near, [&](const Victim& each) {
        return each.guard != nullptr && hunt.tick >= each.guard->frozen_until;
    });
    if (tended && !held && use.progress > Ticks{} && hunt.tick.count() % 2 == 0) --use.progress;
    if (tended || !smothered) return;

    // Its calls are spread over the first half, so that those who answer come in time.
    const Ticks between = std::max(hearth.time / (2 * std::max(hearth.calls, 1)), Ticks(1));
    if (use.progress % between == Ticks{} && use.progress / between < hearth.calls)
        call_guard(hunt, cell);
    use.until = hunt.tick;
    if (++use.progress < hearth.time) return;
    use.since = hunt.tick;
    share_mana(hunt, hearth, near);
    if (hunt.warden) make_noise(hunt, Noise::Sort::hearth, motion::middle_of(cell));
}

}  // namespace hollowgate::labyrinth
