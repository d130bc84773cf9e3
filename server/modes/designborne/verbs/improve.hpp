// The verb `IMPROVE`; see verb.hpp.
#pragma once

#include "server/modes/designborne/verbs/deals.hpp"

namespace hollowgate::designborne::verb {

/// Pays runes to have an item made better.
struct Improve {
    static constexpr Verb verb = Verb::IMPROVE;
    static constexpr Takes takes = Takes::both;

    static void propose(Menu& menu) { propose_own(menu, Verb::IMPROVE, &FolkKind::improves); }

    static Result<> check(const Attempt& attempt) {
        const Deal* deal = deal_for(attempt, &FolkKind::improves);
        if (deal == nullptr) return fail("Nobody improves that there.");
        const Item& item = *attempt.carried();
        if (item.level >= attempt.quest.kind_of(item).improvement.times)
            return fail("The {} can be made no better.", name_of(attempt.quest, item));
        return check_purse(attempt, *deal);
    }

    static void perform(Quest& quest, Player& player, Action action) {
        const std::int32_t price = deal_for({quest, player, action}, &FolkKind::improves)->price;
        Item& item = *find_item(quest, action.item);
        player.runes -= price;
        ++item.level;
        quest.note(player, Event::TRADE,
                   fmt::format("paid {} runes for a {}.", price, name_of(quest, item)),
                   action.cell);
    }

    static Wording word(const Attempt& attempt) {
        return word_deal("Improve " + name_of(attempt.quest, *attempt.carried()),
                         *deal_for(attempt, &FolkKind::improves));
    }
};

}  // namespace hollowgate::designborne::verb
