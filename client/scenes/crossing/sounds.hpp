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
/// A wisp dashes.
inline constexpr Tone dash[]{{noise, 500, 4200, 0.4F, 0.3F}, {pure, 294, 587, 0.3F, 0.22F}};
/// A dash is asked of a wisp that has too little light.
inline constexpr Tone spent[]{{pure, 220, 165, 0.12F, 0.22F}};
/// A wisp begins to brake.
inline constexpr Tone brake[]{{noise, 1800, 300, 0.28F, 0.2F}};
/// A wisp has won the light for one more dash: its first, its second, or any later one.
inline constexpr Tone kindled[][1]{{{bell, 880, 880, 0.35F, 0.24F}},
                                   {{bell, 1047, 1047, 0.35F, 0.24F}},
                                   {{bell, 1319, 1319, 0.45F, 0.24F}}};
/// A wisp lights a checkpoint.
inline constexpr Tone checkpoint[]{{bell, 587, 587, 0.6F, 0.32F},
                                   {bell, 880, 880, 0.9F, 0.32F, 0.1F}};
/// A wisp flies into mud.
inline constexpr Tone mud[]{{pure, 150, 70, 0.16F, 0.4F}, {pure, 110, 190, 0.1F, 0.25F, 0.13F}};
/// A current takes hold of a wisp.
inline constexpr Tone current[]{{noise, 500, 1300, 0.7F, 0.16F}};
/// A gate sinks.
inline constexpr Tone gate_opens[]{{noise, 900, 250, 0.3F, 0.2F}, {pure, 220, 330, 0.2F, 0.2F}};
/// A gate rises.
inline constexpr Tone gate_shuts[]{{bell, 147, 147, 0.4F, 0.4F}, {noise, 2000, 400, 0.08F, 0.3F}};
/// A ward breaks, and saves its wisp.
inline constexpr Tone ward[]{{bell, 1175, 784, 0.5F, 0.4F}, {noise, 5000, 1500, 0.2F, 0.25F}};
/// A wisp is back at its checkpoint.
inline constexpr Tone returned[]{{pure, 330, 659, 0.25F, 0.3F}};

}  // namespace hollowgate::scenes::crossing::sound
