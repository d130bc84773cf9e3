// The verb `TRAVEL`; see verb.hpp.
#pragma once

#include "server/modes/designborne/descent.hpp"
#include "server/modes/designborne/verbs/gates.hpp"

namespace hollowgate::designborne::verb {

/// Goes through an unlocked gate.
struct Travel {
    static constexpr Verb verb = Verb::TRAVEL;
    static constexpr Takes takes = Takes::cell;

    static void propose(Menu& menu) { propose_gates(menu, Verb::TRAVEL, false); }

    static Result<> check(const Attempt& attempt) {
        if (gate_of(attempt) == nullptr) return fail("There is no gate within reach there.");
        return attempt.quest.blocked(attempt.target()) ? fail("The gate is locked.") : Result<>();
    }

    static void perform(Quest& quest, Player& player, Action action) {
        const Gate& gate = *gate_of({quest, player, action});
        if (!gate.arrival) {
            player.status = pb::designborne::Player::ESCAPED;
            ++quest.escapes;
            return quest.note(player, Event::ESCAPE, fmt::format("escaped by the {}.", gate.name));
        }
        const auto arrival =
            quest.vacant(*gate.arrival) ? gate.arrival : quest.landing(*gate.arrival);
        if (!arrival) return quest.note(player, Event::NOTE, "found no room beyond the gate.");
        player.spot = *arrival;
        quest.note(player, Event::TRAVELLED,
                   fmt::format("travelled to the {}.", quest.world.regions[arrival->region].name));
        if (quest.world.descent) descend(quest, player);
    }

    static Wording word(const Attempt& attempt) {
        const Gate& gate = *gate_of(attempt);
        const World& world = attempt.quest.world;
        if (!gate.arrival) return {"Travel out by the " + gate.name};
        if (world.descent) return {"Travel down", "no way back"};
        return {"Travel to the " + world.regions[gate.arrival->region].name};
    }
};

}  // namespace hollowgate::designborne::verb
