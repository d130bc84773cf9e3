// The verb `TALK`; see verb.hpp.
#pragma once

#include "server/modes/designborne/verbs/deals.hpp"

namespace hollowgate::designborne::verb {

/// Hears one of the things that somebody has to say.
struct Talk {
    static constexpr Verb verb = Verb::TALK;
    static constexpr Takes takes = Takes::cell;

    /// Those of the remarks of the folk of `attempt` that fit the story so far.
    static std::vector<const Remark*> fitting(const Attempt& attempt) {
        const Quest& quest = attempt.quest;
        std::vector<const Remark*> remarks;
        for (const Remark& remark : folk_of(attempt)->talk) {
            const auto is_meant = [&](const ItemKind& kind) {
                return &kind == &quest.world.catalogue.items[*remark.carrying];
            };
            if ((!remark.living || quest.lives(*remark.living)) &&
                (!remark.slain || !quest.lives(*remark.slain)) &&
                (!remark.carrying || carries(quest, attempt.player, is_meant)))
                remarks.push_back(&remark);
        }
        return remarks;
    }

    static void propose(Menu& menu) {
        for_folk_beside(menu, [&](Cell cell, const FolkKind& /*folk*/) {
            menu.actions.push_back({Verb::TALK, cell});
        });
    }

    static Result<> check(const Attempt& attempt) {
        return folk_of(attempt) != nullptr ? Result<>() : fail("There is nobody to talk to there.");
    }

    static void perform(Quest& quest, Player& player, Action action) {
        const Attempt attempt{quest, player, action};
        const std::vector<const Remark*> remarks = fitting(attempt);
        // One who talks turn after turn hears them all in order.
        const std::string words =
            remarks.empty() ? "…" : remarks[quest.turn % remarks.size()]->words;
        quest.note(player, Event::TALK,
                   fmt::format("heard the {}: “{}”", folk_of(attempt)->guise.name, words),
                   action.cell);
    }

    static Wording word(const Attempt& attempt) {
        return {"Talk to the " + folk_of(attempt)->guise.name};
    }
};

}  // namespace hollowgate::designborne::verb
