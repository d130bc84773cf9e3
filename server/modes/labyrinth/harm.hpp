// What can befall a hunter or a guard, whatever the cause: wounds, pushes and the Void.
#pragma once

#include "server/modes/labyrinth/hunt.hpp"

namespace hollowgate::labyrinth {

/// A guard, a hunter, or nobody.
struct Victim {
    Guard* guard = nullptr;    ///< Set if it is a guard.
    Hunter* hunter = nullptr;  ///< Set if it is a hunter.

    /// Whether it is anyone.
    explicit operator bool() const { return guard != nullptr || hunter != nullptr; }

    /// Their body.
    Body& body() const { return guard != nullptr ? guard->body : hunter->body; }
};

/// One hit.
struct Blow {
    std::int32_t damage;  ///< In points.
    Vec direction;        ///< In which it travels.
    Length push;          ///< How far it throws its victim that way.
    Seat by;              ///< Who gets the credit if they fall.
    Cause cause;          ///< What dealt it.
};

/// `percent` of `points` of health or damage, but no more than any body can have.
std::int32_t share_of_points(std::int32_t points, std::int64_t percent);

/// The damage that `percent` of a foe's fireball does to `victim` in `hunt`.
std::int32_t damage_to(const Hunt& hunt, const Victim& victim, std::int32_t percent);

/// Gives `victim` in `hunt` the blow that was `dealt`, as relics and the Warden change it.
void strike(Hunt& hunt, const Victim& victim, const Blow& dealt);

/// What brought `hunter` of `hunt` down, as in "Felled by a hound's bite."
std::string cause_of_fall(const Hunt& hunt, const Hunter& hunter);

/// Keeps `guard` of `hunt` from doing anything for `time`, or a third of that if it is steady.
void freeze_guard(const Hunt& hunt, Guard& guard, Ticks time);

/// Everyone in `hunt` who can be hurt, within `radius` of `place` and in sight of it.
std::vector<Victim> victims_near(Hunt& hunt, Vec place, Length radius);

/// Moves everyone in `hunt` who has been pushed, and kills those who are over a pit.
void push_and_swallow(Hunt& hunt);

}  // namespace hollowgate::labyrinth
