// A store is checked whole at each start. Salvage copies the rows that can be read into a new
// store, and takes from the backups only for tables that had a gap, so that a game which has ended
// since the last backup does not come back for nothing.
#include "server/store/store_file.hpp"

#include <optional>
#include <set>

#include <SQLiteCpp/Backup.h>
#include <fmt/ranges.h>
#include <spdlog/spdlog.h>
#include <sqlite3.h>

#include "common/platform/files.hpp"
#include "server/store/schema.hpp"
#include "server/store/sql.hpp"

namespace hollowgate::store {
namespace {

namespace fs = std::filesystem;
using Names = std::set<std::string>;

constexpr int writable = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;  ///< For connect().
constexpr int checksums_since = 3;  ///< The first format version that has them.

/// The games and the maps that are not as they were written.
constexpr const char* bad_games = "games WHERE sum IS NOT checksum(id, map, summary, saved)";
constexpr const char* bad_maps = "maps WHERE sum IS NOT checksum(digest, files)";

/// The first column of each row that `sql` gives in `database`.
Names column(const SQLite::Database& database, const std::string& sql) {
    Names values;
    for (auto row = prepare(database, sql); row.executeStep();)
        values.insert(row.getColumn(0).getString());
    return values;
}

/// The tables of `database`.
Names tables_of(const SQLite::Database& database) {
    return column(database, "SELECT name FROM sqlite_master WHERE type = 'table'");
}

/// A temporary store of `version` with nothing in it.
SQLite::Database empty_store(std::size_t version = migrations().size()) {
    SQLite::Database database = connect({}, writable);
    migrate(database, migrations().first(version));
    return database;
}

/// Runs `read`, and says whether it met no damage. Any other failure is thrown on.
bool without_damage(const auto& read) {
    try {
        read();
        return true;
    } catch (const SQLite::Exception& error) {
        const int code = error.getErrorCode();
        if (code != SQLITE_CORRUPT && code != SQLITE_NOTADB && code != SQLITE_ERROR) throw;
        return false;
    }
}

/// The format version of the store at `path`, read without writing; nothing if it is damaged.
std::optional<int> checked_version(const fs::path& path) {
    std::optional<int> sound;
    if (!fs::exists(path) || fs::is_empty(path)) return sound;
    without_damage([&] {
        SQLite::Database database = connect(path, SQLITE_OPEN_READONLY);
        const int version = version_of(database);
        if (version > std::ssize(migrations())) sound = version;
        if (sound || version < 0 || (version == 0 && !tables_of(database).empty())) return;
        const char* schema = "SELECT sql FROM sqlite_master";
        const auto none = [&](const char* rows) {
            return column(database, fmt::format("SELECT 1 FROM {}", rows)).empty();
        };
        if (std::ranges::includes(column(database, schema),
                                  column(empty_store(static_cast<std::size_t>(version)), schema)) &&
            column(database, "PRAGMA integrity_check(1)") == Names{"ok"} &&
            (version < checksums_since || (none(bad_games) && none(bad_maps))))
            sound = version;
    });
    return sound;
}

/// Adds the present `row` to `table` of `to`, unless that has it.
void copy_row(const SQLite::Statement& row, SQLite::Database& to, const std::string& table) {
    const std::vector<char> marks(static_cast<std::size_t>(row.getColumnCount()), '?');
    auto insert = prepare(
        to, fmt::format("INSERT OR IGNORE INTO {} VALUES ({})", table, fmt::join(marks, ",")));
    for (int i = 0; i < row.getColumnCount(); ++i) {
        const SQLite::Column cell = row.getColumn(i);
        if (cell.isInteger()) insert.bind(i + 1, cell.getInt64());
        if (cell.isText()) insert.bind(i + 1, cell.getString());
        if (cell.isBlob())
            insert.bind(i + 1, static_cast<const void*>(cell.getString().data()), cell.size());
    }
    insert.tryExecuteStep();  // A cell of the wrong type costs only its row.
}

/// Adds the readable rows of `table` in `from` to that in `to`, and says whether they were all.
bool copy_table(const SQLite::Database& from, SQLite::Database& to, const std::string& table) {
    bool whole = true;
    std::set<std::int64_t> ids;
    // A bad page stops a scan, so the rows behind it are reached from the other end.
    for (const char* order : {"ASC", "DESC"}) {
        whole &= without_damage([&] {
            for (auto row = prepare(
                     from,
                     fmt::format("SELECT rowid FROM {} NOT INDEXED ORDER BY 1 {}", table, order));
                 row.executeStep();)
                ids.insert(row.getColumn(0).getInt64());
        });
    }
    for (const std::int64_t id : ids) {
        whole &= without_damage([&] {
            auto row = prepare(from, fmt::format("SELECT * FROM {} WHERE rowid = ?", table), id);
            if (row.executeStep()) copy_row(row, to, table);
        });
    }
    return whole;
}

/// What could be read of a store, in the present format.
struct Salvage {
    SQLite::Database database = empty_store();  ///< A temporary store of it.
    Names gaps = tables_of(database);           ///< The tables that may lack rows.
};

/// All that can be read of the store at `path`.
Salvage salvage(const fs::path& path) {
    Salvage found;
    if (!fs::exists(path) || fs::is_empty(path)) return found;
    without_damage([&] {
        SQLite::Database from = connect(path, SQLITE_OPEN_READONLY);
        from.exec("PRAGMA writable_schema = ON");  // Or SQLite refuses a file that was cut short.
        const auto version = static_cast<std::size_t>(version_of(from));
        if (version == 0 || version > migrations().size()) return;
        SQLite::Database to = empty_store(version);
        Names gaps;
        for (const std::string& table : tables_of(to)) {
            if (!copy_table(from, to, table)) gaps.insert(table);
        }
        migrate(to);
        if (to.exec(fmt::format("DELETE FROM {}", bad_games)) > 0) gaps.insert("games");
        if (to.exec(fmt::format("DELETE FROM {}", bad_maps)) > 0) gaps.insert("maps");
        if (gaps.contains("games")) gaps.insert("maps");
        found.database = std::move(to);
        if (version == migrations().size() || gaps.empty()) found.gaps = gaps;
    });
    return found;
}

/// Renames the store at `path`, with its journals, to a name that nothing has, and returns that.
std::string keep_aside(const fs::path& path) {
    std::string aside;
    for (int n = 1; aside.empty() || fs::exists(aside); ++n)
        aside = fmt::format("{}.damaged-{}", path.string(), n);
    for (const std::string journal : {"-wal", "-shm", ""}) {
        if (fs::exists(path.string() + journal))
            fs::rename(path.string() + journal, aside + journal);
    }
    return aside;
}

/// Replaces the damaged or missing store in `folder` by what it and the backups still hold.
void rebuild(const fs::path& folder) {
    const fs::path path = folder / store_file_name;
    Salvage found = salvage(path);
    Names gaps = found.gaps;
    for (int age = 0; age < backups_kept && !gaps.empty(); ++age) {
        const Salvage backup = salvage(backup_path(folder, age));
        for (const std::string& table : gaps) copy_table(backup.database, found.database, table);
        std::erase_if(gaps, [&](const std::string& table) { return !backup.gaps.contains(table); });
    }
    found.database.exec(
        "DELETE FROM records WHERE board NOT IN (SELECT id FROM boards);"
        "DELETE FROM names WHERE record NOT IN (SELECT id FROM records)");
    const fs::path fresh = path.string() + ".new";
    fs::remove(fresh);
    copy_database(found.database, fresh);
    const std::string cause = !fs::exists(path)    ? "missing"
                              : fs::is_empty(path) ? "empty"
                                                   : "damaged";
    const std::string aside = keep_aside(path);
    fs::rename(fresh, path);
    flush_to_disk(folder);

    const auto count = [&](const char* table) {
        return found.database.execAndGet(fmt::format("SELECT count(*) FROM {}", table)).getInt();
    };
    spdlog::error("the store is {}{}; a new one has {} games, {} bans and {} records, and {}",
                  cause, fs::exists(aside) ? ", and is kept as " + aside : "", count("games"),
                  count("bans"), count("records"),
                  found.gaps.empty() ? "nothing is lost"
                  : gaps.empty()     ? "what could not be read is as the last backup had it"
                                     : "no backup had what could not be read");
}

}  // namespace

Result<std::unique_ptr<SQLite::Database>> open_database(const fs::path& folder) {
    const fs::path path = folder / store_file_name;
    try {
        const std::optional<int> version = checked_version(path);
        if (version > std::ssize(migrations())) {
            return fail(
                "The store {} has format version {}, and this release knows only up to {}. Update "
                "the server, or choose another folder with --data. If no later release has used "
                "it, it is damaged: move it away, and it is rebuilt from the backups.",
                path.string(), *version, migrations().size());
        }
        if (!version && (fs::exists(path) || fs::exists(backup_path(folder, 0)))) rebuild(folder);
        auto database = std::make_unique<SQLite::Database>(connect(path, writable));
        // SQLite reads a file whose header has a bad byte there, but will not write to it.
        if (version_of(*database) > 0 && sqlite3_db_readonly(database->getHandle(), "main") == 1) {
            database.reset();
            rebuild(folder);
            database = std::make_unique<SQLite::Database>(connect(path, writable));
        }
        database->exec("PRAGMA journal_mode = WAL");
        migrate(*database);
        database->exec("PRAGMA foreign_keys = ON");
        return database;
    } catch (const std::exception& error) {
        return fail("Cannot open the store {}: {}.", path.string(), error.what());
    }
}

fs::path backup_path(const fs::path& folder, int age) {
    return folder / "backups" / fmt::format("store-{}.sqlite", age + 1);
}

void copy_database(SQLite::Database& database, const fs::path& path) {
    SQLite::Database copy = connect(path, writable);
    SQLite::Backup(copy, database).executeStep();
    copy.exec("PRAGMA journal_mode = DELETE");  // So that it is one file, and can be read as it is.
}

void back_up(SQLite::Database& database, const fs::path& folder) {
    const fs::path fresh = backup_path(folder, 0).string() + ".new";
    fs::create_directories(fresh.parent_path());
    fs::remove(fresh);
    try {
        // A copy of a store that was damaged meanwhile must not push out a good one.
        copy_database(database, fresh);
        if (!checked_version(fresh)) throw std::runtime_error("the store is damaged");
    } catch (const std::exception&) {
        fs::remove(fresh);
        throw;
    }
    for (int age = backups_kept - 1; age > 0; --age) {
        if (fs::exists(backup_path(folder, age - 1)))
            fs::rename(backup_path(folder, age - 1), backup_path(folder, age));
    }
    fs::rename(fresh, backup_path(folder, 0));
}

}  // namespace hollowgate::store
