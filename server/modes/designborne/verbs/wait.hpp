// The verb `WAIT`; see verb.hpp.
#pragma once

#include "server/modes/designborne/death.hpp"
#include "server/modes/designborne/verbs/verb.hpp"

namespace hollowgate::designborne::verb {

/// Lets a turn pass.
struct Wait {
    static constexpr Verb verb = Verb::WAIT;
    static constexpr Takes takes = Takes::nothing;

    static void propose(Menu& menu) { menu.actions.push_back({Verb::WAIT}); }
    static Result<> check(const Attempt& /*attempt*/) { return {}; }
    static void perform(Quest& /*quest*/, Player& /*player*/, Action /*action*/) {}
    static Wording word(const Attempt& attempt) {
        if (may_concede(attempt.quest, attempt.player)) return {"End the game"};
        return {attempt.player.awake() ? "Wait" : "Wake up"};
    }
};

}  // namespace hollowgate::designborne::verb
