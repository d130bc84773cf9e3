// A quest as bytes, from which it goes on exactly as it would have.
#pragma once

#include "server/modes/designborne/quest.hpp"

namespace hollowgate::designborne {

/// The encoded Saved message of `quest`.
std::string save_quest(const Quest& quest);

/// The quest that save_quest made `bytes` of, which had `world`, `rules` and `seed`.
Result<Quest> restore_quest(const World& world, const Rules& rules, std::uint64_t seed,
                            std::string_view bytes);

}  // namespace hollowgate::designborne
