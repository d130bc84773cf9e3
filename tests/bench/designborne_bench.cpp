// What Designborne costs: a turn on the server, and frames drawn.
#include <list>
#include <set>

#include "common/wire/delta.hpp"
#include "proto/designborne.pb.h"
#include "tests/bench/frame_rate.hpp"
#include "tests/support/host.hpp"
#include "tests/support/quest_runs.hpp"
#include "tests/support/simulated_server.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;

/// A client that throws away what it is sent, so that only the server's work is measured.
struct Sink final : room::Viewer {
    using Viewer::Viewer;

    void turn_down(const Refusal& refusal) override { throw std::runtime_error(refusal.reason); }
    void send(const wire::Packet& packet) override { bytes += packet->size(); }
    void dismiss(const Refusal& /*refusal*/) override {}

    std::size_t bytes = 0;  ///< How many it was sent.
};

/// A turn on the shipped world, from the commands to the encoded frame, for a party of the given
/// size that has waited indoors until the enemies levelled off.
void designborne_turn(benchmark::State& state) {
    std::deque<Sink> party;
    while (std::ssize(party) < state.range(0))
        party.emplace_back(std::ssize(party) + 1, pb::Person());
    SimulatedServer server(shipped_catalog());
    Instant now = server.now();
    pb::ClientMessage message;
    *message.mutable_join() = join_as({.role = "abstracted-one", .seed = 1});
    for (Sink& player : party) server.lobby().hear(player, message, now);
    pb::designborne::Command wait;
    const auto play_turn = [&] {
        wait.set_turn(wait.turn() + 1);
        message.set_command(wait.SerializeAsString());
        message.set_acknowledge(wait.turn() > 1 ? 1 : 0);
        for (Sink& player : party) server.lobby().hear(player, message, now);
        server.lobby().rooms().advance(now += 5ms);
    };
    for (int turn = 0; turn < 2000; ++turn) play_turn();
    party[0].bytes = 0;
    while (state.KeepRunning()) play_turn();
    state.counters["bytes_a_turn"] =
        benchmark::Counter(static_cast<double>(party[0].bytes), benchmark::Counter::kAvgIterations);
}
BENCHMARK(designborne_turn)->Arg(1)->Arg(8)->Iterations(5000)->Unit(benchmark::kMicrosecond);

/// A turn in `world` for eight bots, from their commands to the tables of both audiences. Only the
/// server's part is timed.
void designborne_turn_of_eight(benchmark::State& state, const char* world) {
    const std::unique_ptr<Game> game = shipped_quest_map(world).start(quest_setup(1));
    const pb::designborne::Content content = quest::world_of(*game->content()).value();
    std::list<bots::QuestPlanner> planners;
    for (int seat = 1; seat <= 8; ++seat) {
        game->arrive(Seat{seat}, {});
        planners.emplace_back(content, Seat{seat}, bots::Skill::best);
    }
    Time now{};
    wire::RowWriter writer;
    std::vector<std::pair<Seat, std::string>> commands;
    std::map<Audience, wire::Snapshot> shown;
    while (state.KeepRunning()) {
        const Instant began = Clock::now();
        for (const auto& [seat, bytes] : std::exchange(commands, {}))
            benchmark::DoNotOptimize(game->command(seat, bytes, now));
        game->step(now = game->due().value_or(now));
        const google::protobuf::Message* seen = &game->describe(now);
        for (const Audience audience : std::set{Audience::all_seeing, game->audience_of(Seat{1})}) {
            if (audience != Audience::all_seeing) seen = &game->describe_for(audience, now);
            wire::Snapshot snapshot;
            writer.write(*seen, snapshot);
            pb::Frame frame;
            if (shown.contains(audience)) wire::make_delta(shown[audience], snapshot, frame);
            benchmark::DoNotOptimize(frame.SerializeAsString());
            shown[audience] = std::move(snapshot);
        }
        state.SetIterationTime(std::chrono::duration<double>(Clock::now() - began).count());
        if (game->outcome()) state.SkipWithError("The match ended before the measurement did.");
        const auto& quest = dynamic_cast<const pb::designborne::State&>(*seen);
        for (bots::QuestPlanner& planner : planners) {
            if (const auto* choice = planner.decide(quest))
                commands.emplace_back(Seat{choice->seat()}, quest::command_for(quest, *choice));
        }
    }
}
BENCHMARK_CAPTURE(designborne_turn_of_eight, forest, "the-forest-watcher")
    ->Iterations(600)
    ->UseManualTime()
    ->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(designborne_turn_of_eight, deep, "the-deep")
    ->Iterations(1000)
    ->UseManualTime()
    ->Unit(benchmark::kMicrosecond);

/// Making all nine levels of the Deep and their content, which a match does as it starts.
void designborne_make_levels(benchmark::State& state) {
    const Map& map = shipped_quest_map("the-deep");
    for (std::uint64_t seed = 1; state.KeepRunning(); ++seed)
        benchmark::DoNotOptimize(map.start(quest_setup(seed)));
}
BENCHMARK(designborne_make_levels)->Iterations(200)->Unit(benchmark::kMicrosecond);

/// The games of a lone bot of `skill` in `world`, with a seed for each iteration of `state`.
std::vector<QuestRun> play_quests(benchmark::State& state, const std::string& world,
                                  bots::Skill skill) {
    std::vector<QuestRun> runs;
    for (std::int64_t seed = state.range(0); state.KeepRunning(); ++seed) {
        QuestPlan plan{world, static_cast<std::uint64_t>(seed), skill};
        for (int origin = 0; origin < (world == "the-deep" ? 3 : 1); ++origin) {
            if (world == "the-deep") plan.origin = origin;
            runs.push_back(run_quest(plan));
        }
    }
    return runs;
}

/// How a lone bot of `skill` fares in `world` over 200 seeds, from the given one. In the Deep it
/// plays each seed with each origin.
void designborne_bot(benchmark::State& state, const std::string& world, bots::Skill skill) {
    namespace db = pb::designborne;
    std::vector<QuestRun> runs = play_quests(state, world, skill);
    std::vector<int> lengths;
    std::map<std::string, double> killers;
    std::map<std::string, double> sums;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        QuestRun& run = runs[index];
        if (run.won) lengths.push_back(run.turns);
        if (run.over && !run.won && !run.boss_won) ++killers[run.player.epitaph()];
        const std::string origin = std::to_string(index % 3);
        ++sums["runs" + origin];
        sums["wins" + origin] += run.won ? 1 : 0;
        sums["lost"] += run.over && !run.won ? 1 : 0;
        sums["turns"] += run.turns;
        sums["waits"] += run.verbs[db::WAIT] + run.verbs[db::REST];
        state.counters["unfinished"] += run.over ? 0 : 1;
        state.counters["runs_that_trade"] += run.verbs[db::BUY] + run.verbs[db::SELL] > 0 ? 1 : 0;
        state.counters["runs_that_improve"] += run.verbs[db::IMPROVE] > 0 ? 1 : 0;
    }
    state.counters["wins_percent"] =
        100 * static_cast<double>(lengths.size()) / static_cast<double>(runs.size());
    state.counters["waits_and_rests_percent"] = 100 * sums["waits"] / sums["turns"];
    std::ranges::sort(lengths);
    if (!lengths.empty()) {
        state.counters["turns_least"] = lengths.front();
        state.counters["turns_median"] = lengths[lengths.size() / 2];
        state.counters["turns_most"] = lengths.back();
    }
    if (world != "the-deep" || killers.empty()) return;
    for (const std::string origin : {"0", "1", "2"})
        state.counters["origin" + origin + "_percent"] =
            100 * sums["wins" + origin] / sums["runs" + origin];
    const auto worst =
        std::ranges::max_element(killers, {}, [](const auto& entry) { return entry.second; });
    state.counters["worst_killer_percent"] = 100 * worst->second / sums["lost"];
    state.SetLabel(worst->first);
}
// The worlds were tuned on lower seeds than they are measured on.
BENCHMARK_CAPTURE(designborne_bot, forest_best, "the-forest-watcher", bots::Skill::best)
    ->Arg(5001)
    ->Iterations(200)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(designborne_bot, deep_best, "the-deep", bots::Skill::best)
    ->Arg(5001)
    ->Iterations(200)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(designborne_bot, deep_novice, "the-deep", bots::Skill::novice)
    ->Arg(5001)
    ->Iterations(200)
    ->Unit(benchmark::kMillisecond);

/// The client's frame rate in software OpenGL at 1280 by 720, following one of three bots. An idle
/// player slows their turns to a walking pace.
void designborne_frame_rate(benchmark::State& state, const char* world) {
    const Host server;
    pb::Join join = join_as({.role = "abstracted-one",
                             .room = "r",
                             .map = world,
                             .seed = 1,
                             .settings = {{"think_time", "0.2"}, {"lapses", "100"}}});
    join.set_bot(true);  // Bots would wait for a person.
    LiveClient idler(server.address(), join);
    pump_frames(idler, 1);
    const auto first =
        wire::StateReader<pb::designborne::State>().read(idler.session.replica().snapshot());
    idler.session.command(quest::command_for(first, first.options(0)));
    pump_frames(idler, 1);
    const Process bots(server.cli("bot") +
                       Words{"--as", "abstracted-one", "--room", "r", "--count", "3"});
    Desktop desktop({server.address().text(), "--as", "spectator", "--report-fps"});
    desktop.reaches("Designborne");
    desktop.xdotool({"key", "Left"});
    measure_frame_rate(state, desktop, 15);
}
BENCHMARK_CAPTURE(designborne_frame_rate, village, "abandoned-village")
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(designborne_frame_rate, forest, "the-forest-watcher")
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(designborne_frame_rate, deep, "the-deep")
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace hollowgate::testing
