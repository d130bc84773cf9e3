// What a verb is made of. To add one, give it a number in proto/designborne.proto, write a file
// like the others in this folder, and list its struct in actions.cpp.
//
// `propose` adds to a menu each such action that might be legal, and `check` says whether one is,
// or why not. `perform` does a legal one, which cannot fail, and `word` words it.
#pragma once

#include "server/modes/designborne/actions.hpp"
#include "server/modes/designborne/gear.hpp"

namespace hollowgate::designborne {

/// A menu that is being drawn up.
struct Menu {
    const Quest& quest;           ///< In what match.
    const Player& player;         ///< Whose.
    Pack pack;                    ///< See pack_of.
    std::vector<Action> actions;  ///< So far.
};

/// An action that a player is considering. Its numbers may be anything.
struct Attempt {
    const Quest& quest;    ///< In what match.
    const Player& player;  ///< Who.
    Action action;         ///< What.

    /// The action's cell, in the player's region.
    Spot target() const { return {player.spot.region, action.cell}; }

    /// Whether that is at most `range` steps from the player.
    bool within(std::int32_t range) const {
        const Cell own = player.spot.cell;
        const Cell cell = action.cell;
        return cell.x >= own.x - range && cell.x <= own.x + range && cell.y >= own.y - range &&
               cell.y <= own.y + range;
    }

    /// The action's item if the player carries it; else null.
    const Item* carried() const {
        const Item* item = find_item(quest, action.item);
        return item != nullptr && item->holder == player.seat ? item : nullptr;
    }

    /// The way to the action's cell, as in "NE" or "3 E 1 N".
    std::string bearing() const;
};

/// Which parts of an action a verb takes. The rest is ignored.
enum class Takes { nothing, cell, item, both };

}  // namespace hollowgate::designborne
