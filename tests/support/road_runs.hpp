// Roads for tests and benchmarks, and a bot's run of one.
#pragma once

#include "client/cli/roles.hpp"
#include "tests/support/short_pilgrimage.hpp"
#include "tests/support/simulated_server.hpp"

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
/// It is played by the real rules, and the bot sees only its own frames, but there is no room round
/// it, and so no recording and no saving. That halves the time.
RoadRun run_road(const Catalog& catalog, const std::string& map, std::uint64_t seed,
                 bots::Skill skill, int chapters = 99, int tries = 99);

}  // namespace hollowgate::testing
