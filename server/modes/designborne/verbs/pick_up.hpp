// The verb `PICK_UP`; see verb.hpp.
#pragma once

#include "server/modes/designborne/combat.hpp"
#include "server/modes/designborne/verbs/verb.hpp"

namespace hollowgate::designborne::verb {

/// Takes an item from underfoot, and lays down what there is then no room for.
struct PickUp {
    static constexpr Verb verb = Verb::PICK_UP;
    static constexpr Takes takes = Takes::item;

    static void propose(Menu& menu) {
        std::vector<std::pair<Kind, std::int32_t>> offered;
        for (const Item& item : menu.quest.items) {
            if (item.holder != Seat::none || item.spot != menu.player.spot) continue;
            if (std::ranges::count(offered, std::pair(item.kind, item.level)) > 0) continue;
            offered.emplace_back(item.kind, item.level);
            menu.actions.push_back({Verb::PICK_UP, {}, item.id});
        }
    }

    static Result<> check(const Attempt& attempt) {
        const Item* item = find_item(attempt.quest, attempt.action.item);
        if (item != nullptr && item->holder == Seat::none && item->spot == attempt.player.spot)
            return {};
        return fail("That does not lie at your feet.");
    }

    static void perform(Quest& quest, Player& player, Action action) {
        const Item& item = *find_item(quest, action.item);
        if (item.runes > 0) return gather_runes(quest, player);
        quest.note(player, Event::ITEM, fmt::format("picked up the {}.", name_of(quest, item)));
        take_item(quest, player, item.id);
    }

    static Wording word(const Attempt& attempt) {
        const auto& [quest, player, action] = attempt;
        const Item& item = *find_item(quest, action.item);
        const Item* old = displaced_by(quest, player, quest.kind_of(item));
        return {"Pick up " + name_of(quest, item),
                old != nullptr ? "for " + name_of(quest, *old) : ""};
    }
};

}  // namespace hollowgate::designborne::verb
