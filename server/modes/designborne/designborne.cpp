// Fits a World to the Map interface, and a Quest to the Game interface.
#include "server/modes/designborne/designborne.hpp"

#include "common/core/messages.hpp"
#include "server/game/bounds.hpp"
#include "server/modes/designborne/describe.hpp"
#include "server/modes/designborne/generator.hpp"
#include "server/modes/designborne/party.hpp"
#include "server/modes/designborne/saving.hpp"
#include "server/modes/designborne/world_card.hpp"
#include "server/modes/designborne/world_file.hpp"

namespace hollowgate::designborne {
namespace {

constexpr Audience party_audience{1};  ///< All the players of a dark world.

/// A quest, as a room drives it.
class QuestGame final : public Game {
public:
    /// The game that goes on from `quest` in `world`, whose newcomers bring `carry`.
    QuestGame(std::shared_ptr<const World> world, Quest quest, const Carry& carry)
        : world_(std::move(world)), quest_(std::move(quest)) {
        quest_.carry = carry;
    }

    void arrive(Seat seat, Time now) override {
        if (is_seat(seat)) join_party(quest_, seat, bounded(now));
    }
    void step_away(Seat seat, Time /*now*/) override {
        if (quest_.players.contains(seat)) lose_touch(quest_, seat);
    }
    void withdraw(Seat seat, Time /*now*/) override {
        if (quest_.players.contains(seat)) withdraw_from(quest_, seat);
    }
    void leave(Seat seat, Time /*now*/) override {
        if (quest_.players.contains(seat)) leave_party(quest_, seat);
    }

    Result<> command(Seat seat, std::string_view bytes, Time now) override {
        if (!quest_.players.contains(seat)) return fail("You are not in this world.");
        pb::designborne::Command command;
        if (!parse_message(bytes, command)) return fail("That is not a command of Designborne.");
        return choose(quest_, seat, command.turn(), action_of(command), bounded(now));
    }

    std::optional<Time> due() const override { return next_step(quest_); }
    void step(Time now) override { step_quest(quest_, bounded(now)); }
    Content content() const override { return quest_.world.content; }

    const google::protobuf::Message& describe(Time now) override {
        describe_quest(quest_, bounded(now), state_);
        return state_;
    }

    Audience audience_of(Seat /*seat*/) const override {
        return world_->light > 0 ? party_audience : Audience::all_seeing;
    }

    const google::protobuf::Message& describe_for(Audience audience, Time /*now*/) override {
        if (audience == Audience::all_seeing) return state_;
        describe_to_party(state_, party_state_);
        return party_state_;
    }

    bool fallen(Seat seat) const override {
        return quest_.players.contains(seat) &&
               quest_.players.at(seat).status == pb::designborne::Player::DEAD;
    }

    std::string progress() const override { return progress_of(quest_); }
    std::optional<Outcome> outcome() const override { return outcome_of(quest_); }
    std::string save() const override { return save_quest(quest_); }

private:
    std::shared_ptr<const World> world_;  ///< Where it is played.
    Quest quest_;                         ///< The match.
    pb::designborne::State state_;        ///< Reused by describe(), to keep its memory.
    pb::designborne::State party_state_;  ///< Likewise, by describe_for().
};

/// A world, as a lobby offers it.
class WorldMap final : public Map {
public:
    /// The map of `world`.
    explicit WorldMap(World world) : world_(std::make_shared<const World>(std::move(world))) {}

    std::unique_ptr<Game> start(const Setup& setup) const override {
        const std::shared_ptr<const World> world = world_for(setup.seed);
        return std::make_unique<QuestGame>(
            world, begin_quest(*world, rules_of(setup.settings), setup.seed), setup.carry);
    }

    Result<std::unique_ptr<Game>> restore(const Setup& setup,
                                          std::string_view saved) const override {
        const std::shared_ptr<const World> world = world_for(setup.seed);
        Result<Quest> quest = restore_quest(*world, rules_of(setup.settings), setup.seed, saved);
        if (!quest) return tl::unexpected(quest.error());
        return std::make_unique<QuestGame>(world, std::move(*quest), setup.carry);
    }

    MapCard card() const override { return card_of(*world_); }

private:
    /// The world of a match with `seed`: the map's own, or a descent that is generated from it.
    std::shared_ptr<const World> world_for(std::uint64_t seed) const {
        if (world_->depths.empty()) return world_;
        const auto world = std::make_shared<World>(generate_world(*world_, seed));
        world->content = describe_world(*world);
        return world;
    }

    std::shared_ptr<const World> world_;  ///< As its files describe it.
};

/// Reads `file` as a world or a grid.
MapReport read_map(const MapFile& file) {
    MapReport report;
    if (auto world = read_world(file, report))
        report.map = std::make_shared<WorldMap>(std::move(*world));
    return report;
}

}  // namespace

Result<std::string> generate_level(const MapFile& file, std::uint64_t seed, std::int32_t level) {
    MapReport report;
    const std::optional<World> plan = read_world(file, report);
    if (!plan) return fail("{}", report.diagnostics.lines(file.name).front());
    if (plan->depths.empty()) return fail("That world has no [[depths]] to generate levels from.");
    const World world = generate_world(*plan, seed);
    if (!in_range(level, 1, std::ssize(world.regions)))
        return fail("The level must be from 1 to {}.", world.regions.size());
    return print_region(world, world.regions[level - 1]);
}

Mode mode() {
    return {.name = "designborne",
            .role = "abstracted-one",
            .max_players = max_party,
            .settings = setting_specs(),
            .lasting = true,
            .rules_version = 3,
            .recognises = looks_like_world,
            .read_map = read_map,
            .redact = without_comments};
}

}  // namespace hollowgate::designborne
