// Among equal results, the earlier one is the better. A record shows its recording's name only if
// that is listed, as the name is all that it takes to fetch one. All text that is read here
// is made printable, as one damaged byte would otherwise spoil the whole message.
#include "server/store/boards.hpp"

#include <deque>

#include <fmt/ranges.h>

#include "common/core/calendar.hpp"
#include "common/core/crypto.hpp"
#include "common/core/messages.hpp"
#include "common/core/names.hpp"
#include "common/core/text.hpp"
#include "server/access/quota.hpp"
#include "server/store/sql.hpp"

namespace hollowgate::store {
namespace {

/// `settings` as the store has them: a line of KEY=VALUE for each.
std::string text_of(const std::map<std::string, std::string>& settings) {
    std::string text;
    for (const auto& [key, value] : settings) text.append(key).append("=").append(value) += '\n';
    return text;
}

/// The `names` of those who share a record, as one short line.
std::string team_name(const std::vector<std::string>& names) {
    constexpr std::size_t most_named = 3;
    if (names.size() <= most_named) return fmt::format("{}", fmt::join(names, ", "));
    return fmt::format("{}, {} and {} more", names[0], names[1], names.size() - 2);
}

/// What tells `player` from others on a board: their identity, or else their address and name.
std::string key_of(const Entry::Player& player) {
    if (!player.person.id().empty()) return player.person.id();
    return digest_of(player.person.address() + ' ' + name_key(player.name));
}

/// The text in `column` of `row`.
std::string text_in(const SQLite::Statement& row, int column) {
    return printable(row.getColumn(column).getString());
}

/// The results in `database` on the board `board` that meet `condition`, best first. Its
/// parameters are `values`.
SQLite::Statement results(const SQLite::Database& database, std::int64_t board,
                          const std::string& condition, const auto&... values) {
    return prepare(database,
                   "SELECT iif(private, '(a locked room)', records.name), bot, cost, score, "
                   "iif(private, 0, seed), set_at, iif(listed, recording, ''), "
                   "iif(private, 0, seat), recording, records.name "
                   "FROM records LEFT JOIN recordings ON recordings.name = recording "
                   "WHERE board = ? AND " +
                       condition + " ORDER BY cost, id",
                   board, values...);
}

/// Fills what a Record and a RecordRow share, in `result`, from the `row` of results().
void read_result(const SQLite::Statement& row, auto& result) {
    result.set_name(text_in(row, 0));
    result.set_bot(row.getColumn(1).getInt() != 0);
    result.set_score(text_in(row, 3));
    result.set_recording(text_in(row, 6));
    result.set_seat(row.getColumn(7).getInt());
}

/// Ranks the results on the board `board` in `database`, and drops what need not be kept.
void rank(const SQLite::Database& database, std::int64_t board) {
    const auto keep_best = [&](int places, const char* among) {
        execute(database,
                fmt::format("UPDATE records SET ranked = 0 WHERE id IN (SELECT id FROM (SELECT id, "
                            "row_number() OVER (PARTITION BY {} ORDER BY cost, id) AS place FROM "
                            "records WHERE board = ? AND ranked) WHERE place > ?)",
                            among),
                board, places);
    };
    keep_best(1, "bot, private, coalesce(team, id)");
    keep_best(board_places, "bot");
    execute(database,
            "DELETE FROM records WHERE board = ?1 AND NOT ranked AND id NOT IN (SELECT id FROM "
            "(SELECT id, row_number() OVER (PARTITION BY seed ORDER BY cost, id) AS place FROM "
            "records JOIN recordings ON recordings.name = recording WHERE board = ?1 AND listed) "
            "WHERE place = 1)",
            board);
}

}  // namespace

void Boards::enter(const MatchResult& result) {
    if (result.entries.empty()) return;
    const Terms& terms = result.terms;
    const bool is_new = find(terms) == 0;
    const pb::Person& winner = result.entries[0].players.at(0).person;
    execute(database_,
            "INSERT INTO boards VALUES (NULL, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET "
            "played_at = excluded.played_at, address = iif(address = ?7, address, NULL)",
            terms.mode, terms.map, text_of(terms.settings), Blob{terms.map_digest}, calendar_now(),
            Blob{winner.SerializeAsString()}, winner.address());
    const std::int64_t board = find(terms);
    for (const Entry& entry : result.entries) enter(board, entry, result.is_private);
    rank(database_, board);
    if (is_new) make_space(board);
}

void Boards::enter(std::int64_t board, const Entry& entry, bool is_private) {
    std::set<std::string> team;
    std::vector<std::string> names;
    for (const Entry::Player& player : entry.players) {
        const std::string key = key_of(player);
        team.insert(key);
        names.push_back(unique_name(player.name, [&](const std::string& name) {
            return !is_private &&
                   (std::ranges::count(names, name) > 0 ||
                    prepare(database_, "SELECT 1 FROM names WHERE key = ? AND player != ?",
                            name_key(name), Blob{key})
                        .executeStep());
        }));
    }
    const pb::Record& record = entry.record;
    execute(database_,
            "INSERT INTO records VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, 1, checksum(?), ?)",
            board, record.cost(), record.score(), team_name(names), record.bot() ? 1 : 0,
            static_cast<std::int64_t>(record.seed()), record.set_at(), record.recording(),
            record.seat(), Blob{fmt::format("{}", fmt::join(team, ""))}, is_private ? 1 : 0);
    const std::int64_t id = database_.getLastInsertRowid();
    for (std::size_t i = 0; i < names.size() && !is_private; ++i) {
        execute(database_, "REPLACE INTO names VALUES (?, ?, ?)", id, name_key(names[i]),
                Blob{key_of(entry.players[i])});
    }
}

void Boards::make_space(std::int64_t spared) {
    if (database_.execAndGet("SELECT count(*) FROM boards").getInt() <= max_boards) return;
    std::vector<std::int64_t> ids;
    std::deque<pb::Person> owners;
    std::vector<access::Holding> holdings;
    for (auto row = prepare(database_,
                            "SELECT id, owner, address IS NULL FROM boards WHERE id != ? "
                            "ORDER BY played_at, id",
                            spared);
         row.executeStep();) {
        ids.push_back(row.getColumn(0).getInt64());
        parse_message(row.getColumn(1).getString(), owners.emplace_back());
        const std::int64_t shared = row.getColumn(2).getInt64();
        holdings.push_back({&owners.back(), 1, (shared * max_boards) + std::ssize(holdings)});
    }
    execute(database_, "DELETE FROM boards WHERE id = ?",
            ids.at(access::pick_surplus(holdings, max_boards / 100).value_or(0)));
}

std::vector<pb::RecordRow> Boards::rows(const Terms& terms, const std::string& latest) const {
    std::vector<pb::RecordRow> rows;
    for (auto found = results(database_, find(terms), "ranked"); found.executeStep();) {
        pb::RecordRow& row = rows.emplace_back();
        read_result(found, row);
        row.set_id(static_cast<std::int32_t>(rows.size()));
        row.set_fresh(found.getColumn(8).getString() == latest);
        if (row.fresh()) row.set_name(text_in(found, 9));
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
        board.set_mode(text_in(boards, 1));
        board.set_map(text_in(boards, 2));
        const std::string settings = boards.getColumn(3).getString();
        for (const std::string_view line : split_lines(settings)) {
            const std::size_t equals = line.find('=');
            (*board.mutable_settings())[printable(line.substr(0, equals))] =
                printable(line.substr(equals + 1));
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
