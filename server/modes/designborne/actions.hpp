// What a player may do in a turn, and what comes of it. Clients decide nothing: they show a
// player's legal actions, and send one back. verbs/ has the rule of each verb.
#pragma once

#include "server/modes/designborne/quest.hpp"

namespace hollowgate::designborne {

/// How a menu shows an action.
struct Wording {
    std::string label;        ///< What it does, verb first.
    std::string detail;       ///< Its odds, cost or gain, if it has any.
    std::string heading;      ///< For one that is aimed, what all its aims share.
    std::vector<Cell> area;   ///< The cells that it will hit.
    bool fatal = false;       ///< Whether it will put an enemy into the Void.
    std::int32_t price = 0;   ///< In runes, if nobody cheats.
    std::int32_t range = 0;   ///< For a throw at the ground, how far off its cell may be.
    std::int32_t radius = 0;  ///< And how far round that cell it hits.
};

/// What `player` means by `action` in `quest`: a step into an enemy is an attack with the best
/// weapon, one into somebody of the folk is talk, and what the verb does not take is cleared.
Action intent_of(const Quest& quest, const Player& player, Action action);

/// Whether `player` may do `action` in `quest`, or why not.
Result<> check_action(const Quest& quest, const Player& player, Action action);

/// Has `player` do the legal `action` in `quest`.
void perform(Quest& quest, Player& player, Action action);

/// All that `player` may do in `quest`, most pressing first. One who is off the board may only
/// wait, which wakes them, or choose the origin that they lack.
std::vector<Action> legal_actions(const Quest& quest, const Player& player);

/// The words for `action`, one of the legal actions of `player` in `quest`.
Wording wording_of(const Quest& quest, const Player& player, Action action);

}  // namespace hollowgate::designborne
