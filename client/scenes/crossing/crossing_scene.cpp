// Puts the parts of a race together. Each frame: the controls send commands, the flock moves, the
// view follows one wisp, and the marsh is drawn as it is for that wisp.
#include "client/scenes/crossing/crossing_scene.hpp"

#include "client/scenes/crossing/figures.hpp"
#include "client/scenes/crossing/ground.hpp"
#include "client/scenes/crossing/hud.hpp"
#include "client/scenes/crossing/obstacles.hpp"
#include "client/scenes/crossing/runner_controls.hpp"
#include "client/scenes/crossing/sounds.hpp"
#include "client/scenes/crossing/start_scene.hpp"

namespace hollowgate::scenes::crossing {
namespace {

using namespace ui;

/// Points per pixel. The least field fits with a bank round it, from which a pointer can push.
constexpr float zoom = 0.875F;

/// For how many seconds the view stays where a flight ended, before it follows another.
constexpr float linger = 1.5F;

/// The scene of a match that has its field.
class RaceScene final : public Scene {
public:
    /// The scene on `stage` of `field`.
    RaceScene(Stage stage, marsh::Field field)
        : stage_(stage),
          field_(std::move(field)),
          flock_(field_, stage.speaker),
          own_(stage.session.seat()),
          followed_(own_),
          nobody_{.place = pixels(field_.start())} {
        if (own_ != Seat::none) controls_.emplace(stage, field_);
    }

    void observe() override {
        const std::int32_t before = reader_.latest().race().countdown();
        const pb::crossing::State& state = reader_.read(stage_.session.replica().snapshot());
        if (controls_) controls_->observe(state);
        flock_.observe(state, own_);
        const std::int32_t countdown = state.race().countdown();
        if (countdown != before && countdown % Ticks::period::den == 0)
            stage_.speaker.play(countdown == 0 ? sound::go : sound::count);
    }

    void show(Canvas& canvas, const Input& input, Seconds elapsed) override {
        time_ += elapsed.count();
        view_.area = canvas.bounds();
        if (controls_) {
            controls_->update(input, view_, elapsed);
            flock_.predict(own_, controls_->own());
        }
        flock_.advance(elapsed, view_, own_);

        if (!flock_.flyers().contains(followed_) || followed().ended_for > linger) follow_next(1);
        view_.aim(followed().place, pixels(field_.size()), 50);

        const Moment moment{field_,
                            stage_.session.replica(),
                            reader_.latest(),
                            flock_,
                            followed_,
                            followed(),
                            followed_ == own_,
                            view_,
                            time_};
        draw_marsh(canvas, moment);
        if (controls_) controls_->draw_ring(canvas, view_, input.pointer, time_);
        flock_.draw(canvas, view_, followed_);
        if (followed_ != Seat::none) draw_hud(canvas, moment);
        if (watching()) show_watcher_buttons(canvas, input);
    }

    std::vector<Control> controls() const override {
        if (controls_) return RunnerControls::list();
        return {{"Left and Right", "Follow another wisp"}};
    }

    bool under_way() const override {
        return followed().wisp.fate != marsh::Fate::resting ||
               reader_.latest().race().countdown() > 0;
    }

private:
    /// The wisp that the view follows.
    const Flyer& followed() const {
        return flock_.flyers().contains(followed_) ? flock_.flyers().at(followed_) : nobody_;
    }

    /// Whether the viewer has others to watch and no wisp to push: a spectator, or one who is done.
    bool watching() const {
        const auto own = flock_.flyers().find(own_);
        return flock_.flyers().size() > 1 && !stage_.session.replica().room().match().over() &&
               (own == flock_.flyers().end() || own->second.ended_for > linger);
    }

    /// Follows the next wisp in the `direction`, 1 or -1, of the seats whose flight is not over.
    void follow_next(int direction) {
        const std::map<Seat, Flyer>& flyers = flock_.flyers();
        if (!flyers.contains(followed_))
            followed_ = flyers.empty() ? Seat::none : flyers.rbegin()->first;
        std::vector<Seat> seats;
        for (const auto& [seat, flyer] : flyers) {
            if (!flyer.wisp.done() || seat == followed_) seats.push_back(seat);
        }
        if (seats.empty() || stage_.session.replica().room().match().over()) return;
        const auto index = std::ranges::find(seats, followed_) - seats.begin();
        followed_ = seats[(index + direction + std::ssize(seats)) % std::ssize(seats)];
    }

    /// Draws all of `moment` but the wisps and the HUD on `canvas`.
    void draw_marsh(Canvas& canvas, const Moment& moment) {
        const Flyer& flyer = moment.followed;
        ground_.draw(canvas, view_, time_);

        draw_bank(canvas, view_, pixels(field_.size()));
        canvas.glow(view_.at(flyer.place), 180,
                    colour::amber.faded(0.26F * std::max(0.F, 1 - flyer.ended_for)));
        draw_lantern(canvas,
                     {view_.at(pixels(field_.goal())), pixels(marsh::goal_radius) * zoom, time_});
        draw_obstacles(canvas, moment);
        if (flyer.wisp.fate == marsh::Fate::devoured && flyer.ended_for < 1)
            canvas.vignette(colour::harm.faded(0.5F * (1 - flyer.ended_for)));
    }

    /// Shows the buttons that pick whom to watch on `canvas`, and acts on `input` to them.
    void show_watcher_buttons(Canvas& canvas, const Input& input) {
        const Point at{middle(canvas.bounds()).x, canvas.bounds().height - 64};
        const auto button = [&](float offset, std::string_view label, Key key,
                                std::string_view name) {
            return shortcut_button(canvas, input, centred(at + Point{offset, 0}, {164, 38}), label,
                                   key, name);
        };
        if (button(-87, "Previous wisp", Key::Left, "←")) follow_next(-1);
        if (button(87, "Next wisp", Key::Right, "→")) follow_next(1);
    }

    Stage stage_;                                    ///< The session and the sound.
    marsh::Field field_;                             ///< What is crossed.
    Ground ground_;                                  ///< What it looks like.
    wire::StateReader<pb::crossing::State> reader_;  ///< The newest state.
    Flock flock_;                                    ///< Its wisps.
    std::optional<RunnerControls> controls_;         ///< Empty for a spectator.
    Seat own_;                                       ///< The viewer's.
    Seat followed_;                                  ///< Whose wisp the view follows.
    Flyer nobody_;                                   ///< Followed while the room is empty.
    View view_{.zoom = zoom};                        ///< What was drawn last.
    float time_ = 0;                                 ///< Seconds since the scene began.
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
            .make_scene = make_scene};
}

}  // namespace hollowgate::scenes::crossing
