// The Pilgrimage: a campaign whose chapters are matches of other modes. It knows those only by
// their interface, and is handed them. This is all that the rest of the server sees of it.
#pragma once

#include "server/game/mode.hpp"

namespace hollowgate::pilgrimage {

/// A way to make a mode's maps from a seed.
struct Generator {
    /// The file of the map of `width` by `height` cells that `seed` decides. It has no errors.
    std::string (*make)(std::int32_t width, std::int32_t height, std::uint64_t seed) = nullptr;

    std::int32_t least_side = 0;  ///< In cells.
};

/// A mode that chapters can be played in.
struct Part {
    Mode mode;            ///< The kind of game.
    Generator generator;  ///< Its `make` is null if it has none.
    Settings fallback;    ///< For settings that are newer than the rules file in a saved run.
};

/// Whether `file` looks like a list of chapters.
bool lists_chapters(const MapFile& file);

/// Reads `file` as a list of chapters, each of one of `parts`.
MapReport read_map(const MapFile& file, std::span<const Part> parts);

/// The mode of the chapters of `modes`, whose maps `read` reads by way of read_map().
Mode mode(std::span<const Mode> modes, MapReport (*read)(const MapFile& file));

}  // namespace hollowgate::pilgrimage
