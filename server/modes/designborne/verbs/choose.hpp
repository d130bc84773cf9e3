// The verb `CHOOSE`; see verb.hpp.
#pragma once

#include "server/modes/designborne/descent.hpp"
#include "server/modes/designborne/verbs/verb.hpp"

namespace hollowgate::designborne::verb {

/// Takes one of the origins or boons on offer.
struct Choose {
    static constexpr Verb verb = Verb::CHOOSE;
    static constexpr Takes takes = Takes::item;

    static void propose(Menu& menu) {
        for (const Kind boon : boons_on_offer(menu.quest, menu.player))
            menu.actions.push_back({Verb::CHOOSE, {}, boon});
    }

    static Result<> check(const Attempt& attempt) {
        if (std::ranges::count(boons_on_offer(attempt.quest, attempt.player),
                               attempt.action.item) == 0)
            return fail("That is not on offer.");
        return {};
    }

    static void perform(Quest& quest, Player& player, Action action) {
        grant_boon(quest, player, action.item);
    }

    static Wording word(const Attempt& attempt) {
        return {"Choose " + attempt.quest.world.catalogue.boons[attempt.action.item].guise.name};
    }
};

}  // namespace hollowgate::designborne::verb
