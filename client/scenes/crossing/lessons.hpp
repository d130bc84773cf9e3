// What to teach a runner, and when: each thing as the wisp first comes near it.
#pragma once

#include "client/scenes/guide.hpp"
#include "common/modes/crossing/flight.hpp"

namespace hollowgate::scenes::crossing {

/// What `guide` should teach now to the runner of `wisp` on `field`, who may have a `ghost`.
std::optional<Hint> runner_hint(const Guide& guide, const marsh::Field& field,
                                const marsh::Wisp& wisp, bool ghost);

}  // namespace hollowgate::scenes::crossing
