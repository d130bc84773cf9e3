// How a hunter bot fights: whom it shoots, with what spell, where it stands, and what it dodges.
#pragma once

#include "client/bots/labyrinth/situation.hpp"
#include "client/bots/labyrinth/steering.hpp"

namespace hollowgate::bots {

/// What to do about the foes in sight.
struct Attack {
    Vec mark;                    ///< Where to aim.
    bool fire = true;            ///< Whether a shot there would do any good.
    std::int32_t spell = 0;      ///< What to cast.
    bool needs_aim = true;       ///< Whether that must wait until the bot faces the mark.
    std::optional<Vec> footing;  ///< The direction to step in, zero to stand; or none to walk on.
    bool shielded = false;       ///< Whether a shield covers the target.
};

/// The attack to make `now`, if any foe or snare is in sight and in range. With `lure`, the bot
/// backs away from a shield rather than circle it.
std::optional<Attack> choose_attack(const Situation& now, bool lure);

/// The burning hearth that the bot is near enough to put out `now`, or null.
const motion::KnownThing* hearth_in_reach(const Situation& now);

/// What the bot should keep clear of `now`.
Dangers dangers_of(const Situation& now);

}  // namespace hollowgate::bots
