// A race as its viewers see it.
#pragma once

#include "server/modes/crossing/race.hpp"

namespace hollowgate::crossing {

/// Replaces the contents of `state` with what viewers see of `race`.
void describe_race(const Race& race, pb::crossing::State& state);

/// Moves the tables of `state` that the plain marsh has into `plain`.
void move_marsh_tables(pb::crossing::State& state, pb::crossing::MarshState& plain);

}  // namespace hollowgate::crossing
