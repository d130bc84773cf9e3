// The verb `CONSUME`; see verb.hpp.
#pragma once

#include "server/modes/designborne/effects/list.hpp"
#include "server/modes/designborne/powers.hpp"
#include "server/modes/designborne/verbs/verb.hpp"

namespace hollowgate::designborne::verb {

/// Uses up a draught on oneself.
struct Consume {
    static constexpr Verb verb = Verb::CONSUME;
    static constexpr Takes takes = Takes::item;

    static void propose(Menu& menu) {
        for (const Item* item : menu.pack) {
            if (!effects_of(menu.quest, *item).empty())
                menu.actions.push_back({Verb::CONSUME, {}, item->id});
        }
    }

    static Result<> check(const Attempt& attempt) {
        const Item* item = attempt.carried();
        if (item == nullptr) return fail("You do not carry that.");
        if (effects_of(attempt.quest, *item).empty())
            return fail("The {} cannot be consumed.", name_of(attempt.quest, *item));
        return {};
    }

    static void perform(Quest& quest, Player& player, Action action) {
        const Item item = *find_item(quest, action.item);
        const Guise& guise = quest.kind_of(item).guise;
        const std::int32_t logged = quest.log.empty() ? 0 : quest.log.back().id();
        const Cause cause{.by = {&player},
                          .name = guise.name,
                          .from = player.spot.cell,
                          .strength = 100 + traits_of(quest, player)[Trait::potency],
                          .colour = guise.colour};
        destroy_item(quest, item.id);
        fit_health(quest, player);
        apply_all(effects_of(quest, item), {quest, cause, player.spot, {&player}});
        if (quest.log.empty() || quest.log.back().id() == logged)
            quest.note(player, Event::SKILL, fmt::format("used the {}.", guise.name));
    }

    static Wording word(const Attempt& attempt) {
        const auto& [quest, player, action] = attempt;
        const Item& item = *attempt.carried();
        const Effects& effects = effects_of(quest, item);
        const Percent strength = 100 + traits_of(quest, player)[Trait::potency];
        Wording wording{"Consume " + name_of(quest, item)};
        if (const auto* heal = first_of<effect::Heal>(effects)) {
            const std::int32_t gain =
                share_of(most_health(quest, player), heal->share) + heal->amount;
            wording.detail = fmt::format("+{} HP", share_of(gain, strength));
        } else if (const auto* refresh = first_of<effect::Refresh>(effects)) {
            const std::int32_t gain = share_of(quest.rules.stamina, refresh->share);
            wording.detail = fmt::format("+{} stamina", share_of(gain, strength));
        }
        return wording;
    }
};

}  // namespace hollowgate::designborne::verb
