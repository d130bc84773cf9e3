// Gathers each turn's situation, and hands it to the tactic for that kind of world.
#include "client/bots/designborne/careful_bot.hpp"

#include "client/bots/company.hpp"

namespace hollowgate::bots {
namespace {

namespace db = pb::designborne;

/// The bot.
class CarefulBot final : public Bot {
public:
    /// A bot of `skill` for `seat` in the world `content`.
    CarefulBot(db::Content content, Seat seat, Skill skill)
        : planner_(std::move(content), seat, skill), seat_(seat) {}

    std::optional<std::string> think(const session::Replica& replica) override {
        const db::State& state = reader_.read(replica.snapshot());
        if (const std::optional<pb::Place> place = ping_.place(replica)) planner_.send_to(*place);
        ping_.finish(replica);
        const db::Option* choice = planner_.decide(state, people_in(replica, state));
        if (choice == nullptr) return std::nullopt;
        return quest::command_for(state, *choice);
    }

private:
    /// The seats of the people of `replica` in `state`. A bot that passes for a person sees none,
    /// or two such would wait for each other.
    std::vector<Seat> people_in(const session::Replica& replica, const db::State& state) const {
        std::vector<Seat> people;
        for (const db::Player& player : state.players()) {
            if (is_person(replica, Seat{player.id()}) && !is_person(replica, seat_))
                people.push_back(Seat{player.id()});
        }
        return people;
    }

    PingTarget ping_;                      ///< Tells new marks from old.
    QuestPlanner planner_;                 ///< Decides.
    Seat seat_;                            ///< Whom it plays.
    wire::StateReader<db::State> reader_;  ///< The quest.
};

/// Whom among `people` the bot `self` follows in `state`: the nearest on the board, or else one who
/// can come back onto it. It is null if all are out of the match.
const db::Player* leader_of(const db::State& state, const db::Player& self,
                            std::span<const Seat> people) {
    const auto remoteness = [&](const db::Player* player) {
        return std::tuple(player->status() != db::Player::AWAKE, player->region() != self.region(),
                          quest::steps_between(quest::cell_of(*player), quest::cell_of(self)));
    };
    const db::Player* leader = nullptr;
    for (const Seat seat : people) {
        const db::Player* player = row_with(state.players(), number(seat));
        if (player != nullptr &&
            std::ranges::count(state.options(), player->id(), &db::Option::seat) > 0 &&
            (leader == nullptr || remoteness(player) < remoteness(leader)))
            leader = player;
    }
    return leader;
}

/// Whether one of `people` has set the turn of `state` going, so that the bot `self` may choose.
/// A turn does not wait for one who is off the board, so such a bot goes by the turn before.
bool is_cued(const db::State& state, const db::Player& self, std::span<const Seat> people) {
    return std::ranges::any_of(people, [&](Seat seat) {
        const db::Player& person = row_or_empty(state.players(), number(seat));
        return person.chosen() || (self.status() != db::Player::AWAKE && person.acted() > 0 &&
                                   person.acted() + std::int64_t{1} == state.quest().turn());
    });
}

}  // namespace

designborne::Choice QuestPlanner::decide(const db::State& state, std::span<const Seat> people) {
    const db::Player* self = row_with(state.players(), number(seat_));
    if (self == nullptr || self->chosen() || answered_ == state.quest().turn()) return nullptr;
    // All that the dead can do is end the game for one who is away, which is not up to a bot.
    if (self->status() == db::Player::DEAD && !content_.dream()) return nullptr;
    const db::Player* leader = leader_of(state, *self, people);
    if (leader != nullptr && !is_cued(state, *self, people)) return nullptr;

    chart_.update(state, self->region());
    designborne::Situation situation{content_, state, *self, chart_, skill_};
    situation.leader = leader;
    situation.person_down = std::ranges::any_of(people, [&](Seat seat) {
        const db::Player& person = row_or_empty(state.players(), number(seat));
        return person.status() == db::Player::DEAD && person.region() == self->region();
    });
    for (const db::Option& option : state.options()) {
        if (option.seat() == self->id()) situation.options.push_back(&option);
    }
    for (const db::Enemy& enemy : state.enemies()) {
        if (enemy.region() == self->region() && !enemy.unseen())
            situation.enemies.push_back(&enemy);
    }
    if (situation.options.empty()) return nullptr;
    const auto alone = content_.dark() ? designborne::delve : designborne::travel_overland;
    designborne::Choice choice =
        (leader != nullptr ? designborne::escort : alone)(situation, memory_);
    if (choice == nullptr) choice = situation.option(db::WAIT);
    if (choice == nullptr) choice = situation.options.front();
    memory_.waits = choice->verb() == db::WAIT ? memory_.waits + 1 : 0;
    answered_ = state.quest().turn();
    return choice;
}

Result<std::unique_ptr<Bot>> make_careful_bot(const session::Replica& replica, Seat seat,
                                              Skill skill) {
    return quest::world_of(replica.content()).map([&](db::Content content) -> std::unique_ptr<Bot> {
        return std::make_unique<CarefulBot>(std::move(content), seat, skill);
    });
}

}  // namespace hollowgate::bots
