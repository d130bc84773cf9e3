// Lets a game begin in the middle of a match. Every game expects a clock that starts at zero.
#pragma once

#include "server/game/game.hpp"

namespace hollowgate::pilgrimage {

/// `game` for a caller whose clock showed `began_at` when the game's own showed zero.
std::shared_ptr<Game> with_own_clock(std::unique_ptr<Game> game, Time began_at);

}  // namespace hollowgate::pilgrimage
