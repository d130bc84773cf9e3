// Makes the bot for one page or chapter of a Pilgrimage. Each has its own content, so a pilot asks
// for a new bot at each.
#include "client/bots/pilgrimage/pilgrim_bot.hpp"

#include <algorithm>

#include "client/bots/company.hpp"
#include "common/core/messages.hpp"
#include "common/core/names.hpp"
#include "proto/pilgrimage.pb.h"

namespace hollowgate::bots {
namespace {

namespace pg = pb::pilgrimage;

constexpr std::int32_t most_tries = 5;  ///< At one chapter, before it would rather give up.

/// The bot on a page.
class ReaderBot final : public Bot {
public:
    /// The bot of `skill` at `seat`, on the page with `content`.
    ReaderBot(pg::Content content, Seat seat, Skill skill)
        : content_(std::move(content)), seat_(seat), skill_(skill) {}

    std::optional<std::string> think(const session::Replica& replica) override {
        if (voted_) return std::nullopt;
        const pg::State& state = reader_.read(replica.snapshot());
        pg::Command command;
        command.set_page(state.journey().page());
        const std::int32_t due = row_or_empty(state.pilgrims(), number(seat_)).relics_due();
        if (due > 0) {
            // It takes the next only once it has seen the last one taken.
            if (std::exchange(taken_at_, due) == due) return std::nullopt;
            command.set_relic(best_relic(state));
        } else if (!fill_vote(replica, state, command)) {
            return std::nullopt;
        }
        return command.SerializeAsString();
    }

private:
    /// The id of the relic on offer in `state` that does something in the most chapters to come.
    /// Below `best`, it is the first.
    std::int32_t best_relic(const pg::State& state) const {
        std::pair<std::ptrdiff_t, std::int32_t> best{-1, 0};
        for (const pg::Holding& holding : state.holdings()) {
            if (!holding.offered() || Seat{holding.seat()} != seat_) continue;
            const pg::Relic& relic = row_or_empty(content_.relics(), holding.relic());
            const auto served = [&](const pg::Way& way) {
                return skill_ == Skill::best && way.chapter() >= state.journey().chapter() &&
                       std::ranges::count(relic.powers(), way.mode(), &pg::Relic::Power::mode) > 0;
            };
            const auto uses = std::ranges::count_if(content_.ways(), served);
            if (uses > best.first) best = {uses, holding.relic()};
        }
        return best.second;
    }

    /// The lane that it would take at the fork in `state`. It dares while it has every ember, and
    /// else plays safe unless one is to be won back. A novice always plays safe.
    std::int32_t best_way(const pg::State& state) const {
        const pg::Journey& journey = state.journey();
        std::vector<std::int32_t> lanes{1, 2};
        for (const pg::Way& way : content_.ways()) {
            if (way.chapter() + std::int64_t{1} == journey.chapter() &&
                way.lane() == row_or_empty(state.legs(), way.chapter()).way())
                lanes.assign(way.onward().begin(), way.onward().end());
        }
        const bool whole = journey.embers() == journey.most_embers();
        std::pair<std::int64_t, std::int32_t> best{std::numeric_limits<std::int64_t>::min(), 0};
        for (const pg::Way& way : content_.ways()) {
            if (way.chapter() != journey.chapter() || std::ranges::count(lanes, way.lane()) == 0)
                continue;
            std::int64_t worth = -std::int64_t{way.danger()};
            if (skill_ != Skill::novice && whole) worth = way.danger();
            if (skill_ != Skill::novice && !whole && way.prize() == pg::Way::EMBER) worth = 1;
            if (worth > best.first) best = {worth, way.lane()};
        }
        return best.second;
    }

    /// Gives `command` its vote on the page in `state` of `replica`, and says whether it is time
    /// to. Among people it votes after one of them, and for whatever they choose.
    bool fill_vote(const session::Replica& replica, const pg::State& state, pg::Command& command) {
        const auto person = [&](const pg::Pilgrim& row) {
            return is_person(replica, Seat{row.id()});
        };
        const auto spoke = [&](const pg::Pilgrim& row) {
            return person(row) && row.vote() != pg::UNDECIDED;
        };
        // One that plays in a person's own seat has nobody to defer to.
        const bool company =
            !is_person(replica, seat_) && std::ranges::any_of(state.pilgrims(), person);
        if (company && std::ranges::none_of(state.pilgrims(), spoke)) return false;
        const pg::Journey& journey = state.journey();
        // It never ends a run in which a person has a seat.
        const bool spent = journey.phase() == pg::Journey::SETBACK &&
                           row_or_empty(state.legs(), journey.chapter()).tries() >= most_tries &&
                           std::ranges::all_of(replica.room().seats(), &pb::Seat::bot);
        command.set_vote(spent ? pg::GIVE_UP : pg::FOLLOW);
        if (journey.phase() == pg::Journey::FORK && !company) command.set_way(best_way(state));
        return voted_ = true;
    }

    pg::Content content_;                  ///< The page.
    Seat seat_;                            ///< Its own.
    Skill skill_;                          ///< How well it chooses.
    wire::StateReader<pg::State> reader_;  ///< Reads the frames.
    std::int32_t taken_at_ = 0;            ///< How many relics were due when it last took one.
    bool voted_ = false;                   ///< Whether it has had its say.
};

}  // namespace

Result<std::unique_ptr<Bot>> make_pilgrim_bot(const session::Replica& replica, Seat seat,
                                              Skill skill,
                                              MakeBot (*maker_for)(std::string_view mode)) {
    wire::StateReader<pg::State> reader;
    const std::string& mode = reader.read(replica.snapshot()).journey().mode();
    if (mode.empty()) {
        constexpr std::size_t most_bytes = 1 << 18;  // Twice what the largest road takes.
        pg::Content content;
        if (replica.content().size() > most_bytes || !parse_message(replica.content(), content))
            return fail("The server sent a page that cannot be read.");
        return std::make_unique<ReaderBot>(std::move(content), seat, skill);
    }
    const MakeBot make = maker_for(mode);
    if (make == nullptr)
        return fail("This release has no bot for a chapter of {}.", in_quotes(mode));
    return make(replica, seat, skill);
}

}  // namespace hollowgate::bots
