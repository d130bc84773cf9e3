// The behaviour `ambush`; see list.hpp.
#pragma once

#include "server/modes/designborne/behaviours/common.hpp"

namespace hollowgate::designborne::behaviour {

/// Lies unseen until a player comes beside it or it is hurt.
struct Ambush {
    static constexpr std::string_view name = "ambush";
    Kind ground;      ///< Where a generated level hides it.
    Effects effects;  ///< On that player.

    static Ambush read(KindReader& reader) {
        const Kind ground = reader.kind("ground", "ground", reader.catalogue.grounds).value_or(0);
        return {ground, reader.effects()};
    }

    bool act(const EnemyTurn& turn) const {
        auto& [quest, enemy, target, sees_target, index] = turn;
        if (!enemy.lurking) return false;
        const auto prey = turn.pick_neighbour(
            [&](Spot spot) { return turn.quest.player_at(spot) != Seat::none; });
        if (!prey) return true;
        const Actor victim = actor_at(quest, *prey);
        enemy.lurking = false;
        rouse(quest, enemy, *victim.player);
        quest.witness(enemy.spot, Event::ALERT,
                      fmt::format("The {} sprang out.", quest.kind_of(enemy).guise.name));
        apply_all(effects, {quest, cause_of(quest, enemy), *prey, victim});
        return true;
    }

    std::string words(const Catalogue& catalogue) const {
        return fmt::format("It lurks in {}; springing out, it {}",
                           catalogue.grounds[ground].guise.name,
                           effects.empty() ? "hunts you" : words_for(effects, catalogue));
    }
};

}  // namespace hollowgate::designborne::behaviour
