// A run as bytes, and back.
#pragma once

#include "server/modes/pilgrimage/journey.hpp"

namespace hollowgate::pilgrimage {

/// The encoded Saved message of `journey`, with its chapter's within.
std::string save_journey(const Journey& journey);

/// The run of `route` under `rules` that save_journey made `bytes` of, unless they are damaged.
Result<Journey> restore_journey(const Route& route, const Rules& rules, std::string_view bytes);

}  // namespace hollowgate::pilgrimage
