// Puts the parts together. Each frame: the controls send commands, the timeline picks the state to
// show, the cast poses it, and then either the 3D view and its HUD or the chart is drawn.
#include "client/scenes/labyrinth/labyrinth_scene.hpp"

#include "client/scenes/labyrinth/chart.hpp"
#include "client/scenes/labyrinth/hud.hpp"
#include "client/scenes/labyrinth/hunter_controls.hpp"
#include "client/scenes/labyrinth/sounds.hpp"
#include "client/scenes/labyrinth/staging.hpp"
#include "client/scenes/labyrinth/timeline.hpp"

namespace hollowgate::scenes::labyrinth {
namespace {

using namespace ui;
namespace lab = pb::labyrinth;

/// The seat of the hunter who is `steps` places after the one at `seat` among those in the maze of
/// `state`; none if it is empty.
Seat hunter_after(const lab::State& state, Seat seat, int steps) {
    std::vector<Seat> seats;
    for (const lab::Hunter& hunter : state.hunters()) {
        if (hunter.status() != lab::Hunter::AWAY) seats.push_back(Seat{hunter.id()});
    }
    if (seats.empty()) return Seat::none;
    const auto index = std::ranges::lower_bound(seats, seat) - seats.begin();
    return seats[static_cast<std::size_t>(index + steps + std::ssize(seats)) % seats.size()];
}

/// The scene.
class LabyrinthScene final : public Scene {
public:
    /// The scene on `stage` of `site`, which `renderer` draws.
    LabyrinthScene(Stage stage, std::unique_ptr<Site> site, std::unique_ptr<Renderer> renderer)
        : stage_(stage),
          site_(std::move(site)),
          renderer_(std::move(renderer)),
          survey_(*site_),
          effects_(stage.speaker, stage.session.seat()),
          viewer_(stage.session.seat()) {
        if (viewer_ != Seat::none) controls_.emplace(stage, site_->terrain);
    }

    void observe() override {
        const session::Replica& replica = stage_.session.replica();
        timeline_.add(reader_.read(replica.snapshot()));
        if (controls_) controls_->observe(reader_.latest());
        if (!std::exchange(over_, replica.room().match().over()) && over_) {
            const bool lost = replica.player(viewer_).result() == pb::Seat::LOST;
            stage_.speaker.play(lost ? audio::Effect(sound::defeat) : sound::victory);
        }
    }

    void show(Canvas& canvas, const Input& input, Seconds elapsed) override {
        animate(input, elapsed);
        const Moment moment{*site_,
                            survey_,
                            stage_.session.replica(),
                            timeline_.current(),
                            timeline_.ticks_early(),
                            cast_,
                            effects_,
                            viewer_,
                            !controls_,
                            time_.count()};
        const lab::Hunter* self = motion::find_hunter(moment.state, viewer_);
        const Lens lens(camera_, {canvas.bounds().width, canvas.bounds().height});
        if (self != nullptr) survey_.look(camera_, lens.half_angle());
        if (from_above_ || self == nullptr) {
            show_from_above(canvas, input, moment);
        } else {
            const float recoil = controls_ ? controls_->recoil() : 0;
            renderer_->draw(canvas, lens, survey_.chunks(),
                            stage(moment, camera_, recoil, *renderer_), time_.count());
            draw_hud(canvas, moment, *self, lens);
        }
        if (controls_) {
            from_above_ = from_above_ != input.pressed(Key::M);
        } else {
            show_spectator_buttons(canvas, input);
        }
    }

    std::vector<Control> controls() const override {
        if (controls_) return HunterControls::list();
        return {{"Left and Right", "Follow another hunter"},
                {"M", "See the maze from above"},
                {"Wheel, Up and Down", "Zoom, from above"}};
    }

    bool captures_pointer() const override { return controls_.has_value(); }

private:
    /// Lets `elapsed` pass with `input`, for everyone and for the camera.
    void animate(const Input& input, Seconds elapsed) {
        time_ += elapsed;
        if (controls_) controls_->update(input, elapsed);
        effects_.advance(elapsed, camera_, viewer_);
        timeline_.advance(elapsed, std::bind_front(&Effects::notice, &effects_));
        cast_.animate(timeline_.current(), timeline_.ticks_early(), elapsed);
        if (!controls_) viewer_ = hunter_after(timeline_.current(), viewer_, 0);

        const auto viewed = cast_.hunters.find(viewer_);
        if (viewed == cast_.hunters.end()) return;
        Pose& pose = viewed->second;
        if (controls_) controls_->overrule(pose);
        const float bob = 0.012F * pose.pace * std::sin(pose.gait);
        camera_ = {pose.position + vec3{0, eye_height + bob - (0.75F * pose.fall * pose.fall), 0},
                   pose.yaw, (controls_ ? controls_->pitch() : 0) + (0.03F * pose.flinch)};
    }

    /// Draws `moment` from above on `canvas`, zoomed by `input`.
    void show_from_above(Canvas& canvas, const Input& input, const Moment& moment) {
        float notches = input.wheel;
        if (!controls_)
            notches +=
                (input.pressed(Key::Up) ? 1.F : 0.F) - (input.pressed(Key::Down) ? 1.F : 0.F);
        zoom_ = std::clamp(zoom_ * std::pow(1.3F, notches), 1.F, 6.F);
        const Rect whole = canvas.bounds();
        const Rect area{20, 58, whole.width - 40, whole.height - 146};
        canvas.block(whole, colour::night);
        draw_chart(canvas, moment, fit_chart(*site_, area, zoom_, camera_.eye));
        draw_goal(canvas, moment);
        draw_legend(canvas, {middle(whole).x, whole.height - 72});
        if (controls_)
            notice(canvas, "The hunt goes on. Press M to look up again.",
                   {middle(whole).x, whole.height - 32});
    }

    /// Shows a spectator's buttons on `canvas`, and acts on `input` to them.
    void show_spectator_buttons(Canvas& canvas, const Input& input) {
        const Point at{middle(canvas.bounds()).x, canvas.bounds().height - 34};
        const auto button = [&](float offset, std::string_view label, Key key,
                                std::string_view name) {
            return shortcut_button(canvas, input, centred(at + Point{offset, 0}, {184, 38}), label,
                                   key, name);
        };
        if (button(-194, "Previous hunter", Key::Left, "←"))
            viewer_ = hunter_after(timeline_.current(), viewer_, -1);
        if (button(0, from_above_ ? "Follow a hunter" : "See from above", Key::M, "M"))
            from_above_ = !from_above_;
        if (button(194, "Next hunter", Key::Right, "→"))
            viewer_ = hunter_after(timeline_.current(), viewer_, 1);
    }

    Stage stage_;                             ///< The session and the sound.
    std::unique_ptr<Site> site_;              ///< The maze.
    std::unique_ptr<Renderer> renderer_;      ///< Draws it.
    Survey survey_;                           ///< What of it was seen.
    wire::StateReader<lab::State> reader_;    ///< The newest state.
    Timeline timeline_;                       ///< The state that shows.
    Cast cast_;                               ///< Its figures.
    Effects effects_;                         ///< Its sparks and sounds.
    std::optional<HunterControls> controls_;  ///< Empty for a spectator.
    Seat viewer_;                             ///< Whose eyes the camera has.
    Camera camera_;                           ///< Where those are.
    bool from_above_ = false;                 ///< Whether the chart shows instead.
    float zoom_ = 1;                          ///< Of the chart.
    bool over_ = true;                        ///< Whether the match was, in the last frame.
    Seconds time_{};                          ///< Since the scene began.
};

/// Makes the scene on `stage`; see ModeLook.
Result<std::unique_ptr<Scene>> make_scene(Stage stage) {
    Result<Site> read = read_site(stage.session.replica().content());
    if (!read) return tl::unexpected(read.error());
    auto site = std::make_unique<Site>(std::move(*read));
    Result<std::unique_ptr<Renderer>> renderer = Renderer::create(*site);
    if (!renderer) return tl::unexpected(renderer.error());
    return std::make_unique<LabyrinthScene>(stage, std::move(site), std::move(*renderer));
}

}  // namespace

ModeLook look() {
    return {
        .mode = "labyrinth",
        .title = "Labyrinth",
        .blurb =
            "Hunt through a torchlit maze for its treasure. The guards throw fire, and so do you.",
        .won = "Victory",
        .lost = "Defeat",
        .make_scene = make_scene};
}

}  // namespace hollowgate::scenes::labyrinth
