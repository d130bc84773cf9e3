// The one place in the console client that lists the modes.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "client/bots/crossing/runner_bot.hpp"
#include "client/bots/designborne/careful_bot.hpp"
#include "client/bots/labyrinth/hunter_bot.hpp"
#include "client/bots/labyrinth/warden_bot.hpp"
#include "client/bots/pilgrimage/pilgrim_bot.hpp"

namespace hollowgate::cli {

/// A role that bots can play.
struct BotRole {
    std::string_view role;  ///< As given to --as.
    std::string_view mode;  ///< The mode that it belongs to.
    bots::MakeBot make;     ///< Makes its bots.
};

/// Makes a pilgrim's bot of `skill` for `seat` in `replica`, which plays each chapter by that
/// mode's role.
inline Result<std::unique_ptr<bots::Bot>> make_pilgrim(const session::Replica& replica, Seat seat,
                                                       bots::Skill skill);

/// Every such role. The first is the default.
constexpr std::array bot_roles{
    BotRole{"hunter", "labyrinth", bots::make_maze_bot},
    BotRole{"abstracted-one", "designborne", bots::make_careful_bot},
    BotRole{"runner", "crossing", bots::make_runner_bot},
    BotRole{"pilgrim", "pilgrimage", make_pilgrim},
};

inline Result<std::unique_ptr<bots::Bot>> make_pilgrim(const session::Replica& replica, Seat seat,
                                                       bots::Skill skill) {
    return bots::make_pilgrim_bot(replica, seat, skill, [](std::string_view mode) -> bots::MakeBot {
        const auto* role = std::ranges::find(bot_roles, mode, &BotRole::mode);
        return role == bot_roles.end() || role->make == make_pilgrim ? nullptr : role->make;
    });
}

}  // namespace hollowgate::cli
