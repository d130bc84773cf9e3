// Among equal results, the earlier one is the better. A record shows its recording's name only if
// that is listed, as the name is all that it takes to fetch one.
#include "server/store/boards.hpp"

#include "common/core/calendar.hpp"
#include "common/core/text.hpp"
#include "server/store/sql.hpp"

namespace hollowgate::store {
namespace {

/// `settings` as the store has them: a line of KEY=VALUE for each.
std::string text_of(const std::map<std::string, std::string>& settings) {
    std::string text;
    for (const auto& [key, value] : settings) text.append(key).append("=").append(value) += '\n';
    return text;
}

/// The results in `database` on the board `board` that meet `condition`, best first. Its
/// parameters are `values`.
SQLite::Statement results(const SQLite::Database& database, std::int64_t board,
                          const std::string& condition, const auto&... values) {
    const std::string sql =
        "SELECT records.name, bot, cost, score, seed, set_at, iif(listed, recording, ''), seat, "
        "recording FROM records LEFT JOIN recordings ON recordings.name = recording "
        "WHERE board = ? AND " +
        condition + " ORDER BY cost, id";
    return prepare(database, sql.c_str(), board, values...);
}

/// Fills what a Record and a RecordRow share, in `result`, from the `row` of results().
void read_result(const SQLite::Statement& row, auto& result) {
    result.set_name(row.getColumn(0).getString());
    result.set_bot(row.getColumn(1).getInt() != 0);
    result.set_score(row.getColumn(3).getString());
    result.set_recording(row.getColumn(6).getString());
    result.set_seat(row.getColumn(7).getInt());
}

/// Ranks the results on the board `board` in `database`, and drops what need not be kept.
void rank(const SQLite::Database& database, std::int64_t board) {
    prepare(database,
            "UPDATE records SET ranked = 0 WHERE id IN (SELECT id FROM (SELECT id, row_number() "
            "OVER (PARTITION BY bot ORDER BY cost, id) AS place FROM records WHERE board = ? AND "
            "ranked) WHERE place > ?)",
            board, board_places)
        .exec();
    prepare(database,
            "DELETE FROM records WHERE board = ?1 AND NOT ranked AND id NOT IN (SELECT id FROM "
            "(SELECT id, row_number() OVER (PARTITION BY seed ORDER BY cost, id) AS place FROM "
            "records JOIN recordings ON recordings.name = recording WHERE board = ?1 AND listed) "
            "WHERE place = 1)",
            board)
        .exec();
}

}  // namespace

void Boards::enter(const Terms& terms, std::span<const pb::Record> results) {
    if (results.empty()) return;
    SQLite::Transaction transaction = begin_writing(database_);
    prepare(database_,
            "INSERT INTO boards (mode, map, settings, digest, played_at) VALUES (?, ?, ?, ?, ?) "
            "ON CONFLICT DO UPDATE SET played_at = excluded.played_at",
            terms.mode, terms.map, text_of(terms.settings), Blob{terms.map_digest}, calendar_now())
        .exec();
    const std::int64_t board = find(terms);
    for (const pb::Record& result : results) {
        prepare(database_, "INSERT INTO records VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, 1)", board,
                result.cost(), result.score(), result.name(), result.bot() ? 1 : 0,
                static_cast<std::int64_t>(result.seed()), result.set_at(), result.recording(),
                result.seat())
            .exec();
    }
    rank(database_, board);
    prepare(database_,
            "DELETE FROM boards WHERE id IN (SELECT id FROM boards ORDER BY played_at DESC, id "
            "DESC LIMIT -1 OFFSET ?)",
            max_boards)
        .exec();
    transaction.commit();
}

std::vector<pb::RecordRow> Boards::rows(const Terms& terms, const std::string& latest) const {
    std::vector<pb::RecordRow> rows;
    for (auto found = results(database_, find(terms), "ranked"); found.executeStep();) {
        pb::RecordRow& row = rows.emplace_back();
        read_result(found, row);
        row.set_id(static_cast<std::int32_t>(rows.size()));
        row.set_fresh(found.getColumn(8).getString() == latest);
    }
    return rows;
}

std::optional<pb::RecordRow> Boards::best_with(const Terms& terms, std::uint64_t seed) const {
    auto found =
        results(database_, find(terms), "seed = ? AND listed", static_cast<std::int64_t>(seed));
    if (!found.executeStep()) return std::nullopt;
    pb::RecordRow row;
    read_result(found, row);
    return row;
}

pb::Records Boards::list(const pb::ListRecords& request) const {
    constexpr int page = 50;
    pb::Records answer;
    auto boards = prepare(database_,
                          "SELECT id, mode, map, settings FROM boards WHERE ? IN ('', mode) AND ? "
                          "IN ('', map) ORDER BY mode, map, settings, digest LIMIT -1 OFFSET ?",
                          request.mode(), request.map(), request.skip());
    while (answer.boards_size() < page && boards.executeStep()) {
        pb::Board& board = *answer.add_boards();
        board.set_mode(boards.getColumn(1).getString());
        board.set_map(boards.getColumn(2).getString());
        const std::string settings = boards.getColumn(3).getString();
        for (const std::string_view line : split_lines(settings)) {
            const std::size_t equals = line.find('=');
            (*board.mutable_settings())[std::string(line.substr(0, equals))] =
                line.substr(equals + 1);
        }
        for (auto found = results(database_, boards.getColumn(0).getInt64(), "ranked");
             found.executeStep();) {
            pb::Record& record = *board.add_records();
            read_result(found, record);
            record.set_cost(found.getColumn(2).getInt64());
            record.set_seed(static_cast<std::uint64_t>(found.getColumn(4).getInt64()));
            record.set_set_at(found.getColumn(5).getInt64());
        }
    }
    answer.set_more(answer.boards_size() == page && boards.executeStep());
    return answer;
}

std::set<std::string> Boards::recordings() const {
    std::set<std::string> names;
    for (auto found = prepare(database_, "SELECT recording FROM records WHERE ranked");
         found.executeStep();) {
        names.insert(found.getColumn(0).getString());
    }
    return names;
}

std::int64_t Boards::find(const Terms& terms) const {
    auto found =
        prepare(database_,
                "SELECT id FROM boards WHERE mode = ? AND map = ? AND settings = ? AND digest = ?",
                terms.mode, terms.map, text_of(terms.settings), Blob{terms.map_digest});
    return found.executeStep() ? found.getColumn(0).getInt64() : 0;
}

}  // namespace hollowgate::store
