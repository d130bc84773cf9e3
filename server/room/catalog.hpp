// What a server offers: its modes, each with its maps and defaults. It turns what a client asks
// for into the charter of a room.
#pragma once

#include <map>

#include "proto/store.pb.h"
#include "server/game/rules_file.hpp"
#include "server/room/map_source.hpp"
#include "server/room/viewer.hpp"

namespace hollowgate::room {

/// A mode with all that can be played in it.
struct Offer {
    Mode mode;                               ///< The kind of game.
    Defaults defaults;                       ///< For what a creator leaves open.
    std::map<std::string, SourcedMap> maps;  ///< By name.
};

/// Every mode of a server.
using Catalog = std::vector<Offer>;

/// What a room is made with, and keeps from match to match.
struct Charter {
    Mode mode;             ///< The kind of game.
    std::string map_name;  ///< What its map is called.
    SourcedMap map;        ///< Where it is played.
    Setup setup;           ///< Of its first match; each later one takes the next seed.
};

/// The offer in `catalog` whose players have `role`.
Granted<const Offer*> find_offer(const Catalog& catalog, std::string_view role);

/// The charter of the room that `join` would make from `offer`, with a random seed if it names
/// none.
Granted<Charter> draw_up(const Offer& offer, const pb::Join& join);

/// Fills the mode, map and setup of `saved` from `charter`.
void save_charter(const Charter& charter, pb::SavedRoom& saved);

/// The charter of `saved`, with a mode from `catalog`. If its map is no longer offered as it was,
/// that is read again from `map_source`.
Result<Charter> restore_charter(const Catalog& catalog, const pb::SavedRoom& saved,
                                const store::MapSource& map_source);

/// Fills `summary` with what a menu needs to know of `offer`.
void summarise(const Offer& offer, pb::ModeSummary& summary);

}  // namespace hollowgate::room
