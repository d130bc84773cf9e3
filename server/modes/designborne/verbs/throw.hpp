// The verb `THROW`; see verb.hpp.
#pragma once

#include "server/modes/designborne/powers.hpp"
#include "server/modes/designborne/verbs/aiming.hpp"

namespace hollowgate::designborne::verb {

/// Uses up an item on an enemy, or on the ground, some way off.
struct Throw {
    static constexpr Verb verb = Verb::THROW;
    static constexpr Takes takes = Takes::both;

    /// Whether `power` is of any use on a cell with no enemy: it is a blast, or lays ground.
    static bool suits_ground(const Power& power) {
        return power.shape == Shape::blast ||
               (power.shape == Shape::single && first_of<effect::Cover>(power.effects) != nullptr);
    }

    /// Whether `attempt` is aimed at open ground that its player sees, within `range`.
    static bool reaches(const Attempt& attempt, std::int32_t range) {
        const auto& [quest, player, action] = attempt;
        return attempt.within(range) && action.cell != player.spot.cell &&
               !quest.terrain[attempt.target()].solid && in_sight(quest, attempt.target()) &&
               clear_line(quest, player.spot, action.cell);
    }

    /// Adds to `menu` one throw of `item`, whose `power` it is, that stands for all at the ground:
    /// one that falls just clear of the player if there is room, and else nearer.
    static void propose_ground(Menu& menu, const Item& item, const Power& power) {
        for (std::int32_t steps = std::min(power.range, power.radius + 1); steps > 0; --steps) {
            for (const Cell way : quest::straight_first) {
                const Action action{
                    verb, menu.player.spot.cell + Cell{way.x * steps, way.y * steps}, item.id};
                const Attempt attempt{menu.quest, menu.player, action};
                const Enemy* enemy = menu.quest.enemy_at(attempt.target());
                if (reaches(attempt, power.range) &&
                    (enemy == nullptr || !in_sight(menu.quest, *enemy)))
                    return menu.actions.push_back(action);
            }
        }
    }

    static void propose(Menu& menu) {
        for (const Item* item : menu.pack) {
            const std::optional<Power>& power = menu.quest.kind_of(*item).thrown;
            if (power) propose_aims(menu, verb, *item, *power);
            if (power && suits_ground(*power)) propose_ground(menu, *item, *power);
        }
    }

    static Result<> check(const Attempt& attempt) {
        if (attempt.carried() == nullptr) return fail("You do not carry that.");
        const ItemKind& kind = attempt.quest.kind_of(*attempt.carried());
        if (!kind.thrown) return fail("The {} cannot be thrown.", kind.guise.name);
        if (!suits_ground(*kind.thrown)) return check_aim(attempt, *kind.thrown);
        if (reaches(attempt, kind.thrown->range)) return {};
        return fail("You have no clear throw to there: it must be in sight, and within {}.",
                    kind.thrown->range);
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
