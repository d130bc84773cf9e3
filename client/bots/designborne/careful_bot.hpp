// The bot for Designborne. It only ever picks among the server's options, and goes by what the
// content says of each kind, so it plays any world.
#pragma once

#include "client/bots/bot.hpp"
#include "client/bots/designborne/situation.hpp"

namespace hollowgate::bots {

/// Chooses the bot's actions, apart from frames.
class QuestPlanner {
public:
    /// A planner of `skill` for `seat` in the world `content`.
    QuestPlanner(pb::designborne::Content content, Seat seat, Skill skill)
        : content_(std::move(content)), chart_(content_), seat_(seat), skill_(skill) {}

    QuestPlanner(const QuestPlanner&) = delete;
    QuestPlanner& operator=(const QuestPlanner&) = delete;

    /// Its choice in `state`; null if it has none, or none yet. While any of the seats of `people`
    /// can act, it keeps them company, and chooses only after one of them.
    designborne::Choice decide(const pb::designborne::State& state,
                               std::span<const Seat> people = {});

    /// Sends it to `place`, if it is keeping company.
    void send_to(const pb::Place& place) { memory_.sent_to = place; }

private:
    pb::designborne::Content content_;  ///< The world.
    quest::Chart chart_;                ///< Of the region that it is in.
    Seat seat_;                         ///< Whom it plays.
    Skill skill_;                       ///< How well.
    designborne::Memory memory_;        ///< What it remembers.
    std::int32_t answered_ = 0;         ///< The last turn that it chose for.
};

/// Makes a bot with that planner; see MakeBot.
Result<std::unique_ptr<Bot>> make_careful_bot(const session::Replica& replica, Seat seat,
                                              Skill skill);

}  // namespace hollowgate::bots
