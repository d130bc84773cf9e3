// A room between its matches: getting ready, choosing what is next, and beginning that, which may
// be of another mode. It also passes on the places that players mark.
#include <algorithm>

#include <spdlog/spdlog.h>

#include "common/core/calendar.hpp"
#include "common/core/crypto.hpp"
#include "common/core/names.hpp"
#include "server/room/room.hpp"

namespace hollowgate::room {
namespace {

constexpr std::chrono::milliseconds mark_gap{400};  ///< The least time between a player's marks.

/// The config of the match after `last`. Unless it has the `same_seed`, nobody can guess its own.
MatchConfig config_after(const Match& last, bool same_seed) {
    MatchConfig next = last.config();
    if (!same_seed) next.setup.seed = random_seed();
    next.setup.skip_start_phase = same_seed;
    next.setup.date = utc_date(calendar_now());
    // What was chosen for one match is offered for the next, where it is a setting.
    for (const auto& [key, value] : last.game().choices())
        std::ignore = next.setup.settings.set(next.mode.settings, key, value);
    return next;
}

}  // namespace

Result<> Room::plan(Seat seat, const pb::ClientMessage& message, Instant now) {
    const bool leads = seat == leader() || leader() == Seat::none;
    // A match that has not been started gives way to the leader's choice at once.
    const bool at_once = leads && waiting_;
    const bool votes = message.has_choose() && lineup_.decider() == pb::Match::VOTE && !at_once;
    if (!leads && !votes) return fail("The party's leader decides that.");
    if (message.has_decide_by()) {
        if (message.decide_by() != lineup_.decider()) roster_.clear_votes();
        if (Result<> done = lineup_.decide_by(message.decide_by(), match_.config()); !done)
            return done;
    } else {
        const Result<int> id = lineup_.propose(message.choose());
        if (!id) return tl::unexpected(id.error());
        if (votes) roster_.players.at(seat).row.set_vote(*id);
        if (at_once) begin_next(*id, now);
    }
    if (leads) intermission_.note_planning(now);
    after_event(now);
    return {};
}

void Room::ask_again(Seat seat, bool same_seed, bool unasked, Instant now) {
    Player& player = roster_.players.at(seat);
    player.row.set_ready(true);
    // Bots and newcomers are ready by themselves, and must not hurry people.
    intermission_.note_wish(roster_, same_seed, !unasked && !player.row.bot(),
                            lineup_.decider() == pb::Match::VOTE, now);
}

void Room::begin_next(int choice, Instant now) {
    const MatchConfig config =
        lineup_.take(choice).value_or(config_after(match_, intermission_.same_seed()));
    const bool same_map =
        config.mode.name == mode().name && config.map_name == match_.config().map_name;
    if (!match_.ended_at()) close();
    std::erase_if(roster_.players, [](const auto& entry) {
        return entry.second.viewer == nullptr && !entry.second.held_until;
    });
    match_ = Match(label_.name, config);
    ++number_;
    intermission_.end();
    paused_by_ = Seat::none;
    roster_.clear_votes();
    lineup_.draw_up(config);
    // People get the time to settle who takes the second role.
    waiting_ = waiting_ || (config.map.card->second_role && leader() != Seat::none);

    const std::chrono::seconds delay = chosen_delay_.value_or(usual_delay(match_.game()));
    if (!same_map || delay != broadcast_.delay()) {
        spdlog::info("room {}: goes on to {} on {}", in_quotes(label_.name), mode().name,
                     in_quotes(config.map_name));
        fit_seats();
        for (Viewer* viewer : broadcast_.restart(delay)) announce(*viewer);
    }
    for (auto& [seat, player] : roster_.players) {
        player.row.set_ready(false);
        player.member = player.fallen = false;
        bring_in(seat, now);
        if (player.viewer == nullptr) match_.tell(&Game::step_away, seat, now);
    }
    seat_those_who_wait(now);
    after_event(now);
}

void Room::seat_those_who_wait(Instant now) {
    for (const Spectator& each : std::vector(roster_.spectators)) {
        if (each.wants_seat) std::ignore = change_role(*each.viewer, true, now);
    }
}

void Room::fit_seats() {
    auto& players = roster_.players;
    while (std::ssize(players) > mode().max_players) {
        const auto leaving = std::ranges::max_element(players, {}, [&](const auto& entry) {
            const Player& each = entry.second;
            return std::tuple(entry.first != lead_.seat(), each.row.bot(), !each.viewer,
                              entry.first);
        });
        const Player player = std::move(players.extract(leaving).mapped());
        if (player.viewer == nullptr) continue;
        player.viewer->seat_ = Seat::none;
        roster_.add_spectator(*player.viewer, player.row.name(), player.row.bot()).wants_seat =
            true;
    }
    while (!players.empty() && players.rbegin()->first > Seat{mode().max_players}) {
        auto entry = players.extract(std::prev(players.end()));
        const Seat free = roster_.free_seat(mode().max_players);
        if (entry.key() == lead_.seat()) lead_.give(free);
        if (entry.mapped().viewer != nullptr) entry.mapped().viewer->seat_ = free;
        entry.mapped().row.set_id(number(entry.key() = free));
        players.insert(std::move(entry));
    }
    if (match_.config().map.card->second_role) return;
    for (auto& [seat, player] : roster_.players) player.row.clear_second_role();
}

void Room::mark(Seat seat, pb::Place place, Instant now) {
    Player& player = roster_.players.at(seat);
    if (now < player.marked_at + mark_gap) return;
    player.marked_at = now;
    pb::ServerMessage message;
    place.DiscardUnknownFields();
    (*message.mutable_mark() = place).set_seat(number(seat));
    broadcast_.tell_audience(match_.game().audience_of(seat), wire::pack(message), match_.game());
}

}  // namespace hollowgate::room
