// Delays and blurs a bot's aim. Its errors come from its seat alone, so that a match repeats.
#include "client/bots/labyrinth/aim.hpp"

#include <algorithm>
#include <array>

namespace hollowgate::bots {

Aim::Aim(Skill skill, Seat seat)
    : limits_(std::array{Limits{10, Angle::degrees(14), Angle::degrees(4)},
                         Limits{7, Angle::degrees(14), Angle::degrees(3)},
                         Limits{0, Angle::degrees(24), {}}}
                  .at(static_cast<std::size_t>(skill))),
      dice_(number(seat)) {}

bool Aim::react(bool in_sight) {
    // A foe that was out of sight for only a moment is no surprise.
    alertness_ = std::clamp(alertness_ + (in_sight ? 1 : -1), 0, 3 * limits_.reaction);
    return in_sight && alertness_ >= limits_.reaction;
}

bool Aim::turn_to(Angle heading) {
    const std::int32_t most = limits_.turn.units;
    facing_ = facing_ + Angle::of(std::clamp((heading - facing_).signed_units(), -most, most));
    return facing_ == heading;
}

bool Aim::aim_at(Angle heading) {
    constexpr int steady_for = 8;  // Ticks from one error to the next.
    if (aimed_for_++ % steady_for == 0) {
        dice_ = (dice_ * 1'664'525U) + 1'013'904'223U;
        const std::int32_t most = limits_.error.units;
        error_ = Angle::of(static_cast<std::int32_t>((dice_ >> 16U) % ((2 * most) + 1)) - most);
    }
    return turn_to(heading + error_);
}

}  // namespace hollowgate::bots
