// The one place in the console client that lists the modes.
#pragma once

#include <array>
#include <string_view>

#include "client/bots/crossing/runner_bot.hpp"
#include "client/bots/designborne/careful_bot.hpp"
#include "client/bots/labyrinth/hunter_bot.hpp"

namespace hollowgate::cli {

/// A role that bots can play.
struct BotRole {
    std::string_view role;  ///< As given to --as.
    std::string_view mode;  ///< The mode that it belongs to.
    bots::MakeBot make;     ///< Makes its bots.
};

/// Every such role. The first is the default.
constexpr std::array bot_roles{
    BotRole{"hunter", "labyrinth", bots::make_hunter_bot},
    BotRole{"abstracted-one", "designborne", bots::make_careful_bot},
    BotRole{"runner", "crossing", bots::make_runner_bot},
};

}  // namespace hollowgate::cli
