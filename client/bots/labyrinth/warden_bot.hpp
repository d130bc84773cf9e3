// A bot that plays the Warden, and the choice between it and a hunter's.
#pragma once

#include "client/bots/bot.hpp"

namespace hollowgate::bots {

/// Makes the Warden's bot; see MakeBot.
Result<std::unique_ptr<Bot>> make_warden_bot(const session::Replica& replica, Seat seat,
                                             Skill skill);

/// Makes that or a hunter's, by the role of `seat`; see MakeBot.
Result<std::unique_ptr<Bot>> make_maze_bot(const session::Replica& replica, Seat seat, Skill skill);

}  // namespace hollowgate::bots
