// One's own movement over a link with 150 ms of round trip and jitter. The link and the clock are
// simulated, so the speed of the machine does not matter.
#include <gtest/gtest.h>

#include "server/game/random.hpp"
#include "tests/unit/server/modes/labyrinth/slow_link.hpp"

namespace hollowgate::labyrinth {
namespace {

using namespace std::chrono_literals;
using motion::cell_of;

/// A hunter at the far end of such a link, among corners, a box, narrow gaps and a teleporter.
class Prediction : public ::testing::Test {
public:
    /// Draws one frame with `held` on the controls. One in three delivers nothing.
    void draw(const motion::Input& held) {
        link.stalled = !link.stalled && jitter.between(0, 1) == 0;
        link.draw(held);
    }

    /// Where the hunter is drawn.
    Vec drawn() const { return link.own.position(); }

    /// Where the server has the hunter.
    Vec actual() { return arena.hunter().body.position; }

    Arena arena{{"C     X   ",  //
                 "        + ",  //
                 "------+ | ",  //
                 "1       | ",  //
                 "--------+-",  //
                 "1        T"},
                {{"take_time", "600"}}};  ///< The authority.
    SlowLink link{arena, 150ms};          ///< The client and its network.
    Random jitter{1};                     ///< Decides what is late.
};

TEST_F(Prediction, OwnMovementShowsInTheNextDrawnFrame) {
    for (int idle = 8; idle < 14; ++idle) {
        for (int frame = 0; frame < idle; ++frame) draw({});
        const Vec before = drawn();
        draw({.forward = 1});
        EXPECT_GT(drawn().x, before.x + 15) << idle;
        EXPECT_LE(actual().x, before.x) << "the server cannot know yet";
    }
}

TEST_F(Prediction, WalkingAlongWallsAndRoundCornersNeedsNoCorrection) {
    // Each leg leans into a wall, and slides along it to the next corner.
    const std::vector<std::pair<int, Cell>> legs{
        {25, {8, 3}}, {110, {8, 4}}, {200, {1, 6}}, {-15, {9, 6}}};
    for (const auto& [degrees, goal] : legs) {
        for (int frame = 0; cell_of(drawn()) != goal; ++frame) {
            ASSERT_LT(frame, 2000) << degrees;
            draw({.forward = 1, .facing = Angle::degrees(degrees)});
            ASSERT_FALSE(arena.maze.terrain.solid(cell_of(drawn())));
        }
    }
    link.stalled = false;
    link.hold(1s, {});
    EXPECT_EQ(actual(), drawn());
    EXPECT_EQ(cell_of(actual()), (Cell{9, 6}));
    EXPECT_EQ(link.worst_correction, 0);
}

}  // namespace
}  // namespace hollowgate::labyrinth
