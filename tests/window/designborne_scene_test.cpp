// Designborne's scene in this process, on a real room. That is the only way to give it a gamepad,
// whose events are made up, and to ask it what the screens round it do.
#include "client/scenes/designborne/designborne_scene.hpp"

#include <SFML/Graphics/RenderTexture.hpp>
#include <gtest/gtest.h>

#include "client/ui/gamepad.hpp"
#include "common/modes/designborne/messages.hpp"
#include "tests/support/process.hpp"
#include "tests/support/simulated_server.hpp"
#include "tests/window/designborne_worlds.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;
using ui::Pad;

/// A player with a gamepad, alone in one of the picking worlds.
class PadPlayer final : public session::RoomView {
public:
    /// One in the world `map`.
    explicit PadPlayer(const std::string& map)
        : visitor_(server_.join({.role = "abstracted-one", .map = map, .seed = 1})) {
        setenv("DISPLAY", (":" + xvfb_.first_line()).c_str(), 1);
        setenv("ALSOFT_DRIVERS", "null", 1);
        fonts_ = ui::Fonts::load().value();
        if (!texture_.emplace().create(320, 180)) throw std::runtime_error("no OpenGL");
        server_.run_for(1s);
        scene = scenes::designborne::mode_info().make_scene({*this, speaker_.emplace()}).value();
        scene->observe();
        visitor_.on_frame = [this] { scene->observe(); };
        show();
    }

    ~PadPlayer() override { scene.reset(); }

    const session::Replica& replica() const override { return visitor_.replica; }
    Seat seat() const override { return visitor_.seat(); }
    void command(const std::string& bytes) override { outbox_.push_back(bytes); }

    /// Shows a frame, and lets the room play what that sends.
    void show() {
        ui::Canvas canvas(*texture_, *fonts_, 0.25F);
        scene->show(
            canvas,
            {.strokes = pad_.strokes({}), .right_stick = pad_.right_stick(), .on_pad = true},
            100ms);
        for (const std::string& bytes : std::exchange(outbox_, {})) {
            pb::designborne::Command sent;
            EXPECT_TRUE(sent.ParseFromString(bytes));
            server_.command(visitor_, sent);
        }
        server_.run_for(100ms);
    }

    /// Pushes `axis` to `position`, from -1 to 1, for a frame, and lets it go back.
    void tilt(ui::StickAxis axis, float position) {
        for (const float each : {position, 0.F}) {
            pad_.move(axis, each);
            show();
        }
    }

    /// Presses `button` for a frame.
    void press(Pad button) {
        for (const bool down : {true, false}) {
            pad_.set(button, down);
            show();
        }
    }

    /// Marks the menu's line at `index` with the right stick, and pulls the right trigger.
    void pick(int index) {
        for (; index >= 0; --index) tilt(ui::StickAxis::right_y, 1);
        press(Pad::right_trigger);
    }

    /// The quest.
    const pb::designborne::State& state() { return reader_.read(replica().snapshot()); }

    std::unique_ptr<scenes::Scene> scene;  ///< What is tested.

private:
    Process xvfb_{{"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset"}};  ///< For OpenGL.
    SimulatedServer server_{shipped_catalog(picking_worlds())};                  ///< The room.
    Visitor& visitor_;                                  ///< The player in it.
    std::vector<std::string> outbox_;                   ///< What the scene has just sent.
    wire::StateReader<pb::designborne::State> reader_;  ///< Reads what they see.
    std::unique_ptr<ui::Fonts> fonts_;                  ///< For the canvas.
    std::optional<sf::RenderTexture> texture_;          ///< Likewise. It is small, for speed.
    std::optional<audio::Speaker> speaker_;             ///< For the scene.
    ui::Gamepad pad_;                                   ///< What they play with.
};

TEST(DesignbornePad, TradesAimsAtAnEnemyAndAimsAtTheGround) {
    PadPlayer player("market");
    player.pick(1);  // Trade.
    player.press(Pad::a);
    player.press(Pad::down);
    player.press(Pad::a);
    player.press(Pad::b);
    ASSERT_EQ(std::ranges::count(player.state().items(), 1, &pb::designborne::Item::holder), 2);

    player.pick(2);  // Throw, and then the pot, which is aimed at the western post.
    player.press(Pad::down);
    player.press(Pad::a);
    for (int step = 0; step < 3; ++step) player.tilt(ui::StickAxis::left_x, 1);
    player.press(Pad::a);
    ASSERT_EQ(player.state().enemies_size(), 1);
    EXPECT_EQ(player.state().enemies(0).x(), 1) << "it fell beside the eastern one";

    player.pick(2);  // The rock, which has one target left.
    EXPECT_EQ(player.state().enemies_size(), 0);
}

TEST(DesignbornePad, ChoosesAnOriginExploresGoesDownAndChoosesABoon) {
    PadPlayer player("cellar");
    player.tilt(ui::StickAxis::left_x, 1);
    player.press(Pad::a);
    ASSERT_EQ(player.state().players(0).extra_health(), 200);
    for (int pull = 0; quest::find_option(player.state(), 1, pb::designborne::TRAVEL) == nullptr;
         ++pull) {
        ASSERT_LT(pull, 100);
        player.press(Pad::left_trigger);
    }
    player.press(Pad::right_bumper);
    player.tilt(ui::StickAxis::left_x, -1);
    player.press(Pad::a);
    EXPECT_EQ(player.state().players(0).extra_health(), 203);
}

TEST(DesignborneScene, TellsTheScreensWhereThingsAreAndHowMuchDangerIsNear) {
    PadPlayer player("market");
    const scenes::Scene& scene = *player.scene;
    pb::Place place = scene.pointed_place().value();
    EXPECT_EQ(quest::cell_of(place), (Cell{3, 3})) << "with no pointer, the player's own cell";
    const auto kept_clear = [&](ui::Point point) {
        return std::ranges::any_of(scene.keep_clear(),
                                   [&](const ui::Rect& part) { return part.contains(point); });
    };
    EXPECT_TRUE(kept_clear(scene.locate(place).value()));
    EXPECT_TRUE(kept_clear({1100, 650})) << "the log";
    place.set_y(0);
    EXPECT_FALSE(kept_clear(scene.locate(place).value()));
    place.set_area(1);
    EXPECT_FALSE(scene.locate(place));

    const float near = scene.mood().danger;
    player.tilt(ui::StickAxis::left_y, -1);
    EXPECT_EQ(scene.mood().locale, audio::Locale::village);
    EXPECT_GT(near, scene.mood().danger + 0.2F);
}

TEST(DesignbornePad, LooksAtOneEnemyAfterAnotherWithoutSpendingATurn) {
    PadPlayer player("market");
    const auto gaze = [&] { return quest::cell_of(player.scene->pointed_place().value()); };
    player.pick(3);
    EXPECT_EQ(gaze(), (Cell{1, 5}));
    player.press(Pad::left_bumper);
    player.tilt(ui::StickAxis::left_y, -1);
    EXPECT_EQ(gaze(), (Cell{5, 4}));
    player.press(Pad::b);
    EXPECT_EQ(gaze(), (Cell{3, 3}));
    EXPECT_EQ(player.state().quest().turn(), 1);
}

}  // namespace
}  // namespace hollowgate::testing
