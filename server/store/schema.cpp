// The version is SQLite's user_version, and all steps up to the present run in one transaction.
#include "server/store/schema.hpp"

#include <array>
#include <optional>

#include <SQLiteCpp/SQLiteCpp.h>
#include <spdlog/spdlog.h>
#include <sqlite3.h>

namespace hollowgate::store {
namespace {

namespace fs = std::filesystem;

/// The format version of the store at `path`, read without writing; nothing if it is damaged.
std::optional<int> version_of(const fs::path& path) {
    if (!fs::exists(path)) return 0;
    try {
        SQLite::Database database(path, SQLite::OPEN_READONLY);
        const int version = database.execAndGet("PRAGMA user_version").getInt();
        const bool foreign =
            version == 0 && database.execAndGet("SELECT count(*) FROM sqlite_master").getInt() > 0;
        if (version >= 0 && !foreign &&
            database.execAndGet("PRAGMA quick_check(1)").getString() == "ok")
            return version;
    } catch (const SQLite::Exception& error) {
        if (error.getErrorCode() != SQLITE_CORRUPT && error.getErrorCode() != SQLITE_NOTADB) throw;
    }
    return std::nullopt;
}

/// Renames the store at `path`, with its journals, to a name that nothing has.
void keep_aside(const fs::path& path) {
    std::string aside;
    for (int n = 1; aside.empty() || fs::exists(aside); ++n)
        aside = fmt::format("{}.damaged-{}", path.string(), n);
    for (const std::string journal : {"-wal", "-shm", ""}) {
        if (fs::exists(path.string() + journal))
            fs::rename(path.string() + journal, aside + journal);
    }
    spdlog::error("the store is damaged; it is kept as {}, and an empty one is used", aside);
}

}  // namespace

std::span<const char* const> migrations() {
    static constexpr std::array steps{
        // expires is in seconds since 1970, and null while the room is open.
        "CREATE TABLE maps (digest BLOB PRIMARY KEY, files BLOB NOT NULL);"
        "CREATE TABLE rooms (name TEXT PRIMARY KEY, map BLOB NOT NULL, expires INTEGER, saved BLOB "
        "NOT NULL);"
        "CREATE INDEX rooms_by_map ON rooms (map);"
        "CREATE TABLE bans (address TEXT PRIMARY KEY, reason TEXT NOT NULL);",
        // A recording has a row once it is finished. A record that is not ranked is a ghost's.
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
        "CREATE INDEX records_by_recording ON records (recording);",
    };
    return steps;
}

Result<std::unique_ptr<SQLite::Database>> open_database(const fs::path& path,
                                                        std::span<const char* const> steps) {
    try {
        const std::optional<int> version = version_of(path);
        if (!version) keep_aside(path);
        if (version > std::ssize(steps)) {
            return fail(
                "The store {} has format version {}, and this release knows only up to {}. Update "
                "the server, or choose another folder with --data.",
                path.string(), *version, steps.size());
        }
        auto database = std::make_unique<SQLite::Database>(
            path, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, 5000);
        database->exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
        if (version != std::ssize(steps)) {
            SQLite::Transaction transaction(*database);
            for (const char* step : steps.subspan(static_cast<std::size_t>(version.value_or(0))))
                database->exec(step);
            database->exec(fmt::format("PRAGMA user_version = {}", steps.size()));
            transaction.commit();
        }
        return database;
    } catch (const std::exception& error) {
        return fail("Cannot open the store {}: {}.", path.string(), error.what());
    }
}

}  // namespace hollowgate::store
