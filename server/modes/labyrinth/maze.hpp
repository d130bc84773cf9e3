// A maze as its file describes it. maze_file.hpp reads one.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "common/modes/labyrinth/routes.hpp"
#include "server/game/game.hpp"
#include "server/modes/labyrinth/horizon.hpp"
#include "server/modes/labyrinth/kinds.hpp"
#include "server/modes/labyrinth/viewshed.hpp"

namespace hollowgate::labyrinth {

/// The most hunters in a match.
constexpr int most_hunters = 16;

/// The most guards in a maze.
constexpr std::size_t max_guards = 4096;

/// Where a guard starts.
struct Post {
    Cell cell;  ///< Its cell.
    bool reachable =
        false;  ///< Whether a hunter can walk there; if not, it does not seal the treasure.
    std::int32_t kind = 0;  ///< An index into Kinds::guards.
};

/// Where a thing is.
struct Thing {
    Cell cell;               ///< Its cell.
    std::int32_t kind;       ///< An index into Kinds::things.
    std::int32_t steps = 0;  ///< For a plate that holds gates: how far the nearest is, by walking.
};

/// All of a maze that the rules need.
struct Maze {
    motion::Terrain terrain;         ///< As a hunt begins.
    std::vector<Cell> starts;        ///< Where hunters appear; each has a route to a treasure.
    std::vector<Cell> treasures;     ///< Taking any one wins.
    std::vector<Post> posts;         ///< One for each guard.
    std::vector<Cell> health_boxes;  ///< Where they lie.
    bool plain = true;  ///< Whether it declares nothing, and so has the original's rules exactly.
    Kinds kinds;        ///< Of its spells, guards and things.
    std::vector<Thing> things;         ///< In reading order.
    std::set<Cell> hazards;            ///< Where its pits, traps and plates are.
    std::vector<std::size_t> hearths;  ///< The indices of those among the things.
    std::chrono::seconds par{};        ///< The time to beat; zero for none.
    std::chrono::seconds clock{};  ///< What its Warden must outlast at first; zero if it has none.
    Grid<Horizon> horizons;        ///< How far one can see from each cell, at most.
    motion::Routes to_treasure;    ///< A guard's way to the nearest treasure.
    Content content;               ///< The maze and its posters as clients get them.
    /// What can be seen from the cells that anyone has been near, in any room.
    std::shared_ptr<ViewshedCache> viewsheds = std::make_shared<ViewshedCache>();

    /// What the thing at `index` is.
    const ThingKind& kind_at(std::size_t index) const { return kinds.things[things[index].kind]; }

    /// Whether it is played against a Warden.
    bool has_warden() const { return clock > Ticks{}; }

    /// What that Warden can do.
    const Powers& powers() const { return *kinds.powers; }

    /// Their recruit of the guard `kind`, or null.
    const Recruit* recruit_of(std::int32_t kind) const {
        const auto found = std::ranges::find(powers().recruits, kind, &Recruit::kind);
        return found == powers().recruits.end() ? nullptr : &*found;
    }

    /// Whether the thing at `index` is a door that stands open unless the Warden bars it.
    bool can_bar(std::size_t index) const {
        const Door* door = std::get_if<Door>(&kind_at(index));
        return has_warden() && door != nullptr && door->lock == 0 && !door->secret;
    }
};

}  // namespace hollowgate::labyrinth
