// What a server offers: its modes, each with its maps and defaults. It turns what a client asks
// for into the config of a room.
#pragma once

#include <map>

#include "common/core/refusal.hpp"
#include "proto/store.pb.h"
#include "server/catalog/map_source.hpp"
#include "server/game/rules_file.hpp"

namespace hollowgate {

/// No match's clock gets this far, so a file that says so is damaged.
constexpr std::chrono::milliseconds longest_match = std::chrono::years(10);

/// A mode with all that can be played in it.
struct Offer {
    Mode mode;                               ///< The kind of game.
    Defaults defaults;                       ///< For what a creator leaves open.
    std::map<std::string, SourcedMap> maps;  ///< By name.
};

/// A map of an offer, with its name.
using OfferedMap = decltype(Offer::maps)::value_type;

/// Every mode of a server.
using Catalog = std::vector<Offer>;

/// All that decides one match before anyone acts in it.
struct MatchConfig {
    Mode mode;             ///< The kind of game.
    std::string map_name;  ///< What its map is called.
    SourcedMap map;        ///< Where it is played.
    Setup setup;           ///< Its settings and its seed.
};

/// The offer in `catalog` of the mode called `mode`, or null.
const Offer* offer_of(const Catalog& catalog, std::string_view mode);

/// The offer in `catalog` whose players have `role`.
Granted<const Offer*> find_offer(const Catalog& catalog, std::string_view role);

/// The map of `offer` that is called `name`, or its default one if that is empty; else null.
const OfferedMap* find_map(const Offer& offer, const std::string& name);

/// The config of the room that `join` would make from `offer`, with a random seed if it names
/// none.
Granted<MatchConfig> configure_match(const Offer& offer, const pb::Join& join);

/// `settings`, which are of `mode`, as they are written.
std::map<std::string, std::string> written_settings(const Mode& mode, const Settings& settings);

/// Fills the mode, map and setup of `message`, a SavedRoom or an Opening, from `config`.
void write_config(const MatchConfig& config, auto& message) {
    message.set_mode(std::string(config.mode.name));
    message.set_map(config.map_name);
    message.set_seed(config.setup.seed);
    message.set_skip_start_phase(config.setup.skip_start_phase);
    message.set_date(config.setup.date);
    const auto settings = written_settings(config.mode, config.setup.settings);
    message.mutable_settings()->insert(settings.begin(), settings.end());
}

/// The config of such a `message`, with a mode from `catalog`. If its map is no longer offered as
/// it was, that is read again from `map_source`.
template <class Message>
Result<MatchConfig> restore_config(const Catalog& catalog, const Message& message,
                                   const wire::MapSource& map_source);

/// What people call the map with `name` and `card`.
std::string title_of(const std::string& name, const MapCard& card);

/// Fills `summary` with what a menu needs to know of `offer`, with its maps' `cards` or without.
/// With them, a default that depends on the difficulty is empty, and a Join is to leave it out.
void summarise(const Offer& offer, bool cards, pb::ModeSummary& summary);

}  // namespace hollowgate
