// A map together with a copy of every file that went into it. Saves and recordings hold those, so
// they outlive any change to the files. Recordings are public, so the copies have only what the
// game needs: text without its comments, and pictures without their metadata.
#pragma once

#include "common/wire/recording_part.hpp"
#include "server/game/mode.hpp"

namespace hollowgate {

/// A map, and how to make it again.
struct SourcedMap {
    std::shared_ptr<const Map> map;       ///< Null if the files had errors.
    wire::MapSource source;               ///< The copies of its files.
    std::string original_digest;          ///< Of the files themselves. Boards are filed under it.
    std::shared_ptr<const MapCard> card;  ///< What a menu shows of it.

    /// Makes `read` the map.
    void set_map(std::shared_ptr<const Map> read) {
        card = std::make_shared<const MapCard>(read->card());
        map = std::move(read);
    }

    /// The map.
    const Map* operator->() const { return map.get(); }
};

/// The map that `mode` has built in.
inline SourcedMap built_in_map_of(const Mode& mode) {
    SourcedMap sourced;
    sourced.set_map(mode.built_in_map);
    return sourced;
}

/// Has `mode` read `file`, and fills `sourced` with the map and with copies of all that it read.
MapReport read_and_record(const Mode& mode, const MapFile& file, SourcedMap& sourced);

/// The map of `mode` in `source`, exactly as it was played, for checking a recording.
Result<SourcedMap> read_as_recorded(const Mode& mode, const wire::MapSource& source);

/// The map of `mode` in `source`, for going on with a saved game. A save of release 0.1.0 holds the
/// files themselves, and gets copies in their place.
Result<SourcedMap> read_again(const Mode& mode, const wire::MapSource& source);

}  // namespace hollowgate
