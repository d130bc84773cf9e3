// Reads and changes the file as a TOML table, so that keys which a later release adds are kept.
#include "client/session/progress.hpp"

#include <algorithm>
#include <array>
#include <sstream>

#include "client/session/line_files.hpp"
#include "common/core/calendar.hpp"
#include "common/core/names.hpp"
#include "common/core/text.hpp"
#include "common/core/toml_file.hpp"
#include "common/platform/files.hpp"

namespace hollowgate::session {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t progress_version = 1;     ///< Raised only if older games would misread it.
constexpr std::size_t most_bests = 2000;         ///< However many maps servers come up with.
constexpr std::size_t most_of_all_modes = 1000;  ///< Of matches, likewise.
constexpr std::size_t longest_map_name = 80;     ///< In characters.

/// In the order of Medal.
constexpr std::array<std::string_view, 4> medal_names{"", "bronze", "silver", "gold"};

/// The text under `key` in `row`, fit to be shown; empty if there is none.
std::string text_in(const toml::table& row, std::string_view key) {
    return clean_line(row[key].value_or(std::string()), 2 * max_chat_length);
}

/// The medal that `row` names.
Medal medal_in(const toml::table& row) {
    const auto* name = std::ranges::find(medal_names, lower_case(text_in(row, "medal")));
    return name == medal_names.end() ? Medal::none : static_cast<Medal>(name - medal_names.begin());
}

/// The best that `row` holds.
Best best_in(const toml::table& row) {
    return {std::clamp<std::int64_t>(row["wins"].value_or(1), 1, 1'000'000'000),
            text_in(row, "score"), row["cost"].value_or(0), medal_in(row)};
}

/// Whether `match` has a better score than `best`.
bool improves(const PastMatch& match, const Best& best) {
    return !match.score.empty() && (best.score.empty() || match.cost < best.cost);
}

/// `best` after the win `match`.
Best after(Best best, const PastMatch& match) {
    if (improves(match, best)) best = {best.wins, match.score, match.cost, best.medal};
    best.medal = std::max(best.medal, match.medal);
    ++best.wins;
    return best;
}

/// Why `table` is not a file of progress; empty if it is one.
std::string fault_in(const toml::table& table) {
    if (table["version"].value_or(0) < 1) return "it has no version";
    for (const char* key : {"best", "matches"}) {
        const toml::array* rows = table[key].as_array();
        if (table.contains(key) &&
            (rows == nullptr || !(rows->empty() || rows->is_array_of_tables())))
            return fmt::format("line {}: {} must be a list of tables",
                               table.get(key)->source().begin.line, key);
    }
    return "";
}

/// The table in the file at `path`, whose lock is held, with both of its lists. A damaged file is
/// moved aside, which the error says; any other error leaves the file as it is.
Result<toml::table> read_progress(const fs::path& path) {
    const FileBytes bytes = read_file(path, max_text_size);
    if (!bytes && bytes.error().kind != ReadError::Kind::missing)
        return fail("Cannot read {}: {}.", path.string(), bytes.error().reason);
    Diagnostics diagnostics;
    std::optional<toml::table> table = bytes ? parse_toml(decode_text(*bytes), "", diagnostics)
                                             : toml::table{{"version", progress_version}};
    if (table && (*table)["version"].value_or(0) > progress_version)
        return fail("{} is from a newer game, and is left as it is. Update the game.",
                    path.string());
    const std::string fault =
        table ? fault_in(*table)
              : fmt::format("line {}: {}", diagnostics.errors().front().place.line,
                            diagnostics.errors().front().message);
    if (!fault.empty())
        return fail("{} is damaged: {}. {}", path.string(), fault, move_aside(path));
    for (const char* key : {"best", "matches"}) table->insert(key, toml::array());
    return std::move(*table);
}

/// Enters the win `match` among `bests`.
void enter_best(toml::array& bests, const PastMatch& match) {
    const auto old = std::find_if(bests.begin(), bests.end(), [&](const toml::node& each) {
        return text_in(*each.as_table(), "mode") == match.mode &&
               text_in(*each.as_table(), "map") == match.map;
    });
    const bool is_new = old == bests.end();
    if (is_new && bests.size() >= most_bests) return;
    if (is_new) bests.push_back(toml::table{{"mode", match.mode}, {"map", match.map}});
    toml::table& row = *(is_new ? bests.back() : *old).as_table();
    const Best best = after(is_new ? Best() : best_in(row), match);
    row.insert_or_assign("wins", best.wins);
    row.insert_or_assign("score", best.score);
    row.insert_or_assign("cost", best.cost);
    row.insert_or_assign("medal", name_of(best.medal));
}

/// Adds `match` to the file at `path`.
Result<> add_to_file(const fs::path& path, const PastMatch& match) {
    make_writable_folder(path.parent_path());  // If that or the lock fails, so does the write.
    const auto lock = FileLock::wait_for(path.string() + ".lock");
    Result<toml::table> table = read_progress(path);
    if (!table) return tl::unexpected(table.error());
    if (match.won && match.counts) enter_best(*(*table)["best"].as_array(), match);
    toml::array& matches = *(*table)["matches"].as_array();
    matches.insert(matches.begin(), toml::table{{"mode", match.mode},
                                                {"map", match.map},
                                                {"at", match.at},
                                                {"won", match.won},
                                                {"story", match.story},
                                                {"score", match.score},
                                                {"medal", name_of(match.medal)}});
    std::size_t of_mode = 0;
    for (auto each = matches.begin(); each != matches.end();) {
        const bool same = text_in(*each->as_table(), "mode") == match.mode;
        each = same && ++of_mode > Progress::most_matches ? matches.erase(each) : each + 1;
    }
    matches.truncate(most_of_all_modes);
    std::ostringstream text;
    text << toml::toml_formatter(*table, toml::format_flags::allow_unicode_strings) << '\n';
    return write_private_file(link_target(path), text.str());
}

}  // namespace

std::string_view name_of(Medal medal) {
    return medal_names.at(static_cast<std::size_t>(medal));
}

std::optional<PastMatch> match_just_ended(const pb::Joined& joined, const pb::RoomState& room) {
    const auto seat = std::ranges::find(room.seats(), joined.seat(), &pb::Seat::id);
    if (seat == room.seats().end() || seat->result() == pb::Seat::NONE) return std::nullopt;
    const auto ranked = std::ranges::find(room.standings(), seat->rank(), &pb::Standing::id);
    const pb::Standing standing = ranked == room.standings().end() ? pb::Standing() : *ranked;
    const std::string verdict = clean_line(room.match().verdict(), max_chat_length);
    const std::string feat = clean_line(standing.feat(), max_chat_length - 3);
    return PastMatch{.mode = clean_name(joined.mode(), "?"),
                     .map = clean_line(joined.map(), longest_map_name),
                     .at = calendar_now(),
                     .won = seat->result() == pb::Seat::WON,
                     .story = verdict + (verdict.empty() || feat.empty() ? "" : " · ") + feat,
                     .score = clean_name(standing.score(), ""),
                     .cost = standing.cost(),
                     .medal = static_cast<Medal>(std::clamp(standing.medal(), 0, 3)),
                     .counts = !seat->second_role()};
}

Result<> Progress::load() {
    std::error_code ignored;
    if (!fs::exists(path_, ignored)) return {};
    const auto lock = FileLock::wait_for(path_.string() + ".lock");
    const Result<toml::table> table = read_progress(path_);
    if (!table) return tl::unexpected(table.error());
    best_.clear();
    matches_.clear();
    for (const toml::node& each : *(*table)["best"].as_array()) {
        const toml::table& row = *each.as_table();
        best_[{text_in(row, "mode"), text_in(row, "map")}] = best_in(row);
    }
    for (const toml::node& each : *(*table)["matches"].as_array()) {
        const toml::table& row = *each.as_table();
        matches_.push_back({.mode = text_in(row, "mode"),
                            .map = text_in(row, "map"),
                            .at = row["at"].value_or(std::int64_t{0}),
                            .won = row["won"].value_or(false),
                            .story = text_in(row, "story"),
                            .score = text_in(row, "score"),
                            .medal = medal_in(row)});
    }
    return {};
}

Result<> Progress::note(const PastMatch& match) {
    if (match.won && match.counts) {
        Best& kept = best_[{match.mode, match.map}];
        kept = after(kept, match);
    }
    matches_.insert(matches_.begin(), match);
    return add_to_file(path_, match).and_then([&] { return load(); });
}

std::string Progress::news_in(const PastMatch& match) const {
    if (!match.won || !match.counts) return "";
    const Best* old = best(match.mode, match.map);
    if (match.medal > (old != nullptr ? old->medal : Medal::none))
        return fmt::format("Your first {} medal here.", name_of(match.medal));
    if (old == nullptr) return "Your first win here.";
    if (old->score.empty() || match.score.empty()) return "";
    return fmt::format(
        fmt::runtime(improves(match, *old) ? "A new best! It was {}." : "Your best is {}."),
        old->score);
}

const Best* Progress::best(const std::string& mode, const std::string& map) const {
    const auto found = best_.find({mode, clean_line(map, longest_map_name)});
    return found == best_.end() ? nullptr : &found->second;
}

std::vector<std::string> Progress::beaten(const std::string& mode) const {
    std::vector<std::string> names;
    for (const auto& [key, best] : best_) {
        if (key.first == mode) names.push_back(key.second);
    }
    return names;
}

}  // namespace hollowgate::session
