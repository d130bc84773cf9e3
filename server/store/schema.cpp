// The migrations. The format version is SQLite's user_version.
#include "server/store/schema.hpp"

#include <array>

#include <fmt/format.h>
#include <sqlite3.h>

#include "common/core/crypto.hpp"
#include "common/core/messages.hpp"
#include "common/core/names.hpp"
#include "server/store/sql.hpp"

namespace hollowgate::store {
namespace {

/// SQL's checksum() of the `count` `values`, in `context`.
void checksum(sqlite3_context* context, int count, sqlite3_value** values) {
    std::string digests;
    for (sqlite3_value* value : std::span(values, static_cast<std::size_t>(count))) {
        const auto* bytes = static_cast<const char*>(sqlite3_value_blob(value));
        digests += digest_of({bytes, static_cast<std::size_t>(sqlite3_value_bytes(value))});
    }
    const std::string sum = digest_of(digests);
    sqlite3_result_blob64(context, sum.data(), sum.size(), SQLITE_TRANSIENT);
}

/// Version 1 of `database`: rooms, their maps, and bans.
void add_rooms(SQLite::Database& database) {
    // expires is in seconds since 1970, and null while the room is open.
    database.exec(
        "CREATE TABLE maps (digest BLOB PRIMARY KEY, files BLOB NOT NULL);"
        "CREATE TABLE rooms (name TEXT PRIMARY KEY, map BLOB NOT NULL, expires INTEGER, saved BLOB "
        "NOT NULL);"
        "CREATE INDEX rooms_by_map ON rooms (map);"
        "CREATE TABLE bans (address TEXT PRIMARY KEY, reason TEXT NOT NULL);");
}

/// Version 2 of `database`: recordings and records. A record that is not ranked is a ghost's.
void add_records(SQLite::Database& database) {
    database.exec(
        "CREATE TABLE recordings (number INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, "
        "listed INTEGER NOT NULL, summary BLOB NOT NULL);"
        "CREATE TABLE boards (id INTEGER PRIMARY KEY, mode TEXT NOT NULL, map TEXT NOT NULL, "
        "settings TEXT NOT NULL, digest BLOB NOT NULL, played_at INTEGER NOT NULL, "
        "UNIQUE (mode, map, settings, digest));"
        "CREATE INDEX boards_by_age ON boards (played_at);"
        "CREATE TABLE records (id INTEGER PRIMARY KEY, "
        "board INTEGER NOT NULL REFERENCES boards ON DELETE CASCADE, cost INTEGER NOT NULL, "
        "score TEXT NOT NULL, name TEXT NOT NULL, bot INTEGER NOT NULL, seed INTEGER NOT NULL, "
        "set_at INTEGER NOT NULL, recording TEXT NOT NULL, seat INTEGER NOT NULL, "
        "ranked INTEGER NOT NULL);"
        "CREATE INDEX records_by_board ON records (board, cost);"
        "CREATE INDEX records_by_recording ON records (recording);");
}

/// Copies each of version 2's rooms in `database` to the games. Those rooms held their first
/// match's seed, took the next for each later one, and expired a week after they were left.
void turn_rooms_into_games(SQLite::Database& database) {
    constexpr std::int64_t week = 7 * 24 * 60 * 60;
    for (auto row = prepare(database, "SELECT name, map, expires, saved FROM rooms");
         row.executeStep();) {
        std::string bytes = row.getColumn(3).getString();
        pb::SavedRoom saved;
        if (parse_message(bytes, saved)) {
            saved.set_seed(saved.seed() + static_cast<unsigned>(saved.match().number()) - 1);
            saved.set_skip_start_phase(saved.skip_start_phase() && saved.match().number() == 1);
            saved.set_commands(1);
            bytes = saved.SerializeAsString();
        } else {
            saved.Clear();
        }
        pb::GameIndex index = index_of(saved);
        index.set_room(printable(row.getColumn(0).getString()));
        index.set_open(row.getColumn(2).isNull());
        index.set_lasting(!saved.match().over() &&
                          (saved.mode() == "designborne" || saved.mode() == "pilgrimage"));
        index.set_played_at(std::max(row.getColumn(2).getInt64(), week) - week);
        execute(database, "INSERT INTO games VALUES (NULL, ?, ?, ?, x'')",
                Blob{row.getColumn(1).getString()}, Blob{index.SerializeAsString()}, Blob{bytes});
    }
}

/// Version 3 of `database`: games go by number and have checksums, and all has an owner.
void add_owners(SQLite::Database& database) {
    database.exec(
        // summary is a GameIndex, and saved a SavedRoom.
        "CREATE TABLE games (id INTEGER PRIMARY KEY, map BLOB NOT NULL, summary BLOB NOT NULL, "
        "saved BLOB NOT NULL, sum BLOB NOT NULL);"
        "CREATE INDEX games_by_map ON games (map);");
    turn_rooms_into_games(database);
    database.exec(
        "UPDATE games SET sum = checksum(id, map, summary, saved);"
        "DROP TABLE rooms;"
        "ALTER TABLE maps ADD COLUMN sum BLOB;"
        "UPDATE maps SET sum = checksum(digest, files);"
        "CREATE TABLE players (id BLOB PRIMARY KEY, address TEXT NOT NULL);"
        "ALTER TABLE bans RENAME TO old_bans;"
        "CREATE TABLE bans (address TEXT NOT NULL, reason TEXT NOT NULL, player BLOB NOT NULL, "
        "name TEXT NOT NULL, UNIQUE (address, player));"
        "INSERT INTO bans SELECT address, reason, x'', '' FROM old_bans;"
        "DROP TABLE old_bans;"
        // An owner is an encoded Person.
        "ALTER TABLE recordings ADD COLUMN owner BLOB;"
        "ALTER TABLE recordings ADD COLUMN finished INTEGER DEFAULT 1;"
        "ALTER TABLE boards ADD COLUMN owner BLOB;"
        // address is that of the first to win on a board, and null once another has.
        "ALTER TABLE boards ADD COLUMN address TEXT;"
        // team stands for the players who share a record, and is null if they are not known.
        "ALTER TABLE records ADD COLUMN team BLOB;"
        "ALTER TABLE records ADD COLUMN private INTEGER DEFAULT 0;"
        "UPDATE records SET private = 1 WHERE recording IN "
        "(SELECT name FROM recordings WHERE NOT listed);"
        // Whose each name in a public record is. key is its name_key().
        "CREATE TABLE names (record INTEGER NOT NULL REFERENCES records ON DELETE CASCADE, "
        "key TEXT NOT NULL, player BLOB NOT NULL, UNIQUE (record, key));"
        "CREATE INDEX names_by_key ON names (key);");
}

/// Version 4 of `database`: bans that end, mutes and moderators. until is in seconds since 1970.
void add_moderation(SQLite::Database& database) {
    database.exec(
        "ALTER TABLE bans ADD COLUMN until INTEGER NOT NULL DEFAULT 0;"
        "CREATE TABLE mutes (address TEXT NOT NULL, reason TEXT NOT NULL, player BLOB NOT NULL, "
        "name TEXT NOT NULL, until INTEGER NOT NULL, UNIQUE (address, player));"
        "CREATE TABLE moderators (id BLOB PRIMARY KEY, name TEXT NOT NULL);");
}

}  // namespace

std::span<const Migration> migrations() {
    static constexpr std::array<Migration, 4> steps{add_rooms, add_records, add_owners,
                                                    add_moderation};
    return steps;
}

SQLite::Database connect(const std::filesystem::path& path, int flags) {
    constexpr int patience_ms = 1000;  // For a host who has the store open in another program.
    SQLite::Database database(path.string(), flags, patience_ms);
    database.createFunction("checksum", -1, true, nullptr, checksum);
    return database;
}

int version_of(SQLite::Database& database) {
    return database.execAndGet("PRAGMA user_version").getInt();
}

void migrate(SQLite::Database& database, std::span<const Migration> steps) {
    const auto version = static_cast<std::size_t>(version_of(database));
    if (version >= steps.size()) return;
    SQLite::Transaction transaction(database);
    for (const Migration step : steps.subspan(version)) step(database);
    database.exec(fmt::format("PRAGMA user_version = {}", steps.size()));
    transaction.commit();
}

pb::GameIndex index_of(const pb::SavedRoom& saved) {
    pb::GameIndex index;
    index.set_mode(saved.mode());
    index.set_map(saved.map());
    *index.mutable_owner() = saved.owner();
    index.set_commands(saved.commands());
    for (const pb::SavedRoom::Player& player : saved.players()) {
        if (player.visitor() && player.withdrawn()) continue;
        pb::GameIndex::Holder& holder = *index.add_holders();
        holder.set_name(player.row().name());
        holder.set_token_digest(player.token_digest());
        holder.set_person(player.person().id());
        holder.set_member(!player.visitor());
    }
    return index;
}

}  // namespace hollowgate::store
