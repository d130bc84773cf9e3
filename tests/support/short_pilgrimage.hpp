// A pilgrimage through all three modes that bots finish in seconds.
#pragma once

#include "client/session/replica.hpp"
#include "proto/pilgrimage.pb.h"
#include "tests/support/paths.hpp"

namespace hollowgate::testing {

/// Its files by name. The pilgrimage is "short". Its village has a key, two vials and a pit.
inline Files short_pilgrimage() {
    return {{"lane.txt", "+@-aa........=\n..............\n"},
            {"cell.txt", "+---------+-----+\n|C       T| G G |\n+---------+-----+\n"},
            {"short.toml", R"(
[[chapters]]
title = "Lane"
story = "One."
mode = "designborne"
map = "lane.txt"
[[chapters]]
title = "Cell"
story = "Two."
mode = "labyrinth"
map = "cell.txt"
settings = { take_time = 1 }
[[chapters]]
title = "Pond"
story = "Three."
mode = "crossing"
settings = { obstacles = 0, speed = 10, countdown = 1 }
)"}};
}

/// The tables of type `State` in `replica`.
template <class State = pb::pilgrimage::State>
State tables_in(const session::Replica& replica) {
    return wire::StateReader<State>().read(replica.snapshot());
}

}  // namespace hollowgate::testing
