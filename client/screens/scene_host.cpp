// Makes and shows a mode's scene, and the overlays on it. The scene has a canvas of its own, so
// that it can be enlarged further than the menus would fit.
#include "client/screens/scene_host.hpp"

#include "client/screens/overlays.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;

constexpr Seconds controls_at_first{10};  ///< How long the controls show on first entry.
constexpr Seconds controls_in_play{2};    ///< How much longer once the player gets going.
constexpr Seconds hint_lasts{9};          ///< How long a hint shows if it is not followed.
constexpr Seconds result_delay{1.2F};     ///< The last moment plays out, and fingers come off keys.
constexpr Seconds longest_tap{0.15F};     ///< A tap of Tab belongs to a scene's form.

}  // namespace

SceneHost::SceneHost(AppState& app, session::RoomView& view, const scenes::ModeInfo& info,
                     float foot, ListControls controls)
    : preferences_(app.preferences),
      context_{.session = view,
               .speaker = app.speaker,
               .foot = foot / zoom(),
               .preferences = app.preferences,
               .camera = &camera_,
               .solo = app.alone()},
      info_(info),
      controls_(std::move(controls)) {}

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
    // A list is known by its first line, as one mode can have several, and two can share one.
    const std::vector<scenes::Control> controls = scene_->controls();
    if (preferences_.hints && !controls.empty() &&
        preferences_.learnt.insert("controls: " + controls.front().action).second)
        controls_left_ = controls_at_first;
    return {};
}

scenes::Scene* SceneHost::scene() const {
    const session::Replica& replica = context_.session.replica();
    return replica.ready() && edition_ == replica.edition() ? scene_.get() : nullptr;
}

void SceneHost::show(const Frame& frame, const Input& input) {
    Input scaled = input;
    scaled.pointer /= zoom();
    if (scoreboard_pinned_ ||
        (Rect(0, 0, 270, 56).contains(input.pointer) && !scene_->captures_pointer()))
        scaled.clicks.clear();
    Canvas canvas(frame.canvas.target(), frame.canvas.fonts(), frame.canvas.scale() * zoom());
    scene_->show(canvas, scaled, frame.elapsed);
    pings_.show(canvas, *scene_, context_, frame.elapsed);
    context_.speaker.follow(scene_->mood());
    const bool over = context_.session.replica().room().match().over();
    over_for_ = over ? over_for_ + frame.elapsed : Seconds{};
    scoreboard_held_ =
        input.held(Action::scoreboard) ? scoreboard_held_ + frame.elapsed : Seconds{};
}

void SceneHost::show_overlays(const Frame& frame, const Rect& taken) {
    note_busy_areas(taken);
    const Rect button{132, 14, 132, 36};
    const bool clicked = frame.input.clicked(button);
    if (frame.input.pressed(Action::scoreboard) || !frame.input.clicks.empty())
        scoreboard_pinned_ = clicked && !scoreboard_pinned_ && !scene_->captures_pointer();
    if (showing_scoreboard()) {
        show_scoreboard(frame.canvas, context_.session, *scene_);
    } else if (!offer_controls(frame) && preferences_.hints) {
        offer_hint(frame);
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

bool SceneHost::offer_controls(const Frame& frame) {
    const bool pinned = controls_left_ == Seconds::max();
    if (frame.input.pressed(Action::controls) ||
        (pinned && (frame.input.backs_out() || !frame.input.clicks.empty()))) {
        controls_left_ = controls_shown_ ? Seconds{} : Seconds::max();
    } else if (!pinned && scene_->under_way()) {
        controls_left_ = {};
    } else if (!pinned) {
        const bool playing = !frame.input.strokes.empty() || !frame.input.clicks.empty();
        controls_left_ = std::min(controls_left_ - frame.elapsed,
                                  playing ? controls_in_play : controls_at_first);
    }
    controls_shown_ = false;
    if (controls_left_ <= Seconds{}) return false;
    std::vector<scenes::Control> all = scene_->controls();
    all.push_back({frame.input.name_of(Action::scoreboard), "Hold for the scoreboard"});
    std::ranges::move(controls_({preferences_, frame.input.on_pad}), std::back_inserter(all));
    const std::string own_key = frame.input.name_of(Action::controls);
    all.push_back({own_key, "Hide or show these controls"});
    const Point size = size_of_controls(frame.canvas, all);
    const Rect bounds = frame.canvas.bounds();
    const float top = middle(bounds).y - (size.y / 2);
    const std::array spots{Rect({20, top}, size), Rect({bounds.width - 20 - size.x, top}, size)};
    const std::optional<Rect> spot = controls_place_.choose(spots, busy_, frame.elapsed);
    controls_shown_ = spot || controls_left_ == Seconds::max();
    if (controls_shown_) {
        show_controls(frame.canvas, all, spot.value_or(spots[0]));
    } else {
        place_hint(frame, own_key, "Show the controls");  // The card would cover something.
    }
    return true;
}

void SceneHost::note_busy_areas(const Rect& taken) {
    busy_ = scene_->keep_clear();
    for (Rect& each : busy_)
        each = {each.left * zoom(), each.top * zoom(), each.width * zoom(), each.height * zoom()};
    busy_.push_back(taken);
}

bool SceneHost::place_hint(const Frame& frame, std::string_view keys, std::string_view words) {
    const Point size = size_of_hint(frame.canvas, keys, words);
    const Rect bounds = frame.canvas.bounds();
    const float low = bounds.height - ((150 + context_.foot) * zoom());
    const float side = std::max(bounds.width * 0.3F, (size.x / 2) + 20);
    std::vector<Rect> spots;
    for (const float x : {middle(bounds).x, side, bounds.width - side}) {
        for (const float y : {low, 150 * zoom(), low + (50 * zoom()), 100 * zoom(), low - 60})
            spots.push_back(centred({x, y}, size));
    }
    const std::optional<Rect> spot = hint_place_.choose(spots, busy_, frame.elapsed);
    if (spot) show_hint(frame.canvas, keys, words, *spot);
    return spot.has_value();
}

void SceneHost::offer_hint(const Frame& frame) {
    // The last one is asked about, as following a hint often takes away the need for it.
    const auto done = [&](Action action) { return frame.input.held(action); };
    if (hint_ && (hint_for_ > hint_lasts || std::ranges::any_of(hint_->actions, done)))
        preferences_.learnt.insert(hint_->id);
    std::optional<scenes::Hint> hint = scene_->hint();
    if (hint && preferences_.learnt.contains(hint->id)) hint.reset();
    if (!hint || !hint_ || hint->id != hint_->id) hint_for_ = {};
    hint_ = std::move(hint);
    if (!hint_) return;
    std::string keys;
    for (const Action action : hint_->actions)
        keys.append(keys.empty() ? "" : "  ").append(frame.input.name_of(action));
    if (place_hint(frame, keys, hint_->words)) hint_for_ += frame.elapsed;
}

}  // namespace hollowgate::screens
