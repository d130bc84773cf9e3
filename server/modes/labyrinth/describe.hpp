// A hunt as its viewers see it.
#pragma once

#include "proto/labyrinth.pb.h"
#include "server/modes/labyrinth/hunt.hpp"

namespace hollowgate::labyrinth {

/// Replaces the contents of `state` with what can be seen of `hunt`.
void describe_hunt(const Hunt& hunt, pb::labyrinth::State& state);

/// Fills `row` with all of `fireball`.
void describe_fireball(const Fireball& fireball, pb::labyrinth::Fireball& row);

}  // namespace hollowgate::labyrinth
