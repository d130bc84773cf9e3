// Fills a Block a call at a time. Compressing and writing it are left to the disk's thread.
#include "server/replay/recorder.hpp"

#include <algorithm>

#include "common/core/calendar.hpp"
#include "common/core/crypto.hpp"
#include "common/core/release.hpp"
#include "common/wire/blocks.hpp"
#include "common/wire/delta.hpp"
#include "common/wire/framing.hpp"
#include "server/replay/game_rows.hpp"

namespace hollowgate::replay {

using pb::Block;

Recorder::Recorder(std::unique_ptr<Game> game, const std::string& room, const MatchConfig& config)
    : game_(std::move(game)), next_{.map_files = config.map.source.bytes} {
    pb::Opening& opening = *next_.block.mutable_opening();
    write_config(config, opening);
    opening.set_release(this_release().name);
    opening.set_room(room);
    opening.set_rules_version(config.mode.rules_version);

    pb::RecordingSummary& summary = next_.summary;
    summary.set_began(calendar_now());
    summary.set_name(fmt::format("{}-{}-{}", format_utc(summary.began(), "%Y%m%d-%H%M%S"),
                                 config.mode.name, hex(random_bytes(8))));
    summary.set_room(room);
    summary.set_mode(opening.mode());
    summary.set_map(opening.map());
}

void Recorder::resume(const pb::SavedRoom& saved) {
    finished_ = saved.match().over();
    time_ = std::chrono::ceil<std::chrono::milliseconds>(Time(saved.microseconds()));
    next_.block.set_begins(time_.count());
    next_.block.mutable_opening()->set_saved(saved.game());
    if (!wire::is_recording_name(saved.recording().name())) return;
    next_.summary = saved.recording();
    next_.block.set_number(saved.recorded_blocks());
    played_ = saved.recorded_blocks() > 0;
}

void Recorder::save_progress(pb::SavedRoom& saved) const {
    if (finished_) return;
    *saved.mutable_recording() = next_.summary;
    saved.set_recorded_blocks(next_.block.number());
}

void Recorder::credit(const std::string& player) {
    constexpr int most_names = 16;
    const auto& players = next_.summary.players();
    if (players.size() < most_names && std::ranges::count(players, player) == 0)
        next_.summary.add_players(player);
}

void Recorder::note_frame(const wire::Snapshot& snapshot, std::size_t first_table,
                          const pb::Frame& delta) {
    if (finished_) return;
    Block& block = next_.block;
    block.set_digest(stir(block.digest(), std::span(snapshot.tables).subspan(first_table)));
    const bool new_content = game_->content() != content_;
    if (new_content) {
        block.add_contents()->set_frame(frames_);
        next_.contents.push_back(content_ = game_->content());
    }
    if (new_content || !delta.layouts().empty() || ++since_keyframe_ == wire::max_keyframe_gap) {
        pb::Frame keyframe;
        wire::make_keyframe(snapshot, keyframe);
        wire::append(keyframe, *block.mutable_frames());
        since_keyframe_ = 0;
    } else {
        wire::append(delta, *block.mutable_frames());
    }
    ++frames_;
}

void Recorder::mark(Block::Mark::Kind kind, const std::string& name) {
    if (finished_) return;
    Block::Mark& mark = *next_.block.add_marks();
    mark.set_frame(frames_ - 1);
    mark.set_kind(kind);
    mark.set_name(name);
}

std::optional<wire::RecordingPart> Recorder::cut() {
    if (finished_ || next_.block.calls().empty() || !played_) return std::nullopt;
    return take_block();
}

std::optional<wire::RecordingPart> Recorder::finish(const std::string& verdict) {
    if (std::exchange(finished_, true) || !played_) return std::nullopt;
    next_.summary.set_verdict(verdict);
    next_.block.set_last(true);
    return take_block();
}

wire::RecordingPart Recorder::take_block() {
    next_.summary.set_milliseconds(time_.count());
    wire::RecordingPart done = std::exchange(next_, {.summary = next_.summary});
    next_.block.set_number(done.block.number() + 1);
    next_.block.set_begins(time_.count());
    frames_ = 0;
    return done;
}

void Recorder::drop_idle_time() {
    Block idle = std::exchange(next_.block, {});
    next_.block.mutable_opening()->Swap(idle.mutable_opening());
    next_.block.mutable_opening()->set_saved(game_->save());
    next_.block.set_begins(time_.count());
    next_.contents.clear();
    content_.reset();
    frames_ = 0;
}

void Recorder::note(Block::Call call, Time now, Seat seat) {
    if (finished_) return;
    const auto time = std::chrono::ceil<std::chrono::milliseconds>(now);
    next_.block.add_calls(call);
    next_.block.add_gaps(static_cast<std::uint32_t>((time - std::exchange(time_, time)).count()));
    if (seat == Seat::none) return;
    call == Block::WITHDRAW ? next_.block.add_withdrawals(number(seat))
                            : next_.block.add_seats(number(seat));
}

void Recorder::arrive(Seat seat, Time now) {
    note(Block::ARRIVE, now, seat);
    game_->arrive(seat, now);
}

void Recorder::arrive_as_second(Seat seat, Time now) {
    note(Block::ARRIVE_AS_SECOND, now, seat);
    game_->arrive_as_second(seat, now);
}

void Recorder::step_away(Seat seat, Time now) {
    note(Block::STEP_AWAY, now, seat);
    game_->step_away(seat, now);
}

void Recorder::withdraw(Seat seat, Time now) {
    note(Block::WITHDRAW, now, seat);
    game_->withdraw(seat, now);
}

void Recorder::leave(Seat seat, Time now) {
    note(Block::LEAVE, now, seat);
    game_->leave(seat, now);
}

Result<> Recorder::command(Seat seat, std::string_view bytes, Time now) {
    return game_->command(seat, bytes, now).map([&] {
        note(Block::COMMAND, now, seat);
        played_ = true;
        wire::append(bytes, *next_.block.mutable_commands());
    });
}

void Recorder::step(Time now) {
    constexpr int most_idle_calls = 20'000;
    if (!played_ && next_.block.calls_size() > most_idle_calls) drop_idle_time();
    note(Block::STEP, now);
    game_->step(now);
}

std::optional<Chore> Recorder::take_chore() {
    std::optional<Chore> chore = game_->take_chore();
    if (!chore) return chore;
    note(Block::TAKE_CHORE, time_);
    // One who makes and leaves rooms must not keep others waiting for work that nobody wants.
    chore->work = [weak = weak_from_this(), work = std::move(chore->work)] {
        if (!weak.expired()) work();
    };
    chore->finish = [weak = weak_from_this(), finish = std::move(chore->finish)](Time now) {
        if (const auto self = weak.lock()) {
            self->note(Block::FINISH_CHORE, now);
            finish(now);
        }
    };
    return chore;
}

const google::protobuf::Message& Recorder::describe(Time now) {
    note(Block::FRAME, now);
    return game_->describe(now);
}

}  // namespace hollowgate::replay
