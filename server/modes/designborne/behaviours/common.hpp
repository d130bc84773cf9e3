// What several behaviours have in common.
#pragma once

#include "server/modes/designborne/enemies.hpp"
#include "server/modes/designborne/kind_reader.hpp"
#include "server/modes/designborne/powers.hpp"

namespace hollowgate::designborne::behaviour {

/// The square of the straight distance between `a` and `b`.
inline std::int32_t apart_squared(Cell a, Cell b) {
    const Cell off = a - b;
    return (off.x * off.x) + (off.y * off.y);
}

/// Has the enemy of `turn` step to the neighbour that `suits` with the least `cost`, if that is
/// less than the cost of its own cell. Says whether it stepped.
bool step_downhill(const EnemyTurn& turn, const auto& suits, const auto& cost) {
    Spot best = turn.enemy.spot;
    for (const Cell way : quest::straight_first) {
        const Spot spot = turn.enemy.spot + way;
        if (turn.can_enter(spot) && suits(spot) && cost(spot.cell) < cost(best.cell)) best = spot;
    }
    if (best == turn.enemy.spot) return false;
    move_to(turn.quest, {.enemy = &turn.enemy}, best);
    return true;
}

/// Has the enemy of `turn` step away from its target, and says whether it could.
inline bool back_off(const EnemyTurn& turn) {
    return step_downhill(
        turn, [&](Spot spot) { return !turn.fears(spot); },
        [&](Cell cell) { return -apart_squared(cell, turn.target->spot.cell); });
}

/// The least turns between uses, under "every" in the table of `reader`, or else `usual`.
inline std::int32_t read_every(const KindReader& reader, std::int32_t usual) {
    return reader.number_or("every", 1, 1000, usual);
}

/// A player beside the enemy of `turn`, picked evenly; nobody if there is none, or it is unaware.
inline Actor pick_victim(const EnemyTurn& turn) {
    if (turn.quest.kind_of(turn.enemy).sight > 0 && turn.target == nullptr) return {};
    const auto spot =
        turn.pick_neighbour([&](Spot each) { return turn.quest.player_at(each) != Seat::none; });
    return spot ? actor_at(turn.quest, *spot) : Actor{};
}

/// The cause of a blow that the enemy of `turn` showed ahead, and which therefore never misses.
inline Cause sure_blow(const EnemyTurn& turn) {
    Cause cause = cause_of(turn.quest, turn.enemy);
    cause.blow.hit = 100;
    return cause;
}

}  // namespace hollowgate::designborne::behaviour
