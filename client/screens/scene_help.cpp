// Decides when the controls and each hint show, and finds them a free place.
#include "client/screens/scene_help.hpp"

#include "client/screens/overlays.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;

constexpr Seconds controls_at_first{10};  ///< How long the controls show on first entry.
constexpr Seconds controls_in_play{2};    ///< How much longer once the player gets going.
constexpr Seconds hint_lasts{9};          ///< How long a hint shows if it is not followed.

}  // namespace

void SceneHelp::introduce(const scenes::Scene& scene) {
    // A list is known by its first line, as one mode can have several, and two can share one.
    const std::vector<scenes::Control> controls = scene.controls();
    if (preferences_.hints && !controls.empty() &&
        preferences_.learnt.insert("controls: " + controls.front().action).second)
        controls_left_ = controls_at_first;
}

void SceneHelp::show(const Frame& frame, const scenes::Scene& scene, const Rect& taken) {
    const float zoom = scene_zoom(preferences_);
    busy_ = scene.keep_clear();
    for (Rect& each : busy_)
        each = {each.left * zoom, each.top * zoom, each.width * zoom, each.height * zoom};
    busy_.push_back(taken);
    if (!offer_controls(frame, scene) && preferences_.hints) offer_hint(frame, scene);
}

bool SceneHelp::offer_controls(const Frame& frame, const scenes::Scene& scene) {
    const bool pinned = controls_left_ == Seconds::max();
    if (frame.input.pressed(Action::controls) ||
        (pinned && (frame.input.backs_out() || !frame.input.clicks.empty()))) {
        controls_left_ = controls_shown_ ? Seconds{} : Seconds::max();
    } else if (!pinned && scene.under_way()) {
        controls_left_ = {};
    } else if (!pinned) {
        const bool playing = !frame.input.strokes.empty() || !frame.input.clicks.empty();
        controls_left_ = std::min(controls_left_ - frame.elapsed,
                                  playing ? controls_in_play : controls_at_first);
    }
    controls_shown_ = false;
    if (controls_left_ <= Seconds{}) return false;
    std::vector<scenes::Control> all = scene.controls();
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

bool SceneHelp::place_hint(const Frame& frame, std::string_view keys, std::string_view words) {
    const Point size = size_of_hint(frame.canvas, keys, words);
    const Rect bounds = frame.canvas.bounds();
    const float zoom = scene_zoom(preferences_);
    const float low = bounds.height - ((150 + foot_) * zoom);
    const float side = std::max(bounds.width * 0.3F, (size.x / 2) + 20);
    std::vector<Rect> spots;
    for (const float x : {middle(bounds).x, side, bounds.width - side}) {
        for (const float y : {low, 150 * zoom, low + (50 * zoom), 100 * zoom, low - 60})
            spots.push_back(centred({x, y}, size));
    }
    const std::optional<Rect> spot = hint_place_.choose(spots, busy_, frame.elapsed);
    if (spot) show_hint(frame.canvas, keys, words, *spot);
    return spot.has_value();
}

void SceneHelp::offer_hint(const Frame& frame, const scenes::Scene& scene) {
    // The last one is asked about, as following a hint often takes away the need for it.
    const auto done = [&](Action action) { return frame.input.held(action); };
    if (hint_ && (hint_for_ > hint_lasts || std::ranges::any_of(hint_->actions, done)))
        preferences_.learnt.insert(hint_->id);
    std::optional<scenes::Hint> hint = scene.hint();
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
