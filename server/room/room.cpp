// A room's matches: commands, pauses, steps, and the end. Frames are sent from advance(), and when
// a match ends.
#include "server/room/room.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "common/core/names.hpp"

namespace hollowgate::room {
namespace {

/// A change rides with a step that comes within a tick or so; otherwise it gets its own frame.
constexpr std::chrono::milliseconds soon{40};

}  // namespace

Room::Room(Label label, const MatchConfig& config, Lineup lineup, const pb::Join& join)
    : label_(std::move(label)),
      match_(label_.name, config),
      broadcast_(delay_for(join)),
      waiting_(join.wait()),
      lineup_(std::move(lineup)) {
    if (join.has_spectator_delay()) chosen_delay_ = broadcast_.delay();
}

std::chrono::seconds Room::delay_for(const pb::Join& join) const {
    return join.has_spectator_delay() ? std::chrono::seconds(join.spectator_delay())
                                      : usual_delay(match_.game());
}

Result<> Room::obey(Seat seat, const pb::ClientMessage& message, Instant now) {
    if (seat == Seat::none) return fail("Spectators only watch.");
    if (message.has_choose() || message.has_decide_by()) return plan(seat, message, now);
    if (message.has_mark()) {
        mark(seat, message.mark(), now);
        return {};
    }
    if (message.has_play_again() && waiting_) {
        roster_.players.at(seat).row.set_ready(true);
    } else if (message.has_play_again()) {
        if (!match_.ended_at()) return fail("The match is not over yet.");
        ask_again(seat, message.play_again().same_seed(), false, now);
    } else if (match_.ended_at()) {
        return fail("The match is over.");
    } else if (message.has_start()) {
        if (Result<> started = start(seat, now); !started) return started;
    } else if (waiting_) {
        return fail("The room has not been started yet.");
    } else if (message.has_pause()) {
        const Viewer* asker = roster_.players.at(seat).viewer;
        const bool company = roster_.any([&](const Player& each) {
            return each.viewer != nullptr && each.viewer != asker && !each.row.bot();
        });
        if (message.pause() && company) return fail("Only a solo game can be paused.");
        paused_by_ = message.pause() ? seat : Seat::none;
    } else {
        return command(seat, message.command(), now);
    }
    after_event(now);
    return {};
}

Result<> Room::start(Seat seat, Instant now) {
    if (!waiting_) return {};
    if (leader() != Seat::none && leader() != seat) return fail("The party's leader starts it.");
    seat_those_who_wait(now);
    waiting_ = false;
    for (auto& [each, player] : roster_.players) player.row.clear_ready();
    return {};
}

Result<> Room::command(Seat seat, std::string_view bytes, Instant now) {
    if (seat == paused_by_) return fail("The match is paused.");
    // Another player's pause can overtake an honest command, so that is dropped without a word.
    if (paused_by_ != Seat::none) return {};
    const std::optional<Instant> due = match_.due_at();
    return match_.command(seat, bytes, now).map([&] {
        ++commands_;
        const bool first = !std::exchange(roster_.players.at(seat).member, true);
        if (first) save_at_ = now;
        if (first || !due || *due > now + soon || match_.due_at() != due) after_event(now);
    });
}

void Room::relay(const Viewer& viewer, const std::string& text, Instant now) {
    broadcast_.relay(viewer, packet_of_chat(roster_.name_of(viewer), text), match_.game(), now);
    ++revision_;
}

void Room::after_event(Instant now) {
    std::optional<Outcome> outcome = match_.conclude(now);
    lead_.review(roster_, !under_way(), now);
    match_.set_running(under_way() && !match_row().paused(), now);
    tables_changed_ = true;
    note_change(now);
    if (outcome) conclude(std::move(*outcome), now);
}

void Room::note_change(Instant now) {
    using namespace std::chrono_literals;
    ++revision_;
    if (!changed_at_) changed_at_ = now;
    // Half of what a crash may cost; the rest is for the disk.
    save_at_ = earliest(save_at_, now + (mode().lasting ? 500ms : 2500ms));
}

void Room::conclude(Outcome outcome, Instant now) {
    spdlog::info("room {}: match {} is over. {}", in_quotes(label_.name), number_, outcome.verdict);
    last_result_.Clear();
    last_result_.mutable_match()->set_ended(number_);
    last_result_.mutable_match()->set_verdict(outcome.verdict);
    roster_.record(outcome, last_result_);
    publish(now);
    const bool won = !outcome.standings.empty() && outcome.standings.front().won;
    match_.recorder().mark(
        won ? pb::Block::Mark::WIN : pb::Block::Mark::LOSS,
        won ? roster_.players.at(outcome.standings.front().seat).row.name() : "");
    report(match_.recorder().finish(outcome.verdict));
    reports_.emplace_back(std::move(outcome));
    save_at_ = now;
}

void Room::report(std::optional<wire::RecordingPart> part) {
    if (!part) return;
    part->listed = label_.password_hash.empty();
    reports_.emplace_back(std::move(*part));
}

void Room::show_with_result(std::int32_t number, const pb::RoomState& tables, Instant now) {
    if (number != last_result_.match().ended()) return;
    last_result_.MergeFrom(tables);
    after_event(now);
}

void Room::show_with_match(std::int32_t number, const pb::RoomState& tables, Instant now) {
    if (number != number_) return;
    match_.tables = tables;
    after_event(now);
}

std::optional<Instant> Room::wake_at() const {
    return earliest(due_at(), broadcast_.wake_at(!roster_.spectators.empty()));
}

std::optional<Instant> Room::due_at() const {
    const std::optional<Instant> due = earliest(earliest(restart_at(), roster_.next_expiry()),
                                                earliest(lead_.lapses_at(), match_.due_at()));
    return changed_at_ && (!due || *due > *changed_at_ + soon) ? changed_at_ : due;
}

void Room::advance(Instant now) {
    ++revision_;
    broadcast_.release(now);
    if (due_at().value_or(Instant::max()) > now) return;
    expire_seats(now);
    if (lead_.lapses_at().value_or(Instant::max()) <= now) after_event(now);
    if (restart_at().value_or(Instant::max()) <= now) {
        begin_next(lineup_.next(roster_, leader()), now);
    } else if (match_.step(now)) {
        match_.game().outcome() ? after_event(now) : note_change(now);
    }
    if (changed_at_) publish(now);
}

void Room::publish(Instant now) {
    std::optional<pb::RoomState> state;
    if (std::exchange(tables_changed_, false)) {
        state.emplace(last_result_).MergeFrom(match_.tables);
        *state->mutable_match() = match_row();
        roster_.describe(*state);
        lineup_.describe(match_.config(), roster_, *state);
    }
    if (match_.content_is_new()) reports_.emplace_back(NewContent());
    broadcast_.publish(state ? &*state : nullptr, match_, now);
    for (auto& [seat, player] : roster_.players) {
        if (!std::exchange(player.fallen, match_.game().fallen(seat)) && player.fallen)
            match_.recorder().mark(pb::Block::Mark::DEATH, player.row.name());
    }
    changed_at_.reset();
}

void Room::finish_chore(const std::function<void(Time)>& finish, Instant now) {
    match_.finish_chore(finish, now);
    after_event(now);
}

pb::Match Room::match_row() const {
    pb::Match row = last_result_.match();
    row.set_number(number_);
    row.set_over(match_.ended_at().has_value());
    row.set_waiting(waiting_);
    row.set_paused(!row.over() &&
                   (waiting_ || paused_by_ != Seat::none || roster_.connected() == 0));
    row.set_restarting(restart_at().has_value());
    row.set_leader(number(leader()));
    row.set_starter(waiting_ ? row.leader() : 0);
    row.set_decider(lineup_.decider());
    row.set_has_playlist(lineup_.has_playlist());
    row.set_next(lineup_.next(roster_, leader()));
    return row;
}

bool Room::suits(const pb::Person& stranger, const MatchConfig& wanted,
                 const pb::Join& join) const {
    const MatchConfig& own = match_.config();
    // A bot in the team would make the record a bot's, and that is not a stranger's to decide.
    const auto minds_bots = [&](const Player& each) {
        return !each.row.bot() && each.person.address() != stranger.address();
    };
    return own.map.map == wanted.map.map && own.setup.settings == wanted.setup.settings &&
           (!join.has_seed() || own.setup.seed == wanted.setup.seed) &&
           label_.password_hash.empty() && broadcast_.delay() == delay_for(join) &&
           lineup_.follows(join) && !roster_.bars(stranger, false) &&
           (!is_second(join.role()) || check_role(join.role())) && under_way() &&
           roster_.connected() > 0 && check_seat(Seat::none) &&
           !(join.bot() && roster_.any(minds_bots));
}

bool Room::in_use() const {
    return !roster_.spectators.empty() || roster_.any([](const Player& each) {
        return each.viewer != nullptr || each.held_until;
    });
}

bool Room::lasts() const {
    return mode().lasting && !match_.ended_at() && roster_.any(&Player::member);
}

pb::RoomSummary Room::summary() const {
    pb::RoomSummary summary;
    summary.set_room(label_.name);
    summary.set_mode(std::string(mode().name));
    summary.set_map(match_.config().map_name);
    summary.set_players(roster_.connected());
    summary.set_spectators(static_cast<int>(roster_.spectators.size()));
    summary.set_free_seats(mode().max_players - roster_.seated());
    summary.set_locked(!label_.password_hash.empty());
    summary.set_waiting(waiting_);
    summary.set_spectator_delay(static_cast<std::uint32_t>(broadcast_.delay().count()));
    return summary;
}

}  // namespace hollowgate::room
