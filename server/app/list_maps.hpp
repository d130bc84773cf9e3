// hollowgate-server maps: what is on offer, without a server. The window's title asks it too.
#pragma once

#include "common/core/result.hpp"

namespace hollowgate::app {

/// Prints a line for each shipped map or, if `json`, the ModeSummary of each mode with its cards.
Result<> list_maps(bool json);

}  // namespace hollowgate::app
