// Roads for tests and benchmarks, and a bot's run of one through the real lobby.
#pragma once

#include "client/cli/roles.hpp"
#include "proto/designborne.pb.h"
#include "tests/support/rehearsal.hpp"
#include "tests/support/short_pilgrimage.hpp"

namespace hollowgate::testing {

/// The files of "brief", a road of three acts with the shipped relics, which bots finish in
/// seconds. Each act is a lane with a pit beside its start, a cell and a pond.
inline Files brief_road() {
    const auto place = [](std::string_view name, std::string_view rest) {
        return fmt::format(
            "[places.{0}]\ntitle = 'The {0}'\nabout = 'A {0}.'\ntold = 'passed the {0}'\n"
            "story = 'A {0}.'\n{1}\n",
            name, rest);
    };
    std::string road = "uses = ['road/relics.toml', 'road/fortunes.toml']\n";
    road += place("lane", "mode = 'designborne'\nmap = 'lane.txt'\nperils = ['bad-air', 'smoke']");
    road += place("cell",
                  "mode = 'labyrinth'\nmap = 'cell.txt'\nperils = ['cold-stone', 'brittle']\n"
                  "settings = { take_time = 0.5 }");
    road +=
        place("pond",
              "mode = 'crossing'\nperils = ['flood', 'rotten-stones']\neffects = { reach = 200, "
              "speed = 60 }\nsettings = { obstacles = 0, speed = 10, countdown = 1 }");
    for (const int act : {1, 2, 3}) {
        road += fmt::format("[[acts]]\ntitle = 'Act {}'\nstory = 'On.'\nstages = [", act);
        road += "{ places = ['lane'] }, { places = ['cell'] }, { places = ['pond'] }]\n";
    }
    return {{"lane.txt", "+@-.=\n..+..\n"},
            {"cell.txt", "+----+\n|C  T|\n+----+\n"},
            {"brief.toml", road}};
}

/// How a bot's run of a road went.
struct RoadRun {
    bool over = false;           ///< Whether it came to an end in time.
    bool won = false;            ///< Whether that was a win.
    std::int64_t turns = 0;      ///< Played in all its descents.
    Seconds real_time{};         ///< Spent in all its mazes and marshes.
    pb::pilgrimage::State last;  ///< Its tables at the end.
};

/// The run of a lone bot of `skill` on the road `map` of `catalog` with `seed`. It is broken off
/// once `chapters` are won or `tries` are lost, or if a chapter lasts for eight minutes.
inline RoadRun run_road(const Catalog& catalog, const std::string& map, std::uint64_t seed,
                        bots::Skill skill, int chapters = 99, int tries = 99) {
    Rehearsal rehearsal(catalog);
    Visitor& bot = rehearsal.join({.role = "pilgrim", .map = map, .seed = seed});
    bot.pilot.emplace(cli::make_pilgrim, skill);
    RoadRun run;
    std::uint32_t edition = 0;
    Instant began = rehearsal.now();
    std::int32_t turn = 1;
    wire::StateReader<pb::designborne::State> quest;
    bot.on_frame = [&] {
        if (std::exchange(edition, bot.replica.edition()) != bot.replica.edition()) {
            run.turns += std::exchange(turn, 1) - 1;
            run.last = tables_in(bot.replica);
            began = rehearsal.now();
        }
        if (run.last.journey().mode() == "designborne")
            turn = quest.read(bot.replica.snapshot()).quest().turn();
    };
    const auto stuck = [&] { return rehearsal.now() - began > std::chrono::minutes(8); };
    run.over = rehearsal.run_until(
                   [&] {
                       return bot.match().over() || run.last.journey().chapter() >= chapters ||
                              run.last.losses_size() >= tries || stuck();
                   },
                   std::chrono::hours(2)) &&
               !stuck();
    run.won = run.last.journey().chapter() >= std::min(chapters, run.last.legs_size());
    for (const pb::pilgrimage::Leg& leg : run.last.legs()) {
        if (leg.mode() != "designborne") run.real_time += std::chrono::milliseconds(leg.ms());
    }
    return run;
}

}  // namespace hollowgate::testing
