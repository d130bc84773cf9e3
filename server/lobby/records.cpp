// Results come only from a game's outcome; no message from a client can set one.
#include "server/lobby/records.hpp"

#include <algorithm>

#include "common/core/calendar.hpp"

namespace hollowgate::lobby {

store::Terms terms_of(const room::Match& match) {
    const MatchConfig& config = match.config();
    std::map<std::string, std::string> settings = match.game().choices();
    settings.merge(written_settings(config.mode, config.setup.settings));
    for (const SettingSpec& spec : config.mode.settings) {
        if (!spec.limited_key().empty()) settings.erase(std::string(spec.key));
    }
    return {std::string(config.mode.name), config.map_name, config.map.original_digest, settings};
}

std::uint64_t seed_of(const room::Match& match) {
    return match.game().own_seed().value_or(match.config().setup.seed);
}

store::MatchResult result_of(const room::Room& room, const Outcome& outcome) {
    std::map<std::int64_t, store::Entry> by_cost;
    for (const Standing& standing : outcome.standings) {
        const auto seated = room.roster().players.find(standing.seat);
        if (!standing.score || seated == room.roster().players.end()) continue;
        const room::Player& player = seated->second;
        // One who quit has no part in what the others did, but keeps what they did alone.
        const auto same = [&](const Standing& each) {
            return each.score && each.score->cost == standing.score->cost;
        };
        const bool shared = std::ranges::count_if(outcome.standings, same) > 1;
        if ((player.withdrawn && shared) || (player.row.bot() && player.viewer == nullptr))
            continue;
        auto& [record, players] = by_cost[standing.score->cost];
        if (players.empty()) record.set_seat(player.row.id());
        players.push_back({player.person, player.row.name()});
        record.set_bot(record.bot() || player.row.bot());
        record.set_cost(standing.score->cost);
        record.set_score(standing.score->text);
        record.set_seed(seed_of(room.match()));
        record.set_set_at(calendar_now());
        record.set_recording(room.match().recorder().name());
    }
    store::MatchResult result{.terms = terms_of(room.match()),
                              .is_private = !room.label().password_hash.empty()};
    for (auto& [cost, entry] : by_cost) result.entries.push_back(std::move(entry));
    return result;
}

pb::RoomState board_after(const store::Terms& terms, const std::string& recording,
                          store::Archive& archive) {
    constexpr int shown = 5;
    pb::RoomState tables;
    if (archive.recordings().has(recording)) tables.mutable_match()->set_recording(recording);
    for (const pb::RecordRow& row : archive.boards().rows(terms, recording)) {
        if (row.id() <= shown || row.fresh()) *tables.add_records() = row;
    }
    return tables;
}

pb::RoomState ghost_for(const store::Terms& terms, std::uint64_t seed, store::Archive& archive) {
    pb::RoomState tables;
    if (const auto best = archive.boards().best_with(terms, seed)) *tables.mutable_ghost() = *best;
    return tables;
}

}  // namespace hollowgate::lobby
