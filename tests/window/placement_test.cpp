// Where hints and cards go.
#include "client/screens/placement.hpp"

#include <gtest/gtest.h>

namespace hollowgate::screens {
namespace {

using ui::Rect;

TEST(Placement, AnOverlayGivesWayToWhatMustBeSeenAndDoesNotFlitBack) {
    const std::array spots{Rect(0, 0, 100, 40), Rect(0, 200, 100, 40)};
    const std::array enemy{Rect(90, 30, 20, 20)};
    const Seconds frame{0.03F};
    Placement placement;
    EXPECT_EQ(placement.choose(spots, {}, frame), spots[0]);
    EXPECT_EQ(placement.choose(spots, enemy, frame), std::nullopt);
    EXPECT_EQ(placement.choose(spots, enemy, Seconds(1)), spots[1]);
    EXPECT_EQ(placement.choose(spots, {}, Seconds(1)), spots[1]);
    placement.choose(spots, spots, frame);
    EXPECT_EQ(placement.choose(spots, spots, Seconds(9)), std::nullopt) << "nowhere is clear";
}

}  // namespace
}  // namespace hollowgate::screens
