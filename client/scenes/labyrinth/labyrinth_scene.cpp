// The Labyrinth's Scene. Each frame the controls send commands, the timeline picks the state to
// show, its figures are posed, and then the 3D view and its HUD, the chart, or the Warden's view
// is drawn.
#include "client/scenes/labyrinth/labyrinth_scene.hpp"

#include "client/scenes/cameras.hpp"
#include "client/scenes/labyrinth/figures.hpp"
#include "client/scenes/labyrinth/frame_queries.hpp"
#include "client/scenes/labyrinth/free_camera.hpp"
#include "client/scenes/labyrinth/hud.hpp"
#include "client/scenes/labyrinth/hunter_controls.hpp"
#include "client/scenes/labyrinth/lessons.hpp"
#include "client/scenes/labyrinth/overview.hpp"
#include "client/scenes/labyrinth/poster.hpp"
#include "client/scenes/labyrinth/sounds.hpp"
#include "client/scenes/labyrinth/staging.hpp"
#include "client/scenes/labyrinth/timeline.hpp"
#include "client/scenes/labyrinth/warden_view.hpp"

namespace hollowgate::scenes::labyrinth {
namespace {

using namespace ui;
namespace lab = pb::labyrinth;

/// The players of `state` in `level`, as a camera sees them: best in a fight, at the treasure, or
/// inside a guard.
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
    if (state.warden().seat() != 0) {
        subjects.push_back(
            {Seat{state.warden().seat()}, true, state.warden().inside() ? 2.F : 0.F});
        std::ranges::sort(subjects, {}, &Subject::seat);
    }
    return subjects;
}

/// What drawing a frame leaves for pings, hints and the music.
struct Shown {
    std::optional<Perspective> perspective;  ///< Of the last frame that had one.
    vec3 aimed{};                            ///< What that aimed at.
    std::vector<Rect> busy;                  ///< What no hint may cover.
    float danger = 0;                        ///< How tense the music is.
};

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
        if (controls_ && !warden_ &&
            Seat{reader_.latest().warden().seat()} == context_.session.seat())
            warden_.emplace(context_, *level_);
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

    void refused(const std::string& reason) override {
        if (warden_) warden_->refused(reason);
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
                              inside(),
                              area,
                              time_.count()};
        shown_.danger = danger_in(frame);
        if (commanding()) {
            warden_->show(canvas, input, frame, elapsed);
            shown_.busy = warden_->keep_clear(frame);
            return;
        }
        show_maze(canvas, input, frame, elapsed);
        if (warden_) return warden_->follow(frame, elapsed);
        if (controls_) lessons_.look(frame, camera_.eye);
        if (controls_) return offer_map(canvas, input);
        // On a narrow canvas the bar makes way for the health.
        const float shift = std::max(0.F, 1264 - area.width);
        cameras_.show_bar(canvas, input, {shift, 0, area.width - shift, area.height});
    }

    std::vector<Control> controls() const override {
        if (commanding()) return WardenView::list(guide_);
        if (controls_) return controls_->list(guide_);
        return Cameras::controls(
            guide_,
            {{guide_.on_pad ? "Right stick" : "Drag", "Look round, or pan the map"},
             {guide_.keys({Action::rise, Action::sink}), "Fly up and down"},
             {guide_.keys({Action::zoom_in, Action::zoom_out}), "Fly closer, or zoom the map"}});
    }

    std::optional<Hint> hint() const override {
        if (commanding()) return warden_->hint(guide_, timeline_.current());
        if (lessons_.current() && !from_above()) return lessons_.current();
        return controls_ ? controls_->hint(guide_, reader_.latest()) : cameras_.hint(guide_);
    }

    std::string standing_of(Seat seat) const override {
        const lab::Hunter* hunter = motion::find_hunter(timeline_.current(), seat);
        if (Seat{timeline_.current().warden().seat()} == seat) return "the Warden";
        if (hunter == nullptr) return {};
        if (hunter->hidden()) return fmt::format("{} felled", hunter->felled());
        return fmt::format(
            "{} felled · {}", hunter->felled(),
            hunter->health() > 0 ? fmt::format("{} health", hunter->health()) : "fallen");
    }

    std::string caption() const override {
        if (warden_) return commanding() ? "The Warden" : "Inside a guard";
        return controls_ ? "" : cameras_.caption();
    }

    // The Warden has no party, and must learn nothing from the hunters' pings.
    bool has_pings() const override { return !warden_; }

    std::optional<pb::Place> pointed_place() const override {
        if (!has_pings() || !shown_.perspective) return std::nullopt;
        pb::Place place;
        place.set_x(on_ground(shown_.aimed).x);
        place.set_y(on_ground(shown_.aimed).y);
        return place;
    }

    std::optional<Point> locate(const pb::Place& place) const override {
        if (warden_ || !shown_.perspective) return std::nullopt;
        const vec3 point = in_space(motion::position_of(place), 0.5F);
        return from_above() ? overview_.view().at(point) : shown_.perspective->locate(point);
    }

    std::vector<Rect> keep_clear() const override { return shown_.busy; }

    audio::Mood mood() const override { return {audio::Locale::halls, shown_.danger}; }

    bool captures_pointer() const override { return controls_ && !commanding(); }

private:
    /// The guard that the followed player is inside, if they are the Warden and are in one.
    const lab::Guard* inside() const {
        const lab::State& state = timeline_.current();
        const bool followed =
            cameras_.tracking() && Seat{state.warden().seat()} == cameras_.followed();
        return followed ? possessed_guard(state) : nullptr;
    }

    /// Whether the player is the Warden, and in no guard.
    bool commanding() const { return warden_ && inside() == nullptr; }

    /// Shows `frame` on `canvas` as a hunter, a guard or a watcher sees it, `elapsed` after the
    /// last. `input` works the chart.
    void show_maze(Canvas& canvas, const Input& input, const FrameView& frame, Seconds elapsed) {
        const Perspective& perspective = shown_.perspective.emplace(
            camera_, Point{canvas.bounds().width, canvas.bounds().height},
            context_.preferences.field_of_view);
        visibility_.look(camera_, perspective.half_angle());
        shown_.aimed = aimed_place(frame, camera_);
        if (from_above()) {
            const Seat clicked = overview_.show(canvas, input, frame, camera_.eye, elapsed);
            if (clicked != Seat::none && !controls_) cameras_.follow(clicked);
            shown_.busy.clear();
            for (const auto& [seat, pose] : poses_.hunters)
                shown_.busy.push_back(centred(overview_.view().at(pose.position), {120, 120}));
            return;
        }
        renderer_->adapt(context_.preferences, elapsed);
        renderer_->draw(canvas, perspective, visibility_.chunks(),
                        stage_of(frame, camera_, recoil(), *renderer_), time_.count());
        draw_hud(canvas, frame, perspective);
        shown_.busy = busy_parts(frame, perspective);
    }

    /// The last shot of whoever has the camera's eyes.
    Recoil recoil() const { return controls_ ? controls_->recoil() : effects_.recoil(); }

    /// Whether the chart shows rather than the maze itself.
    bool from_above() const {
        return cameras_.mode() == CameraMode::whole ||
               (cameras_.tracking() && inside() == nullptr &&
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
        if (const lab::Guard* guard = inside()) {
            camera_ = eyes_of(poses_.guards.at(guard->id()));
            camera_.eye.y *= std::min(1.F, height_of(level_->maze.kind_of(*guard)) / 1.25F);
        } else if (warden_) {
            camera_ = warden_->ears();
        }
        if (controls_) return;
        if (!flying) free_camera_.take_off(camera_);
        if (!from_above() && free_camera_.steer(input, world_area(area), elapsed, flying))
            cameras_.choose(CameraMode::free);
        if (cameras_.mode() == CameraMode::free) camera_ = free_camera_.camera();
    }

    /// The view of whoever stands in `pose`, which a player's own controls overrule.
    Camera eyes_of(Pose& pose) const {
        if (controls_) controls_->overrule(pose);
        const Preferences& preferences = context_.preferences;
        const float bob = preferences.head_bob ? 0.012F * pose.pace * std::sin(pose.gait) : 0;
        const float jolt = preferences.shake ? pose.flinch + (1.5F * effects_.quake()) : 0;
        const Point thrown = shake(0.012F * jolt, time_.count());
        const float kick = preferences.shake ? 0.012F * recoil().kick : 0;
        // A chest at one's feet is below a level view, so the eyes are drawn down to it.
        const float pitch =
            std::lerp(controls_ ? controls_->pitch() : 0, -0.42F, pose.stoop * (2 - pose.stoop));
        const float drop = level_->pit(cell_under(pose.position)) ? 1.55F : 0.75F;
        return {pose.position + vec3{0, eye_height + bob - (drop * pose.fall * pose.fall), 0},
                pose.yaw + thrown.x, pitch + (0.03F * jolt) + kick + thrown.y};
    }

    /// Opens and closes a hunter's own map by `input`, and says on `canvas` how to close it.
    void offer_map(Canvas& canvas, const Input& input) {
        const bool open = cameras_.mode() == CameraMode::whole;
        if (open && !context_.session.replica().room().match().over())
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
    std::optional<WardenView> warden_;        ///< Empty for all but the Warden.
    Lessons lessons_;                         ///< The maze's own hints.
    Cameras cameras_;                         ///< Which view shows, and whose.
    Guide guide_;                             ///< Tells of the controls.
    Camera camera_;                           ///< Where the maze is seen from.
    FreeCamera free_camera_;                  ///< The free camera.
    Overview overview_;                       ///< The whole map.
    Shown shown_;                             ///< In the last frame.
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
