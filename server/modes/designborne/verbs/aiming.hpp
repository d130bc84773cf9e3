// What the verbs that are aimed have in common: use a skill, and throw.
#pragma once

#include "server/modes/designborne/effects/list.hpp"
#include "server/modes/designborne/powers.hpp"
#include "server/modes/designborne/sight.hpp"
#include "server/modes/designborne/verbs/verb.hpp"

namespace hollowgate::designborne::verb {

/// Whether `player` of `quest` can aim at `enemy` from as far as `range`.
inline bool can_aim_at(const Quest& quest, const Player& player, const Enemy& enemy,
                       std::int32_t range) {
    return enemy.health > 0 && enemy.spot.region == player.spot.region &&
           steps_between(enemy.spot.cell, player.spot.cell) <= range && in_sight(quest, enemy) &&
           clear_line(quest, player.spot, enemy.spot.cell);
}

/// Adds `verb` with `item` to `menu`, once for each enemy that its `power` can be aimed at, the
/// nearest first; or just once if that is not aimed.
inline void propose_aims(Menu& menu, Verb verb, const Item& item, const Power& power) {
    if (!power.aimed()) return menu.actions.push_back({verb, {}, item.id});
    const auto first = std::ssize(menu.actions);
    for (const Enemy& enemy : menu.quest.enemies) {
        if (can_aim_at(menu.quest, menu.player, enemy, power.range))
            menu.actions.push_back({verb, enemy.spot.cell, item.id});
    }
    std::ranges::stable_sort(
        menu.actions.begin() + first, menu.actions.end(), {},
        [&](Action each) { return steps_between(each.cell, menu.player.spot.cell); });
}

/// Whether `attempt` is aimed as `power` needs.
inline Result<> check_aim(const Attempt& attempt, const Power& power) {
    if (!power.aimed()) return {};
    const Enemy* enemy = attempt.quest.enemy_at(attempt.target());
    if (enemy != nullptr && can_aim_at(attempt.quest, attempt.player, *enemy, power.range))
        return {};
    return fail("There is no enemy within reach there.");
}

/// Whether `power` would put `enemy` into the Void, if `attempt` used it.
inline bool casts_into_void(const Attempt& attempt, const Power& power, const Enemy& enemy) {
    const Quest& quest = attempt.quest;
    if (quest.kind_of(enemy).void_proof) return false;
    if (const auto* cover = first_of<effect::Cover>(power.effects))
        return quest.world.catalogue.grounds[cover->ground].deadly;
    const auto* shove = first_of<effect::Shove>(power.effects);
    const auto* pull = first_of<effect::Pull>(power.effects);
    if (shove == nullptr && pull == nullptr) return false;
    const std::int32_t cells = shove != nullptr ? shove->amount : -pull->amount;
    return quest.terrain[slide(quest, enemy.spot, attempt.player.spot.cell, cells).end].deadly;
}

/// The words for `attempt`, which uses `power` and is called `heading`, at the cost of `detail`.
inline Wording word_power(const Attempt& attempt, const Power& power, const std::string& heading,
                          std::string detail) {
    const Quest& quest = attempt.quest;
    Wording wording{heading, std::move(detail)};
    if (power.shape == Shape::self) return wording;
    wording.area = area_of(quest, power, attempt.player.spot, attempt.action.cell);
    wording.fatal = std::ranges::any_of(wording.area, [&](Cell cell) {
        const Enemy* enemy = quest.enemy_at({attempt.player.spot.region, cell});
        return enemy != nullptr && in_sight(quest, *enemy) &&
               casts_into_void(attempt, power, *enemy);
    });
    if (!power.aimed()) return wording;
    wording.heading = heading;
    const Enemy* enemy = quest.enemy_at(attempt.target());
    if (enemy != nullptr && in_sight(quest, *enemy)) {
        wording.label +=
            fmt::format(" at {} {}", attempt.bearing(), quest.kind_of(*enemy).guise.name);
    } else {
        wording.label += fmt::format(" at {} ground", attempt.bearing());
        wording.range = power.range;
        wording.radius = power.shape == Shape::blast ? power.radius : 0;
    }
    return wording;
}

}  // namespace hollowgate::designborne::verb
