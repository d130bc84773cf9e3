// The mouse alone is enough to play, and so is the keyboard alone.
#include "client/scenes/labyrinth/hunter_controls.hpp"

#include "client/scenes/labyrinth/sounds.hpp"

namespace hollowgate::scenes::labyrinth {
namespace {

using ui::Button;
using ui::Key;

/// 1 if only `more` holds, -1 if only `less` does, and else 0.
int axis(bool more, bool less) {
    return (more ? 1 : 0) - (less ? 1 : 0);
}

}  // namespace

std::vector<Control> HunterControls::list() {
    return {{"W A S D", "Walk"},
            {"Mouse", "Look and aim"},
            {"Left click or Space", "Throw a fireball"},
            {"Arrows", "Walk and turn, without a mouse"},
            {"Right button", "Walk, without a keyboard"},
            {"M", "Map of what you have seen"}};
}

void HunterControls::observe(const pb::labyrinth::State& state) {
    hunter_.correct(state);
    reload_ = std::chrono::milliseconds(state.hunt().reload_ms());
    const pb::labyrinth::Hunter* self = motion::find_hunter(state, stage_.session.seat());
    const bool was_on_foot = std::exchange(on_foot_, self != nullptr && motion::on_foot(*self));
    if (on_foot_ && !was_on_foot) {
        yaw_ = radians_of(Angle::from_coarse(self->facing()));
        pitch_ = 0;
    }
}

void HunterControls::look(const ui::Input& input, Seconds elapsed) {
    constexpr float radians_per_pixel = 0.0025F;
    const int turn = axis(input.held(Key::Right), input.held(Key::Left));
    const int nod = axis(input.held(Key::PageUp), input.held(Key::PageDown));
    // A key starts slowly, so that a tap can aim, and a hold still turns round quickly.
    turning_ = turn == 0 ? 0 : turning_ + elapsed.count();
    const float by_key = std::min(0.7F + (7 * turning_), 2.8F) * elapsed.count();
    yaw_ = std::remainder(
        yaw_ + (input.look.x * radians_per_pixel) + (static_cast<float>(turn) * by_key), tau);
    pitch_ = std::clamp(
        pitch_ - (input.look.y * radians_per_pixel) + (static_cast<float>(nod) * elapsed.count()),
        -1.F, 1.F);
}

void HunterControls::update(const ui::Input& input, Seconds elapsed) {
    look(input, elapsed);
    since_shot_ += elapsed;
    const pb::Match& match = stage_.session.replica().room().match();
    if (match.over() || match.paused() || !on_foot_) return;

    const motion::Input held{
        .forward = axis(input.held(Key::W) || input.held(Key::Up) || input.held(Button::Right),
                        input.held(Key::S) || input.held(Key::Down)),
        .strafe = axis(input.held(Key::D), input.held(Key::A)),
        .facing = Angle::of(std::lround(yaw_ * Angle::turn / tau)),
        .fire = input.held(Button::Left) || input.held(Key::Space) || input.held(Key::LControl)};
    const Vec before = hunter_.position();
    for (std::string& command : hunter_.update(held, elapsed))
        stage_.session.command(std::move(command));

    if (held.fire && since_shot_ >= reload_) {
        since_shot_ = since_shot_ - reload_ < elapsed ? since_shot_ - reload_ : Seconds{};
        stage_.speaker.play(sound::shot, 0.7F, 0.15F);
    }
    walked_ += glm::length(in_space(hunter_.position() - before));
    if (walked_ > 1.4F) {
        walked_ = 0;
        stage_.speaker.play(sound::step, 0.5F);
    }
}

void HunterControls::overrule(Pose& pose) const {
    pose.position = in_space(hunter_.position());
    pose.yaw = yaw_;
}

float HunterControls::recoil() const {
    return std::exp(-10 * since_shot_.count());
}

}  // namespace hollowgate::scenes::labyrinth
