// The verb `BUY`; see verb.hpp.
#pragma once

#include "server/modes/designborne/verbs/deals.hpp"

namespace hollowgate::designborne::verb {

/// Pays runes for an item.
struct Buy {
    static constexpr Verb verb = Verb::BUY;
    static constexpr Takes takes = Takes::both;

    static void propose(Menu& menu) {
        for_folk_beside(menu, [&](Cell cell, const FolkKind& folk) {
            for (const Deal& deal : folk.sells)
                menu.actions.push_back({Verb::BUY, cell, deal.item});
        });
    }

    static Result<> check(const Attempt& attempt) {
        const Deal* deal = deal_for(attempt, &FolkKind::sells, attempt.action.item);
        return deal != nullptr ? check_purse(attempt, *deal) : fail("Nobody sells that there.");
    }

    static void perform(Quest& quest, Player& player, Action action) {
        const Deal& deal = *deal_for({quest, player, action}, &FolkKind::sells, action.item);
        const std::string& name = quest.world.catalogue.items[deal.item].guise.name;
        const Twist terms = strike_deal(quest, deal);
        const auto tell = [&](const std::string& text) {
            quest.note(player, Event::TRADE, text, action.cell);
        };
        if (terms.price > player.runes)
            return tell(
                fmt::format("could not pay the {} runes now asked for the {}.", terms.price, name));
        player.runes -= terms.price;
        if (terms.keeps)
            return tell(fmt::format("paid {} runes, and got no {}.", terms.price, name));
        take_item(quest, player, quest.add_item(deal.item, player.spot).id);
        tell(fmt::format("bought the {} for {} runes.", name, terms.price));
    }

    static Wording word(const Attempt& attempt) {
        const Kind kind = attempt.action.item;
        return word_deal("Buy " + attempt.quest.world.catalogue.items[kind].guise.name,
                         *deal_for(attempt, &FolkKind::sells, kind));
    }
};

}  // namespace hollowgate::designborne::verb
