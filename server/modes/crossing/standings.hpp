// When a race is over, and how each runner did.
#pragma once

#include "server/modes/crossing/race.hpp"

namespace hollowgate::crossing {

/// How `race` ended, once it has closed or nobody is left to wait for. All who arrived have won,
/// and rank by their times; the rest rank by how near to the goal they came to an end.
std::optional<Outcome> outcome_of(const Race& race);

}  // namespace hollowgate::crossing
