// Makes and shows a mode's scene, and the overlays on it. The scene has a canvas of its own, so
// that it can be enlarged further than the menus would fit.
#include "client/screens/scene_host.hpp"

#include "client/screens/overlays.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;

constexpr Seconds result_delay{1.2F};  ///< The last moment plays out, and fingers come off keys.
constexpr Seconds longest_tap{0.15F};  ///< A tap of Tab belongs to a scene's form.

}  // namespace

SceneHost::SceneHost(AppState& app, session::RoomView& view, const scenes::ModeInfo& info,
                     float foot, ListControls controls)
    : context_{.session = view,
               .speaker = app.speaker,
               .foot = foot / scene_zoom(app.preferences),
               .preferences = app.preferences,
               .camera = &camera_,
               .solo = app.alone()},
      info_(info),
      help_(app.preferences, context_.foot, std::move(controls)) {}

Result<> SceneHost::observe(bool jumped) {
    if (scene() != nullptr) {
        jumped ? scene_->jump() : scene_->observe();
        return {};
    }
    auto made = info_.make_scene(context_);
    if (!made) return tl::unexpected(made.error());
    scene_ = std::move(*made);
    scene_->observe();
    edition_ = context_.session.replica().edition();
    over_for_ = {};
    pings_ = {};
    help_.introduce(*scene_);
    return {};
}

scenes::Scene* SceneHost::scene() const {
    const session::Replica& replica = context_.session.replica();
    return replica.ready() && edition_ == replica.edition() ? scene_.get() : nullptr;
}

void SceneHost::show(const Frame& frame, const Input& input) {
    const float zoom = scene_zoom(context_.preferences);
    Input scaled = input;
    scaled.pointer /= zoom;
    if (scoreboard_pinned_ ||
        (Rect(0, 0, 270, 56).contains(input.pointer) && !scene_->captures_pointer()))
        scaled.clicks.clear();
    Canvas canvas(frame.canvas.target(), frame.canvas.fonts(), frame.canvas.scale() * zoom);
    scene_->show(canvas, scaled, frame.elapsed);
    pings_.show(canvas, *scene_, context_, frame.elapsed);
    context_.speaker.follow(scene_->mood());
    const bool over = context_.session.replica().room().match().over();
    over_for_ = over ? over_for_ + frame.elapsed : Seconds{};
    scoreboard_held_ =
        input.held(Action::scoreboard) ? scoreboard_held_ + frame.elapsed : Seconds{};
}

void SceneHost::show_overlays(const Frame& frame, const Rect& taken) {
    const Rect button{132, 14, 132, 36};
    const bool clicked = frame.input.clicked(button);
    if (frame.input.pressed(Action::scoreboard) || !frame.input.clicks.empty())
        scoreboard_pinned_ = clicked && !scoreboard_pinned_ && !scene_->captures_pointer();
    if (showing_scoreboard()) {
        show_scoreboard(frame.canvas, context_.session, *scene_);
    } else {
        help_.show(frame, *scene_, taken);
    }
    if (!scene_->captures_pointer())
        shortcut_button(frame.canvas, frame.input, button, "Players", Action::scoreboard);
}

bool SceneHost::showing_scoreboard() const {
    return scoreboard_pinned_ || scoreboard_held_ > longest_tap;
}

bool SceneHost::showing_result() const {
    return scene() != nullptr && context_.session.replica().room().match().over() &&
           over_for_ > result_delay;
}

std::string SceneHost::title(std::string_view map) const {
    const std::string caption = scene() != nullptr ? scene_->caption() : "";
    return fmt::format("{}: {}{}{}", info_.title, map, caption.empty() ? "" : " - ", caption);
}

}  // namespace hollowgate::screens
