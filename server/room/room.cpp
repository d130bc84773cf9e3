// Every event follows one pattern: read the match's clock, change the roster or the game, settle.
// Frames are sent only from advance(). saving.cpp has the way to the store and back.
#include "server/room/room.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "common/core/names.hpp"
#include "common/core/release.hpp"
#include "server/room/secrets.hpp"

namespace hollowgate::room {

Room::Room(std::string name, Charter charter, std::unique_ptr<Game> game)
    : name_(std::move(name)), charter_(std::move(charter)), game_(std::move(game)) {}

Room::Room(std::string name, const Charter& charter, const pb::Join& join)
    : Room(std::move(name), charter, charter.map->start(charter.setup)) {
    state_.mutable_match()->set_number(1);
    state_.mutable_match()->set_waiting(join.wait());
    if (!join.password().empty()) password_hash_ = hash_password(join.password());
}

Setup Room::setup_of(const Charter& charter, std::int32_t number) {
    if (number == 1) return charter.setup;
    return {charter.setup.settings, charter.setup.seed + static_cast<unsigned>(number) - 1};
}

Granted<> Room::admit(Viewer& viewer, const pb::Join& join, Instant now) {
    const bool returns =
        join.role() != spectator_role && roster_.seat_for(digest_of(join.token())) != Seat::none;
    if (!returns && !password_hash_.empty() && !is_password(join.password(), password_hash_)) {
        return refuse(
            pb::Refusal::WRONG_PASSWORD, "{} room {}.",
            join.password().empty() ? "A password is needed for" : "That is the wrong password for",
            in_quotes(name_));
    }
    pb::ServerMessage message;
    pb::Joined& joined = *message.mutable_joined();
    if (join.role() == spectator_role) {
        roster_.add_spectator(viewer, join);
    } else if (Granted<> seated = seat(viewer, join, now, joined); !seated) {
        return seated;
    }
    joined.set_name(roster_.name_of(viewer));
    joined.set_room(name_);
    joined.set_mode(std::string(charter_.mode.name));
    joined.set_map(charter_.map_name);
    viewer.send(wire::pack(message));
    feed_.add(viewer);
    settle(now);
    spdlog::info("room {}: {} {} as {}", in_quotes(name_), in_quotes(joined.name()),
                 returns ? "came back" : "joined", join.role());
    return {};
}

Granted<> Room::seat(Viewer& viewer, const pb::Join& join, Instant now, pb::Joined& joined) {
    if (join.role() != charter_.mode.role) {
        return refuse(pb::Refusal::BAD_OPTION, "Room {} plays {}: join it as {} or {}.",
                      in_quotes(name_), charter_.mode.name, charter_.mode.role, spectator_role);
    }
    Seat taken = roster_.seat_for(digest_of(join.token()));
    const bool is_new = taken == Seat::none;
    if (is_new && free_seats() == 0) {
        return refuse(pb::Refusal::FULL, "Room {} is full. You can watch it, or join another.",
                      in_quotes(name_));
    }
    joined.set_token(is_new ? random_bytes(16) : join.token());
    if (is_new) {
        taken = roster_.add_player(viewer, join, joined.token());
        save_by(now);  // Or a crash would leave them with a token for nothing.
    }
    joined.set_seat(number(taken));
    joined.set_lasting(charter_.mode.lasting());
    roster_.players().at(taken).viewer = &viewer;
    pause_asked_ = false;
    if (!match().over()) {
        game_->arrive(taken, time_at(now));
    } else if (is_new) {
        ask_again(taken, now);
    }
    return {};
}

void Room::depart(Viewer& viewer, Departure how, Instant now) {
    const bool lasts = charter_.mode.lasting() && !match().over() && !match().waiting();
    feed_.remove(viewer);
    if (const Seat taken = roster_.seat_of(viewer); taken == Seat::none) {
        roster_.remove_spectator(viewer);
    } else if (how == Departure::expelled || (how == Departure::left && !lasts)) {
        vacate(taken, time_at(now));
    } else {
        Player& player = roster_.players().at(taken);
        player.viewer = nullptr;
        player.held_until = now + charter_.mode.seat_hold;
        if (!match().over()) game_->step_away(taken, time_at(now));
        spdlog::info("room {}: {} is away", in_quotes(name_), in_quotes(player.row.name()));
    }
    settle(now);
}

void Room::vacate(Seat seat, Time time) {
    spdlog::info("room {}: {} left", in_quotes(name_),
                 in_quotes(roster_.players().at(seat).row.name()));
    roster_.players().erase(seat);
    if (seat == creator_) creator_ = Seat::none;
    if (!match().over()) game_->leave(seat, time);
}

Granted<> Room::hear(Viewer& viewer, const pb::ClientMessage& message, Instant now) {
    const Seat taken = roster_.seat_of(viewer);
    const Result<> done =
        taken == Seat::none ? fail("Spectators only watch.") : obey(taken, message, now);
    if (!done) return refuse(pb::Refusal::ILLEGAL_COMMAND, "{}", done.error());
    settle(now);
    return {};
}

Result<> Room::obey(Seat seat, const pb::ClientMessage& message, Instant now) {
    if (message.has_play_again()) {
        if (!match().over()) return fail("The match is not over yet.");
        ask_again(seat, now);
        return {};
    }
    if (match().over()) return fail("The match is over.");
    if (message.has_start()) {
        if (match().starter() != 0 && Seat{match().starter()} != seat)
            return fail("The room's creator starts it.");
        state_.mutable_match()->set_waiting(false);
        return {};
    }
    if (match().waiting()) return fail("The room has not been started yet.");
    if (!message.has_pause()) return game_->command(seat, message.command(), time_at(now));
    if (message.pause() && roster_.connected() > 1) return fail("Only a solo game can be paused.");
    pause_asked_ = message.pause();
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
    // Those who quit a lasting match must not haunt the next for days.
    std::erase_if(roster_.players(), [&](const auto& entry) {
        return entry.second.viewer == nullptr && charter_.mode.lasting();
    });
    pb::Match& next = *state_.mutable_match();
    next.set_number(next.number() + 1);
    next.set_over(false);
    game_ = charter_.map->start(setup_of(charter_, next.number()));
    clock_ = MatchClock();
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
    using namespace std::chrono_literals;
    time_at(now);
    pb::Match& row = *state_.mutable_match();
    if (const auto outcome = row.over() ? std::nullopt : game_->outcome()) {
        row.set_over(true);
        row.set_ended(row.number());
        row.set_verdict(outcome->verdict);
        roster_.record(*outcome, state_);
        ended_at_ = now;
        spdlog::info("room {}: match {} is over. {}", in_quotes(name_), row.number(),
                     outcome->verdict);
    }
    const auto creator = roster_.players().find(creator_);
    const bool creator_here =
        creator != roster_.players().end() && creator->second.viewer != nullptr;
    row.set_starter(row.waiting() && creator_here ? number(creator_) : 0);
    row.set_paused(!row.over() && (row.waiting() || pause_asked_ || roster_.connected() == 0));
    row.set_restarting(restart_at().has_value());
    clock_.set_running(!row.over() && !row.paused());
    if (!changed_at_) changed_at_ = now;
    // Half of what a crash may cost; the rest is for the disk.
    save_by(now + (charter_.mode.lasting() ? 500ms : 2500ms));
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
    std::size_t depth = 0;
    for (Game* game = game_.get(); game != nullptr; game = game->chapter(), ++depth) {
        if (depth == game_rows_.size()) game_rows_.emplace_back();
        game_rows_[depth].write(game->describe(time_at(now)), snapshot);
    }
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

bool Room::suits(const Charter& wanted, bool seed_matters) const {
    return charter_.map.map == wanted.map.map && password_hash_.empty() && !match().waiting() &&
           charter_.setup.settings == wanted.setup.settings &&
           (!seed_matters || charter_.setup.seed == wanted.setup.seed) && free_seats() > 0 &&
           !match().over() && roster_.connected() > 0;
}

pb::RoomSummary Room::summary() const {
    pb::RoomSummary summary;
    summary.set_room(name_);
    summary.set_mode(std::string(charter_.mode.name));
    summary.set_map(charter_.map_name);
    summary.set_players(roster_.connected());
    summary.set_spectators(roster_.spectators());
    summary.set_free_seats(free_seats());
    summary.set_locked(!password_hash_.empty());
    summary.set_waiting(match().waiting());
    return summary;
}

int Room::free_seats() const {
    return charter_.mode.max_players - static_cast<int>(roster_.players().size());
}

}  // namespace hollowgate::room
