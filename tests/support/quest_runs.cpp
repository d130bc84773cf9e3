// Each turn every bot is shown the party's state and answers, and the game is stepped when due.
#include "tests/support/quest_runs.hpp"

#include <list>

#include "server/app/map_files.hpp"
#include "server/modes/designborne/designborne.hpp"

namespace hollowgate::testing {

const Map& shipped_quest_map(const std::string& name) {
    static std::map<std::string, std::shared_ptr<const Map>> maps;
    std::shared_ptr<const Map>& map = maps[name];
    const auto path = app::shipped_maps() / "designborne" / (name + ".toml");
    if (!map) map = app::read_map_file(path, "designborne", app::shipped_maps()).report.map;
    if (!map) throw std::runtime_error(name + " has errors");
    return *map;
}

Setup quest_setup(std::uint64_t seed) {
    static const Settings settings =
        app::read_defaults(designborne::mode(), app::shipped_maps())->settings;
    return {.settings = settings, .seed = seed};
}

QuestRun run_quest(const QuestPlan& plan, const std::function<void(Game&)>& each_turn) {
    namespace db = pb::designborne;
    const std::unique_ptr<Game> game = shipped_quest_map(plan.world).start(quest_setup(plan.seed));
    const db::Content content = quest::world_of(*game->content()).value();
    std::list<bots::QuestPlanner> planners;
    Time now{};
    for (int seat = 1; seat <= plan.players; ++seat) {
        game->arrive(Seat{seat}, now);
        planners.emplace_back(content, Seat{seat}, plan.skill);
    }
    QuestRun run;
    for (;; ++run.turns) {
        if (each_turn) each_turn(*game);
        game->describe(now);
        const auto& state =
            dynamic_cast<const db::State&>(game->describe_for(game->audience_of(Seat{1}), now));
        run.player = state.players(0);
        if (game->outcome() || run.turns == plan.most_turns ||
            run.player.deaths() > plan.most_deaths)
            break;
        for (bots::QuestPlanner& planner : planners) {
            const db::Option* choice = planner.decide(state);
            if (choice == nullptr) continue;
            const Seat seat{choice->seat()};
            if (plan.origin && run.turns == 0) choice = &state.options(*plan.origin);
            if (seat == Seat{1}) ++run.verbs[choice->verb()];
            run.refusals += game->command(seat, quest::command_for(state, *choice), now) ? 0 : 1;
        }
        now = game->due().value_or(now);
        game->step(now);
    }
    const std::optional<Outcome> outcome = game->outcome();
    run.over = outcome.has_value();
    run.won = outcome && outcome->standings.at(0).won;
    run.boss_won = std::ranges::any_of(content.enemies(), [&](const db::EnemyKind& kind) {
        return kind.boss() && run.player.epitaph().ends_with(kind.guise().name());
    });
    return run;
}

}  // namespace hollowgate::testing
