// A room between its matches: getting ready, choosing what is next, and beginning that, which may
// be of another mode. Also what a party does at any time: marking places, and removing someone.
#include <algorithm>

#include <spdlog/spdlog.h>

#include "common/core/calendar.hpp"
#include "common/core/crypto.hpp"
#include "common/core/names.hpp"
#include "server/room/room.hpp"

namespace hollowgate::room {
namespace {

constexpr std::chrono::milliseconds mark_gap{400};  ///< The least time between a player's marks.
constexpr std::size_t most_removed = 64;            ///< Past it, the earliest is forgotten.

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
    const bool votes = message.has_choose() && lineup_.decider() == pb::Match::VOTE;
    if (!leads && !votes) return fail("The party's leader decides that.");
    if (message.has_decide_by()) {
        if (message.decide_by() != lineup_.decider()) roster_.clear_votes();
        if (Result<> done = lineup_.decide_by(message.decide_by(), match_.config()); !done)
            return done;
    } else {
        const Result<int> id = lineup_.propose(message.choose());
        if (!id) return tl::unexpected(id.error());
        if (votes) roster_.players.at(seat).row.set_vote(*id);
        // A match that has not been started gives way to the leader's choice at once.
        if (waiting_ && !votes) begin_next(now);
    }
    if (leads) planned_at_ = now;
    after_event(now);
    return {};
}

void Room::ask_again(Seat seat, bool same_seed, Instant now) {
    Player& player = roster_.players.at(seat);
    player.row.set_ready(true);
    // Bots are always ready, and must not hurry people.
    const Instant deadline = now + (player.row.bot() && leader() != Seat::none ? lead_patience
                                    : lineup_.decider() == pb::Match::VOTE     ? planning_patience
                                                                               : restart_patience);
    if (!next_) next_ = Wish{deadline};
    next_->deadline = std::min(next_->deadline, deadline);
    next_->same_seed = next_->same_seed || same_seed;
}

std::optional<Instant> Room::restart_at() const {
    if (!next_ || roster_.connected() == 0) return std::nullopt;
    if (!roster_.any([](const Player& each) { return each.viewer && !each.row.ready(); }))
        return *match_.ended_at() + (roster_.spectators.empty() ? Time() : least_intermission);
    const bool choosing = leader() != Seat::none && !roster_.players.at(leader()).row.ready();
    return choosing ? std::max(next_->deadline, planned_at_ + planning_patience) : next_->deadline;
}

void Room::begin_next(Instant now) {
    const MatchConfig config = lineup_.take(lineup_.next(roster_, leader()))
                                   .value_or(config_after(match_, next_ && next_->same_seed));
    const bool same_map =
        config.mode.name == mode().name && config.map_name == match_.config().map_name;
    const bool own_delay = broadcast_.delay() != usual_delay(match_.game());
    if (!match_.ended_at()) close();
    std::erase_if(roster_.players, [](const auto& entry) {
        return entry.second.viewer == nullptr && !entry.second.held_until;
    });
    match_ = Match(label_.name, config);
    ++number_;
    next_.reset();
    paused_by_ = Seat::none;
    roster_.clear_votes();
    lineup_.draw_up(config);
    // People get the time to settle who takes the second role.
    waiting_ = waiting_ || (config.map.card->second_role && leader() != Seat::none);

    const std::chrono::seconds delay = own_delay ? broadcast_.delay() : usual_delay(match_.game());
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
    for (const Spectator& each : std::vector(roster_.spectators)) {
        if (each.wants_seat) std::ignore = change_role(*each.viewer, true, now);
    }
    after_event(now);
}

void Room::fit_seats() {
    const Seat last{mode().max_players};
    while (roster_.players.upper_bound(last) != roster_.players.end()) {
        auto entry = roster_.players.extract(roster_.players.upper_bound(last));
        Player& player = entry.mapped();
        const Seat free = roster_.free_seat(mode().max_players);
        if (entry.key() == lead_.seat()) lead_.give(free);
        if (player.viewer != nullptr) player.viewer->seat_ = free;
        if (free != Seat::none) {
            player.row.set_id(number(entry.key() = free));
            roster_.players.insert(std::move(entry));
        } else if (player.viewer != nullptr) {
            roster_.add_spectator(*player.viewer, player.row.name(), player.row.bot()).wants_seat =
                true;
        }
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

Granted<> Room::moderate(const Viewer& asker, const pb::Moderate& request, Instant now) {
    if (!asker.moderator && (asker.seat() == Seat::none || asker.seat() != leader()))
        return refuse(pb::Refusal::OTHER, "Only the party's leader can do that.");
    const Granted<Viewer*> found = viewer_called(request.name());
    if (!found) return tl::unexpected(found.error());
    Viewer& target = **found;
    if (request.action() == pb::Moderate::PROMOTE) {
        if (target.seat() == Seat::none || !Lead::can_lead(roster_.players.at(target.seat())))
            return refuse(pb::Refusal::OTHER, "Only a person with a seat can lead.");
        lead_.give(target.seat());
    } else if (Granted<> removed = remove(asker, target, now); !removed) {
        return removed;
    }
    after_event(now);
    return {};
}

Granted<> Room::remove(const Viewer& asker, Viewer& target, Instant now) {
    if (&target == &asker) return refuse(pb::Refusal::OTHER, "To go yourself, leave the room.");
    if (target.moderator) return refuse(pb::Refusal::OTHER, "A moderator cannot be removed.");
    const auto owns = [&](const Viewer& each) {
        return !each.person().id().empty() && each.person().id() == label_.owner.id();
    };
    if (owns(target) && !owns(asker) && !asker.moderator)
        return refuse(pb::Refusal::OTHER, "This room is theirs, so they cannot be removed.");

    spdlog::info("room {}: {} removed {}", in_quotes(label_.name),
                 in_quotes(roster_.name_of(asker)), in_quotes(roster_.name_of(target)));
    // An identity costs nothing, so the address is kept out too, unless it is the asker's own.
    pb::Person barred = target.person();
    if (barred.address() == asker.person().address()) barred.clear_address();
    if (barred.id() == asker.person().id()) barred.clear_id();
    if (roster_.removed.size() == most_removed) roster_.removed.erase(roster_.removed.begin());
    if (barred.ByteSizeLong() > 0) roster_.removed.push_back(barred);

    const Seat seat = target.seat();
    let_out(target, Departure::left, now);
    if (roster_.players.contains(seat)) disown(seat, now);
    target.dismiss({pb::Refusal::KICKED, fmt::format("{} removed you from the room.",
                                                     in_quotes(roster_.name_of(asker)))});
    return {};
}

Granted<Viewer*> Room::viewer_called(const std::string& name) const {
    for (Viewer* viewer : broadcast_.viewers()) {
        if (name_key(roster_.name_of(*viewer)) == name_key(clean_name(name, ""))) return viewer;
    }
    return refuse(pb::Refusal::OTHER, "Nobody here is called {}.", in_quotes(name));
}

}  // namespace hollowgate::room
