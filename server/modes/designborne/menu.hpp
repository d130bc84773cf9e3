// A player's legal actions, in the order and the words of their menu. Clients decide nothing:
// they show these, and send one back.
#pragma once

#include "server/modes/designborne/quest.hpp"

namespace hollowgate::designborne {

/// All that `player` may do in `quest`, most pressing first. A dormant player may only wait.
std::vector<Action> legal_actions(const Quest& quest, const Player& player);

/// How a menu shows an action.
struct Wording {
    std::string label;   ///< What it does, verb first.
    std::string detail;  ///< Its odds, cost or gain, if it has any.
};

/// The words for `action`, one of the legal actions of `player` in `quest`.
Wording wording_of(const Quest& quest, const Player& player, Action action);

}  // namespace hollowgate::designborne
