// The fuzz targets. Each takes any bytes, and must neither crash, hang, leak nor throw on them.
// `./run fuzz` drives one with libFuzzer; the unit tests run each on its seeds, whole and damaged.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hollowgate::fuzz {

/// Valid inputs, for a fuzzer to start from.
using Seeds = std::vector<std::string>;

/// One way into the programs.
struct Target {
    std::string_view name;                ///< As given to `./run fuzz`.
    bool (*run)(std::string_view bytes);  ///< Feeds `bytes` in; says whether they were accepted.
    Seeds (*seeds)();                     ///< Makes inputs that it accepts.
};

Target client_messages();  ///< What clients say, into a lobby with live rooms.
Target server_messages();  ///< What a server says, into a session with its bots.
Target mazes();            ///< The Labyrinth's maps.
Target worlds();           ///< Designborne's grids, worlds and catalogues.
Target courses();          ///< The Crossing's courses.
Target chapters();         ///< The Pilgrimage's lists of chapters.
Target pictures();         ///< JPEG, GIF and PNG files.
Target models();           ///< Quake II models, and TGA skins.
Target configs();          ///< A host's config file, and the rules files.
Target saves();            ///< Rooms in the store.
Target recordings();       ///< Recordings, played and verified.

/// Them all.
inline std::vector<Target> all_targets() {
    return {client_messages(), server_messages(), mazes(),   worlds(), courses(),   chapters(),
            pictures(),        models(),          configs(), saves(),  recordings()};
}

}  // namespace hollowgate::fuzz
