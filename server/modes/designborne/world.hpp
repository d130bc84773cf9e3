// A world as its files describe it: the regions, the gates between them, what lies about at the
// start, and its weather and customs. It never changes; quest.hpp has all that does.
#pragma once

#include "common/modes/designborne/flood.hpp"
#include "server/game/game.hpp"
#include "server/game/map_card.hpp"
#include "server/modes/designborne/catalogue.hpp"

namespace hollowgate::designborne {

using quest::eight_ways;
using quest::steps_between;

/// A place in a world.
struct Spot {
    std::int32_t region = 0;  ///< An index into its regions.
    Cell cell;                ///< In that region.

    /// Spots are ordered, so that they can be keys.
    friend auto operator<=>(Spot, Spot) = default;

    /// The spot that is `step` away from `spot`.
    friend Spot operator+(Spot spot, Cell step) { return {spot.region, spot.cell + step}; }
};

/// An enemy, an item or one of the folk that a grid shows.
struct Placed {
    Kind kind;               ///< What.
    Cell cell;               ///< Where.
    std::int32_t party = 0;  ///< It is there only for at least this many players.
};

/// One map of a world.
struct Region {
    std::string name;             ///< For people.
    std::string advice;           ///< A sentence on what to do there; may be empty.
    std::int32_t look = 0;        ///< As a pb::designborne::Region::Look.
    Grid<Ground> ground;          ///< Its cells.
    std::vector<Cell> spawners;   ///< Its graveyards and their like, row by row.
    Kind raises = 0;              ///< The enemy that its graveyards raise.
    std::vector<Placed> enemies;  ///< At the start.
    std::vector<Placed> items;    ///< At the start.
    std::vector<Placed> folk;     ///< For good.
    std::optional<Cell> start;    ///< Its `@`, if it has one.
    bool has_weather = false;     ///< Whether the world's weather holds there.

    /// Its columns and rows.
    Cell size() const { return {ground.width(), ground.height()}; }
};

/// A way from one region to another, or out.
struct Gate {
    Spot spot;                     ///< Where it stands, unless it appears.
    std::string name = "gate";     ///< What follows "the" in a sentence.
    std::optional<Spot> arrival;   ///< Where it leads; nothing for the way out.
    bool open = false;             ///< Whether it has no lock.
    std::optional<Kind> guardian;  ///< The enemy whose fall alone opens it, or makes it appear.
    bool appears = false;          ///< Whether it appears, locked, where that enemy falls.
};

/// What one kind of weather does to one kind of enemy.
struct Influence {
    Kind enemy;          ///< Which.
    Percent raise;       ///< Its chance to be raised, as a share of the usual.
    Percent damage;      ///< Its damage, likewise.
    std::int32_t heals;  ///< The hit points that it regains each turn.
};

/// A kind of weather.
struct Sky {
    std::string name;                   ///< For people.
    std::int32_t look;                  ///< As a pb::designborne::Sky::Look.
    std::vector<Influence> influences;  ///< What it does.
};

/// Skies that follow each other.
struct Weather {
    std::vector<Sky> skies;      ///< In their order; none for no weather.
    std::int32_t turns = 1;      ///< How long each lasts.
    std::optional<Kind> master;  ///< It ends when no enemy of this kind lives.
};

/// What a turn of rest does.
struct Rest {
    Percent heals;      ///< Of the most hit points.
    Percent refreshes;  ///< Of the most stamina.
    Percent scars;      ///< The share of each wound that it cannot heal.
};

/// What follows a player's death.
enum class Death {
    final,   ///< Nothing. Their items fall.
    dream,   ///< They wake at the start, and their purse lies where they fell.
    fallen,  ///< They keep their items, and a friend can raise them.
};

/// A kind, and how often it is picked among others.
struct Weighted {
    Kind kind;            ///< What.
    std::int32_t weight;  ///< From 1.
};

/// What a generated level is to have.
struct LevelPlan {
    Cell rooms;                     ///< How many, across and down.
    std::int32_t bands;             ///< Of enemies, for one player.
    std::vector<Weighted> enemies;  ///< What those are.
    std::int32_t supplies;          ///< How many of the depth's, for one player.
    std::int32_t gear;              ///< Likewise.
};

/// Some generated levels that are made of the same rooms. The last has the lair, if there is one.
struct Depth {
    std::string name;                ///< For people.
    std::string advice;              ///< See Region.
    std::int32_t look = 0;           ///< See Region.
    std::vector<Region> rooms;       ///< As they were drawn.
    std::optional<Region> lair;      ///< A room with a boss, and the gate that it guards.
    Ground door = Ground::dirt;      ///< Where a passage meets a room.
    std::vector<Weighted> supplies;  ///< Items that are used up.
    std::vector<Weighted> gear;      ///< Items that are kept.
    std::vector<LevelPlan> levels;   ///< From the top.
};

/// All of it.
struct World {
    Catalogue catalogue;          ///< Its kinds.
    std::vector<Region> regions;  ///< Its maps.
    std::vector<Gate> gates;      ///< One for each gate cell, and those that appear.
    Spot start;                   ///< Where players wake.
    std::vector<Depth> depths;    ///< What each match generates its regions from, if anything.
    bool descent = false;         ///< Whether its regions were so generated.
    std::int32_t light = 0;       ///< How far a player sees in the dark; 0 if it is not dark.
    Death death = Death::final;   ///< What follows one.
    std::optional<Rest> rest;     ///< Nothing if one cannot.
    Traits traits;                ///< What every player has.
    Weather weather;              ///< In the regions that have it.
    MapCard card;                 ///< The title, line and order that its file gives.
    Content content;              ///< What viewers are sent of it.

    /// The ground at `spot` at the start; wall beyond the edge.
    Ground ground(Spot spot) const {
        return regions[spot.region].ground.at_or(spot.cell, Ground::wall);
    }

    /// Whoever of the folk stands at `spot`; null if nobody does.
    const FolkKind* folk_at(Spot spot) const {
        for (const Placed& person : regions[spot.region].folk) {
            if (person.cell == spot.cell) return &catalogue.folk[person.kind];
        }
        return nullptr;
    }
};

}  // namespace hollowgate::designborne
