// The verb `SELL`; see verb.hpp.
#pragma once

#include "server/modes/designborne/verbs/deals.hpp"

namespace hollowgate::designborne::verb {

/// Gives an item for runes.
struct Sell {
    static constexpr Verb verb = Verb::SELL;
    static constexpr Takes takes = Takes::both;

    static void propose(Menu& menu) { propose_own(menu, Verb::SELL, &FolkKind::buys); }

    static Result<> check(const Attempt& attempt) {
        if (deal_for(attempt, &FolkKind::buys) == nullptr) return fail("Nobody buys that there.");
        return {};
    }

    static void perform(Quest& quest, Player& player, Action action) {
        const Twist terms = strike_deal(quest, *deal_for({quest, player, action}, &FolkKind::buys));
        const std::string name = name_of(quest, *find_item(quest, action.item));
        const std::int32_t gain = std::clamp(terms.price, -player.runes, most_runes - player.runes);
        player.runes += gain;
        destroy_item(quest, action.item);
        fit_health(quest, player);
        quest.note(player, Event::TRADE,
                   terms.price >= 0
                       ? fmt::format("sold the {} for {} runes.", name, gain)
                       : fmt::format("lost the {} and {} runes to a thief.", name, -gain),
                   action.cell);
    }

    static Wording word(const Attempt& attempt) {
        return word_deal("Sell " + name_of(attempt.quest, *attempt.carried()),
                         *deal_for(attempt, &FolkKind::buys));
    }
};

}  // namespace hollowgate::designborne::verb
