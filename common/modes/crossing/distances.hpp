// How far it is to one place from everywhere else: the measure of a runner's progress, the way that
// the compass points, and what a bot steers by.
#pragma once

#include "common/core/angle.hpp"
#include "common/modes/crossing/course.hpp"

namespace hollowgate::marsh {

/// The distances to a target.
class Distances {
public:
    static constexpr Length no_way = 2'000'000'000;  ///< From where there is none.

    /// Those to `target`: round the banks, stones and standing maws of `course`, or in a straight
    /// line if that is null. Mud and currents count for as much open water as takes the same time.
    Distances(const Course* course, Vec target);

    /// Where they lead.
    Vec target() const { return target_; }

    /// How far that is from `place`.
    Length from(Vec place) const;

    /// The direction in which it gets nearer soonest from `place`.
    Angle way_from(Vec place) const;

private:
    Vec target_;          ///< See target().
    Grid<Length> cells_;  ///< From the middle of each cell; empty for straight lines.
};

}  // namespace hollowgate::marsh
