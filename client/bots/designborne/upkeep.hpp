// How the bot looks after itself and its friends between fights: boons, gear, rest and rescue.
#pragma once

#include "client/bots/designborne/situation.hpp"

namespace hollowgate::bots::designborne {

/// Those questions, of one turn.
struct Upkeep : Situation {
    /// The origin or boon to take. The origin varies with the seat and the first level.
    Choice boon() const;

    /// Whether the bot has a use for an item of `kind`.
    bool wants(const db::ItemKind& kind) const;

    /// Rests, if the bot is tired and can.
    Choice rest() const;

    /// Drinks a draught or from a spring, if that is worth it with no enemy near.
    Choice drink() const;

    /// Raises a fallen friend, or walks to one.
    Choice rescue() const;

    /// Whether the bot's scars are over `percent` of its health.
    bool is_scarred(std::int64_t percent) const {
        return 100 * std::int64_t{self.scars()} > most_health() * percent;
    }

    /// Whether a drink at `each` heals a good part of the bot's health.
    bool is_spring(Cell each) const { return amount_of(chart.ground(each).drink(), "heal") >= 20; }

    /// The item of the slot of `kind` that picking one up would lay down: the weakest weapon, or
    /// else the oldest. It is null if there is room.
    const db::Item* displaced_by(const db::ItemKind& kind) const;
};

}  // namespace hollowgate::bots::designborne
