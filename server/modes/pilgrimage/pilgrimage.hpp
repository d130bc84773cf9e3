// The Pilgrimage: a campaign whose chapters are matches of other modes. It knows those only by
// their interface, and is handed them. This is all that the rest of the server sees of it.
#pragma once

#include "common/core/grid.hpp"
#include "server/game/carry.hpp"
#include "server/game/mode.hpp"

namespace hollowgate::pilgrimage {

constexpr int most_pilgrims = 8;  ///< In one room.

/// The kind of map that a chapter has generated.
struct Blueprint {
    Cell size;                 ///< In columns and rows.
    bool furnished = false;    ///< Whether it has all that the mode can put in one.
    std::string look;          ///< Of a furnished one; empty for any.
    std::int32_t tier = 0;     ///< How hard a furnished one is, from 0.
    std::int32_t hearths = 0;  ///< How many places in a furnished one must be held for a while.
};

/// A way to make a mode's maps from a seed.
struct Generator {
    /// The file of the map after `blueprint` that `seed` decides. If one seed's has no errors, then
    /// none has.
    std::string (*make)(const Blueprint& blueprint, std::uint64_t seed) = nullptr;

    std::int32_t least_side = 0;    ///< In cells.
    std::int32_t top_tier = 0;      ///< The highest.
    std::int32_t most_hearths = 0;  ///< In one map.
};

/// A named effect that a mode reads from its carry.
struct Effect {
    Ware ware;            ///< Its name and range.
    bool shared = false;  ///< Whether it is the party's, rather than each player's.
};

/// A mode that chapters can be played in.
struct Part {
    Mode mode;            ///< The kind of game.
    Generator generator;  ///< Its `make` is null if it has none.
    Settings fallback;    ///< For settings that are newer than the rules file in a saved run.
    std::vector<Effect> effects;  ///< All that relics and perils can do in it.
    /// How the names start of the belongings that only it uses up, and that other modes leave be.
    std::vector<std::string_view> spends;
};

/// Whether `file` looks like a list of chapters, or a road.
bool lists_chapters(const MapFile& file);

/// Reads `file` as one of those, whose chapters are each of one of `parts`.
MapReport read_map(const MapFile& file, std::span<const Part> parts);

/// The mode of the chapters of `modes`, whose maps `read` reads by way of read_map().
Mode mode(std::span<const Mode> modes, MapReport (*read)(const MapFile& file));

}  // namespace hollowgate::pilgrimage
