// The automatic camera goes to the action, and does not flit.
#include "client/scenes/director.hpp"

#include <random>
#include <vector>

#include <gtest/gtest.h>

namespace hollowgate::scenes {
namespace {

constexpr Seat ada{1};            ///< A player.
constexpr Seat bo{2};             ///< Another.
constexpr Seconds frame{0.125F};  ///< Between two picks.

/// A director, and whom it follows.
struct Booth {
    /// Shows `subjects` for `seconds`, and returns who is followed then.
    Seat after(float seconds, const std::vector<Subject>& subjects) {
        for (Seconds left{seconds}; left > Seconds{}; left -= frame)
            followed = director.pick(subjects, followed, frame);
        return followed;
    }

    Director director;           ///< Picks.
    Seat followed = Seat::none;  ///< Its last pick.
};

TEST(Director, StartsOnTheBestSightAndStaysFourSecondsBeforeItGoesToAFight) {
    Booth booth;
    EXPECT_EQ(booth.after(0.1F, {{ada, true, 0.1F}, {bo, true, 0.2F}}), bo);
    EXPECT_EQ(booth.after(3.75F, {{ada, true, 1.1F}, {bo, true, 0.2F}}), bo);
    EXPECT_EQ(booth.after(0.25F, {{ada, true, 1.1F}, {bo, true, 0.2F}}), ada);
}

TEST(Director, IgnoresASlightLeadAndAPassingOne) {
    Booth booth{.followed = ada};
    EXPECT_EQ(booth.after(60, {{ada, true, 0.5F}, {bo, true, 0.6F}}), ada);
    EXPECT_EQ(booth.after(0.25F, {{ada, true, 0.5F}, {bo, true, 2}}), ada);
}

TEST(Director, LingersOnTheFallenAndThenGoesToSomeoneInPlay) {
    Booth booth{.followed = ada};
    EXPECT_EQ(booth.after(1.25F, {{ada, false, 3}, {bo, true, 0}}), ada);
    EXPECT_EQ(booth.after(0.25F, {{ada, false, 3}, {bo, true, 0}}), bo);
    EXPECT_EQ(booth.after(60, {{ada, false, 3}, {bo, false, 0}}), bo);
}

TEST(Director, LeavesAtOnceOneWhoHasLeftTheRoom) {
    Booth booth{.followed = ada};
    EXPECT_EQ(booth.after(0.1F, {{bo, false, 0}}), bo);
    EXPECT_EQ(booth.after(0.1F, {}), Seat::none);
}

TEST(Director, CutsAtMostEveryFourSecondsHoweverInterestSwings) {
    std::minstd_rand random(7);
    const auto interest = [&] { return static_cast<float>(random() % 30) / 10; };
    Booth booth{.followed = ada};
    int cuts = 0;
    for (int second = 0; second < 400; ++second) {
        const Seat before = booth.followed;
        if (booth.after(1, {{ada, true, interest()}, {bo, true, interest()}}) != before) ++cuts;
    }
    EXPECT_GT(cuts, 40);
    EXPECT_LE(cuts, 100);
}

}  // namespace
}  // namespace hollowgate::scenes
