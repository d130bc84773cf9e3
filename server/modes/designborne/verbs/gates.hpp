// What the verbs of gates have in common: unlock and travel.
#pragma once

#include "server/modes/designborne/verbs/verb.hpp"

namespace hollowgate::designborne::verb {

/// Adds `verb` to `menu` for each gate within reach that is `locked`, or not.
inline void propose_gates(Menu& menu, Verb verb, bool locked) {
    const Spot own = menu.player.spot;
    for (const GateState& gate : menu.quest.gates) {
        if (gate.spot && gate.locked == locked && gate.spot->region == own.region &&
            steps_between(gate.spot->cell, own.cell) <= 1)
            menu.actions.push_back({verb, gate.spot->cell});
    }
}

/// The gate that `attempt` is aimed at; null if there is none within reach there.
inline const Gate* gate_of(const Attempt& attempt) {
    const Quest& quest = attempt.quest;
    if (!attempt.within(1) || quest.terrain.at(attempt.target()) != Ground::gate) return nullptr;
    return &quest.world.gates[quest.gate_at(attempt.target())];
}

}  // namespace hollowgate::designborne::verb
