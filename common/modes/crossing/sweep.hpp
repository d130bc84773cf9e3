// Finds the first thing that a wisp touches in the rest of a tick. flight.cpp says what comes of
// it.
#pragma once

#include "common/modes/crossing/flight.hpp"

namespace hollowgate::marsh {

/// A part of a tick, fine enough to time an arrival to the millisecond.
using Share = std::int32_t;

constexpr Share whole_tick = 4096;  ///< All of one.

/// Something that a wisp will touch.
struct Contact {
    /// What that does to it.
    enum class Kind { bounce, bite, arrive };

    Share after = 0;                      ///< How soon.
    Kind kind = Kind::bounce;             ///< What happens then.
    Vec outwards;                         ///< Straight out of the surface, but for the goal's.
    std::int32_t obstacle = no_obstacle;  ///< Which one it is, if it is one.
};

/// What `wisp` touches first on `field`, if anything, when it flies by `velocity` a tick for the
/// share `left` of its tick.
std::optional<Contact> first_contact(const Field& field, const Wisp& wisp, Vec velocity,
                                     Share left);

}  // namespace hollowgate::marsh
