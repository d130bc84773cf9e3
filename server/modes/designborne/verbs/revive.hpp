// The verb `REVIVE`; see verb.hpp.
#pragma once

#include "server/modes/designborne/verbs/verb.hpp"

namespace hollowgate::designborne::verb {

/// Gives a fallen friend within reach some of one's own life, which rest does not bring back.
struct Revive {
    static constexpr Verb verb = Verb::REVIVE;
    static constexpr Takes takes = Takes::cell;

    /// The hit points that `player` of `quest` gives.
    static std::int32_t gift_of(const Quest& quest, const Player& player) {
        return std::max(1, share_of(most_health(quest, player), 25));
    }

    /// The seat of a dead player at `spot` in `quest`, or none.
    static Seat fallen_at(const Quest& quest, Spot spot) {
        for (const auto& [seat, other] : quest.players) {
            if (other.dead() && other.spot == spot) return seat;
        }
        return Seat::none;
    }

    static void propose(Menu& menu) {
        if (menu.quest.world.death != Death::fallen) return;
        for (const auto& [seat, other] : menu.quest.players) {
            if (other.dead() && fallen_at(menu.quest, other.spot) == seat &&
                other.spot.region == menu.player.spot.region)
                menu.actions.push_back({Verb::REVIVE, other.spot.cell});
        }
    }

    static Result<> check(const Attempt& attempt) {
        const auto& [quest, player, action] = attempt;
        if (quest.world.death != Death::fallen || !attempt.within(1) ||
            fallen_at(quest, attempt.target()) == Seat::none)
            return fail("Nobody whom you can raise lies within reach there.");
        if (player.health <= gift_of(quest, player))
            return fail("Raising a friend takes more than {} HP.", gift_of(quest, player));
        return {};
    }

    static void perform(Quest& quest, Player& player, Action action) {
        Player& fallen = quest.players.at(fallen_at(quest, {player.spot.region, action.cell}));
        const auto spot = quest.vacant(fallen.spot) ? fallen.spot : quest.landing(player.spot);
        if (!spot) return quest.note(player, Event::NOTE, "found no room to raise a friend.");
        const std::int32_t gift = gift_of(quest, player);
        player.health -= gift;
        player.scars += gift;
        fallen.status = pb::designborne::Player::AWAKE;
        fallen.spot = *spot;
        fallen.health = gift;
        fallen.scars = most_health(quest, fallen) / 2;
        fit_health(quest, fallen);
        quest.note(fallen, Event::RESTORE, "rose again, by a friend's hand.", std::nullopt, gift);
        quest.flash(Flash::BLESSING, *spot, player.spot.cell, 0xFFB440);
    }

    static Wording word(const Attempt& attempt) {
        return {"Raise the fallen", fmt::format("{} HP", gift_of(attempt.quest, attempt.player))};
    }
};

}  // namespace hollowgate::designborne::verb
