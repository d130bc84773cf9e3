// What the Crossing costs, and that the size of its field makes little difference to that.
#include <cmath>

#include "client/bots/crossing/runner_bot.hpp"
#include "server/modes/crossing/race.hpp"
#include "tests/bench/frame_rate.hpp"
#include "tests/support/course_runs.hpp"
#include "tests/support/host.hpp"
#include "tests/support/simulated_server.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;

/// The options of a runner among `obstacles`, with every extra on.
JoinAs among(std::int64_t obstacles) {
    return {.role = "runner",
            .seed = 1,
            .settings = {{"obstacles", std::to_string(obstacles)},
                         {"grow", "on"},
                         {"turn_with_time", "on"},
                         {"turn_when_hit", "on"},
                         {"move", "on"}}};
}

/// The rules of such a runner's room.
crossing::Rules rules_among(std::int64_t obstacles) {
    const Catalog catalog = shipped_catalog();
    const Offer& offer = **find_offer(catalog, "runner");
    return crossing::rules_of(configure_match(offer, join_as(among(obstacles)))->setup.settings);
}

/// The microseconds that a tick takes among `obstacles`, with 16 wisps that fly all over the field.
double tick_cost(std::int64_t obstacles) {
    constexpr int ticks = 20'000;
    crossing::Race race{.rules = rules_among(obstacles), .asking = false};
    crossing::open_race(race, crossing::make_venue(race.rules, 1), {});
    const std::span<const marsh::Obstacle> all = race.venue->field.obstacles();
    std::size_t launches = 0;
    const Instant began = Clock::now();
    for (int tick = 0; tick < ticks; ++tick) {
        for (int seat = 1; seat <= 16; ++seat) {
            crossing::Runner& runner = race.runners[Seat{seat}];
            if (!runner.timed || runner.wisp.done()) {
                const marsh::Obstacle& beside = all[++launches * 7919 % all.size()];
                runner = crossing::Runner();
                runner.timed = true;
                runner.wisp.position = beside.home + Vec{beside.radius + (15 * marsh::pixel), 0};
                marsh::fly(race.venue->field, runner.wisp, Angle::of(tick * 997L));
                runner.clock = runner.wisp.tick;
            }
            runner.waiting.push_back({runner.wisp.tick + Ticks(1)});
        }
        crossing::play_tick(race);
    }
    return std::chrono::duration<double, std::micro>(Clock::now() - began).count() / ticks;
}

/// A tick among 1,000 obstacles and among 100,000, and the ratio of the two.
void crossing_tick(benchmark::State& state) {
    while (state.KeepRunning()) {
        state.counters["us_at_1000"] = tick_cost(1'000);
        state.counters["us_at_100000"] = tick_cost(100'000);
        state.counters["ratio"] = state.counters["us_at_100000"] / state.counters["us_at_1000"];
    }
}
BENCHMARK(crossing_tick)->Iterations(1)->Unit(benchmark::kMillisecond);

/// Making and encoding a field of 100,000 obstacles.
void crossing_make_field(benchmark::State& state) {
    const crossing::Rules rules = rules_among(100'000);
    while (state.KeepRunning())
        state.counters["bytes"] =
            static_cast<double>(crossing::make_venue(rules, 1)->content->size());
}
BENCHMARK(crossing_make_field)->Unit(benchmark::kMillisecond);

/// The longest wait for a frame, normally 33 ms, in a room beside which such a field is made and
/// sent.
void crossing_other_room_meanwhile(benchmark::State& state) {
    const Host server;
    LiveClient other(server.address(), join_as(among(40)));
    pump_frames(other, 10);
    Instant last = Clock::now();
    std::chrono::duration<double, std::milli> longest{};
    other.on_frame = [&] {
        const Instant now = Clock::now();
        longest = std::max<decltype(longest)>(longest, now - std::exchange(last, now));
    };
    while (state.KeepRunning()) {
        LiveClient large(server.address(), join_as(among(100'000)));
        pump_until({&other, &large}, [&] { return large.history.size() > 15; });
    }
    state.counters["longest_wait_ms"] = longest.count();
}
BENCHMARK(crossing_other_room_meanwhile)->Iterations(1)->Unit(benchmark::kMillisecond);

/// The bytes a second that each viewer gets while one bot runs, for up to a minute.
void crossing_bytes_to_each_viewer(benchmark::State& state) {
    while (state.KeepRunning()) {
        SimulatedServer server(shipped_catalog());
        const Visitor& bot = server.join(among(state.range(0)), bots::make_runner_bot);
        server.run_for(1s);
        const auto [bytes, frames] = std::pair(bot.bytes, bot.frames);
        server.run_until([&] { return bot.match().over(); }, 1min);
        state.counters["bytes_a_second"] =
            30 * static_cast<double>(bot.bytes - bytes) / static_cast<double>(bot.frames - frames);
    }
}
BENCHMARK(crossing_bytes_to_each_viewer)
    ->Arg(40)
    ->Arg(100'000)
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);

/// The same at worst: the runner turns the wisp in every tick, as a mouse that never rests does.
void crossing_bytes_while_always_pushing(benchmark::State& state) {
    constexpr int seconds = 10;
    while (state.KeepRunning()) {
        SimulatedServer server(shipped_catalog());
        Visitor& player = server.join(among(100'000));
        server.run_for(1s);
        const std::size_t bytes = player.bytes;
        for (Ticks tick(1); tick <= std::chrono::seconds(seconds); ++tick) {
            pb::crossing::Command command;
            *command.mutable_input() =
                marsh::message_of({tick, Angle::degrees(tick.count() * 97L)});
            server.command(player, command);
            server.run_for(std::chrono::ceil<Time>(Ticks(1)));
        }
        state.counters["bytes_a_second"] = static_cast<double>(player.bytes - bytes) / seconds;
    }
}
BENCHMARK(crossing_bytes_while_always_pushing)->Iterations(1)->Unit(benchmark::kMillisecond);

/// The client's frame rate in software OpenGL at 1280 by 720, following a bot among 100,000.
void crossing_frame_rate(benchmark::State& state) {
    const Host server;
    const Process bot(server.cli("bot") + Words{"--as", "runner", "--seed", "1", "--set",
                                                "obstacles=100000", "--set", "speed=10", "--set",
                                                "grow=on", "--set", "move=on", "--repeat"});
    eventually([&] { return !run(server.cli("rooms")).output.empty(); });
    Desktop desktop({server.address().text(), "--as", "spectator", "--report-fps"});
    measure_frame_rate(state, desktop, 15);
}
BENCHMARK(crossing_frame_rate)->Iterations(1)->Unit(benchmark::kSecond);

/// The same on a course, with its currents, gates and moving maws.
void crossing_course_frame_rate(benchmark::State& state) {
    const Host server;
    const Process bot(server.cli("bot") +
                      Words{"--as", "runner", "--map", "the-last-lantern", "--repeat"});
    eventually([&] { return !run(server.cli("rooms")).output.empty(); });
    Desktop desktop({server.address().text(), "--as", "spectator", "--report-fps"});
    measure_frame_rate(state, desktop, 15);
}
BENCHMARK(crossing_course_frame_rate)->Iterations(1)->Unit(benchmark::kSecond);

/// On the course with the argument's number: the seconds that gold allows, those of the best bot
/// and of one that only pushes, and in how many of 20 tries the fair bot makes gold.
void crossing_course_times(benchmark::State& state) {
    const Catalog catalog = shipped_catalog();
    const std::string name = course_names(catalog).at(state.range(0) - 1);
    const marsh::Field field = course_field(catalog, name);
    const auto seconds = [&](const bots::FlightSkill& flight_skill, int attempt = 1) {
        const marsh::Wisp wisp = fly_across(field, flight_skill, attempt);
        return wisp.done() ? std::chrono::duration<double>(wisp.ended).count() : HUGE_VAL;
    };
    const double gold = std::chrono::duration<double>(field.course()->medals.back()).count();
    state.SetLabel(name);
    while (state.KeepRunning()) {
        state.counters["gold"] = gold;
        state.counters["best"] = seconds(bots::flight_skill_of(bots::Skill::best));
        state.counters["pushing"] = seconds(only_pushing());
        for (int attempt = 1; attempt <= 20; ++attempt)
            state.counters["fair_golds"] +=
                seconds(bots::flight_skill_of(bots::Skill::fair), attempt) <= gold ? 1 : 0;
    }
}
BENCHMARK(crossing_course_times)->DenseRange(1, 12)->Iterations(1)->Unit(benchmark::kMillisecond);

/// How many of the seeds 1 to 30 a lone bot wins with the defaults.
void crossing_bot_wins(benchmark::State& state) {
    const Catalog catalog = shipped_catalog();
    for (std::uint64_t seed = 1; state.KeepRunning(); ++seed) {
        SimulatedServer server(catalog);
        const Visitor& bot = server.join({.role = "runner", .seed = seed}, bots::make_runner_bot);
        server.run_until([&] { return bot.match().over(); }, std::chrono::minutes(10));
        state.counters["wins"] += bot.row().result() == pb::Seat::WON ? 1 : 0;
    }
}
BENCHMARK(crossing_bot_wins)->Iterations(30)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hollowgate::testing
