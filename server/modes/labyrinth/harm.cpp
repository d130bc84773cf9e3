// Applies blows, and the pushes and falls that follow from them.
#include "server/modes/labyrinth/harm.hpp"

#include <algorithm>

#include "common/core/text.hpp"
#include "common/modes/labyrinth/sight.hpp"
#include "server/modes/labyrinth/relics.hpp"
#include "server/modes/labyrinth/warden.hpp"

namespace hollowgate::labyrinth {
namespace {

constexpr std::int32_t deadliest = 1'000'000;  ///< No body has more health.

/// Moves the body of `victim` in `hunt` by a tick of its push, and kills it if it is over a pit.
void push_and_swallow(Hunt& hunt, const Victim& victim) {
    Body& body = victim.body();
    if (body.push != Vec{}) {
        const Vec to = motion::slide(hunt.terrain(), body.position, body.push, {});
        body.velocity = body.velocity + to - std::exchange(body.position, to);
        body.push = motion::push_after_tick(body.push);
    }
    if (body.alive() && hunt.terrain().at(motion::cell_of(body.position)) == motion::Block::pit) {
        strike(hunt, victim, {deadliest, body.velocity, 0, body.pushed_by, {Cause::Sort::pit}});
        body.push = {};
    }
    if (body.push == Vec{}) body.pushed_by = Seat::none;
}

/// Sees to what follows in `hunt` from `victim` having fallen to `blow`.
void fell(Hunt& hunt, const Victim& victim, const Blow& blow) {
    const auto feller = hunt.hunters.find(blow.by);
    const bool by_another = feller != hunt.hunters.end() && &feller->second != victim.hunter;
    if (by_another && (victim.guard != nullptr || hunt.rules.versus)) ++feller->second.felled;
    if (hunt.warden) note_fall(hunt, victim.guard);
    if (victim.hunter != nullptr) {
        victim.hunter->felled_by = by_another ? blow.by : Seat::none;
        victim.hunter->cause = blow.cause;
        return;
    }
    Guard& guard = *victim.guard;
    guard = {.body = guard.body,
             .kind = guard.kind,
             .activity = Activity::dead,
             .raisings = guard.raisings};
    if (by_another) reward_feller(hunt, blow.by, guard);
}

/// The guard of `kind` as a sentence names it: "a hound", or "the Castellan".
std::string named(const GuardKind& kind) {
    if (kind.title.starts_with("The ")) return "the" + kind.title.substr(3);
    const std::string noun = lower_case(kind.title);
    return (noun.find_first_of("aeiou") == 0 ? "an " : "a ") + noun;
}

}  // namespace

std::int32_t share_of_points(std::int32_t points, std::int64_t percent) {
    return static_cast<std::int32_t>(std::min<std::int64_t>(points * percent / 100, deadliest));
}

std::int32_t damage_to(const Hunt& hunt, const Victim& victim, std::int32_t percent) {
    return share_of_points((victim.guard != nullptr ? hunt.rules.hunter : hunt.rules.guard).damage,
                           percent);
}

void strike(Hunt& hunt, const Victim& victim, const Blow& dealt) {
    Body& body = victim.body();
    std::optional<Blow> blow = body.alive() ? with_relics(hunt, victim, dealt) : std::nullopt;
    if (!blow) return;
    if (victim.guard != nullptr && hunt.possessed(*victim.guard) &&
        blow->cause.sort != Cause::Sort::pit)
        blow->damage = share_of_points(blow->damage, hunt.maze.powers().inside_wound_percent);
    wound(body, blow->damage, hunt.tick);
    if (blow->push > 0 && (victim.guard == nullptr || !hunt.kind_of(*victim.guard).steady)) {
        body.push = resized(blow->direction, blow->push / motion::push_span);
        body.pushed_by = blow->by;
    }
    if (victim.hunter != nullptr) {
        victim.hunter->hit_from = angle_of(Vec{} - blow->direction);
        victim.hunter->busy_until = hunt.tick + busy_time;
        answer_wound(hunt, *victim.hunter, *blow);
    }
    if (!body.alive()) fell(hunt, victim, *blow);
}

std::string cause_of_fall(const Hunt& hunt, const Hunter& hunter) {
    const auto [sort, kind, spell] = hunter.cause;
    const std::string guard = named(hunt.maze.kinds.guards[kind]);
    const std::string shot = lower_case(hunt.maze.kinds.spells[spell].title);
    switch (sort) {
        case Cause::Sort::hunter: return fmt::format("Felled by a rival's {}.", shot);
        case Cause::Sort::guard: return fmt::format("Felled by {}'s {}.", guard, shot);
        case Cause::Sort::bite: return fmt::format("Felled by {}'s bite.", guard);
        case Cause::Sort::keg: return "Blown up by a powder keg.";
        case Cause::Sort::flames: return "Burnt on a fire trap.";
        case Cause::Sort::pit: return "Swallowed by the Void.";
        case Cause::Sort::snare: return "Caught in the Warden's snare.";
        case Cause::Sort::unknown: break;
    }
    return {};
}

void freeze_guard(const Hunt& hunt, Guard& guard, Ticks time) {
    guard.frozen_until =
        std::max(guard.frozen_until, hunt.tick + (hunt.kind_of(guard).steady ? time / 3 : time));
}

std::vector<Victim> victims_near(Hunt& hunt, Vec place, Length radius) {
    const auto reached = [&](const Body& body) {
        return within(place, body.position, radius) &&
               motion::in_sight(hunt.terrain(), place, body.position);
    };
    std::vector<Victim> victims;
    for (Guard& guard : hunt.guards) {
        if (guard.body.alive() && reached(guard.body)) victims.push_back({.guard = &guard});
    }
    for (auto& [seat, hunter] : hunt.hunters) {
        if (hunter.exposed(hunt.tick) && reached(hunter.body))
            victims.push_back({.hunter = &hunter});
    }
    return victims;
}

void push_and_swallow(Hunt& hunt) {
    for (Guard& guard : hunt.guards) push_and_swallow(hunt, {.guard = &guard});
    for (auto& [seat, hunter] : hunt.hunters) push_and_swallow(hunt, {.hunter = &hunter});
}

}  // namespace hollowgate::labyrinth
