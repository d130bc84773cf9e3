// Turns mouse, keyboard or gamepad into a hunter's commands, and lists and hints at the controls.
#include "client/scenes/labyrinth/hunter_controls.hpp"

#include "client/scenes/labyrinth/belongings.hpp"
#include "client/scenes/labyrinth/sounds.hpp"
#include "client/scenes/steering.hpp"
#include "common/modes/labyrinth/orders.hpp"
#include "common/modes/labyrinth/sight.hpp"

namespace hollowgate::scenes::labyrinth {

using ui::Action;

namespace {

/// Where the Warden looks on stepping into `guard` of `state`, in `terrain`: at the hunter that it
/// sees, or else down the longest view, as it may well be facing a wall.
float first_yaw_in(const pb::labyrinth::Guard& guard, const pb::labyrinth::State& state,
                   const motion::Terrain& terrain) {
    const Vec from = motion::position_of(guard);
    if (const auto* prey = motion::find_hunter(state, Seat{guard.sees()}))
        return radians_of(angle_of(motion::position_of(*prey) - from));
    const auto depth = [&](Angle way) {
        const Vec end = from + along(way, 8 * motion::cell_size);
        return length(motion::first_obstacle(terrain, from, end).value_or(end) - from);
    };
    Angle best = Angle::from_coarse(guard.facing());
    for (int degrees = 0; degrees < 360; degrees += 45) {
        if (depth(Angle::degrees(degrees)) > depth(best) + motion::cell_size)
            best = Angle::degrees(degrees);
    }
    return radians_of(best);
}

}  // namespace

std::vector<Control> HunterControls::list(const Guide& guide) const {
    if (warding_)
        return {{guide.movement(), "Walk as the guard"},
                {guide.on_pad ? "Right stick" : "Mouse", "Look and aim"},
                {guide.keys({Action::fire}), "Attack"},
                {guide.keys({Action::possess}) + (guide.on_pad ? "" : ", Wheel"), "Step out"}};
    std::vector<Control> all{{guide.movement(), "Walk"},
                             {guide.on_pad ? "Right stick" : "Mouse", "Look and aim"},
                             {guide.keys({Action::fire}), "Throw a fireball"},
                             {guide.keys({Action::map}), "Map of what you have seen"}};
    if (!guide.on_pad)
        all.push_back(
            {guide.keys({Action::turn_left, Action::turn_right}), "Turn, without a mouse"});
    if (has_vials_) all.push_back({guide.keys({Action::drink}), "Drink a vial"});
    if (maze_.kinds().spells_size() > 1)
        all.push_back({guide.keys({Action::spell_1, Action::spell_2, Action::spell_3}),
                       "Cast a spell that you have learnt"});
    return all;
}

std::optional<Hint> HunterControls::hint(const Guide& guide,
                                         const pb::labyrinth::State& state) const {
    constexpr Ticks lost = std::chrono::seconds(25);
    const pb::labyrinth::Hunter* self = motion::find_hunter(state, context_.session.seat());
    if (warding_)
        return guide.next(
            {{true, {"warden.attack", {Action::fire}, "Attack. A guard winds up first"}},
             {true, {"warden.leave", {Action::possess}, "Step out before it falls"}}});
    if (self == nullptr || !on_foot_) return std::nullopt;
    const bool seen =
        std::ranges::count(state.guards(), self->id(), &pb::labyrinth::Guard::sees) > 0;
    return guide.next(
        {{seen, {"labyrinth.fire", {Action::fire}, "Throw a fireball"}},
         {has_vials_ && 3 * self->health() < 2 * state.hunt().hunter_health(),
          {"labyrinth.drink", {Action::drink}, "Drink a vial"}},
         {seen && !guide.on_pad,
          {"labyrinth.dodge", {Action::left, Action::right}, "Step aside from their fire"}},
         {self->taking() == 0,
          guide.movement_hint("labyrinth.walk", guide.on_pad ? "Walk. The right stick looks round"
                                                             : "Walk. The mouse looks round")},
         {!seen && Ticks(state.hunt().tick()) > lost,
          {"labyrinth.map", {Action::map}, "See where you have been"}}});
}

void HunterControls::observe(const pb::labyrinth::State& state) {
    hunter_.correct(state);
    const pb::labyrinth::Hunter* self = motion::find_hunter(state, context_.session.seat());
    has_vials_ = self != nullptr && self->vials() > 0;
    warding_ = Seat{state.warden().seat()} == context_.session.seat();
    const pb::labyrinth::Guard* guard = warding_ ? possessed_guard(state) : nullptr;
    const bool was_on_foot =
        std::exchange(on_foot_, guard != nullptr || (self != nullptr && motion::on_foot(*self)));
    const bool new_round = std::exchange(round_, state.hunt().round()) != state.hunt().round();
    if (on_foot_ && (!was_on_foot || new_round)) {
        yaw_ = guard != nullptr ? first_yaw_in(*guard, state, maze_.terrain()) : yaw_of(*self);
        pitch_ = 0;
    }
}

void HunterControls::look(const ui::Input& input, Seconds elapsed) {
    const ui::Point turned = look_of(input, input.look, elapsed, context_.preferences);
    const float turn = axis(input, Action::turn_right, Action::turn_left);
    const float nod = axis(input, Action::look_up, Action::look_down);
    // A key starts slowly, so that a tap can aim, and a hold still turns round quickly.
    turning_ = turn == 0 ? 0 : turning_ + elapsed.count();
    const float by_key = std::min(0.7F + (7 * turning_), 2.8F) * elapsed.count();
    yaw_ = std::remainder(yaw_ + turned.x + (turn * by_key), tau);
    pitch_ = std::clamp(pitch_ - turned.y + (nod * elapsed.count()), -0.7F, 0.7F);
}

void HunterControls::update(const ui::Input& input, Seconds elapsed, Ticks shown) {
    look(input, elapsed);
    since_shot_ += elapsed;
    const pb::Match& match = context_.session.replica().room().match();
    if (match.over() || match.paused() || !on_foot_) return;

    if (warding_ && (input.pressed(Action::possess) || input.wheel != 0))
        context_.session.command(motion::order_of(pb::labyrinth::Order::RELEASE));

    // A hunter has one speed, in eight directions; a stick picks the nearest.
    const ui::Point way = way_of(input, false);
    const auto step = [&](float part) {
        const float least = 0.38F * std::hypot(way.x, way.y);
        return (part > least ? 1 : 0) - (part < -least ? 1 : 0);
    };
    motion::Input held{.forward = -step(way.y),
                       .strafe = step(way.x),
                       .facing = Angle::of(std::lround(yaw_ * Angle::turn / tau)),
                       .fire = input.held(Action::fire),
                       .drink = !warding_ && input.held(Action::drink),
                       .aimed_at = shown};
    // The middle button opens the menu, so the wheel does what it would.
    if (input.wheel > 0 && !warding_) held.spell = 1;
    for (std::int32_t index = 1; index <= motion::spell_keys && !warding_; ++index) {
        if (input.held(action_for_spell(index))) held.spell = index;
    }
    const std::int32_t fired = hunter_.shots().last_fired();
    const Vec before = hunter_.position();
    for (const std::string& command : hunter_.update(held, elapsed))
        context_.session.command(command);

    if (hunter_.shots().last_fired() != fired) {
        since_shot_ = {};
        context_.speaker.play(sound_of(maze_.spell(hunter_.shots().last_spell())), 0.7F, 0.15F);
    }
    walked_ += glm::length(in_space(hunter_.position() - before));
    if (walked_ > 1.4F) {
        walked_ = 0;
        context_.speaker.play(sound::step, 0.5F);
    }
}

std::span<const motion::OwnShot> HunterControls::shots_beside(const pb::labyrinth::State& shown) {
    hunter_.show(shown);
    if (!on_foot_ || context_.session.replica().room().match().over()) return {};
    return hunter_.shots().in_flight();
}

void HunterControls::overrule(Pose& pose) const {
    pose.position = in_space(hunter_.position());
    pose.yaw = yaw_;
}

Recoil HunterControls::recoil() const {
    return {std::exp(-10 * since_shot_.count()), hunter_.shots().last_spell()};
}

}  // namespace hollowgate::scenes::labyrinth
