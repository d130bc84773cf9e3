// What a server offers: its modes, each with its maps and defaults. It turns what a client asks
// for into the charter of a room.
#pragma once

#include <map>

#include "proto/store.pb.h"
#include "server/game/rules_file.hpp"
#include "server/room/map_source.hpp"
#include "server/room/viewer.hpp"

namespace hollowgate::room {

/// No match's clock gets this far, so a file that says so is damaged.
constexpr std::chrono::milliseconds longest_match = std::chrono::years(10);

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

/// The offer in `catalog` of the mode called `mode`, or null.
const Offer* offer_of(const Catalog& catalog, std::string_view mode);

/// The offer in `catalog` whose players have `role`.
Granted<const Offer*> find_offer(const Catalog& catalog, std::string_view role);

/// The charter of the room that `join` would make from `offer`, with a random seed if it names
/// none.
Granted<Charter> draw_up(const Offer& offer, const pb::Join& join);

/// `settings`, which are of `mode`, as they are written.
std::map<std::string, std::string> written_settings(const Mode& mode, const Settings& settings);

/// Fills the mode, map and setup of `message`, a SavedRoom or an Opening, from `charter`.
void write_charter(const Charter& charter, auto& message) {
    message.set_mode(std::string(charter.mode.name));
    message.set_map(charter.map_name);
    message.set_seed(charter.setup.seed);
    message.set_skip_start_phase(charter.setup.skip_start_phase);
    message.set_date(charter.setup.date);
    const auto settings = written_settings(charter.mode, charter.setup.settings);
    message.mutable_settings()->insert(settings.begin(), settings.end());
}

/// The charter of such a `message`, with a mode from `catalog`. If its map is no longer offered as
/// it was, that is read again from `map_source`.
template <class Message>
Result<Charter> restore_charter(const Catalog& catalog, const Message& message,
                                const store::MapSource& map_source);

/// Fills `summary` with what a menu needs to know of `offer`.
void summarise(const Offer& offer, pb::ModeSummary& summary);

}  // namespace hollowgate::room
