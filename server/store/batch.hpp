// Changes to the store that are not on the disk yet. A batch holds only the latest save of each
// game, so a slow or full disk costs little memory.
#pragma once

#include "common/wire/recording_part.hpp"
#include "server/access/registry.hpp"
#include "server/store/boards.hpp"

namespace hollowgate::store {

/// Tells a game from every other in a store. Its room has the same number.
using GameId = std::int64_t;

/// A room as the store has it.
struct SavedGame {
    pb::GameIndex index;  ///< What is known of it without loading it.
    std::string bytes;    ///< An encoded SavedRoom.
    wire::MapSource map;  ///< Where it is played.
};

/// A recording in the list of them.
struct RecordingRow {
    pb::RecordingSummary summary;  ///< As far as it has come.
    pb::Person owner;              ///< Whose share of the disk it takes.
    bool listed;                   ///< Whether anyone may find it once it is finished.
    bool finished;                 ///< Until then nobody can fetch it.
};

/// The changes for one commit.
struct Batch {
    std::map<GameId, std::optional<SavedGame>> games;           ///< Nothing erases one.
    std::map<std::string, std::optional<std::string>> players;  ///< Addresses by id, likewise.
    std::optional<access::Rulings> rulings;                     ///< All of them, if they changed.
    std::vector<std::pair<wire::RecordingPart, pb::Person>> parts;  ///< With their owners.
    std::vector<RecordingRow> recordings;                           ///< In order.
    std::vector<MatchResult> results;                               ///< In order.

    /// Whether there are none.
    bool empty() const {
        return games.empty() && players.empty() && !rulings && parts.empty() &&
               recordings.empty() && results.empty();
    }

    /// Takes in what `older` failed to commit.
    void put_after(Batch older) {
        games.merge(older.games);
        players.merge(older.players);
        if (!rulings) rulings = std::move(older.rulings);
        recordings.insert(recordings.begin(), older.recordings.begin(), older.recordings.end());
        results.insert(results.begin(), older.results.begin(), older.results.end());
    }
};

}  // namespace hollowgate::store
