// How quickly and how truly a bot aims. Below the best it reacts and errs as a person does.
#pragma once

#include "client/bots/bot.hpp"
#include "common/core/angle.hpp"

namespace hollowgate::bots {

/// Turns a bot, and says when it may fire.
class Aim {
public:
    /// That of a bot of `skill` at `seat`, which decides its errors.
    Aim(Skill skill, Seat seat);

    /// Lets a tick pass with a foe `in_sight` or not, and says whether the bot has reacted to one.
    bool react(bool in_sight);

    /// Turns towards `heading` as far as a tick allows, and says whether that was all the way.
    bool turn_to(Angle heading);

    /// The same for a foe at `heading`, which it misses by a little.
    bool aim_at(Angle heading);

    /// Where the bot looks.
    Angle facing() const { return facing_; }

private:
    /// What one skill allows.
    struct Limits {
        int reaction;  ///< Ticks from seeing a foe to turning on it.
        Angle turn;    ///< The most in a tick.
        Angle error;   ///< The most that its aim is off.
    };

    Limits limits_;       ///< Its own.
    std::uint32_t dice_;  ///< Decides its next error.
    Angle facing_;        ///< See facing().
    Angle error_;         ///< How far its aim is off for now.
    int alertness_ = 0;   ///< Grows while a foe is in sight, and fades when none is.
    int aimed_for_ = 0;   ///< How many ticks it has aimed for.
};

}  // namespace hollowgate::bots
