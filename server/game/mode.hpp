// What a server needs of a mode. A mode reads maps, and a map starts games.
#pragma once

#include <cstdint>
#include <span>
#include <utility>

#include "common/core/diagnostics.hpp"
#include "common/core/folder.hpp"
#include "server/game/game.hpp"
#include "server/game/map_card.hpp"
#include "server/game/settings.hpp"

namespace hollowgate {

/// What, beside its map, decides a match.
struct Setup {
    Settings settings;              ///< A value for each of the mode's settings.
    std::uint64_t seed = 0;         ///< Decides every chance.
    bool skip_start_phase = false;  ///< Begin at once, even if the mode would first ask something.
    std::int32_t date = 0;          ///< The UTC date of its start, as in 20261225.
    Carry carry;                    ///< From the match before, in a campaign.
};

/// A map that is ready to play. It never changes, so rooms share it; it outlives its games.
class Map {
public:
    virtual ~Map() = default;

    /// A new match of `setup` on this map, with nobody in it yet.
    virtual std::unique_ptr<Game> start(const Setup& setup) const = 0;

    /// The match that Game::save made `saved` of, which had this map and `setup`.
    virtual Result<std::unique_ptr<Game>> restore(const Setup& setup,
                                                  std::string_view saved) const = 0;

    /// What a menu shows of it. It is asked once, when the map is read.
    virtual MapCard card() const { return {}; }
};

/// A map's file, and the folders that it may draw on.
struct MapFile {
    std::string name;       ///< The file's name, with its extension.
    std::string text;       ///< Its contents, from map_text.
    const Folder& beside;   ///< The folder that holds it.
    const Folder& shipped;  ///< The folder of the shipped maps, with a subfolder for each mode.
};

/// What reading a map's file came to.
struct MapReport {
    std::shared_ptr<const Map> map;                           ///< Null if there are errors.
    Diagnostics diagnostics;                                  ///< What is wrong with the file.
    std::vector<std::pair<std::string, std::int64_t>> facts;  ///< Counts for `check` to print.
    std::optional<std::string> unwinnable;  ///< Why no match on it can be won, if none can.
};

/// One kind of game.
struct Mode {
    std::string_view name;                  ///< Also names its folder of maps.
    std::string_view role;                  ///< What its players join as.
    int max_players;                        ///< In one room.
    std::span<const SettingSpec> settings;  ///< What its rules file must give defaults for.

    /// A role that one player may take instead, on the maps whose cards have it; or empty. A room
    /// that it makes plays the first such map, by order and name.
    std::string_view second_role;

    /// Whether a match is played over many sittings: a player who quits keeps their seat, and a
    /// game with nobody in it rests in the store.
    bool lasting = false;

    /// Whether players race the best earlier result with their seed, which the `ghost` table names.
    bool has_ghost = false;

    /// Raise it whenever the same calls would give another match, or another State message.
    std::uint32_t rules_version = 1;

    /// Whether `file` looks like one of this mode's maps. Null if the mode has no map files.
    bool (*recognises)(const MapFile& file) = nullptr;

    /// Reads `file` as one of this mode's maps. Null if the mode has no map files.
    MapReport (*read_map)(const MapFile& file) = nullptr;

    /// Takes the comments out of a map's text, for recordings. TOML needs none.
    Redactor redact = nullptr;

    /// The only map of a mode that has no map files, under its rules file's default name.
    std::shared_ptr<const Map> built_in_map;

    /// Whether `wanted` is one of its roles.
    bool has_role(std::string_view wanted) const {
        return wanted == role || (!second_role.empty() && wanted == second_role);
    }
};

}  // namespace hollowgate
