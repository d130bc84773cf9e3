// What the player has achieved, on any server: the file `progress.toml` in their profile. A change
// is made under a lock to the file as it then is, which is replaced whole, so neither a crash nor
// a second window can lose or damage anything. docs/playing.md has the format.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <vector>

#include "common/core/result.hpp"
#include "proto/frame.pb.h"
#include "proto/session.pb.h"

namespace hollowgate::session {

/// The medals, as Standing numbers them.
enum class Medal { none, bronze, silver, gold };

/// What people call `medal`; empty for none.
std::string_view name_of(Medal medal);

/// One match that the player finished.
struct PastMatch {
    std::string mode;           ///< Its mode's name on the wire.
    std::string map;            ///< Its map's.
    std::int64_t at = 0;        ///< When it ended, in seconds since 1970.
    bool won = false;           ///< Whether they won.
    std::string story;          ///< A sentence on how it ended, and how they did.
    std::string score;          ///< Such as "41.200 s"; empty if it is no record.
    std::int32_t cost = 0;      ///< The score as a number, which is better the lower it is.
    Medal medal = Medal::none;  ///< The one that it earned.
    bool counts = true;         ///< Whether a win beats the map; one in the second role does not.
};

/// The match that has just ended in `room` for the player who `joined` it; nothing if they had no
/// part in it.
std::optional<PastMatch> match_just_ended(const pb::Joined& joined, const pb::RoomState& room);

/// The best that the player has done on a map that they have beaten.
struct Best {
    std::int64_t wins = 0;      ///< How often they have.
    std::string score;          ///< See PastMatch.
    std::int32_t cost = 0;      ///< Likewise.
    Medal medal = Medal::none;  ///< The highest.
};

/// One player's file, and what it held when it was last read.
class Progress {
public:
    /// The most matches that are kept of one mode, so that short races crowd out no long runs.
    static constexpr std::size_t most_matches = 60;

    /// That in the profile's `folder`, which is empty until it is loaded.
    explicit Progress(const std::filesystem::path& folder) : path_(folder / "progress.toml") {}

    /// Reads the file again. One that cannot be understood is moved aside, as the error says.
    Result<> load();

    /// Adds `match`. It holds for this run even if the file cannot be written, as an error says.
    Result<> note(const PastMatch& match);

    /// What is new in `match`, which is yet to be noted, in a sentence; empty if nothing is.
    std::string news_in(const PastMatch& match) const;

    /// The best on `map` of `mode`; null if it was never beaten.
    const Best* best(const std::string& mode, const std::string& map) const;

    /// The names of the beaten maps of `mode`.
    std::vector<std::string> beaten(const std::string& mode) const;

    /// The last matches, the latest first.
    const std::vector<PastMatch>& matches() const { return matches_; }

private:
    std::filesystem::path path_;                                ///< The file.
    std::map<std::pair<std::string, std::string>, Best> best_;  ///< By mode and map.
    std::vector<PastMatch> matches_;                            ///< See matches().
};

}  // namespace hollowgate::session
