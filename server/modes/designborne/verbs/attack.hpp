// The verb `ATTACK`; see verb.hpp.
#pragma once

#include "server/modes/designborne/effects/shove.hpp"
#include "server/modes/designborne/verbs/verb.hpp"

namespace hollowgate::designborne::verb {

/// Strikes a neighbouring enemy with a weapon or the limbs.
struct Attack {
    static constexpr Verb verb = Verb::ATTACK;
    static constexpr Takes takes = Takes::both;

    static void propose(Menu& menu) {
        if (!menu.quest.enemy_within(menu.player.spot, 1)) return;
        std::vector<Id> weapons;
        for (const Item* item : menu.pack) {
            if (menu.quest.kind_of(*item).blow.damage > 0) weapons.push_back(item->id);
        }
        const bool armed = best_weapon(menu.quest, menu.player) != nullptr;
        weapons.insert(armed ? weapons.end() : weapons.begin(), 0);
        for (const Id weapon : weapons) {
            for (const Cell way : eight_ways) {
                if (menu.quest.enemy_at(menu.player.spot + way) != nullptr)
                    menu.actions.push_back({Verb::ATTACK, menu.player.spot.cell + way, weapon});
            }
        }
    }

    static Result<> check(const Attempt& attempt) {
        if (!attempt.within(1) || attempt.quest.enemy_at(attempt.target()) == nullptr)
            return fail("There is no enemy within reach there.");
        if (attempt.action.item == 0) return {};
        if (attempt.carried() == nullptr) return fail("You do not carry that.");
        const ItemKind& kind = attempt.quest.kind_of(*attempt.carried());
        return kind.blow.damage > 0 ? Result<>() : fail("The {} is not a weapon.", kind.guise.name);
    }

    static void perform(Quest& quest, Player& player, Action action) {
        const Spot spot{player.spot.region, action.cell};
        const Actor victim = actor_at(quest, spot);
        const Cause cause{.by = {&player},
                          .from = player.spot.cell,
                          .blow = blow_of(quest, player, find_item(quest, action.item))};
        const Percent shove = traits_of(quest, player)[Trait::shove];
        if (strike(quest, victim, cause) && shove > 0 && quest.random.chance(shove))
            effect::Shove{1}.apply({quest, cause, spot, victim});
    }

    static Wording word(const Attempt& attempt) {
        const auto& [quest, player, action] = attempt;
        const Item* weapon = attempt.carried();
        const Blow blow = blow_of(quest, player, weapon);
        return {
            fmt::format("Attack {} with {}", attempt.bearing(),
                        weapon != nullptr ? name_of(quest, *weapon) : "limbs"),
            fmt::format("{}, {}%",
                        damage_to(quest, player, *quest.enemy_at(attempt.target()), blow.damage),
                        blow.hit)};
    }
};

}  // namespace hollowgate::designborne::verb
