// The Labyrinth's Scene. Each frame the controls send commands, the timeline picks the state to
// show, its figures are posed, and then either the 3D view and its HUD or the chart is drawn.
#include "client/scenes/labyrinth/labyrinth_scene.hpp"

#include "client/scenes/cameras.hpp"
#include "client/scenes/labyrinth/free_camera.hpp"
#include "client/scenes/labyrinth/hud.hpp"
#include "client/scenes/labyrinth/hunter_controls.hpp"
#include "client/scenes/labyrinth/lessons.hpp"
#include "client/scenes/labyrinth/overview.hpp"
#include "client/scenes/labyrinth/poster.hpp"
#include "client/scenes/labyrinth/sounds.hpp"
#include "client/scenes/labyrinth/staging.hpp"
#include "client/scenes/labyrinth/timeline.hpp"
#include "client/scenes/marks.hpp"

namespace hollowgate::scenes::labyrinth {
namespace {

using namespace ui;
namespace lab = pb::labyrinth;

/// The hunters of `state` in `level`, as a camera sees them: best in a fight, or at the treasure.
std::vector<Subject> subjects_of(const Level& level, const lab::State& state) {
    std::vector<Subject> subjects;
    for (const lab::Hunter& hunter : state.hunters()) {
        if (hunter.status() == lab::Hunter::AWAY || hunter.hidden()) continue;
        float nearest = view_distance;
        for (const Cell cell : level.treasures)
            nearest = std::min(nearest, glm::distance(in_space(cell), place_of(hunter, 0)));
        const auto foes = std::ranges::count(state.guards(), hunter.id(), &lab::Guard::sees);
        const bool firing =
            std::ranges::count(state.fireballs(), hunter.id(), &lab::Fireball::shooter) > 0;
        subjects.push_back({Seat{hunter.id()}, motion::on_foot(hunter),
                            1 - (nearest / view_distance) + (foes > 0 ? 1.F : 0.F) +
                                (firing ? 0.5F : 0.F) + (hunter.taking() > 0 ? 2.F : 0.F)});
    }
    return subjects;
}

/// The scene.
class LabyrinthScene final : public Scene {
public:
    /// The scene in `context` of `level`, which `renderer` draws.
    LabyrinthScene(SceneContext context, std::unique_ptr<Level> level,
                   std::unique_ptr<Renderer> renderer)
        : context_(context),
          level_(std::move(level)),
          renderer_(std::move(renderer)),
          visibility_(*level_),
          effects_(*level_, context.speaker, context.session.seat()),
          cameras_(context),
          guide_{context.preferences},
          free_camera_(*level_, context.preferences) {
        if (context.session.seat() != Seat::none) controls_.emplace(context, level_->maze);
    }

    void observe() override {
        const session::Replica& replica = context_.session.replica();
        timeline_.add(reader_.read(replica.snapshot()));
        if (controls_) controls_->observe(reader_.latest());
        if (context_.session.pace() == 0) play(Ticks(1));
        if (!std::exchange(over_, replica.room().match().over()) && over_) mark_the_end();
    }

    void jump() override {
        timeline_ = {};
        poses_ = {};
        effects_.forget();
        level_->maze.forget();
        over_ = true;
        observe();
    }

    void show(Canvas& canvas, const Input& input, Seconds elapsed) override {
        guide_.on_pad = input.on_pad;
        const Rect area = clear_area(canvas, context_);
        if (controls_) controls_->update(input, elapsed, timeline_.nearest_tick());
        play(elapsed * context_.session.pace());
        if (!controls_) cameras_.direct(subjects_of(*level_, timeline_.current()), elapsed);
        aim(input, area, elapsed);

        const FrameView frame{*level_,
                              visibility_,
                              context_.session.replica(),
                              timeline_.current(),
                              timeline_.ticks_early(),
                              poses_,
                              effects_,
                              controls_ ? controls_->shots_beside(timeline_.current())
                                        : std::span<const motion::OwnShot>(),
                              guide_,
                              cameras_.followed(),
                              !controls_,
                              cameras_.tracking(),
                              nullptr,
                              area,
                              time_.count()};
        const Perspective perspective(camera_, {canvas.bounds().width, canvas.bounds().height},
                                      context_.preferences.field_of_view);
        visibility_.look(camera_, perspective.half_angle());
        if (controls_) lessons_.look(frame, camera_.eye);
        if (from_above()) {
            const Seat clicked = overview_.show(canvas, input, frame, camera_.eye, elapsed);
            if (clicked != Seat::none && !controls_) cameras_.follow(clicked);
        } else {
            renderer_->adapt(context_.preferences, elapsed);
            const Recoil recoil = controls_ ? controls_->recoil() : effects_.recoil();
            renderer_->draw(canvas, perspective, visibility_.chunks(),
                            stage_of(frame, camera_, recoil, *renderer_), time_.count());
            draw_hud(canvas, frame, perspective);
        }
        if (controls_) return offer_map(canvas, input);
        // On a narrow canvas the bar makes way for the health.
        const float shift = std::max(0.F, 1264 - area.width);
        cameras_.show_bar(canvas, input, {shift, 0, area.width - shift, area.height});
    }

    std::vector<Control> controls() const override {
        if (controls_) return controls_->list(guide_);
        return Cameras::controls(
            guide_,
            {{guide_.on_pad ? "Right stick" : "Drag", "Look round, or pan the map"},
             {guide_.keys({Action::rise, Action::sink}), "Fly up and down"},
             {guide_.keys({Action::zoom_in, Action::zoom_out}), "Fly closer, or zoom the map"}});
    }

    std::optional<Hint> hint() const override {
        if (lessons_.current() && !from_above()) return lessons_.current();
        return controls_ ? controls_->hint(guide_, reader_.latest()) : cameras_.hint(guide_);
    }

    std::string standing_of(Seat seat) const override {
        const lab::Hunter* hunter = motion::find_hunter(timeline_.current(), seat);
        if (hunter == nullptr) return {};
        if (hunter->hidden()) return fmt::format("{} felled", hunter->felled());
        return fmt::format(
            "{} felled · {}", hunter->felled(),
            hunter->health() > 0 ? fmt::format("{} health", hunter->health()) : "fallen");
    }

    std::string caption() const override { return controls_ ? "" : cameras_.caption(); }

    bool captures_pointer() const override { return controls_.has_value(); }

private:
    /// Whether the chart shows rather than the maze itself.
    bool from_above() const {
        return cameras_.mode() == CameraMode::whole ||
               (cameras_.tracking() &&
                motion::find_hunter(timeline_.current(), cameras_.followed()) == nullptr);
    }

    /// Sounds how the match has ended, and lights up the treasure that was taken.
    void mark_the_end() {
        const session::Replica& replica = context_.session.replica();
        const bool lost = replica.player(cameras_.followed()).result() == pb::Seat::LOST;
        context_.speaker.play(lost ? audio::Effect(sound::knell) : sound::victory);
        for (const Cell cell : level_->treasures) {
            if (opening_of(reader_.latest(), in_space(cell)) > 0.9F)
                effects_.celebrate(in_space(cell));
        }
    }

    /// Lets `played` of the match's time pass. While a replay is paused, its last frame shows.
    void play(Seconds played) {
        const bool paused = context_.session.pace() == 0;
        const auto notice = [&](const lab::State& before, const lab::State& after) {
            level_->maze.update(before, Seat::none);
            effects_.notice(before, after);
            if (after.hunt().round() != before.hunt().round()) poses_ = {};
        };
        time_ += played;
        effects_.advance(played, camera_, cameras_.followed());
        paused ? timeline_.catch_up(notice) : timeline_.advance(played, notice);
        level_->maze.update(timeline_.current(), Seat::none);
        poses_.animate(level_->maze, played);
        poses_.animate(timeline_.current(), timeline_.ticks_early(), played);
        if (paused) poses_.face(timeline_.current());
    }

    /// Puts the camera in the followed hunter's eyes, or where a watcher's `input` over `area`
    /// flies it in `elapsed`.
    void aim(const Input& input, const Rect& area, Seconds elapsed) {
        const bool flying = cameras_.mode() == CameraMode::free;
        const auto viewed = poses_.hunters.find(cameras_.followed());
        if (!flying && viewed != poses_.hunters.end()) camera_ = eyes_of(viewed->second);
        if (controls_) return;
        if (!flying) free_camera_.take_off(camera_);
        if (!from_above() && free_camera_.steer(input, world_area(area), elapsed, flying))
            cameras_.choose(CameraMode::free);
        if (cameras_.mode() == CameraMode::free) camera_ = free_camera_.camera();
    }

    /// The view of the hunter who stands in `pose`, which a player's own controls overrule.
    Camera eyes_of(Pose& pose) const {
        if (controls_) controls_->overrule(pose);
        const Preferences& preferences = context_.preferences;
        const float bob = preferences.head_bob ? 0.012F * pose.pace * std::sin(pose.gait) : 0;
        const float jolt = preferences.shake ? pose.flinch + (1.5F * effects_.quake()) : 0;
        const Point thrown = shake(0.012F * jolt, time_.count());
        // A chest at one's feet is below a level view, so the eyes are drawn down to it.
        const float pitch =
            std::lerp(controls_ ? controls_->pitch() : 0, -0.42F, pose.stoop * (2 - pose.stoop));
        return {pose.position + vec3{0, eye_height + bob - (0.75F * pose.fall * pose.fall), 0},
                pose.yaw + thrown.x, pitch + (0.03F * jolt) + thrown.y};
    }

    /// Opens and closes a hunter's own map by `input`, and says on `canvas` how to close it.
    void offer_map(Canvas& canvas, const Input& input) {
        const bool open = cameras_.mode() == CameraMode::whole;
        if (open)
            notice(canvas,
                   fmt::format("The hunt goes on. Press {} to look up again.",
                               input.name_of(Action::map)),
                   {middle(canvas.bounds()).x, canvas.bounds().height - 32});
        if (input.pressed(Action::map))
            cameras_.choose(open ? CameraMode::follow : CameraMode::whole);
    }

    SceneContext context_;                    ///< The session and the sound.
    std::unique_ptr<Level> level_;            ///< The maze.
    std::unique_ptr<Renderer> renderer_;      ///< Draws it.
    Visibility visibility_;                   ///< What of it was seen.
    wire::StateReader<lab::State> reader_;    ///< The newest state.
    Timeline timeline_;                       ///< The state that shows.
    Poses poses_;                             ///< Its figures.
    Effects effects_;                         ///< Its sparks and sounds.
    std::optional<HunterControls> controls_;  ///< Empty for a spectator.
    Lessons lessons_;                         ///< The maze's own hints.
    Cameras cameras_;                         ///< Which view shows, and whose.
    Guide guide_;                             ///< Tells of the controls.
    Camera camera_;                           ///< Where the maze is seen from.
    FreeCamera free_camera_;                  ///< The free camera.
    Overview overview_;                       ///< The whole map.
    bool over_ = true;                        ///< Whether the match was, in the last frame.
    Seconds time_{};                          ///< How long the scene has played.
};

/// Makes the scene in `context`; see ModeInfo.
Result<std::unique_ptr<Scene>> make_scene(SceneContext context) {
    Result<Level> read = read_level(context.session.replica().content());
    if (!read) return tl::unexpected(read.error());
    auto level = std::make_unique<Level>(std::move(*read));
    Result<std::unique_ptr<Renderer>> renderer = Renderer::create(*level);
    if (!renderer) return tl::unexpected(renderer.error());
    return std::make_unique<LabyrinthScene>(context, std::move(level), std::move(*renderer));
}

}  // namespace

ModeInfo mode_info() {
    return {
        .mode = "labyrinth",
        .title = "Labyrinth",
        .blurb =
            "Hunt through a torchlit maze for its treasure. The guards throw fire, and so do you.",
        .won = "Victory",
        .lost = "Defeat",
        .make_scene = make_scene,
        .draw_poster = draw_poster};
}

}  // namespace hollowgate::scenes::labyrinth
