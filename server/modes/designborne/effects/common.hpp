// What several effects have in common.
#pragma once

#include "server/modes/designborne/gear.hpp"
#include "server/modes/designborne/powers.hpp"

namespace hollowgate::designborne::effect {

/// The player whom `impact` falls on; null if there is none on the board.
inline Player* player_of(const Impact& impact) {
    return impact.target.present() ? impact.target.player : nullptr;
}

/// Logs that `player` regained `gain` of `unit` by `impact`.
inline void note_gain(const Impact& impact, const Player& player, std::int32_t gain,
                      std::string_view unit) {
    impact.quest.note(player, Event::RESTORE,
                      fmt::format("regained {} {} from the {}.", gain, unit, impact.cause.name),
                      std::nullopt, gain);
}

/// Pushes the target of `impact` `cells` away from where that comes from, or else towards it.
inline void push(const Impact& impact, std::int32_t cells) {
    constexpr std::int32_t collision_damage = 15;
    const auto& [quest, cause, spot, target] = impact;
    if (!target.present()) return;
    const Slide slid = slide(quest, target.spot(), cause.from, cells);
    if (slid.end != target.spot()) {
        if (target.enemy != nullptr) {
            target.enemy->winding.reset();
            target.enemy->marks.clear();
            target.enemy->lurking = false;
        }
        move_to(quest, target, slid.end, cause.by);
    }
    if (!slid.collided || target.enemy == nullptr) return;
    const Player* by = cause.by.player;
    const std::int32_t extra = by != nullptr ? traits_of(quest, *by)[Trait::impact] : 0;
    hurt(quest, target, collision_damage + extra, {cause.by, "collision"});
    afflict(quest, target, Condition::stunned, 1);
}

/// Whether `actor` of `quest` can be put at `spot` without harm.
inline bool has_room(const Quest& quest, Actor actor, Spot spot) {
    return quest.vacant(spot) && (actor.player != nullptr || !quest.terrain[spot].shelter);
}

/// Whether `actor` is on the board, and free to step.
inline bool can_step(Actor actor) {
    return actor.present() && actor.conditions()[Condition::rooted] == 0;
}

}  // namespace hollowgate::designborne::effect
