// The verb `REST`; see verb.hpp.
#pragma once

#include "server/modes/designborne/sight.hpp"
#include "server/modes/designborne/verbs/verb.hpp"

namespace hollowgate::designborne::verb {

/// Regains health and stamina, with no enemy in sight.
struct Rest {
    static constexpr Verb verb = Verb::REST;
    static constexpr Takes takes = Takes::nothing;

    /// The hit points that a turn of rest gives `player` in `quest`.
    static std::int32_t gain(const Quest& quest, const Player& player) {
        const std::int32_t most = most_health(quest, player);
        return std::min(most - player.scars - player.health,
                        share_of(most, quest.world.rest->heals));
    }

    static void propose(Menu& menu) {
        if (menu.quest.world.rest) menu.actions.push_back({Verb::REST});
    }

    static Result<> check(const Attempt& attempt) {
        const auto& [quest, player, action] = attempt;
        if (!quest.world.rest) return fail("There is no rest in this world.");
        if (gain(quest, player) <= 0 && player.stamina == quest.rules.stamina)
            return fail("Rest can do no more for you.");
        if (threatened(quest, player)) return fail("You cannot rest with an enemy near.");
        return {};
    }

    static void perform(Quest& quest, Player& player, Action /*action*/) {
        const std::int32_t most = quest.rules.stamina;
        player.health += gain(quest, player);
        player.stamina =
            std::min(most, player.stamina + share_of(most, quest.world.rest->refreshes));
    }

    static Wording word(const Attempt& /*attempt*/) { return {"Rest"}; }
};

}  // namespace hollowgate::designborne::verb
