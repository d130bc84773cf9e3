// Every event follows one pattern: read the match's clock, change the roster or the game, settle.
// Frames are sent only from advance().
#include "server/room/room.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "common/core/names.hpp"
#include "common/core/release.hpp"

namespace hollowgate::room {

Room::Room(std::string name, Charter charter)
    : name_(std::move(name)),
      charter_(std::move(charter)),
      game_(charter_.map->start(charter_.setup)) {
    state_.mutable_match()->set_number(1);
}

Granted<> Room::admit(Viewer& viewer, const pb::Join& join, Instant now) {
    pb::ServerMessage message;
    pb::Joined& joined = *message.mutable_joined();
    if (join.role() == spectator_role) {
        if (roster_.spectators() == max_spectators) {
            return refuse(pb::Refusal::FULL, "Room {} has no space for another spectator.",
                          in_quotes(name_));
        }
        joined.set_name(roster_.add_spectator(viewer, join));
    } else {
        const Granted<Seat> taken = seat(viewer, join, now);
        if (!taken) return tl::unexpected(taken.error());
        const Player& player = roster_.players().at(*taken);
        joined.set_name(player.row.name());
        joined.set_seat(number(*taken));
        joined.set_token(player.token);
    }
    joined.set_room(name_);
    joined.set_mode(std::string(charter_.mode.name));
    joined.set_map(charter_.map_name);
    viewer.send(wire::pack(message));
    feed_.add(viewer);
    settle(now);
    spdlog::info("room {}: {} joined as {}", in_quotes(name_), in_quotes(joined.name()),
                 join.role());
    return {};
}

Granted<Seat> Room::seat(Viewer& viewer, const pb::Join& join, Instant now) {
    if (join.role() != charter_.mode.role) {
        return refuse(pb::Refusal::BAD_OPTION, "Room {} plays {}: join it as {} or {}.",
                      in_quotes(name_), charter_.mode.name, charter_.mode.role, spectator_role);
    }
    Seat taken = roster_.seat_for(join.token());
    const bool is_new = taken == Seat::none;
    if (is_new && free_seats() == 0) {
        return refuse(pb::Refusal::FULL, "Room {} is full. You can watch it, or join another.",
                      in_quotes(name_));
    }
    if (is_new) taken = roster_.add_player(viewer, join);
    roster_.players().at(taken).viewer = &viewer;
    pause_asked_ = false;
    if (!state_.match().over()) {
        game_->arrive(taken, time_at(now));
    } else if (is_new) {
        ask_again(taken, now);
    }
    return taken;
}

void Room::depart(Viewer& viewer, Departure how, Instant now) {
    feed_.remove(viewer);
    if (const Seat taken = roster_.seat_of(viewer); taken == Seat::none) {
        roster_.remove_spectator(viewer);
    } else if (how == Departure::left) {
        vacate(taken, time_at(now));
    } else {
        Player& player = roster_.players().at(taken);
        player.viewer = nullptr;
        player.held_until = now + charter_.mode.seat_hold;
        if (!state_.match().over()) game_->step_away(taken, time_at(now));
        spdlog::info("room {}: {} lost their connection", in_quotes(name_),
                     in_quotes(player.row.name()));
    }
    settle(now);
}

void Room::vacate(Seat seat, Time time) {
    spdlog::info("room {}: {} left", in_quotes(name_),
                 in_quotes(roster_.players().at(seat).row.name()));
    roster_.players().erase(seat);
    if (!state_.match().over()) game_->leave(seat, time);
}

Granted<> Room::hear(Viewer& viewer, const pb::ClientMessage& message, Instant now) {
    constexpr auto illegal = pb::Refusal::ILLEGAL_COMMAND;
    const Seat taken = roster_.seat_of(viewer);
    const bool over = state_.match().over();
    if (taken == Seat::none) return refuse(illegal, "Spectators only watch.");

    if (message.has_play_again()) {
        if (!over) return refuse(illegal, "The match is not over yet.");
        ask_again(taken, now);
    } else if (over) {
        return refuse(illegal, "The match is over.");
    } else if (message.has_pause()) {
        if (message.pause() && roster_.connected() > 1) {
            return refuse(illegal, "Only a solo game can be paused.");
        }
        pause_asked_ = message.pause();
    } else if (const Result<> done = game_->command(taken, message.command(), time_at(now));
               !done) {
        return refuse(illegal, "{}", done.error());
    }
    settle(now);
    return {};
}

void Room::ask_again(Seat seat, Instant now) {
    roster_.players().at(seat).row.set_ready(true);
    if (!asked_at_) asked_at_ = now;
}

std::optional<Instant> Room::restart_at() const {
    if (!asked_at_ || roster_.connected() == 0) return std::nullopt;
    const bool all_ready = std::ranges::all_of(roster_.players(), [](const auto& entry) {
        return entry.second.viewer == nullptr || entry.second.row.ready();
    });
    if (!all_ready) return *asked_at_ + restart_patience;
    return roster_.spectators() > 0 ? ended_at_ + least_intermission : ended_at_;
}

void Room::restart(Instant now) {
    pb::Match& match = *state_.mutable_match();
    game_ =
        charter_.map->start({.settings = charter_.setup.settings,
                             .seed = charter_.setup.seed + static_cast<unsigned>(match.number())});
    match.set_number(match.number() + 1);
    match.set_over(false);
    clock_ = {};
    asked_at_.reset();
    pause_asked_ = false;
    for (auto& [seat, player] : roster_.players()) {
        player.row.set_ready(false);
        game_->arrive(seat, Time{});
        if (player.viewer == nullptr) game_->step_away(seat, Time{});
    }
    settle(now);
}

void Room::settle(Instant now) {
    time_at(now);
    pb::Match& match = *state_.mutable_match();
    if (const auto outcome = match.over() ? std::nullopt : game_->outcome()) {
        match.set_over(true);
        match.set_ended(match.number());
        match.set_verdict(outcome->verdict);
        roster_.record(*outcome);
        ended_at_ = now;
        spdlog::info("room {}: match {} is over. {}", in_quotes(name_), match.number(),
                     outcome->verdict);
    }
    match.set_paused(!match.over() && (pause_asked_ || roster_.connected() == 0));
    match.set_restarting(restart_at().has_value());
    clock_.set_running(!match.over() && !match.paused());
    if (!changed_at_) changed_at_ = now;
}

std::optional<Instant> Room::wake_at() const {
    std::optional<Instant> wake = restart_at();
    const auto no_later_than = [&](Instant moment) {
        wake = std::min(wake.value_or(moment), moment);
    };
    for (const auto& [seat, player] : roster_.players()) {
        if (player.viewer == nullptr) no_later_than(player.held_until);
    }
    if (const auto due = game_->due(); due && clock_.running())
        no_later_than(clock_.moment_of(*due));
    // A change rides with a step that comes within a tick or so; otherwise it gets its own frame.
    constexpr std::chrono::milliseconds soon{40};
    if (changed_at_ && (!wake || *wake > *changed_at_ + soon)) no_later_than(*changed_at_);
    return wake;
}

void Room::advance(Instant now) {
    for (auto next = roster_.players().begin(); next != roster_.players().end();) {
        const auto& [seat, player] = *next++;
        if (player.viewer == nullptr && player.held_until <= now) vacate(seat, time_at(now));
    }
    const auto due = game_->due();
    if (const auto restarts = restart_at(); restarts && *restarts <= now) {
        restart(now);
    } else if (clock_.running() && due && *due <= time_at(now)) {
        game_->step(time_at(now));
    }
    settle(now);
    publish(now);
}

void Room::publish(Instant now) {
    roster_.describe(state_);
    wire::Snapshot snapshot;
    room_rows_.write(state_, snapshot);
    game_rows_.write(game_->describe(time_at(now)), snapshot);
    feed_.publish(std::move(snapshot), game_->content());
    changed_at_.reset();
}

std::optional<Chore> Room::take_chore() {
    std::optional<Chore> chore = game_->take_chore();
    if (chore) {
        chore->finish = [game = std::weak_ptr(game_),
                         finish = std::move(chore->finish)](Time time) {
            if (!game.expired()) finish(time);
        };
    }
    return chore;
}

void Room::finish_chore(const std::function<void(Time)>& finish, Instant now) {
    finish(time_at(now));
    settle(now);
}

Viewer* Room::holder_of(std::string_view token) const {
    const Seat taken = roster_.seat_for(token);
    return taken == Seat::none ? nullptr : roster_.players().at(taken).viewer;
}

bool Room::suits(const Charter& wanted, bool seed_matters) const {
    return charter_.map == wanted.map && charter_.setup.settings == wanted.setup.settings &&
           (!seed_matters || charter_.setup.seed == wanted.setup.seed) && free_seats() > 0 &&
           !state_.match().over() && roster_.connected() > 0;
}

pb::RoomSummary Room::summary() const {
    pb::RoomSummary summary;
    summary.set_room(name_);
    summary.set_mode(std::string(charter_.mode.name));
    summary.set_map(charter_.map_name);
    summary.set_players(roster_.connected());
    summary.set_spectators(roster_.spectators());
    summary.set_free_seats(free_seats());
    return summary;
}

int Room::free_seats() const {
    return charter_.mode.max_players - static_cast<int>(roster_.players().size());
}

}  // namespace hollowgate::room
