// Puts the parts of a race together. Each frame: the controls send commands, the flock moves, the
// view follows one wisp, and the marsh is drawn as it is for that wisp.
#include "client/scenes/crossing/crossing_scene.hpp"

#include "client/scenes/cameras.hpp"
#include "client/scenes/crossing/figures.hpp"
#include "client/scenes/crossing/ground.hpp"
#include "client/scenes/crossing/hud.hpp"
#include "client/scenes/crossing/obstacles.hpp"
#include "client/scenes/crossing/poster.hpp"
#include "client/scenes/crossing/runner_controls.hpp"
#include "client/scenes/crossing/sounds.hpp"
#include "client/scenes/crossing/start_scene.hpp"
#include "client/scenes/steering.hpp"
#include "common/core/numbers.hpp"

namespace hollowgate::scenes::crossing {
namespace {

using namespace ui;

/// Points per pixel. The least field fits with a bank round it, from which a pointer can push.
constexpr float usual_zoom = 0.875F;

/// How far across `field` `flyer` is: 0 at the start, and 1 at the lantern.
float progress_of(const marsh::Field& field, const Flyer& flyer) {
    const Point goal = pixels(field.goal());
    return 1 - (size_of(goal - flyer.place) / size_of(goal - pixels(field.start())));
}

/// How worth watching `flyer` is on `field`: the more, the farther across, and with a maw near.
float interest_of(const marsh::Field& field, const Flyer& flyer) {
    constexpr Length peril = 110 * marsh::pixel;
    const float interest = progress_of(field, flyer);
    if (flyer.wisp.fate != marsh::Fate::flying) return interest - 1;
    bool in_peril = false;
    field.for_each_near(
        flyer.wisp.position, {peril, peril}, [&](std::int32_t, const marsh::Obstacle& each) {
            in_peril = in_peril ||
                       (each.forbidden && size_of(pixels(each.home) - flyer.place) < pixels(peril));
        });
    // The lead counts for more than in other modes, as a race is about nothing else.
    return (3 * interest) + (in_peril ? 0.3F : 0);
}

/// The scene of a match that has its field.
class RaceScene final : public Scene {
public:
    /// The scene on `stage` of `field`.
    RaceScene(Stage stage, marsh::Field field)
        : stage_(stage),
          field_(std::move(field)),
          flock_(field_, stage.speaker),
          own_(stage.session.seat()),
          cameras_(stage),
          guide_{stage.preferences},
          nobody_{.place = pixels(field_.start())} {
        if (own_ != Seat::none) controls_.emplace(stage, field_);
    }

    void observe() override {
        const std::int32_t before = reader_.latest().race().countdown();
        const pb::crossing::State& state = reader_.read(stage_.session.replica().snapshot());
        if (controls_) controls_->observe(state);
        flock_.observe(state, own_);
        if (stage_.session.pace() == 0) play(Ticks(1));
        const std::int32_t countdown = state.race().countdown();
        if (countdown != before && countdown % Ticks::period::den == 0)
            stage_.speaker.play(countdown == 0 ? sound::go : sound::count);
    }

    void jump() override {
        flock_.forget();
        flock_.observe(reader_.read(stage_.session.replica().snapshot()), own_);
    }

    void haunt(const std::shared_ptr<const session::Recording>& recording, Seat seat) override {
        ghost_ = Ghost::of(recording, seat, stage_.session.replica().content());
    }

    void show(Canvas& canvas, const Input& input, Seconds elapsed) override {
        guide_.on_pad = input.on_pad;
        view_.area = clear_area(canvas, stage_);
        if (controls_) {
            controls_->update(input, view_, elapsed);
            flock_.predict(own_, controls_->own());
        }
        play(elapsed * stage_.session.pace());
        aim(input, elapsed);

        const Seat seat = cameras_.followed();
        const Moment moment{field_,
                            stage_.session.replica(),
                            reader_.latest(),
                            flock_,
                            seat,
                            followed(),
                            ghost_ ? &*ghost_ : nullptr,
                            seat == own_,
                            view_,
                            watching() ? Cameras::bar_room : 0,
                            guide_.on_pad,
                            time_};
        canvas.block({0, view_.area.height, view_.area.width, stage_.foot}, colour::night);
        canvas.clip(view_.area);
        draw_marsh(canvas, moment);
        if (ghost_) ghost_->draw(canvas, view_, followed().clock(), time_);
        if (controls_) controls_->draw_ring(canvas, view_, input.pointer, time_);
        flock_.draw(canvas, view_, seat);
        if (seat != Seat::none) draw_hud(canvas, moment);
        canvas.clip(canvas.bounds());
        if (watching()) cameras_.show_bar(canvas, input, view_.area);
    }

    std::vector<Control> controls() const override {
        if (!watching()) return RunnerControls::list(guide_);
        return Cameras::controls(
            guide_,
            {{guide_.on_pad ? "Right stick" : guide_.keys({Action::zoom_in, Action::zoom_out}),
              "Zoom"}});
    }

    std::optional<Hint> hint() const override {
        if (watching()) return cameras_.hint(guide_);
        // In flight a hint would hide a maw.
        if (followed().wisp.fate != marsh::Fate::resting) return std::nullopt;
        return guide_.next(
            {{ghost_.has_value(),
              {"crossing.ghost", {}, "A hollow wisp will fly the best run here. Beat it"}},
             {true, {"crossing.maws", {}, "Stones only turn you aside. Keep clear of the maws"}},
             {!guide_.on_pad, guide_.movement_hint("crossing.keys", "These push the wisp too")}});
    }

    std::string standing_of(Seat seat) const override {
        if (!flock_.flyers().contains(seat)) return {};
        const Flyer& flyer = flock_.flyers().at(seat);
        if (flyer.wisp.fate == marsh::Fate::arrived) return stopwatch(flyer.time());
        return fmt::format("{}{:.0f}% across", flyer.wisp.done() ? "devoured " : "",
                           100 * std::max(0.F, progress_of(field_, flyer)));
    }

    std::string caption() const override { return watching() ? cameras_.caption() : ""; }

    bool under_way() const override {
        return followed().wisp.fate != marsh::Fate::resting ||
               reader_.latest().race().countdown() > 0;
    }

private:
    /// The wisp that the view follows.
    const Flyer& followed() const {
        const auto found = flock_.flyers().find(cameras_.followed());
        return found == flock_.flyers().end() ? nobody_ : found->second;
    }

    /// Whether the viewer has no wisp to push: a spectator, or one who is done before the others.
    bool watching() const {
        const auto own = flock_.flyers().find(own_);
        return own == flock_.flyers().end() ||
               (Seconds(own->second.ended_for) > Director::linger / 2 &&
                flock_.flyers().size() > 1 && !stage_.session.replica().room().match().over());
    }

    /// Lets `played` of the match's time pass. While a replay is paused, its last frame shows.
    void play(Seconds played) {
        time_ += played.count();
        if (stage_.session.pace() == 0) flock_.settle();
        flock_.advance(played, view_, own_);
    }

    /// Moves the view as the chosen camera does, which a watcher's `input` steers for `elapsed`.
    void aim(const Input& input, Seconds elapsed) {
        const Point size = pixels(field_.size());
        const Rect world = world_area(view_.area);
        const float fit = scale_to_fit(size, inset(world, 8));
        if (watching()) direct(input, world, fit, elapsed);
        if (cameras_.tracking()) {
            pan_.scale = usual_zoom;
            pan_.centre =
                framed(followed().place,
                       Point{view_.area.width, view_.area.height} / (2 * usual_zoom), size, 50);
        } else if (cameras_.shot() == Shot::whole) {
            pan_.scale = fit;
            pan_.centre = size / 2.F;
        }
        pan_.keep_on(size);
        const bool bitten = stage_.preferences.shake && cameras_.tracking() &&
                            followed().wisp.fate == marsh::Fate::devoured;
        view_.centre =
            pan_.centre + shake(bitten ? std::max(0.F, 9 - (24 * followed().ended_for)) : 0, time_);
        view_.zoom = pan_.scale;
    }

    /// Chooses a watcher's camera by `input` over `world` in `elapsed`; it zooms out to `fit`.
    void direct(const Input& input, const Rect& world, float fit, Seconds elapsed) {
        std::vector<Subject> subjects;
        subjects.reserve(flock_.flyers().size());
        for (const auto& [seat, flyer] : flock_.flyers()) {
            subjects.push_back(
                {seat, !flyer.wisp.done() && !flyer.away, interest_of(field_, flyer)});
            if (input.clicked(world) && size_of(view_.at(flyer.place) - input.pointer) < 22)
                cameras_.follow(seat);
        }
        cameras_.direct(std::move(subjects), elapsed);
        if (pan_.slide(input, world, elapsed, cameras_.shot() == Shot::free))
            cameras_.choose(Shot::free);
        if (pan_.zoom(input, world, elapsed, fit, 2.5F)) cameras_.choose(Shot::free);
    }

    /// Draws all of `moment` but the wisps and the HUD on `canvas`.
    void draw_marsh(Canvas& canvas, const Moment& moment) {
        const Flyer& flyer = moment.followed;
        ground_.draw(canvas, view_, time_, stage_.preferences.detail);

        draw_bank(canvas, view_, pixels(field_.size()));
        canvas.glow(view_.at(flyer.place), 205 * view_.zoom,
                    colour::amber.faded(0.26F * std::max(0.F, 1 - flyer.ended_for)));
        draw_lantern(canvas, {view_.at(pixels(field_.goal())),
                              std::max(12.F, pixels(marsh::goal_radius) * view_.zoom), time_});
        draw_obstacles(canvas, moment);
        if (cameras_.tracking() && flyer.wisp.fate == marsh::Fate::devoured && flyer.ended_for < 1)
            canvas.vignette(colour::harm.faded(0.5F * (1 - flyer.ended_for)));
    }

    Stage stage_;                                    ///< The session and the sound.
    marsh::Field field_;                             ///< What is crossed.
    Ground ground_;                                  ///< What it looks like.
    wire::StateReader<pb::crossing::State> reader_;  ///< The newest state.
    Flock flock_;                                    ///< Its wisps.
    std::optional<RunnerControls> controls_;         ///< Empty for a spectator.
    Seat own_;                                       ///< The viewer's.
    Cameras cameras_;                                ///< Which view shows, and whose.
    Guide guide_;                                    ///< Tells of the controls.
    Pan pan_;                                        ///< Where that is, in the field's pixels.
    std::optional<Ghost> ghost_;     ///< The best run here, once it has been fetched.
    Flyer nobody_;                   ///< Followed while the room is empty.
    View view_{.zoom = usual_zoom};  ///< What was drawn last.
    float time_ = 0;                 ///< Seconds that the scene has played.
};

/// Makes the scene on `stage`; see ModeLook.
Result<std::unique_ptr<Scene>> make_scene(Stage stage) {
    const std::string& content = stage.session.replica().content();
    if (content.empty()) return make_start_scene(stage);
    return marsh::field_of(content).map([&](marsh::Field&& field) -> std::unique_ptr<Scene> {
        return std::make_unique<RaceScene>(stage, std::move(field));
    });
}

}  // namespace

ModeLook look() {
    return {.mode = "crossing",
            .title = "Crossing",
            .blurb =
                "Push a wisp over the marsh with your mouse. Stones turn it aside; maws devour it.",
            .won = "Safe across",
            .lost = "Defeat",
            .races_ghosts = true,
            .make_scene = make_scene,
            .draw_poster = draw_poster};
}

}  // namespace hollowgate::scenes::crossing
