// What the player must know or answer right now: how their game ended, the question at the Void's
// edge, a refusal, a countdown, or else what to do next.
#pragma once

#include "client/scenes/designborne/board.hpp"
#include "client/scenes/designborne/controls.hpp"

namespace hollowgate::scenes::designborne {

constexpr Seconds banner_time{3.5F};  ///< How long a player sees their end before the others.

/// The times that notices count.
struct Clocks {
    Seconds countdown{};  ///< Left to those in a fight.
    Seconds patience{};   ///< Left to this client's player, if they idle after an escape.
    Seconds ended_for{};  ///< Since that player died or escaped.
};

/// Shows the most pressing notice over `board` by `clocks`, and hands what `input` answers to
/// `controls`.
void show_notices(const Board& board, const ui::Input& input, Controls& controls,
                  const Clocks& clocks);

/// Tells a player of `board` who has fallen, and watches, what the game waits for. If that is only
/// the absent, `input` may have `controls` end it.
void show_fallen(const Board& board, const ui::Input& input, Controls& controls);

}  // namespace hollowgate::scenes::designborne
