// Turns input into pushes. A push is measured from where the wisp was drawn, which is what the
// player aimed at.
#include "client/scenes/crossing/runner_controls.hpp"

#include "client/scenes/crossing/figures.hpp"
#include "client/scenes/crossing/sounds.hpp"
#include "client/scenes/steering.hpp"

namespace hollowgate::scenes::crossing {

using namespace ui;

std::vector<Control> RunnerControls::list(const Guide& guide, bool nimble) {
    std::vector<Control> controls{{guide.movement(), "Push the wisp that way"}};
    if (!guide.on_pad) {
        controls = {{"Move the mouse", "Inside the ring: push the wisp"},
                    {"Hold the button", "Keep pushing from there"},
                    {guide.movement(), "Push that way"}};
    }
    if (nimble) {
        controls.push_back({guide.keys({Action::dash}), "Dash"});
        controls.push_back({guide.keys({Action::brake}), "Hold to brake"});
    }
    return controls;
}

void RunnerControls::update(const Input& input, const View& view, Seconds elapsed) {
    constexpr Seconds between_sounds{0.25F};
    if (context_.session.replica().room().match().paused() || context_.session.reconnecting())
        return;
    std::optional<Angle> push = key_push(input, elapsed);
    if (!push && (input.pointer_moved || input.held(Button::Left)))
        push = marsh::push_from(units(view.under(input.pointer)), own_.position(), terms_);

    const marsh::Effort effort{.dash = terms_.nimble && input.pressed(Action::dash),
                               .brake = terms_.nimble && input.held(Action::brake)};
    const marsh::Flame& flame = own_.wisp().flame;
    if (effort.dash && flame.light < flame.dash_cost()) context_.speaker.play(sound::spent);

    for (const std::string& command : own_.update(push, elapsed, effort))
        context_.session.command(command);
    if (push && since_push_ > between_sounds && own_.next().fate == marsh::Fate::flying)
        context_.speaker.play(sound::push);
    since_push_ = push ? Seconds{} : since_push_ + elapsed;
}

std::optional<Angle> RunnerControls::key_push(const Input& input, Seconds elapsed) {
    // Two keys never come up together, and letting go of a diagonal must not turn the wisp.
    constexpr Seconds settling{0.09F};
    constexpr float firm_tilt = 0.5F;  // A stick that springs back must not turn it either.
    const Point way = way_of(input, true);
    if (input.left_stick != Point{} && way == input.left_stick)
        return size_of(way) < firm_tilt ? std::nullopt : std::optional(angle_of(units(way * 64.F)));
    const Vec keys{static_cast<Length>(way.x), static_cast<Length>(way.y)};
    keys_settling_ =
        dot(keys, keys) == 1 && dot(keys_, keys_) == 2 ? settling : keys_settling_ - elapsed;
    keys_ = keys;
    if (keys == Vec{} || keys_settling_ > Seconds{}) return std::nullopt;
    return angle_of(keys);
}

void RunnerControls::draw_ring(Canvas& canvas, const View& view, Point pointer, float time) const {
    constexpr int dashes = 24;
    if (own_.wisp().done() || own_.wisp().swallowed()) return;
    const Point at = view.at(pixels(own_.position()));
    const float radius = pixels(terms_.push_ring) * view.zoom;
    const bool inside =
        marsh::push_from(units(view.under(pointer)), own_.position(), terms_).has_value();
    const float flash = std::max(0.F, 1 - (since_push_.count() * 4));
    const Colour colour = colour::amber.faded((inside ? 0.7F : 0.5F) + (0.3F * flash));
    for (int dash = 0; dash < dashes; ++dash) {
        const float from = (tau * static_cast<float>(dash) / dashes) + (time * 0.15F);
        canvas.arc(at, radius, from, from + (tau / dashes * 0.55F), 1.6F, colour);
    }
    if (!inside) return;
    const float away = direction_of(at - pointer);
    canvas.arc(at, size_of(at - pointer), away + (tau / 2) - 0.3F, away + (tau / 2) + 0.3F, 2.5F,
               colour);
    draw_arrow(canvas, at + polar(away, (terms_.nimble ? 42.F : 32.F) * view.zoom), away, 6,
               colour);
}

}  // namespace hollowgate::scenes::crossing
