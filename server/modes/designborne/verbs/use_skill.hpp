// The verb `USE_SKILL`; see verb.hpp.
#pragma once

#include "server/modes/designborne/effects/list.hpp"
#include "server/modes/designborne/powers.hpp"
#include "server/modes/designborne/verbs/aiming.hpp"

namespace hollowgate::designborne::verb {

/// Spends stamina on a weapon's skill.
struct UseSkill {
    static constexpr Verb verb = Verb::USE_SKILL;
    static constexpr Takes takes = Takes::both;

    /// The skill of `weapon` in `quest`, which must have one.
    static const Skill& skill_of(const Quest& quest, const Item& weapon) {
        return quest.world.catalogue.skills[*quest.kind_of(weapon).skill];
    }

    static void propose(Menu& menu) {
        for (const Item* item : menu.pack) {
            if (menu.quest.kind_of(*item).skill)
                propose_aims(menu, Verb::USE_SKILL, *item, skill_of(menu.quest, *item).power);
        }
    }

    static Result<> check(const Attempt& attempt) {
        const auto& [quest, player, action] = attempt;
        const Item* weapon = attempt.carried();
        if (weapon == nullptr) return fail("You do not carry that.");
        if (!quest.kind_of(*weapon).skill)
            return fail("The {} has no skill.", name_of(quest, *weapon));
        const Skill& skill = skill_of(quest, *weapon);
        const std::int32_t cost = cost_of(quest, player, skill);
        if (player.stamina < cost) return fail("{} needs {} stamina.", skill.name, cost);
        return check_aim(attempt, skill.power);
    }

    static void perform(Quest& quest, Player& player, Action action) {
        const Item& weapon = *find_item(quest, action.item);
        const Skill& skill = skill_of(quest, weapon);
        const Cause cause{.by = {&player},
                          .name = skill.name,
                          .from = player.spot.cell,
                          .blow = blow_of(quest, player, &weapon),
                          .weapon = weapon.id,
                          .colour = quest.kind_of(weapon).guise.colour};
        const auto* focus = first_of<effect::Focus>(skill.power.effects);
        player.stamina -= cost_of(quest, player, skill);
        if (focus == nullptr) quest.note(player, Event::SKILL, fmt::format("used {}.", skill.name));
        if (skill.power.aimed() && skill.power.range > 1)
            quest.flash(Flash::MISSILE, {player.spot.region, action.cell}, cause.from,
                        cause.colour);
        unleash(quest, skill.power.effects, area_of(quest, skill.power, player.spot, action.cell),
                cause);
        if (focus == nullptr || !player.awake()) return;
        quest.note(player, Event::SKILL,
                   fmt::format("used {}: {} damage for {} turns.", skill.name,
                               blow_of(quest, player, find_item(quest, action.item)).damage,
                               focus->turns));
    }

    static Wording word(const Attempt& attempt) {
        const Quest& quest = attempt.quest;
        const Skill& skill = skill_of(quest, *attempt.carried());
        const std::string heading =
            skill.power.aimed()
                ? skill.name
                : fmt::format("{} with {}", skill.name, name_of(quest, *attempt.carried()));
        return word_power(attempt, skill.power, heading,
                          fmt::format("{} stamina", cost_of(quest, attempt.player, skill)));
    }
};

}  // namespace hollowgate::designborne::verb
