// Time jumps from one of the game's steps to the next, in whole milliseconds as in a room.
#include "tests/support/road_runs.hpp"

#include "common/wire/delta.hpp"
#include "proto/designborne.pb.h"
#include "proto/frame.pb.h"

namespace hollowgate::testing {
namespace {

/// A pilgrimage and its only pilgrim, who is a bot.
class LonePilgrim {
public:
    /// A bot of `skill`, at the first page of `config`.
    LonePilgrim(const MatchConfig& config, bots::Skill skill)
        : game_(config.map->start(config.setup)), pilot_(cli::make_pilgrim, skill) {
        game_->arrive(seat, now_);
    }

    /// Shows the bot a frame and takes its answer. Then plays the next step, unless a room would
    /// first show what the answer did. Says whether anything happened.
    bool advance() {
        constexpr std::chrono::milliseconds soon{40};
        while (const std::optional<Chore> chore = game_->take_chore()) {
            chore->work();
            chore->finish(now_);
        }
        show();
        if (game_->outcome()) return false;
        const std::optional<std::string> command = pilot_.respond(replica_, seat).value();
        const bool obeyed = command && game_->command(seat, *command, now_);
        const std::optional<Time> due = game_->due();
        if (!due || (obeyed && *due > now_ + soon)) return obeyed;
        now_ = std::max<Time>(now_, std::chrono::ceil<std::chrono::milliseconds>(*due));
        game_->step(now_);
        return true;
    }

    /// What the bot knows. Of a chapter's frames, only the first has the Pilgrimage's own tables.
    const session::Replica& replica() const { return replica_; }

    /// Whether the run has ended.
    bool over() const { return game_->outcome().has_value(); }

    /// For how long the present page or chapter has been shown.
    Time time_here() const { return now_ - began_; }

private:
    static constexpr Seat seat{1};  ///< The bot's.

    /// Brings the replica up to date.
    void show() {
        const bool fresh = std::exchange(content_, game_->content()) != game_->content();
        Game* const chapter = game_->chapter();
        wire::Snapshot next{.step = shown_.step + 1};
        if (fresh || chapter == nullptr) own_rows_.write(game_->describe(now_), next);
        if (chapter != nullptr) {
            (void)chapter->describe(now_);
            chapter_rows_.write(chapter->describe_for(game_->audience_of(seat), now_), next);
        }
        frame_.Clear();
        if (fresh) {
            began_ = now_;
            replica_.replace_content(content_ ? *content_ : "");
            wire::make_keyframe(next, frame_);
        } else {
            wire::make_delta(shown_, next, frame_);
        }
        if (const Result<> applied = replica_.apply(frame_); !applied)
            throw std::runtime_error(applied.error());
        shown_ = std::move(next);
    }

    std::unique_ptr<Game> game_;    ///< The run.
    bots::Pilot pilot_;             ///< Plays it.
    session::Replica replica_;      ///< See replica().
    Time now_{};                    ///< On the game's clock.
    Time began_{};                  ///< When the content last changed.
    Content content_;               ///< That of the last frame.
    wire::Snapshot shown_;          ///< Likewise, the tables.
    wire::RowWriter own_rows_;      ///< Makes those of the Pilgrimage.
    wire::RowWriter chapter_rows_;  ///< Makes those of a chapter.
    pb::Frame frame_;               ///< Reused, to keep its memory.
};

}  // namespace

RoadRun run_road(const Catalog& catalog, const std::string& map, std::uint64_t seed,
                 bots::Skill skill, int chapters, int tries) {
    const MatchConfig config =
        configure_match(*offer_of(catalog, "pilgrimage"), join_as({.map = map, .seed = seed}))
            .value();
    LonePilgrim bot(config, skill);
    RoadRun run;
    std::uint32_t edition = 0;
    std::int32_t turn = 1;
    wire::StateReader<pb::designborne::State> quest;
    while (!run.over && bot.time_here() <= std::chrono::minutes(8) && bot.advance()) {
        if (std::exchange(edition, bot.replica().edition()) != bot.replica().edition()) {
            run.turns += std::exchange(turn, 1) - 1;
            run.last = tables_in(bot.replica());
            run.over = run.last.journey().chapter() >= chapters || run.last.losses_size() >= tries;
        }
        if (run.last.journey().mode() == "designborne")
            turn = quest.read(bot.replica().snapshot()).quest().turn();
    }
    run.over = run.over || bot.over();
    run.won = run.last.journey().chapter() >= std::min(chapters, run.last.legs_size());
    for (const pb::pilgrimage::Leg& leg : run.last.legs()) {
        if (leg.mode() != "designborne") run.real_time += std::chrono::milliseconds(leg.ms());
    }
    return run;
}

}  // namespace hollowgate::testing
