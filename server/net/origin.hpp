// From an IP address to the origin that limits and bans go by.
#pragma once

#include "server/net/door.hpp"

namespace hollowgate::net {

/// The origin of the IP address `text`, which may end in "/64"; nothing if it is not one.
std::optional<Origin> parse_origin(std::string_view text);

}  // namespace hollowgate::net
