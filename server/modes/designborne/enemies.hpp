// How enemies take their turns, and where they come from. behaviours/ has what each may do.
#pragma once

#include "server/modes/designborne/combat.hpp"

namespace hollowgate::designborne {

/// One enemy's turn, as one of its behaviours sees it.
struct EnemyTurn {
    Quest& quest;        ///< The match.
    Enemy& enemy;        ///< Whose turn.
    Player* target;      ///< Whom it is after; null if nobody.
    bool sees_target;    ///< Whether they are in its sight.
    std::int32_t index;  ///< Of the behaviour, among those of its kind.

    /// How many steps off the target is, if there is one.
    std::int32_t distance() const { return steps_between(enemy.spot.cell, target->spot.cell); }

    /// Whether the behaviour has rested long enough.
    bool ready() const { return quest.turn >= enemy.ready_at[index]; }

    /// Keeps the behaviour from being ready again for `turns`.
    void rest(std::int32_t turns) const { enemy.ready_at[index] = quest.turn + turns; }

    /// Whether the enemy may step to `spot`, be the ground there harmful or not.
    bool can_enter(Spot spot) const {
        return enemy.conditions[Condition::rooted] == 0 && !quest.blocked(spot) &&
               !quest.terrain[spot].shelter && !quest.taken(spot);
    }

    /// Whether the enemy would rather keep off `spot`. It knows the Void and fire, but no trap.
    bool fears(Spot spot) const {
        const GroundKind& ground = quest.terrain[spot];
        const EnemyKind& kind = quest.kind_of(enemy);
        return (ground.deadly && !kind.void_proof) || (ground.fire && !kind.fireproof);
    }

    /// One of the enemy's neighbouring spots that `suits`, picked evenly; nothing if none does.
    std::optional<Spot> pick_neighbour(const std::function<bool(Spot)>& suits) const;

    /// Has the behaviour be released next turn on `marks`, and tells the party that it `does`.
    void wind_up(std::vector<Cell> marks, std::string_view does) const;
};

/// Has each living enemy of `quest`, oldest first, do the first of its behaviours that applies.
void move_enemies(Quest& quest);

/// Gives each graveyard and other spawner of `quest` its chance to raise an enemy.
void raise_enemies(Quest& quest);

/// Whether the enemies of `region` of `quest` act. Those of a level with nobody on it do not.
bool is_active(const Quest& quest, std::int32_t region);

/// Whether `enemy` of `quest` would now rather run than fight.
bool is_fleeing(const Quest& quest, const Enemy& enemy);

}  // namespace hollowgate::designborne
