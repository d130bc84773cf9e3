// What the verbs of dealing with the folk have in common: talk, buy, sell and improve. Each is one
// ordinary turn, so nobody waits for a player who shops.
#pragma once

#include "server/modes/designborne/verbs/verb.hpp"

namespace hollowgate::designborne::verb {

using Deals = std::vector<Deal> FolkKind::*;  ///< One of a trader's three lists.

/// Calls `visit` with the cell and the kind of each of the folk beside the player of `menu`.
void for_folk_beside(const Menu& menu, const auto& visit) {
    const World& world = menu.quest.world;
    for (const Placed& person : world.regions[menu.player.spot.region].folk) {
        if (steps_between(person.cell, menu.player.spot.cell) == 1)
            visit(person.cell, world.catalogue.folk[person.kind]);
    }
}

/// Whoever of the folk `attempt` is aimed at; null if nobody is within reach there.
inline const FolkKind* folk_of(const Attempt& attempt) {
    return attempt.within(1) ? attempt.quest.world.folk_at(attempt.target()) : nullptr;
}

/// The one of their `deals` that is for items of `kind`; null if there is none.
inline const Deal* deal_for(const Attempt& attempt, Deals deals, Kind kind) {
    const FolkKind* folk = folk_of(attempt);
    if (folk == nullptr) return nullptr;
    const auto found = std::ranges::find(folk->*deals, kind, &Deal::item);
    return found == (folk->*deals).end() ? nullptr : &*found;
}

/// The same for the carried item of `attempt`.
inline const Deal* deal_for(const Attempt& attempt, Deals deals) {
    return attempt.carried() != nullptr ? deal_for(attempt, deals, attempt.carried()->kind)
                                        : nullptr;
}

/// Adds `verb` to `menu` for each carried item that is among the `deals` of somebody beside.
inline void propose_own(Menu& menu, Verb verb, Deals deals) {
    for_folk_beside(menu, [&](Cell cell, const FolkKind& folk) {
        for (const Item* item : menu.pack) {
            if (std::ranges::count(folk.*deals, item->kind, &Deal::item) > 0)
                menu.actions.push_back({verb, cell, item->id});
        }
    });
}

/// Whether the player of `attempt` can pay for `deal`.
inline Result<> check_purse(const Attempt& attempt, const Deal& deal) {
    if (attempt.player.runes >= deal.price) return {};
    return fail("That costs {} runes, and you have {}.", deal.price, attempt.player.runes);
}

/// How `deal` turns out this time in `quest`.
inline Twist strike_deal(Quest& quest, const Deal& deal) {
    const bool twisted = deal.twist.chance > 0 && quest.random.chance(deal.twist.chance);
    return twisted ? deal.twist : Twist{.price = deal.price};
}

/// The wording of `deal` under `label`, with its odds.
inline Wording word_deal(std::string label, const Deal& deal) {
    const auto [chance, price, keeps] = deal.twist;
    std::string detail = fmt::format("{} runes", deal.price);
    if (chance > 0) {
        std::string twist = price == 0 ? "nothing" : std::to_string(price);
        if (price < 0) twist = fmt::format("you are robbed of {}", -price);
        detail += fmt::format(", but {}% of the time {}", chance, keeps ? "no goods" : twist);
    }
    return {.label = std::move(label), .detail = std::move(detail), .price = deal.price};
}

}  // namespace hollowgate::designborne::verb
