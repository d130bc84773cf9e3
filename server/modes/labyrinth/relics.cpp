// Looks each effect up when a blow falls, and applies it.
#include "server/modes/labyrinth/relics.hpp"

#include "server/game/relic_effects.hpp"

namespace hollowgate::labyrinth {
namespace {

constexpr Length burst_radius = 3 * motion::cell_size;  ///< Round a guard that bursts.
constexpr Length chill_radius = 5 * motion::cell_size;  ///< Round a hunter whose wound freezes.
constexpr Ticks chill_rest = std::chrono::seconds(10);  ///< From one such frost to the next.
constexpr Ticks ward_mirror = std::chrono::seconds(2);  ///< The mirror that a ward leaves.

/// The seat of `hunter` in `hunt`.
Seat seat_of(const Hunt& hunt, const Hunter& hunter) {
    return std::ranges::find_if(hunt.hunters,
                                [&](const auto& entry) { return &entry.second == &hunter; })
        ->first;
}

/// By how many percent the relics of the hunter at `seat` of `hunt` raise a spell's damage to
/// `victim`.
std::int32_t spell_bonus(const Hunt& hunt, Seat seat, const Victim& victim) {
    const auto caster = hunt.hunters.find(seat);
    const Guard* guard = victim.guard;
    const bool furious =
        caster != hunt.hunters.end() && 2 * caster->second.body.health() < hunt.rules.hunter.health;
    const bool unawares = guard != nullptr &&
                          (guard->activity == Activity::patrol || hunt.tick < guard->frozen_until);
    return maze_effect::damage.of(seat, hunt.carry) +
           (furious ? maze_effect::fury.of(seat, hunt.carry) : 0) +
           (unawares ? maze_effect::ambush.of(seat, hunt.carry) : 0);
}

}  // namespace

std::optional<Blow> with_relics(const Hunt& hunt, const Victim& victim, Blow blow) {
    const Cause::Sort sort = blow.cause.sort;
    if (hunt.carry.seats.empty() || sort == Cause::Sort::pit) return blow;
    if (sort == Cause::Sort::hunter) {
        blow.damage = share_of_points(blow.damage, 100 + spell_bonus(hunt, blow.by, victim));
        if (blow.cause.spell == 0)
            blow.push = maze_effect::shove.of(blow.by, hunt.carry) * motion::cell_size / 100;
    }
    if (victim.hunter == nullptr) return blow;
    const Seat seat = seat_of(hunt, *victim.hunter);
    const bool is_fire = sort == Cause::Sort::keg || sort == Cause::Sort::flames;
    if (is_fire && maze_effect::fireproof.of(seat, hunt.carry) != 0) return std::nullopt;
    blow.damage = share_of_points(blow.damage, 100 - maze_effect::armour.of(seat, hunt.carry));
    return blow;
}

void answer_wound(Hunt& hunt, Hunter& hunter, const Blow& blow) {
    if (hunt.carry.seats.empty() || blow.cause.sort == Cause::Sort::pit) return;
    const Seat seat = seat_of(hunt, hunter);
    if (!hunter.body.alive() && hunter.wards_used < maze_effect::wards.of(seat, hunt.carry)) {
        ++hunter.wards_used;
        hunter.body.life = hunt.rules.hunter.health * life_per_point / 3;
        hunter.warded_until = std::max(hunter.warded_until, hunt.tick + ward_mirror);
    }
    const std::chrono::milliseconds chill(maze_effect::chill.of(seat, hunt.carry));
    if (chill.count() == 0 || hunt.tick < hunter.chills_at) return;
    for (const Victim& near : victims_near(hunt, hunter.body.position, chill_radius)) {
        if (near.guard == nullptr) continue;
        freeze_guard(hunt, *near.guard, std::chrono::round<Ticks>(chill));
        hunter.chills_at = hunt.tick + chill_rest;
    }
}

void reward_feller(Hunt& hunt, Seat seat, const Guard& guard) {
    Hunter& hunter = hunt.hunters.at(seat);
    if (hunter.body.alive()) {
        heal(hunter.body, maze_effect::leech.of(seat, hunt.carry) * life_per_point,
             hunt.rules.hunter);
    }
    hunter.mana =
        std::min(hunter.mana + maze_effect::siphon.of(seat, hunt.carry), motion::most_mana);
    const std::int32_t burst = maze_effect::burst.of(seat, hunt.carry);
    if (burst == 0) return;
    const Vec place = guard.body.position;
    for (const Victim& near : victims_near(hunt, place, burst_radius)) {
        if (near.guard != nullptr)
            strike(hunt, near, {burst, near.body().position - place, 0, seat});
    }
}

}  // namespace hollowgate::labyrinth
