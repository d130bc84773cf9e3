// Finds seats and names. A token is kept only as its digest.
#include "server/room/roster.hpp"

#include <algorithm>
#include <limits>
#include <set>

#include "common/core/crypto.hpp"
#include "common/core/names.hpp"

namespace hollowgate::room {
namespace {

/// The lowest seat among `players` whose player `holds` is true of, or none.
Seat first_seat(const std::map<Seat, Player>& players, const auto& holds) {
    for (const auto& [seat, player] : players) {
        if (holds(player)) return seat;
    }
    return Seat::none;
}

constexpr std::int32_t most_points = 1'000'000'000;  ///< So that no count can overflow.

/// Whether the first of several winners in `outcome` has a better score than the second.
bool has_sole_first(const Outcome& outcome) {
    const std::vector<Standing>& all = outcome.standings;
    return all.size() > 1 && all[1].won && all[0].score && all[1].score &&
           all[0].score->cost < all[1].score->cost;
}

}  // namespace

Seat Roster::seat_for(std::string_view digest) const {
    return first_seat(players,
                      [&](const Player& each) { return same_secret(each.token_digest, digest); });
}

Seat Roster::own_seat(const Viewer& viewer, std::string_view digest, bool any) const {
    const std::string& id = viewer.person().id();
    const auto theirs = [&](const Player& each) { return !id.empty() && each.person.id() == id; };
    for (const Seat seat :
         {seat_for(digest),
          first_seat(players, [&](const Player& each) { return each.last_viewer == viewer.id(); }),
          first_seat(players, [&](const Player& each) { return theirs(each) && !each.viewer; })}) {
        if (seat != Seat::none) return seat;
    }
    return any ? first_seat(players, theirs) : Seat::none;
}

Seat Roster::seat_called(const std::string& name) const {
    const std::string key = name_key(clean_name(name, ""));
    return first_seat(players, [&](const Player& each) {
        return !each.withdrawn && name_key(each.row.name()) == key;
    });
}

Seat Roster::free_seat(int seats) const {
    for (int unused = 1; unused <= seats; ++unused) {
        if (!players.contains(Seat{unused})) return Seat{unused};
    }
    const Seat visitor =
        first_seat(players, [](const Player& each) { return each.withdrawn && !each.member; });
    return visitor != Seat::none
               ? visitor
               : first_seat(players, [](const Player& each) { return each.withdrawn; });
}

std::string Roster::free_name(std::string_view wanted, std::string_view fallback,
                              std::int64_t asker) const {
    std::set<std::string> taken;
    for (const auto& [seat, player] : players) {
        if (!player.withdrawn && player.last_viewer != asker)
            taken.insert(name_key(player.row.name()));
    }
    for (const Spectator& each : spectators) taken.insert(each.key);
    return unique_name(clean_name(wanted, fallback),
                       [&](const std::string& name) { return taken.contains(name_key(name)); });
}

bool Roster::bars(const pb::Person& person, bool has_seat) const {
    return std::ranges::any_of(removed, [&](const pb::Person& each) {
        return (!each.id().empty() && each.id() == person.id()) ||
               (!has_seat && !each.address().empty() && each.address() == person.address());
    });
}

Spectator& Roster::add_spectator(Viewer& viewer, const std::string& name, bool bot) {
    Spectator added{&viewer};
    added.row.set_id(spectators.empty() ? 1 : spectators.back().row.id() + 1);
    added.row.set_name(free_name(name, "Spectator", viewer.id()));
    added.key = name_key(added.row.name());
    if (!name.empty()) added.introduction.set_name(added.row.name());
    added.introduction.set_bot(bot);
    return spectators.emplace_back(std::move(added));
}

void Roster::clear_votes() {
    for (auto& [seat, player] : players) player.row.clear_vote();
}

Spectator& Roster::spectator(const Viewer& viewer) {
    return *std::ranges::find(spectators, &viewer, &Spectator::viewer);
}

const std::string& Roster::name_of(const Viewer& viewer) const {
    return viewer.seat() != Seat::none
               ? players.at(viewer.seat()).row.name()
               : std::ranges::find(spectators, &viewer, &Spectator::viewer)->row.name();
}

bool Roster::any(const std::function<bool(const Player&)>& holds) const {
    return first_seat(players, holds) != Seat::none;
}

int Roster::connected() const {
    return static_cast<int>(std::ranges::count_if(
        players, [](const auto& entry) { return entry.second.viewer != nullptr; }));
}

int Roster::seated() const {
    return static_cast<int>(
        std::ranges::count_if(players, [](const auto& entry) { return !entry.second.withdrawn; }));
}

std::optional<Instant> Roster::next_expiry() const {
    std::optional<Instant> first;
    for (const auto& [seat, player] : players) first = earliest(first, player.held_until);
    return first;
}

void Roster::record(const Outcome& outcome, pb::RoomState& state) {
    for (auto& [seat, player] : players) {
        player.row.clear_ready();
        player.row.clear_result();
        player.row.clear_rank();
    }
    for (const Standing& standing : outcome.standings) {
        if (players.at(standing.seat).withdrawn) continue;
        pb::Seat& player = players.at(standing.seat).row;
        pb::Standing& row = *state.add_standings();
        player.set_result(standing.won ? pb::Seat::WON : pb::Seat::LOST);
        const bool first = &standing == outcome.standings.data() && has_sole_first(outcome);
        player.set_points(std::min(player.points(), most_points) + (standing.won ? 1 : 0) +
                          (first ? 1 : 0));
        player.set_rank(state.standings_size());
        row.set_id(player.rank());
        row.set_name(player.name());
        row.set_bot(player.bot());
        row.set_feat(standing.feat);
        if (!standing.score) continue;
        row.set_score(standing.score->text);
        row.set_cost(static_cast<std::int32_t>(std::min<std::int64_t>(
            standing.score->cost, std::numeric_limits<std::int32_t>::max())));
        row.set_medal(standing.score->medal);
    }
}

void Roster::describe(pb::RoomState& state) const {
    for (const auto& [seat, player] : players) {
        if (!player.withdrawn)
            (*state.add_seats() = player.row).set_connected(player.viewer != nullptr);
    }
    for (const Spectator& each : spectators) *state.add_spectators() = each.row;
}

}  // namespace hollowgate::room
