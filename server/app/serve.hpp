// What hollowgate-server does without a subcommand: host games.
#pragma once

#include "server/app/config.hpp"

namespace hollowgate::app {

/// Hosts as `config` says until it is stopped, or returns why it cannot.
Result<> serve(const Config& config);

}  // namespace hollowgate::app
