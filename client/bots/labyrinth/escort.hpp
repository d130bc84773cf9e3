// Where a hunter bot goes while a person is in its party: where they pinged, or else after them.
#pragma once

#include "client/bots/company.hpp"
#include "client/bots/labyrinth/situation.hpp"
#include "common/modes/labyrinth/routes.hpp"

namespace hollowgate::bots {

/// The nearest person in the bot's party `now`, by the seats of `replica`; null if there is none,
/// or if the bot itself plays in a person's seat.
const pb::labyrinth::Hunter* leader_of(const Situation& now, const session::Replica& replica);

/// Follows a person, and runs their errands.
class Escort {
public:
    /// The direction in which to go `now` in the company of `leader`, by the marks of `replica`;
    /// zero to stand. If it is `restless`, it does not stop short of its goal.
    Vec way(const Situation& now, const pb::labyrinth::Hunter& leader,
            const session::Replica& replica, bool restless);

private:
    /// The direction to `place`, or zero within `steps` of it; nothing if there is no way `now`.
    std::optional<Vec> way_to(const Situation& now, Vec place, std::int32_t steps);

    PingTarget ping_;        ///< Where it was sent.
    int held_ = 0;           ///< For how many ticks it has stood there.
    Cell goal_{-1, -1};      ///< Where `routes_` lead.
    int since_plan_ = 0;     ///< For how many ticks it has followed them.
    motion::Routes routes_;  ///< Its way.
};

/// `wish`, the bot's direction `now`, changed so that it stays out of reach of `treasures`.
Vec leaving_treasure(const Situation& now, std::span<const Cell> treasures, Vec wish);

}  // namespace hollowgate::bots
