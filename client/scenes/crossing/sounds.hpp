// The Crossing's sound effects.
#pragma once

#include "client/scenes/sounds.hpp"

namespace hollowgate::scenes::crossing::sound {

using namespace common_sound;

/// Stones ring, each with one of these notes, so that a run of bounces makes a tune.
inline constexpr Tone stones[][1]{{{bell, 440, 440, 0.9F, 0.45F}},
                                  {{bell, 523, 523, 0.9F, 0.45F}},
                                  {{bell, 587, 587, 0.8F, 0.45F}},
                                  {{bell, 659, 659, 0.8F, 0.4F}},
                                  {{bell, 784, 784, 0.7F, 0.4F}}};
/// A wisp bounces off the bank.
inline constexpr Tone bank[]{{pure, 190, 110, 0.14F, 0.5F}, {noise, 700, 200, 0.1F, 0.2F}};
/// A push turns the wisp.
inline constexpr Tone push[]{{noise, 900, 2200, 0.16F, 0.12F}};
/// A second of the countdown begins.
inline constexpr Tone count[]{{bell, 440, 440, 0.3F, 0.4F}};
/// The countdown ends.
inline constexpr Tone go[]{{bell, 880, 880, 0.7F, 0.45F}};
/// A maw snaps shut on a wisp.
inline constexpr Tone devoured[]{{noise, 2400, 150, 0.18F, 0.7F},
                                 {buzz, 180, 40, 0.7F, 0.55F},
                                 {pure, 900, 120, 0.6F, 0.3F, 0.05F}};

}  // namespace hollowgate::scenes::crossing::sound
