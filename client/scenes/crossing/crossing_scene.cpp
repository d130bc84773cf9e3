// Puts the parts of a race together. Each frame: the controls send commands, the wisps move, the
// view follows one wisp, and the marsh is drawn as it is for that wisp.
#include "client/scenes/crossing/crossing_scene.hpp"

#include "client/scenes/cameras.hpp"
#include "client/scenes/crossing/figures.hpp"
#include "client/scenes/crossing/ground.hpp"
#include "client/scenes/crossing/hud.hpp"
#include "client/scenes/crossing/lessons.hpp"
#include "client/scenes/crossing/obstacles.hpp"
#include "client/scenes/crossing/poster.hpp"
#include "client/scenes/crossing/runner_controls.hpp"
#include "client/scenes/crossing/sounds.hpp"
#include "client/scenes/crossing/start_scene.hpp"
#include "client/scenes/crossing/waterworks.hpp"
#include "client/scenes/steering.hpp"
#include "common/core/numbers.hpp"

namespace hollowgate::scenes::crossing {
namespace {

using namespace ui;

/// Points per pixel. The least field fits with a bank round it, from which a pointer can push.
constexpr float usual_zoom = 0.875F;

/// How worth watching `sprite` is on `field`, at `progress`: the more, the farther across, and with
/// a maw near.
float interest_of(const marsh::Field& field, const WispSprite& sprite, float progress) {
    if (sprite.wisp.fate != marsh::Fate::flying) return progress - 1;
    const bool in_peril = marsh::nearest_maw(field, sprite.wisp, 84 * marsh::pixel).has_value();
    // The lead counts for more than in other modes, as a race is about nothing else.
    return (3 * progress) + (in_peril ? 0.3F : 0);
}

/// The scene of a match that has its field.
class RaceScene final : public Scene {
public:
    /// The scene in `context` of `field`.
    RaceScene(SceneContext context, marsh::Field field)
        : context_(context),
          field_(std::move(field)),
          distances_(field_.course(), field_.goal()),
          wisps_(field_, context.speaker),
          own_(context.session.seat()),
          cameras_(context),
          guide_{context.preferences} {
        nobody_.place = pixels(field_.start());
        if (field_.course() != nullptr) {
            terrain_.emplace(*field_.course());
        } else {
            ground_.emplace();
        }
        if (own_ != Seat::none) controls_.emplace(context, field_);
    }

    void observe() override {
        const std::int32_t before = reader_.latest().race().countdown();
        const pb::crossing::State& state = reader_.read(context_.session.replica().snapshot());
        if (controls_) controls_->observe(state);
        wisps_.observe(state, own_);
        if (context_.session.pace() == 0) play(Ticks(1));
        const std::int32_t countdown = state.race().countdown();
        if (countdown != before && countdown % Ticks::period::den == 0)
            context_.speaker.play(countdown == 0 ? sound::go : sound::count);
    }

    void jump() override {
        wisps_.forget();
        wisps_.observe(reader_.read(context_.session.replica().snapshot()), own_);
    }

    void show(Canvas& canvas, const Input& input, Seconds elapsed) override {
        load_ghost();  // Not with each frame from the server, as a paused match sends none.
        guide_.on_pad = input.on_pad;
        pointer_ = input.pointer;
        view_.area = clear_area(canvas, context_);
        if (controls_) {
            controls_->update(input, view_, elapsed);
            wisps_.predict(own_, controls_->own());
        }
        play(elapsed * context_.session.pace());
        aim(input, elapsed);

        const Seat seat = cameras_.followed();
        wisps_.listen_to(seat);
        taken_ = way_ahead();
        const RaceFrame frame{field_,
                              context_.session.replica(),
                              reader_.latest(),
                              wisps_,
                              seat,
                              followed(),
                              ghost_ ? &*ghost_ : nullptr,
                              seat == own_,
                              view_,
                              watching() ? Cameras::bar_room : 0,
                              guide_,
                              distances_,
                              terrain_ ? &*terrain_ : nullptr,
                              taken_,
                              time_};
        canvas.block({0, view_.area.height, view_.area.width, context_.foot}, colour::night);
        canvas.clip(view_.area);
        draw_marsh(canvas, frame);
        if (ghost_) ghost_->draw(canvas, view_, followed().clock(), time_);
        if (controls_) controls_->draw_ring(canvas, view_, input.pointer, time_);
        wisps_.draw(canvas, view_, seat);
        if (seat != Seat::none) draw_hud(canvas, frame);
        canvas.clip(canvas.bounds());
        if (watching()) cameras_.show_bar(canvas, input, view_.area);
    }

    std::vector<Control> controls() const override {
        if (!watching()) return RunnerControls::list(guide_, field_.terms().nimble);
        return Cameras::controls(
            guide_,
            {{guide_.on_pad ? "Right stick" : guide_.keys({Action::zoom_in, Action::zoom_out}),
              "Zoom"}});
    }

    std::optional<Hint> hint() const override {
        if (watching()) return cameras_.hint(guide_);
        return runner_hint(guide_, field_, followed().wisp, ghost_.has_value());
    }

    std::string standing_of(Seat seat) const override {
        if (!wisps_.sprites().contains(seat)) return {};
        const WispSprite& sprite = wisps_.sprites().at(seat);
        if (sprite.wisp.fate == marsh::Fate::arrived) return stopwatch(sprite.time());
        return fmt::format("{}{:.0f}% across", sprite.wisp.done() ? "devoured " : "",
                           100 * progress_of(sprite));
    }

    std::string caption() const override { return watching() ? cameras_.caption() : ""; }

    bool under_way() const override {
        return followed().wisp.set_off() || reader_.latest().race().countdown() > 0;
    }

    bool has_pings() const override { return true; }

    std::optional<pb::Place> pointed_place() const override {
        // With no pointer, a gamepad marks the lantern once it is in view, and else its own wisp.
        const Point goal = pixels(field_.goal());
        const Point own = view_.area.contains(view_.at(goal)) ? goal : followed().place;
        if (!guide_.on_pad && !view_.area.contains(pointer_)) return std::nullopt;
        // The lantern at the end of the progress line stands for the real one.
        const bool on_emblem = size_of(pointer_ - progress_end(view_.area)) < 30;
        const Point at = guide_.on_pad ? own : (on_emblem ? goal : view_.under(pointer_));
        const Point size = pixels(field_.size());
        pb::Place place;
        place.set_x(static_cast<std::int32_t>(std::clamp(at.x, 0.F, size.x)));
        place.set_y(static_cast<std::int32_t>(std::clamp(at.y, 0.F, size.y)));
        return place;
    }

    std::optional<Point> locate(const pb::Place& place) const override {
        return view_.at(Point(sf::Vector2i(place.x(), place.y())));
    }

    std::vector<Rect> keep_clear() const override { return taken_; }

    audio::Mood mood() const override {
        const marsh::Wisp& wisp = followed().wisp;
        if (!wisp.set_off() || wisp.done()) return {.locale = audio::Locale::marsh};
        const bool in_peril = marsh::nearest_maw(field_, wisp, 100 * marsh::pixel).has_value();
        return {audio::Locale::marsh,
                0.15F + (0.3F * progress_of(followed())) + (in_peril ? 0.3F : 0)};
    }

private:
    /// How far across `sprite` is, from 0 to 1.
    float progress_of(const WispSprite& sprite) const {
        return progress_at(field_, distances_, pixels(sprite.wisp.position));
    }

    /// The parts of the canvas round the followed wisp, and on a course round its next few cells.
    std::vector<Rect> way_ahead() const {
        const float ring = 2 * pixels(field_.terms().push_ring) * view_.zoom;
        std::vector<Rect> parts{centred(view_.at(followed().place), {ring, ring})};
        Vec place = units(followed().place);
        for (int cell = 0; terrain_ && cell < 9; ++cell) {
            place = place + along(distances_.way_from(place), marsh::tile_size);
            parts.push_back(centred(view_.at(pixels(place)), Point{140, 140} * view_.zoom));
        }
        return parts;
    }

    /// How many seconds ago a maw bit the followed wisp; many if none has it.
    float bitten_for() const {
        const WispSprite& sprite = followed();
        if (!cameras_.tracking()) return 60;
        if (sprite.wisp.swallowed()) return sprite.returned() * Seconds(marsh::return_time).count();
        return sprite.wisp.fate == marsh::Fate::devoured ? sprite.ended_for : 60;
    }

    /// Fetches the best run on this field, if the room names one, and makes it the ghost.
    void load_ghost() {
        const session::Replica& replica = context_.session.replica();
        const pb::RecordRow& best = replica.room().ghost();
        if (ghost_loaded_ || context_.fetch == nullptr || best.recording().empty() ||
            replica.room().match().over())
            return;
        if (const auto recording = (*context_.fetch)(best.recording())) {
            ghost_ = Ghost::of(recording, Seat{best.seat()}, replica.content());
            ghost_loaded_ = true;
        }
    }

    /// The wisp that the view follows.
    const WispSprite& followed() const {
        const auto found = wisps_.sprites().find(cameras_.followed());
        return found == wisps_.sprites().end() ? nobody_ : found->second;
    }

    /// Whether the viewer has no wisp to push: a spectator, or one who is done before the others.
    bool watching() const {
        const auto own = wisps_.sprites().find(own_);
        return own == wisps_.sprites().end() ||
               (Seconds(own->second.ended_for) > Director::linger / 2 &&
                wisps_.sprites().size() > 1 && !context_.session.replica().room().match().over());
    }

    /// Lets `played` of the match's time pass. While a replay is paused, its last frame shows.
    void play(Seconds played) {
        time_ += played.count();
        if (context_.session.pace() == 0) wisps_.settle();
        wisps_.advance(played, view_, own_);
    }

    /// Moves the view as the chosen camera does, which a watcher's `input` steers for `elapsed`.
    void aim(const Input& input, Seconds elapsed) {
        const Point size = pixels(field_.size());
        const Rect world = world_area(view_.area);
        const float fit = scale_to_fit(size, inset(world, 8));
        if (watching()) direct(input, world, fit, elapsed);
        if (cameras_.tracking()) {
            pan_.scale = usual_zoom;
            // On a course the wisp never leaves the middle, so the pointer need not chase it.
            const Point reach = Point{view_.area.width, view_.area.height} / (2 * usual_zoom);
            pan_.centre = terrain_ ? followed().place : framed(followed().place, reach, size, 50);
        } else if (cameras_.mode() == CameraMode::whole) {
            pan_.scale = fit;
            pan_.centre = size / 2.F;
        }
        pan_.keep_on(size);
        view_.centre =
            pan_.centre +
            shake(context_.preferences.shake ? std::max(0.F, 9 - (24 * bitten_for())) : 0, time_);
        view_.zoom = pan_.scale;
    }

    /// Chooses a watcher's camera by `input` over `world` in `elapsed`; it zooms out to `fit`.
    void direct(const Input& input, const Rect& world, float fit, Seconds elapsed) {
        std::vector<Subject> subjects;
        subjects.reserve(wisps_.sprites().size());
        for (const auto& [seat, sprite] : wisps_.sprites()) {
            subjects.push_back({seat, !sprite.wisp.done() && !sprite.away,
                                interest_of(field_, sprite, progress_of(sprite))});
            if (input.clicked(world) && size_of(view_.at(sprite.place) - input.pointer) < 22)
                cameras_.follow(seat);
        }
        cameras_.direct(std::move(subjects), elapsed);
        if (pan_.slide(input, world, elapsed, cameras_.mode() == CameraMode::free))
            cameras_.choose(CameraMode::free);
        if (pan_.zoom(input, world, elapsed, fit, 2.5F)) cameras_.choose(CameraMode::free);
    }

    /// Draws all of `frame` but the wisps and the HUD on `canvas`.
    void draw_marsh(Canvas& canvas, const RaceFrame& frame) {
        const WispSprite& sprite = frame.followed;
        if (terrain_) {
            terrain_->draw(canvas, view_, time_, context_.preferences.detail);
            draw_waterworks(canvas, frame, *field_.course());
        } else {
            ground_->draw(canvas, view_, time_, context_.preferences.detail);
            draw_bank(canvas, view_, pixels(field_.size()));
        }
        canvas.glow(view_.at(sprite.place), 205 * view_.zoom,
                    colour::amber.faded(0.26F * std::max(0.F, 1 - sprite.ended_for)));
        draw_lantern(canvas, {view_.at(pixels(field_.goal())),
                              std::max(12.F, pixels(marsh::goal_radius) * view_.zoom), time_});
        draw_obstacles(canvas, frame);
        if (const float fresh = 1 - (bitten_for() / 0.8F); fresh > 0)
            canvas.vignette(colour::harm.faded(0.5F * fresh));
    }

    SceneContext context_;                           ///< The session and the sound.
    marsh::Field field_;                             ///< What is crossed.
    marsh::Distances distances_;                     ///< To its lantern.
    std::optional<Ground> ground_;                   ///< What it looks like, if it is the marsh.
    std::optional<Terrain> terrain_;                 ///< And if it is a course.
    wire::StateReader<pb::crossing::State> reader_;  ///< The newest state.
    Wisps wisps_;                                    ///< Its wisps.
    std::optional<RunnerControls> controls_;         ///< Empty for a spectator.
    Seat own_;                                       ///< The viewer's.
    Cameras cameras_;                                ///< Which view shows, and whose.
    Guide guide_;                                    ///< Tells of the controls.
    Pan pan_;                                        ///< Where that is, in the field's pixels.
    std::optional<Ghost> ghost_;     ///< The best run here, once it has been fetched.
    bool ghost_loaded_ = false;      ///< Whether it has, even if it was of no use.
    WispSprite nobody_;              ///< Followed while the room is empty.
    View view_{.zoom = usual_zoom};  ///< What was drawn last.
    std::vector<Rect> taken_;        ///< What must stay in sight there.
    Point pointer_{-1, -1};          ///< Where the mouse was then.
    float time_ = 0;                 ///< Seconds that the scene has played.
};

/// Makes the scene in `context`; see ModeInfo.
Result<std::unique_ptr<Scene>> make_scene(SceneContext context) {
    const std::string& content = context.session.replica().content();
    if (content.empty()) return make_start_scene(context);
    return marsh::field_of(content).map([&](marsh::Field&& field) -> std::unique_ptr<Scene> {
        return std::make_unique<RaceScene>(context, std::move(field));
    });
}

/// What playing the field of `replica` again is called. A win becomes the ghost if there was none.
/// A course is the same each time, so it has no such button.
std::string_view rematch_label(const session::Replica& replica) {
    if (marsh::is_course(replica.content())) return "";
    const pb::RoomState& room = replica.room();
    const bool has_ghost = !room.ghost().recording().empty() ||
                           std::ranges::count(room.seats(), pb::Seat::WON, &pb::Seat::result) > 0;
    return has_ghost ? "Race the ghost" : "Same field again";
}

}  // namespace

ModeInfo mode_info() {
    return {.mode = "crossing",
            .title = "Crossing",
            .blurb =
                "Push a wisp over the marsh with your mouse. Stones turn it aside; maws devour it.",
            .won = "Safe across",
            .lost = "Defeat",
            .make_scene = make_scene,
            .draw_poster = draw_poster,
            .rematch_label = rematch_label};
}

}  // namespace hollowgate::scenes::crossing
