// Plans a wisp's next few seconds by a beam search: it flies copies of the wisp down a fan of moves
// by the real rules, keeps the most promising, and fans out again from each.
#pragma once

#include "common/modes/crossing/distances.hpp"
#include "common/modes/crossing/flight.hpp"

namespace hollowgate::bots {

/// How a runner plans.
struct Lookahead {
    Ticks step;           ///< How long each move lasts.
    int depth = 0;        ///< How many moves it looks ahead.
    int width = 0;        ///< How many flights it keeps after each.
    bool nimble = false;  ///< Whether it thinks of dashing and braking.
    Length margin = 0;    ///< How far it likes to keep the wisp's rim from a maw's.
};

/// Where a runner wants to be.
struct Destination {
    const marsh::Distances& distances;  ///< To there.
    Length stand_off = 0;               ///< How far from there it stops.
    bool may_arrive = true;             ///< Whether it may touch the lantern.
};

/// One move of a plan.
struct WispMove {
    Vec from;              ///< Where the wisp is as it begins.
    Ticks at{};            ///< The wisp's tick then.
    Angle push;            ///< The heading that it takes in its first tick.
    marsh::Effort effort;  ///< A dash in that tick, or a brake throughout.
};

/// The best moves that `lookahead` finds for `wisp` on `field` towards `destination`; at least one.
/// Its fan is turned by `lean`, so that runners who differ in that go different ways.
std::vector<WispMove> plan_flight(const marsh::Field& field, const marsh::Wisp& wisp,
                                  const Destination& destination, const Lookahead& lookahead,
                                  Angle lean);

}  // namespace hollowgate::bots
