// The verb `DRINK`; see verb.hpp.
#pragma once

#include "server/modes/designborne/powers.hpp"
#include "server/modes/designborne/verbs/verb.hpp"

namespace hollowgate::designborne::verb {

/// Drinks from the ground underfoot.
struct Drink {
    static constexpr Verb verb = Verb::DRINK;
    static constexpr Takes takes = Takes::nothing;

    static void propose(Menu& menu) {
        if (!menu.quest.terrain[menu.player.spot].drink.empty())
            menu.actions.push_back({Verb::DRINK});
    }

    static Result<> check(const Attempt& attempt) {
        if (attempt.quest.terrain[attempt.player.spot].drink.empty())
            return fail("There is nothing to drink here.");
        return {};
    }

    static void perform(Quest& quest, Player& player, Action /*action*/) {
        const GroundKind& ground = quest.terrain[player.spot];
        const Cause cause{.by = {&player}, .name = ground.guise.name, .from = player.spot.cell};
        if (ground.leaves) use_up(quest, player.spot);
        apply_all(ground.drink, {quest, cause, player.spot, {&player}});
    }

    static Wording word(const Attempt& attempt) {
        return {"Drink from the " + attempt.quest.terrain[attempt.player.spot].guise.name};
    }
};

}  // namespace hollowgate::designborne::verb
