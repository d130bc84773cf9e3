// Verifies a recording by making its calls again. At each frame the game's tables must be those
// that spectators were shown, and at the end of each block their digest must be the recorded one.
#include "server/replay/verifier.hpp"

#include <algorithm>
#include <deque>

#include "common/core/crypto.hpp"
#include "common/core/messages.hpp"
#include "common/core/names.hpp"
#include "common/core/numbers.hpp"
#include "common/wire/blocks.hpp"
#include "common/wire/delta.hpp"
#include "common/wire/framing.hpp"
#include "server/replay/game_rows.hpp"

namespace hollowgate::replay {
namespace {

using pb::Block;

/// The next of the messages in `stream`, which unpack_block has counted.
std::string_view next_of(std::string_view& stream) {
    return **wire::take_message(stream, stream.size());
}

/// A recording's match, being played again.
class Rerun {
public:
    /// A rerun with the modes of `catalog`.
    explicit Rerun(const Catalog& catalog) : catalog_(catalog) {}

    /// Plays `block`, the next.
    Result<> play(const Block& block) {
        if (block.number() != tally_.digests) return fail("a part is missing {}", place());
        if (block.begins() < 0 || block.begins() > longest_match.count())
            return fail("its clock is damaged");
        time_ = std::chrono::milliseconds(block.begins());
        if (block.has_opening() || !game_) {
            if (Result<> opened = open(block.opening()); !opened) return opened;
        }
        cursor_ = {block.commands(), block.frames()};
        for (int i = 0; i < block.calls_size(); ++i) {
            time_ += std::chrono::milliseconds(block.gaps(i));
            const Result<> made =
                time_ > longest_match ? fail("the clock is damaged") : make(block.calls(i), block);
            if (!made) return fail("{}, {}", place(), made.error());
        }
        if (cursor_.digest != block.digest()) return fail("{}, a digest does not match", place());
        ++tally_.digests;
        return {};
    }

    /// What it has come to.
    Verified tally() const {
        Verified tally = tally_;
        if (const auto outcome = game_->outcome()) tally.verdict = outcome->verdict;
        return tally;
    }

    /// Where it is, for a message.
    std::string place() const {
        return fmt::format("at {} (frame {})", stopwatch(time_), tally_.frames);
    }

private:
    /// How far a block's columns have been read.
    struct Cursor {
        std::string_view commands;  ///< Those that are left.
        std::string_view frames;    ///< Likewise.
        int seat = 0;               ///< The index of the next.
        int withdrawal = 0;         ///< Likewise.
        int content = 0;            ///< Likewise.
        std::uint32_t frame = 0;    ///< Likewise.
        std::uint64_t digest = 0;   ///< Of the frames so far.
    };

    /// Starts or restores the game of `opening`.
    Result<> open(const pb::Opening& opening) {
        const Offer* offer = offer_of(catalog_, opening.mode());
        if (offer != nullptr && offer->mode.rules_version != opening.rules_version()) {
            return fail(
                "it was played under version {} of the rules of {}, by release {}, and this "
                "release has version {}. It can still be watched",
                opening.rules_version(), offer->mode.name, in_quotes(opening.release()),
                offer->mode.rules_version);
        }
        const auto files = std::make_shared<const std::string>(opening.map_files());
        chores_.clear();
        game_.reset();
        Result<MatchConfig> config =
            restore_config(catalog_, opening, {files->empty() ? "" : digest_of(*files), files});
        if (!config) return tl::unexpected(config.error());
        const MatchConfig& kept = config_.emplace(std::move(*config));
        Result<std::unique_ptr<Game>> game = opening.has_saved()
                                                 ? kept.map->restore(kept.setup, opening.saved())
                                                 : kept.map->start(kept.setup);
        if (!game) return tl::unexpected(game.error());
        game_ = std::move(*game);
        most_seats_ = kept.mode.max_players;
        if (opening.has_saved()) ++tally_.resumed;
        return {};
    }

    /// Makes `call`, the next of `block`.
    Result<> make(Block::Call call, const Block& block) {
        switch (call) {
            case Block::STEP:
                if (game_->due().value_or(Time::max()) > time_) return fail("a step is not due");
                game_->step(time_);
                return {};
            case Block::FRAME: return compare(block);
            case Block::TAKE_CHORE:
            case Block::FINISH_CHORE: return do_chore(call);
            case Block::COMMAND:
            case Block::ARRIVE:
            case Block::ARRIVE_AS_SECOND:
            case Block::STEP_AWAY:
            case Block::LEAVE: return address(call, block.seats(cursor_.seat++));
            case Block::WITHDRAW: return address(call, block.withdrawals(cursor_.withdrawal++));
            default: return fail("a call is of a kind that this release does not know");
        }
    }

    /// Makes `call` for the player at the seat `id`.
    Result<> address(Block::Call call, std::int32_t id) {
        if (id < 1 || id > most_seats_) return fail("there is no seat {}", id);
        if (call == Block::ARRIVE) game_->arrive(Seat{id}, time_);
        if (call == Block::ARRIVE_AS_SECOND) game_->arrive_as_second(Seat{id}, time_);
        if (call == Block::STEP_AWAY) game_->step_away(Seat{id}, time_);
        if (call == Block::WITHDRAW) game_->withdraw(Seat{id}, time_);
        if (call == Block::LEAVE) game_->leave(Seat{id}, time_);
        if (call != Block::COMMAND) return {};
        ++tally_.commands;
        const Result<> obeyed = game_->command(Seat{id}, next_of(cursor_.commands), time_);
        if (obeyed) return {};
        return fail("the rules refuse a command with {}", in_quotes(obeyed.error()));
    }

    /// Takes or finishes a chore, as `call` says.
    Result<> do_chore(Block::Call call) {
        if (call == Block::TAKE_CHORE) {
            if (std::optional<Chore> chore = game_->take_chore())
                chores_.push_back(std::move(*chore));
        }
        if (chores_.empty()) return fail("the game has no slow work to do");
        if (call == Block::TAKE_CHORE) return {};
        chores_.front().work();
        chores_.front().finish(time_);
        chores_.pop_front();
        return {};
    }

    /// Holds the game against the next frame of `block`.
    Result<> compare(const Block& block) {
        if (cursor_.content < block.contents_size() &&
            block.contents(cursor_.content).frame() == cursor_.frame &&
            block.contents(cursor_.content++).data() != *game_->content()) {
            return fail("the map is not the one that was shown");
        }
        pb::Frame frame;
        if (!parse_message(next_of(cursor_.frames), frame))
            return fail("a frame cannot be decoded");
        Result<wire::Snapshot> next = wire::apply_frame(std::move(shown_), frame);
        if (!next) return tl::unexpected(next.error());
        shown_ = std::move(*next);

        wire::Snapshot simulated;
        rows_.write(*game_, time_, simulated);
        cursor_.digest = stir(cursor_.digest, simulated.tables);
        const std::size_t count = std::min(simulated.tables.size(), shown_.tables.size());
        if (!std::ranges::equal(simulated.tables, std::span(shown_.tables).last(count)))
            return fail("the simulation departs from the recorded match");
        ++cursor_.frame;
        ++tally_.frames;
        return {};
    }

    const Catalog& catalog_;             ///< The modes.
    std::optional<MatchConfig> config_;  ///< Keeps the game's map.
    std::unique_ptr<Game> game_;         ///< The match.
    int most_seats_ = 0;                 ///< In its mode.
    std::deque<Chore> chores_;           ///< Taken from it, and not finished.
    GameRows rows_;                      ///< Turns it into tables.
    wire::Snapshot shown_;               ///< After the last recorded frame.
    Cursor cursor_;                      ///< In the present block.
    std::chrono::milliseconds time_{};   ///< Of the last call.
    Verified tally_;                     ///< So far.
};

}  // namespace

Result<Verified> verify(std::string_view bytes, const Catalog& catalog) {
    const Result<wire::PackedBlocks> found = wire::split_blocks(bytes);
    if (!found) return tl::unexpected(found.error());
    Rerun rerun(catalog);
    Block block;
    for (const std::string_view part : found->blocks) {
        if (const Result<> unpacked = wire::unpack_block(part, block); !unpacked)
            return fail("it is damaged at byte {}: {}", part.data() - bytes.data(),
                        unpacked.error());
        if (const Result<> played = rerun.play(block); !played)
            return tl::unexpected(played.error());
    }
    if (!block.last()) return fail("it is cut short {}; up to there it is sound", rerun.place());
    if (found->size != bytes.size())
        return fail("it is damaged at byte {}, after its end", found->size);
    return rerun.tally();
}

}  // namespace hollowgate::replay
