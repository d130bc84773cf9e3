// What the Labyrinth costs: frames drawn, bytes sent, and how a tick and a map's reading scale.
// And how its bots fare, which stands in for how hard and how fair it is.
#include "client/bots/labyrinth/hunter_bot.hpp"
#include "client/cli/roles.hpp"
#include "proto/labyrinth.pb.h"
#include "server/modes/labyrinth/generator.hpp"
#include "server/modes/labyrinth/labyrinth.hpp"
#include "tests/bench/frame_rate.hpp"
#include "tests/support/host.hpp"
#include "tests/support/memory_folder.hpp"
#include "tests/support/short_pilgrimage.hpp"
#include "tests/support/simulated_server.hpp"
#include "tests/support/spell_fights.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;

/// A generated maze of 92 by 62 cells, under the name "bench".
Files bench_maze() {
    return {{"bench.txt", labyrinth::generate_maze(92, 62, 1)}};
}

/// The client's frame rate in software OpenGL at 1280 by 720, following one of four bots that walk
/// and fight through that maze.
void labyrinth_frame_rate(benchmark::State& state) {
    const Host server(bench_maze());
    const Process bots(server.cli("bot") + Words{"--map", "bench", "--seed", "1", "--count", "4",
                                                 "--set", "objective=clear", "--set",
                                                 "guard_health=200"});
    eventually([&] { return !run(server.cli("rooms")).output.empty(); });
    Desktop desktop({server.address().text(), "--as", "spectator", "--report-fps"});
    measure_frame_rate(state, desktop, 20);
}
BENCHMARK(labyrinth_frame_rate)->Iterations(1)->Unit(benchmark::kSecond);

/// The hall of the episode that has the most guards, under the name "hall".
Files busiest_hall() {
    return {{"hall.txt", contents_of(source_root() / "maps/labyrinth/halls/8-the-ossuary.txt")}};
}

/// The same frame rate in that hall.
void labyrinth_hall_frame_rate(benchmark::State& state) {
    const Host server(busiest_hall());
    const Process bots(server.cli("bot") + Words{"--map", "hall", "--seed", "1", "--count", "4"});
    eventually([&] { return !run(server.cli("rooms")).output.empty(); });
    Desktop desktop({server.address().text(), "--as", "spectator", "--report-fps"});
    measure_frame_rate(state, desktop, 20);
}
BENCHMARK(labyrinth_hall_frame_rate)->Iterations(1)->Unit(benchmark::kSecond);

/// The bytes a second that a player gets over whole matches of 16 bots in the generated maze, with
/// the setting `key` at `value`.
void labyrinth_bytes_to_each_viewer(benchmark::State& state, const char* key, const char* value) {
    double bytes = 0;
    double frames = 0;
    for (std::uint64_t seed = 1; state.KeepRunning(); ++seed) {
        SimulatedServer server(shipped_catalog(bench_maze()));
        const JoinAs options{
            .role = "hunter", .map = "bench", .seed = seed, .settings = {{key, value}}};
        std::vector<const Visitor*> all(16);
        for (const Visitor*& each : all) each = &server.join(options, bots::make_hunter_bot);
        server.run_until([&] { return all[0]->match().over(); }, 10min);
        for (const Visitor* each : all) {
            bytes += static_cast<double>(each->bytes - each->replica.content().size());
            frames += static_cast<double>(each->frames);
        }
    }
    state.counters["bytes_a_second"] = 30 * bytes / frames;
}
BENCHMARK_CAPTURE(labyrinth_bytes_to_each_viewer, coop, "objective", "clear")
    ->Iterations(3)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(labyrinth_bytes_to_each_viewer, versus, "teams", "versus")
    ->Iterations(3)
    ->Unit(benchmark::kMillisecond);

/// Makes a pilgrim who is a novice; see MakeBot.
Result<std::unique_ptr<bots::Bot>> make_novice(const session::Replica& replica, Seat seat,
                                               bots::Skill /*skill*/) {
    return cli::make_pilgrim(replica, seat, bots::Skill::novice);
}

/// How many of the seeds 1 to 20 a lone bot of `make` wins the nine halls on at `difficulty`, in
/// how many minutes of play, and the longest that any run went without a fight, a find or a door.
void labyrinth_nine_halls(benchmark::State& state, bots::MakeBot make, const char* difficulty) {
    const Catalog catalog = shipped_catalog();
    wire::StateReader<pb::labyrinth::State> reader;
    int longest_lull = 0;
    double minutes = 0;
    for (std::uint64_t seed = 1; state.KeepRunning(); ++seed) {
        SimulatedServer server(catalog);
        Visitor& bot = server.join({.role = "pilgrim",
                                    .map = "the-nine-halls",
                                    .seed = seed,
                                    .settings = {{"difficulty", difficulty}}},
                                   make);
        int lull = 0;
        std::ptrdiff_t spent = 0;
        bot.on_frame = [&] {
            const pb::labyrinth::State& hunt = reader.read(bot.replica.snapshot());
            const auto now_spent = std::ranges::count(
                hunt.things(), pb::labyrinth::ThingState::SPENT, &pb::labyrinth::ThingState::stage);
            const bool fights =
                !hunt.fireballs().empty() ||
                std::ranges::count(hunt.guards(), 1, &pb::labyrinth::Guard::sees) > 0;
            lull = std::exchange(spent, now_spent) != now_spent || fights ? 0 : lull + 1;
            longest_lull = std::max(longest_lull, lull);
        };
        server.run_until([&] { return bot.match().over(); }, 60min);
        if (bot.row().result() != pb::Seat::WON) continue;
        const pb::pilgrimage::State run = tables_in(bot.replica);
        for (const auto& leg : run.legs()) {
            minutes += leg.ms() / 60'000.0;
            state.counters["retries"] += leg.tries() - 1;
        }
        state.counters["wins"] += 1;
    }
    state.counters["minutes_a_win"] = minutes / std::max<double>(state.counters["wins"], 1);
    state.counters["longest_lull_s"] = longest_lull / 30.0;
}
BENCHMARK_CAPTURE(labyrinth_nine_halls, best, cli::make_pilgrim, "normal")
    ->Iterations(20)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(labyrinth_nine_halls, novice, make_novice, "normal")
    ->Iterations(20)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(labyrinth_nine_halls, novice_at_easy, make_novice, "easy")
    ->Iterations(20)
    ->Unit(benchmark::kSecond);

/// How many of the seeds 1 to 50 the bot wins each spell's fight on, with the spell and without.
void labyrinth_spell_fights(benchmark::State& state) {
    const Catalog catalog = shipped_catalog(spell_fights());
    for (std::uint64_t seed = 1; state.KeepRunning(); ++seed) {
        for (const char* map : {"frost", "no-frost", "lance", "no-lance", "mirror", "no-mirror"}) {
            SimulatedServer server(catalog);
            const Visitor& bot =
                server.join({.role = "hunter", .map = map, .seed = seed}, bots::make_hunter_bot);
            server.run_until([&] { return bot.match().over(); }, 5min);
            state.counters[map] += bot.row().result() == pb::Seat::WON ? 1 : 0;
        }
    }
}
BENCHMARK(labyrinth_spell_fights)->Iterations(50)->Unit(benchmark::kMillisecond);

/// How many of 200 matches of four rivals each start of four-gates wins, and how long they last,
/// with the setting `teams`.
void labyrinth_starts(benchmark::State& state, const char* teams) {
    const Catalog catalog = shipped_catalog();
    for (std::uint64_t seed = 1; state.KeepRunning(); ++seed) {
        SimulatedServer server(catalog);
        const JoinAs options{
            .role = "hunter", .map = "four-gates", .seed = seed, .settings = {{"teams", teams}}};
        const Visitor& first = server.join(options, bots::make_hunter_bot);
        for (int more = 0; more < 3; ++more) server.join(options, bots::make_hunter_bot);
        server.run_until([&] { return first.match().over(); }, 10min);
        state.counters["seconds"] += static_cast<double>(first.frames) / (30 * 200);
        for (const pb::Seat& seat : first.replica.room().seats())
            state.counters[fmt::format("start_{}", seat.id())] +=
                seat.result() == pb::Seat::WON ? 1 : 0;
    }
}
BENCHMARK_CAPTURE(labyrinth_starts, versus, "versus")
    ->Iterations(200)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(labyrinth_starts, rounds, "rounds")
    ->Iterations(200)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(labyrinth_starts, heist, "heist")->Iterations(200)->Unit(benchmark::kMillisecond);

/// How many of the seeds 1 to 40 the Warden's bot wins against three hunter bots on `map`, and the
/// mean, the shortest and the longest match, from the end of its countdown.
void labyrinth_warden(benchmark::State& state, const char* map) {
    const Catalog catalog = shipped_catalog();
    wire::StateReader<pb::labyrinth::State> reader;
    std::vector<double> minutes;
    for (std::uint64_t seed = 1; state.KeepRunning(); ++seed) {
        SimulatedServer server(catalog);
        JoinAs options{.role = "warden", .room = "r", .map = map, .seed = seed, .bot = true};
        const Visitor& warden = server.join(options, bots::make_maze_bot);
        options.role = "hunter";
        for (int hunter = 0; hunter < 3; ++hunter) server.join(options, bots::make_maze_bot);
        server.run_until([&] { return warden.match().over(); }, 20min);
        const pb::labyrinth::Hunt& hunt = reader.read(warden.replica.snapshot()).hunt();
        minutes.push_back((hunt.tick() - hunt.starts_at()) / 1800.0);
        state.counters["warden_wins"] += warden.row().result() == pb::Seat::WON ? 1 : 0;
        state.counters["minutes"] += minutes.back() / 40;
    }
    state.counters["shortest"] = std::ranges::min(minutes);
    state.counters["longest"] = std::ranges::max(minutes);
}
BENCHMARK_CAPTURE(labyrinth_warden, keep, "the-wardens-keep")
    ->Iterations(40)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(labyrinth_warden, wells, "the-wells")->Iterations(40)->Unit(benchmark::kSecond);

/// The generated maze with `scale` times the area of 92 by 62, and about as many times the guards.
std::string maze_of_scale(std::int64_t scale) {
    return scale == 1 ? labyrinth::generate_maze(92, 62, 1) : labyrinth::generate_maze(291, 196, 1);
}

/// Reading a maze, at the scales 1 and 10.
void labyrinth_read_map(benchmark::State& state) {
    const MemoryFolder folder;
    const MapFile file{"bench.txt", maze_of_scale(state.range(0)), folder, folder};
    while (state.KeepRunning()) benchmark::DoNotOptimize(labyrinth::mode().read_map(file));
}
BENCHMARK(labyrinth_read_map)->Arg(1)->Arg(10)->Unit(benchmark::kMicrosecond);

/// A tick of the rules with 16 hunters who stand and cannot be killed, at the scales 1 and 10.
void labyrinth_tick(benchmark::State& state) {
    const Catalog catalog = shipped_catalog({{"bench.txt", maze_of_scale(state.range(0))}});
    const JoinAs options{
        .map = "bench", .seed = 1, .settings = {{"guard_damage", "0"}, {"safe_time", "0"}}};
    const MatchConfig config = configure_match(catalog[0], join_as(options)).value();
    const std::unique_ptr<Game> game = config.map->start(config.setup);
    for (int seat = 1; seat <= 16; ++seat) game->arrive(Seat{seat}, {});
    while (state.KeepRunning()) game->step({});
}
BENCHMARK(labyrinth_tick)->Arg(1)->Arg(10)->Iterations(3000)->Unit(benchmark::kMicrosecond);

/// The same in the busiest hall, with each hunter put beside one of its 44 guards.
void labyrinth_hall_tick(benchmark::State& state) {
    const Catalog catalog = shipped_catalog(busiest_hall());
    const JoinAs options{
        .map = "hall",
        .seed = 1,
        .settings = {{"guard_damage", "0"}, {"hunter_damage", "0"}, {"safe_time", "0"}}};
    const MatchConfig config = configure_match(catalog[0], join_as(options)).value();
    const std::unique_ptr<Game> fresh = config.map->start(config.setup);
    for (int seat = 1; seat <= 16; ++seat) fresh->arrive(Seat{seat}, {});
    pb::labyrinth::Saved saved;
    std::ignore = saved.ParseFromString(fresh->save());
    for (int i = 0; i < 16; ++i) {
        saved.mutable_hunters(i)->mutable_body()->set_x(saved.guards(2 * i).body().x());
        saved.mutable_hunters(i)->mutable_body()->set_y(saved.guards(2 * i).body().y());
    }
    const std::unique_ptr<Game> game =
        config.map->restore(config.setup, saved.SerializeAsString()).value();
    while (state.KeepRunning()) game->step({});
}
BENCHMARK(labyrinth_hall_tick)->Iterations(3000)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace hollowgate::testing
