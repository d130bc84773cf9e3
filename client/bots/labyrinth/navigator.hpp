// Where a hunter bot is going: to the treasure, to what opens the way there, or to a find nearby.
// Beside a person it goes by escort.hpp instead.
#pragma once

#include "client/bots/labyrinth/search.hpp"
#include "client/bots/labyrinth/situation.hpp"
#include "common/modes/labyrinth/routes.hpp"

namespace hollowgate::bots {

/// Chooses a goal now and then, and follows the route to it.
class Navigator {
public:
    /// One that seeks `treasures` in the end.
    explicit Navigator(std::vector<Cell> treasures) : treasures_(std::move(treasures)) {}

    /// The direction in which to go `now`; zero to stand.
    Vec way(const Situation& now);

    /// Where the treasures lay at first.
    const std::vector<Cell>& treasures() const { return treasures_; }

private:
    static constexpr std::int32_t any_steps = motion::no_route - 1;  ///< More than any route has.

    /// Chooses the goal for `now`.
    void plan(const Situation& now);

    /// Finds the routes to the nearest of `goals`, and says whether one leads there `now` in at
    /// most `steps`.
    bool head_for(const Situation& now, std::span<const Cell> goals,
                  std::int32_t steps = any_steps);

    /// The routes through `terrain` to `goals`, as far as `steps`. Most plans ask what the last
    /// did, so those that cover the whole maze are kept until it changes.
    motion::Routes routes_to(const motion::Terrain& terrain, std::span<const Cell> goals,
                             std::int32_t steps);

    Grid<motion::Block> ground_;                        ///< What those routes lead through.
    std::map<std::vector<Cell>, motion::Routes> kept_;  ///< Those routes, by their goals.
    std::vector<Cell> treasures_;                       ///< What it is after.
    motion::Routes routes_;                             ///< The way to its goal.
    Search search_;                                     ///< Where it has still to look for guards.
    bool to_treasure_ = false;  ///< Whether that is a treasure that can be taken.
    std::int32_t seals_ = -1;   ///< How many there were when it chose that goal.
    int since_plan_ = 0;        ///< For how many ticks it has followed that.
};

}  // namespace hollowgate::bots
