// The verb `THROW`; see verb.hpp.
#pragma once

#include "server/modes/designborne/powers.hpp"
#include "server/modes/designborne/verbs/aiming.hpp"

namespace hollowgate::designborne::verb {

/// Uses up an item on an enemy some way off.
struct Throw {
    static constexpr Verb verb = Verb::THROW;
    static constexpr Takes takes = Takes::both;

    static void propose(Menu& menu) {
        for (const Item* item : menu.pack) {
            if (const auto& power = menu.quest.kind_of(*item).thrown)
                propose_aims(menu, Verb::THROW, *item, *power);
        }
    }

    static Result<> check(const Attempt& attempt) {
        if (attempt.carried() == nullptr) return fail("You do not carry that.");
        const ItemKind& kind = attempt.quest.kind_of(*attempt.carried());
        if (!kind.thrown) return fail("The {} cannot be thrown.", kind.guise.name);
        return check_aim(attempt, *kind.thrown);
    }

    static void perform(Quest& quest, Player& player, Action action) {
        const ItemKind& kind = quest.kind_of(*find_item(quest, action.item));
        const Cause cause{.by = {&player},
                          .name = kind.guise.name,
                          .from = player.spot.cell,
                          .blow = {kind.blow.damage, 100},
                          .strength = 100 + traits_of(quest, player)[Trait::potency],
                          .colour = kind.guise.colour};
        destroy_item(quest, action.item);
        fit_health(quest, player);
        quest.note(player, Event::SKILL, fmt::format("threw the {}.", kind.guise.name));
        if (kind.thrown->aimed())
            quest.flash(Flash::MISSILE, {player.spot.region, action.cell}, cause.from,
                        cause.colour);
        unleash(quest, kind.thrown->effects, area_of(quest, *kind.thrown, player.spot, action.cell),
                cause);
    }

    static Wording word(const Attempt& attempt) {
        const ItemKind& kind = attempt.quest.kind_of(*attempt.carried());
        return word_power(attempt, *kind.thrown, "Throw " + kind.guise.name, "");
    }
};

}  // namespace hollowgate::designborne::verb
