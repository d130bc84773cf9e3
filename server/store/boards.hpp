// The records in the store. A board has the best results with one mode, map and settings.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>

#include "proto/session.pb.h"

namespace SQLite {
class Database;
}

namespace hollowgate::store {

/// How many of people's results a board ranks, and how many of bots' beside them.
constexpr int board_places = 10;

/// The most boards that are kept. Past it, the one that was won on longest ago goes.
constexpr int max_boards = 10'000;

/// What results must share to be compared.
struct Terms {
    std::string mode;                             ///< Its name.
    std::string map;                              ///< Its name.
    std::string map_digest;                       ///< Tells it from an edited map of that name.
    std::map<std::string, std::string> settings;  ///< All of them, as they are written.
};

/// The boards in a database. Each method may throw SQLite::Exception.
class Boards {
public:
    /// The boards in `database`.
    explicit Boards(SQLite::Database& database) : database_(database) {}

    /// Enters `results` on the board of `terms`. One that does not rank is kept only while it is
    /// the best with its seed that can be watched.
    void enter(const Terms& terms, std::span<const pb::Record> results);

    /// The ranked results on `terms`, best first. Those set in the recording `latest` are fresh.
    std::vector<pb::RecordRow> rows(const Terms& terms, const std::string& latest) const;

    /// The best result on `terms` with `seed` whose recording is public, if any.
    std::optional<pb::RecordRow> best_with(const Terms& terms, std::uint64_t seed) const;

    /// The boards that `request` selects, each with all its settings.
    pb::Records list(const pb::ListRecords& request) const;

    /// The recordings of all ranked results.
    std::set<std::string> recordings() const;

private:
    /// The id of the board of `terms`, or 0.
    std::int64_t find(const Terms& terms) const;

    SQLite::Database& database_;  ///< Holds them.
};

}  // namespace hollowgate::store
