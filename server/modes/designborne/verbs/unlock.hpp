// The verb `UNLOCK`; see verb.hpp.
#pragma once

#include "server/modes/designborne/verbs/gates.hpp"

namespace hollowgate::designborne::verb {

/// Unlocks a gate with a key, which is kept.
struct Unlock {
    static constexpr Verb verb = Verb::UNLOCK;
    static constexpr Takes takes = Takes::cell;

    static void propose(Menu& menu) { propose_gates(menu, Verb::UNLOCK, true); }

    static Result<> check(const Attempt& attempt) {
        const auto& [quest, player, action] = attempt;
        const Gate* gate = gate_of(attempt);
        if (gate == nullptr) return fail("There is no gate within reach there.");
        if (!quest.blocked(attempt.target())) return fail("The gate is unlocked already.");
        if (gate->guardian && !gate->appears) {
            return fail("It opens only when the {} falls.",
                        quest.world.catalogue.enemies[*gate->guardian].guise.name);
        }
        if (!carries(quest, player, &ItemKind::unlocks))
            return fail("You need a key to unlock it.");
        return {};
    }

    static void perform(Quest& quest, Player& player, Action action) {
        const std::size_t index = quest.gate_at({player.spot.region, action.cell});
        quest.gates[index].locked = false;
        quest.note(player, Event::UNLOCKED,
                   fmt::format("unlocked the {}.", quest.world.gates[index].name), action.cell);
    }

    static Wording word(const Attempt& attempt) { return {"Unlock the " + gate_of(attempt)->name}; }
};

}  // namespace hollowgate::designborne::verb
