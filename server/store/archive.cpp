// The SQL for games, players and rulings. boards.cpp and recordings.cpp have the rest.
#include "server/store/archive.hpp"

#include <spdlog/spdlog.h>

#include "common/core/messages.hpp"
#include "common/core/names.hpp"
#include "server/store/sql.hpp"
#include "server/store/store_file.hpp"

namespace hollowgate::store {
namespace {

/// Makes `bans` all that is in `table` of `database`.
void write_bans(const SQLite::Database& database, const char* table,
                const std::vector<access::Ban>& bans) {
    execute(database, fmt::format("DELETE FROM {}", table));
    for (const access::Ban& ban : bans) {
        execute(database, fmt::format("REPLACE INTO {} VALUES (?, ?, ?, ?, ?)", table), ban.address,
                ban.reason, Blob{ban.player}, ban.name, ban.until);
    }
}

/// The bans in `table` of `database`.
std::vector<access::Ban> read_bans(const SQLite::Database& database, const char* table) {
    std::vector<access::Ban> bans;
    for (auto row = prepare(database, fmt::format("SELECT * FROM {} ORDER BY rowid", table));
         row.executeStep();) {
        bans.push_back({row.getColumn(0).getString(), printable(row.getColumn(1).getString()),
                        row.getColumn(2).getString(), row.getColumn(3).getString(),
                        row.getColumn(4).getInt64()});
    }
    return bans;
}

}  // namespace
namespace {

/// Writes `game`, and its map if that is new, to `database` under `id`.
void write_game(const SQLite::Database& database, GameId id, const SavedGame& game) {
    const std::string& digest = game.map.digest;
    if (game.map.bytes &&
        !prepare(database, "SELECT 1 FROM maps WHERE digest = ?", Blob{digest}).executeStep()) {
        execute(database, "INSERT INTO maps VALUES (?1, ?2, checksum(?1, ?2))", Blob{digest},
                Blob{*game.map.bytes});
    }
    execute(database, "REPLACE INTO games VALUES (?1, ?2, ?3, ?4, checksum(?1, ?2, ?3, ?4))", id,
            Blob{digest}, Blob{game.index.SerializeAsString()}, Blob{game.bytes});
}

}  // namespace

Archive::Archive(std::unique_ptr<SQLite::Database> database, std::filesystem::path folder,
                 std::int64_t budget, bool durable)
    : database_(std::move(database)),
      folder_(std::move(folder)),
      recordings_(*database_, folder_ / "replays", budget),
      durable_(durable),
      backed_up_(exists(backup_path(folder_, 0))) {
    database_->exec(durable ? "PRAGMA synchronous = FULL" : "PRAGMA synchronous = OFF");
}

Archive::Archive(Archive&&) noexcept = default;
Archive::~Archive() = default;

Result<> Archive::commit(Batch& batch) {
    if (batch.empty()) return {};
    try {
        // First, as a save counts on its recording's being written up to it.
        for (auto& [part, owner] : std::exchange(batch.parts, {}))
            recordings_.append(std::move(part), owner);
        SQLite::Transaction transaction(*database_);
        write(batch);
        transaction.commit();
    } catch (const std::exception& error) {
        return fail("cannot save to {}: {}", database_->getFilename(), error.what());
    }
    backed_up_ = false;
    if (Clock::now() >= next_backup_) back_up();
    return {};
}

void Archive::write(const Batch& batch) {
    const SQLite::Database& database = *database_;
    for (const RecordingRow& row : batch.recordings) recordings_.enter(row);
    bool erased = false;
    for (const auto& [id, game] : batch.games) {
        game ? write_game(database, id, *game) : erase(id);
        erased = erased || !game;
    }
    if (erased)
        execute(database,
                "DELETE FROM maps WHERE NOT EXISTS (SELECT 1 FROM games WHERE map = digest)");
    for (const auto& [id, address] : batch.players) {
        address ? execute(database, "REPLACE INTO players VALUES (?, ?)", Blob{id}, *address)
                : execute(database, "DELETE FROM players WHERE id = ?", Blob{id});
    }
    if (batch.rulings) {
        write_bans(database, "bans", batch.rulings->bans);
        write_bans(database, "mutes", batch.rulings->mutes);
        execute(database, "DELETE FROM moderators");
        for (const auto& [id, name] : batch.rulings->moderators)
            execute(database, "INSERT INTO moderators VALUES (?, ?)", Blob{id}, name);
    }
    for (const MatchResult& result : batch.results) boards().enter(result);
    recordings_.trim();
}

void Archive::erase(GameId id) {
    pb::SavedRoom saved;
    if (auto row = prepare(*database_, "SELECT saved FROM games WHERE id = ?", id);
        row.executeStep())
        parse_message(row.getColumn(0).getString(), saved);
    if (saved.has_recording()) recordings_.drop_unfinished(saved.recording().name());
    execute(*database_, "DELETE FROM games WHERE id = ?", id);
}

void Archive::back_up() {
    if (!durable_ || backed_up_) return;
    next_backup_ = Clock::now() + backup_interval;
    try {
        store::back_up(*database_, folder_);
        backed_up_ = true;
    } catch (const std::exception& error) {
        spdlog::error("cannot back up the store: {}", error.what());
    }
}

void Archive::copy_to(const std::filesystem::path& folder) {
    copy_database(*database_, folder / store_file_name);
}

std::map<GameId, pb::GameIndex> Archive::games() const {
    std::map<GameId, pb::GameIndex> games;
    for (auto row = prepare(*database_, "SELECT id, summary FROM games"); row.executeStep();)
        parse_message(row.getColumn(1).getString(), games[row.getColumn(0).getInt64()]);
    return games;
}

Result<SavedGame> Archive::game(GameId id) const {
    try {
        auto row = prepare(*database_,
                           "SELECT saved, map, files FROM games LEFT JOIN maps ON map = digest "
                           "WHERE id = ? AND games.sum = checksum(id, map, summary, saved) "
                           "AND (files IS NULL OR maps.sum = checksum(digest, files))",
                           id);
        if (!row.executeStep()) return fail("it is damaged; the next start takes it from a backup");
        return SavedGame{.bytes = row.getColumn(0).getString(),
                         .map = {row.getColumn(1).getString(), std::make_shared<const std::string>(
                                                                   row.getColumn(2).getString())}};
    } catch (const SQLite::Exception& error) {
        return fail("{}", error.what());
    }
}

access::Registry Archive::registry() const {
    access::Registry registry;
    for (auto row = prepare(*database_, "SELECT id, address FROM players ORDER BY rowid");
         row.executeStep();) {
        pb::Person person;
        person.set_id(row.getColumn(0).getString());
        person.set_address(row.getColumn(1).getString());
        registry.add(person);
    }
    registry.rulings = {read_bans(*database_, "bans"), read_bans(*database_, "mutes")};
    for (auto row = prepare(*database_, "SELECT * FROM moderators"); row.executeStep();)
        registry.rulings.moderators[row.getColumn(0).getString()] = row.getColumn(1).getString();
    return registry;
}

}  // namespace hollowgate::store
