// The Warden's controls under a gamepad, which no virtual display has, against the real rules.
#include <gtest/gtest.h>

#include "client/scenes/labyrinth/warden_controls.hpp"
#include "tests/support/simulated_server.hpp"
#include "tests/window/warden_maze.hpp"

namespace hollowgate::testing {
namespace {

namespace maze_scene = scenes::labyrinth;

/// A Warden's seat in a simulated server, with their controls on it.
class WardenPad : public ::testing::Test, session::RoomView {
protected:
    /// Plays one frame with `buttons` just pressed, and the left stick at `stick`.
    void play(const std::set<ui::Pad>& buttons = {}, ui::Point stick = {}) {
        ui::Input input{.left_stick = stick, .on_pad = true};
        for (const ui::Pad each : buttons)
            input.strokes.push_back({.key = ui::Key::Unknown, .pad = each});
        const maze_scene::FrameView frame{.level = level_,
                                          .visibility = visibility_,
                                          .replica = replica(),
                                          .state = state(),
                                          .poses = poses_,
                                          .effects = effects_,
                                          .guide = guide_,
                                          .viewer = seat()};
        const Seconds elapsed = Ticks(1);
        controls.act(input, frame, controls.steer(input, frame, {0, 0, 1000, 500}, elapsed),
                     nullptr);
        server_.run_for(std::chrono::milliseconds(34));
    }

    /// Tilts the stick until the cursor is on `cell`.
    void steer_to(Cell cell) {
        for (int frame = 0; frame < 600; ++frame) {
            const glm::vec3 way = maze_scene::in_space(cell) - controls.cursor();
            if (glm::length(way) < 0.2F) return;
            play({}, ui::Point{way.x, way.z} / std::max(1.F, glm::length(way)));
        }
        FAIL() << "the cursor did not get there";
    }

    /// The hunt as the Warden is told it.
    const pb::labyrinth::State& state() { return reader_.read(replica().snapshot()); }

private:
    const session::Replica& replica() const override { return warden_.replica; }
    Seat seat() const override { return Seat{warden_.joined.seat()}; }
    void command(const std::string& bytes) override {
        pb::ClientMessage message;
        message.set_command(bytes);
        server_.say(warden_, message);
    }

    /// Seats the Warden, and waits for the maze.
    Visitor& join() {
        Visitor& warden = server_.join(
            {.role = "warden", .map = "keep", .settings = {{"guard_patrol_speed", "0"}}});
        server_.run_for(std::chrono::milliseconds(100));
        return warden;
    }

    SimulatedServer server_{shipped_catalog({{"keep.txt", small_keep(600)}})};  ///< The server.
    Visitor& warden_ = join();                                                  ///< The seat.
    wire::StateReader<pb::labyrinth::State> reader_;  ///< Reads its frames.
    audio::Speaker speaker_;                          ///< Takes the sounds.
    maze_scene::Level level_ = maze_scene::read_level(replica().content()).value();  ///< The maze.
    maze_scene::Visibility visibility_{level_};              ///< A frame needs these four.
    maze_scene::Poses poses_;                                ///< Likewise.
    maze_scene::Effects effects_{level_, speaker_, seat()};  ///< Likewise.
    scenes::Guide guide_{ui::default_preferences()};         ///< Likewise.

protected:
    maze_scene::WardenControls controls{{*this, speaker_}, level_};  ///< What is tested.
};

TEST_F(WardenPad, TheStickPointsAndTheDirectionsRaiseGuards) {
    steer_to({11, 1});
    play({ui::Pad::right});
    play();
    ASSERT_GT(state().runes_size(), 0);
    EXPECT_EQ(motion::position_of(state().runes(0)), motion::middle_of({11, 1}));
    EXPECT_EQ(state().runes(0).kind(), controls.powers()[1].kind);
}

TEST_F(WardenPad, AChoosesAGuardAndThenSendsIt) {
    steer_to({16, 2});
    play({ui::Pad::a});
    play();
    EXPECT_EQ(controls.chosen(), std::set{0});
    steer_to({11, 3});
    play({ui::Pad::a});
    play();
    play();
    EXPECT_EQ(state().guards(0).goal_x(), motion::middle_of({11, 3}).x);
    EXPECT_TRUE(controls.chosen().empty());
}

TEST_F(WardenPad, AnOrderWhereHuntersAppearIsRefusedWithItsReasonAndCostsNothing) {
    steer_to({3, 2});
    const std::int32_t embers = state().warden().embers();
    play({ui::Pad::up});
    play();
    EXPECT_EQ(controls.refusal(), "That is too near where hunters appear.");
    EXPECT_EQ(state().runes_size(), 0);
    EXPECT_GE(state().warden().embers(), embers);
}

}  // namespace
}  // namespace hollowgate::testing
