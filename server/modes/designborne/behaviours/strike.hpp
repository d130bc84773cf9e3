// The behaviour `strike`; see list.hpp.
#pragma once

#include "server/modes/designborne/behaviours/common.hpp"

namespace hollowgate::designborne::behaviour {

/// Strikes a player beside it.
struct Strike {
    static constexpr std::string_view name = "strike";
    Percent flank = 0;  ///< Added to its damage for each other enemy beside that player.
    Effects effects;    ///< On a player whom it wounds.

    static Strike read(KindReader& reader) {
        return {reader.number_or("flank", 0, 100, 0), reader.effects()};
    }

    bool act(const EnemyTurn& turn) const {
        Quest& quest = turn.quest;
        const Actor victim = pick_victim(turn);
        if (!victim.present()) return false;
        const auto others =
            std::ranges::count_if(
                eight_ways,
                [&](Cell way) { return quest.enemy_at(victim.spot() + way) != nullptr; }) -
            1;
        Cause cause = cause_of(quest, turn.enemy);
        cause.blow.damage =
            share_of(cause.blow.damage, 100 + (flank * static_cast<Percent>(others)));
        if (strike(quest, victim, cause)) apply_all(effects, {quest, cause, victim.spot(), victim});
        return true;
    }

    std::string words(const Catalogue& catalogue) const {
        if (!effects.empty()) return "Its blow " + words_for(effects, catalogue);
        return flank == 0 ? "" : fmt::format("+{}% for each other enemy beside you", flank);
    }
};

}  // namespace hollowgate::designborne::behaviour
