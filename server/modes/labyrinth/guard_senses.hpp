// What the Warden knows of a hunt: their own side, and what a guard sees. Unlike a hunter's sight,
// this has no margin for lag, so it is exactly the sight by which the guards fight.
#pragma once

#include "server/modes/labyrinth/perception.hpp"

namespace hollowgate::labyrinth {

/// What the Warden notices of a hunt in its present tick. It answers as a Perception does.
class GuardSenses {
public:
    /// Those of `hunt`. They use `cache`, and bring it up to date.
    GuardSenses(const Hunt& hunt, AudienceCache& cache);

    /// No hunter is of this audience, and it knows the Warden's own affairs.
    static bool includes(Seat /*seat*/) { return false; }
    static bool commands() { return true; }

    /// Whether a guard sees `hunter`.
    bool notices(Seat seat, const Hunter& hunter) const;

    /// The course that is told for the hunter at `seat`, who has `body`.
    const Course& course_of(Seat seat, const Body& body) const;

    /// It knows of all its own guards and runes, and noises are made only where it hears them.
    static bool notices(const Guard& /*guard*/, std::size_t /*index*/) { return true; }
    static bool notices(const Rune& /*rune*/) { return true; }
    static bool notices(const Noise& /*noise*/) { return true; }

    /// Whether a guard sees `fireball`.
    bool notices(const Fireball& fireball) const;

    /// Whether a guard sees the thing in `cell`.
    bool notices(Cell cell, bool /*lasting*/) const { return sees(motion::middle_of(cell)); }

private:
    /// Whether nothing lies between a guard and `point`.
    bool sees(Vec point) const;

    const Hunt& hunt_;       ///< What is perceived.
    AudienceCache& cache_;   ///< What was worked out before.
    std::vector<Vec> eyes_;  ///< Where the guards stand that are awake.
};

}  // namespace hollowgate::labyrinth
