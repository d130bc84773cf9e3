// Records one match. It stands between the room and the game, so no call can reach the game
// without being noted, and it is shown each frame that the room sends.
#pragma once

#include "common/wire/snapshot.hpp"
#include "server/catalog/catalog.hpp"

namespace hollowgate::replay {

/// A game that writes down what it is told. Its times must be whole milliseconds.
class Recorder final : public Game, public std::enable_shared_from_this<Recorder> {
public:
    /// Records the new `game` of `config` in the room `room`.
    Recorder(std::unique_ptr<Game> game, const std::string& room, const MatchConfig& config);

    /// Makes this the sequel to what was recorded up to `saved`, from which the game was restored.
    void resume(const pb::SavedRoom& saved);

    /// Adds what resume() needs to `saved`. Call cut() first.
    void save_progress(pb::SavedRoom& saved) const;

    /// Notes that `player` took part.
    void credit(const std::string& player);

    /// Notes the frame whose `delta` led to `snapshot`. The game's tables start at `first_table`.
    void note_frame(const wire::Snapshot& snapshot, std::size_t first_table,
                    const pb::Frame& delta);

    /// Marks the last frame with `kind`, which befell `name`.
    void mark(pb::Block::Mark::Kind kind, const std::string& name);

    /// Hands over what was noted since the last cut, once anything was played.
    std::optional<wire::RecordingPart> cut();

    /// Hands over the last of the recording, of a match that ended with `verdict` if at all.
    std::optional<wire::RecordingPart> finish(const std::string& verdict);

    /// What the recording is called. No other match has that name, and nobody can guess it.
    const std::string& name() const { return next_.summary.name(); }

    void arrive(Seat seat, Time now) override;
    void arrive_as_second(Seat seat, Time now) override;
    void step_away(Seat seat, Time now) override;
    void withdraw(Seat seat, Time now) override;
    void leave(Seat seat, Time now) override;
    Result<> command(Seat seat, std::string_view bytes, Time now) override;
    void step(Time now) override;
    std::optional<Chore> take_chore() override;
    const google::protobuf::Message& describe(Time now) override;

    const google::protobuf::Message& describe_for(Audience audience, Time now) override {
        return game_->describe_for(audience, now);
    }
    Audience audience_of(Seat seat) const override { return game_->audience_of(seat); }
    bool has_rivals() const override { return game_->has_rivals(); }
    std::string progress() const override { return game_->progress(); }
    std::optional<Time> due() const override { return game_->due(); }
    Content content() const override { return game_->content(); }
    Game* chapter() override { return game_->chapter(); }
    bool fallen(Seat seat) const override { return game_->fallen(seat); }
    std::map<std::string, std::string> choices() const override { return game_->choices(); }
    std::optional<std::uint64_t> own_seed() const override { return game_->own_seed(); }
    std::optional<Outcome> outcome() const override { return game_->outcome(); }
    std::string save() const override { return game_->save(); }

private:
    /// Notes `call` at `now`, which concerns `seat` if any.
    void note(pb::Block::Call call, Time now, Seat seat = Seat::none);

    /// Hands over the block, and begins the next.
    wire::RecordingPart take_block();

    /// Drops what was noted before anything was played, and opens from the game as it now is.
    void drop_idle_time();

    std::unique_ptr<Game> game_;        ///< The match.
    wire::RecordingPart next_;          ///< What is being noted.
    std::uint32_t frames_ = 0;          ///< How many are in that.
    std::size_t since_keyframe_ = 0;    ///< How many frames have followed the last.
    Content content_;                   ///< The last that was noted.
    std::chrono::milliseconds time_{};  ///< Of the last call.
    bool played_ = false;               ///< Whether a command was ever accepted.
    bool finished_ = false;             ///< Whether the recording is.
};

}  // namespace hollowgate::replay
