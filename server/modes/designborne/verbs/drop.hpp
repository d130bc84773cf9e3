// The verb `DROP`; see verb.hpp.
#pragma once

#include "server/modes/designborne/verbs/verb.hpp"

namespace hollowgate::designborne::verb {

/// Lays an item underfoot.
struct Drop {
    static constexpr Verb verb = Verb::DROP;
    static constexpr Takes takes = Takes::item;

    static void propose(Menu& menu) {
        for (const Item* item : menu.pack) menu.actions.push_back({Verb::DROP, {}, item->id});
    }

    static Result<> check(const Attempt& attempt) {
        return attempt.carried() != nullptr ? Result<>() : fail("You do not carry that.");
    }

    static void perform(Quest& quest, Player& player, Action action) {
        Item& item = *find_item(quest, action.item);
        item.pass_to(Seat::none, player.spot);
        fit_health(quest, player);
        quest.note(player, Event::ITEM, fmt::format("dropped the {}.", name_of(quest, item)));
    }

    static Wording word(const Attempt& attempt) {
        return {"Drop " + name_of(attempt.quest, *attempt.carried())};
    }
};

}  // namespace hollowgate::designborne::verb
