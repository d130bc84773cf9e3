// The verb `MOVE`; see verb.hpp.
#pragma once

#include "server/modes/designborne/combat.hpp"
#include "server/modes/designborne/verbs/verb.hpp"

namespace hollowgate::designborne::verb {

/// Steps to a neighbouring cell, swapping with a friend who is there.
struct Move {
    static constexpr Verb verb = Verb::MOVE;
    static constexpr Takes takes = Takes::cell;

    static void propose(Menu& menu) {
        for (const Cell way : eight_ways) {
            if (!menu.quest.blocked(menu.player.spot + way))
                menu.actions.push_back({Verb::MOVE, menu.player.spot.cell + way});
        }
    }

    static Result<> check(const Attempt& attempt) {
        const auto& [quest, player, action] = attempt;
        const Spot to = attempt.target();
        if (!attempt.within(1) || to == player.spot)
            return fail("You can only step to a neighbouring cell.");
        if (!quest.world.regions[to.region].ground.contains(to.cell))
            return fail("The land ends there.");
        if (quest.terrain[to].solid) return fail("A wall is in the way.");
        if (quest.blocked(to)) return fail("The gate is locked.");
        if (quest.enemy_at(to) != nullptr) return fail("An enemy is in the way.");
        if (quest.world.folk_at(to) != nullptr) return fail("Somebody is in the way.");
        if (player.conditions[Condition::rooted] > 0) return fail("You are rooted to the spot.");
        if (quest.player_at(to) == Seat::none) return {};
        if (quest.terrain[to].shelter && !quest.terrain[player.spot].shelter)
            return fail("Swapping places would push them out of shelter.");
        if (quest.enemy_within(player.spot, 1))
            return fail("Swapping places would put them next to an enemy.");
        const auto marks = [&](const Enemy& enemy) {
            return enemy.spot.region == to.region &&
                   std::ranges::count(enemy.marks, attempt.player.spot.cell) > 0;
        };
        if (quest.terrain[player.spot].harmful() || std::ranges::any_of(quest.enemies, marks))
            return fail("Swapping places would put them in harm's way.");
        return {};
    }

    static void perform(Quest& quest, Player& player, Action action) {
        const Spot to{player.spot.region, action.cell};
        if (const Seat other = quest.player_at(to); other != Seat::none)
            quest.players.at(other).spot = player.spot;
        move_to(quest, {&player}, to);
    }

    static Wording word(const Attempt& attempt) { return {"Move " + attempt.bearing()}; }
};

}  // namespace hollowgate::designborne::verb
