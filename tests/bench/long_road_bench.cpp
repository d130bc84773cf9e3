// How bots fare on the long road, and what each relic does to that.
#include <sstream>

#include <benchmark/benchmark.h>

#include "common/platform/files.hpp"
#include "tests/support/road_runs.hpp"

namespace hollowgate::testing {
namespace {

/// The text of the shipped file `name` of the Pilgrimage.
std::string road_text(const std::string& name) {
    return read_file(source_root() / "maps/pilgrimage" / name, max_text_size).value();
}

/// The names of the shipped relics.
std::vector<std::string> relic_names() {
    constexpr std::string_view head = "[relics.";
    std::vector<std::string> names;
    std::istringstream lines(road_text("road/relics.toml"));
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with(head))
            names.push_back(line.substr(head.size(), line.find(']') - head.size()));
    }
    return names;
}

/// The line with which a road gives every pilgrim `relic`, or nothing if that is empty.
std::string gift_of(const std::string& relic) {
    return relic.empty() ? "" : fmt::format("gifts = ['{}']\n", relic);
}

/// How a lone bot of `skill`, who starts with `relic`, does on the seeds from 1.
void long_road_bot(benchmark::State& state, bots::Skill skill, const std::string& relic) {
    const Catalog catalog =
        shipped_catalog({{"given.toml", gift_of(relic) + road_text("the-long-road.toml")}});
    std::vector<double> minutes;
    std::vector<double> turns;
    state.counters["unfinished"] = 0;
    for (std::uint64_t seed = 1; state.KeepRunning(); ++seed) {
        const RoadRun run = run_road(catalog, "given", seed, skill);
        state.counters["unfinished"] += run.over ? 0 : 1;
        if (!run.over) {
            const int chapter = run.last.journey().chapter();
            state.SetLabel(
                fmt::format("seed {} sticks in {}", seed, run.last.legs(chapter).title()));
        }
        state.counters["embers_lost"] += run.last.losses_size();
        if (!run.won) continue;
        minutes.push_back(run.real_time.count() / 60);
        turns.push_back(static_cast<double>(run.turns));
    }
    state.counters["wins"] = static_cast<double>(turns.size());
    for (auto [name, values] : {std::pair{"minutes", minutes}, {"turns", turns}}) {
        if (values.empty()) continue;
        std::ranges::sort(values);
        state.counters[fmt::format("{}_least", name)] = values.front();
        state.counters[fmt::format("{}_median", name)] = values[values.size() / 2];
    }
}

/// What `relic` changes in one try at the first act's place of each mode, on the seeds from 1: how
/// many tries end otherwise than without it, and how much of the party's health they hand on.
void long_road_relic_play(benchmark::State& state, const std::string& relic) {
    constexpr std::array places{std::pair{"descent", "sextons-vault"}, std::pair{"maze", "cistern"},
                                std::pair{"marsh", "black-fen"}};
    Files files;
    for (const auto& [kind, place] : places) {
        for (const std::string& gift : {std::string(), relic}) {
            files[fmt::format("{}{}.toml", kind, gift)] = fmt::format(
                "uses = ['road/relics.toml', 'road/fortunes.toml', 'road/places.toml']\n{}"
                "[[acts]]\ntitle = 'A'\nstory = 'B'\nstages = [{{ places = ['{}'] }}]\n",
                gift_of(gift), place);
        }
    }
    const Catalog catalog = shipped_catalog(files);
    // Every relic is held against the same tries without one.
    static std::map<std::pair<std::string, std::uint64_t>, RoadRun> tried;
    const auto try_at = [&](const std::string& map, std::uint64_t seed) -> const RoadRun& {
        const auto [entry, is_new] = tried.try_emplace({map, seed});
        if (is_new) entry->second = run_road(catalog, map, seed, bots::Skill::best, 1, 1);
        return entry->second;
    };
    const auto trace = [](const RoadRun& run) {
        const pb::pilgrimage::Pilgrim& pilgrim = run.last.pilgrims(0);
        return std::tuple(run.won, run.turns, run.real_time, pilgrim.health_percent(),
                          pilgrim.vials());
    };
    for (std::uint64_t seed = 1; state.KeepRunning(); ++seed) {
        for (const auto& [kind, place] : places) {
            const RoadRun& with = try_at(kind + relic, seed);
            const RoadRun& without = try_at(kind, seed);
            state.counters[fmt::format("{}_changed", kind)] +=
                trace(with) != trace(without) ? 1 : 0;
            state.counters["more_wins"] += (with.won ? 1 : 0) - (without.won ? 1 : 0);
        }
    }
}

/// Registers the benchmarks, of which each relic has two.
const bool long_road_registered = [] {
    const auto add = [](const std::string& name, int seeds, const auto&... call) {
        benchmark::RegisterBenchmark(name.c_str(), call...)
            ->Iterations(seeds)
            ->Unit(benchmark::kSecond);
    };
    add("long_road_bot/best", 100, long_road_bot, bots::Skill::best, "");
    add("long_road_bot/novice", 100, long_road_bot, bots::Skill::novice, "");
    for (const std::string& relic : relic_names())
        add("long_road_relic_play/" + relic, 5, long_road_relic_play, relic);
    for (const std::string& relic : relic_names())
        add("long_road_relic_wins/" + relic, 100, long_road_bot, bots::Skill::best, relic);
    return true;
}();

}  // namespace
}  // namespace hollowgate::testing
