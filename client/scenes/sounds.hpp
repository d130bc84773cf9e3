// The sounds that mean the same in every mode. Each mode's own are in its sounds.hpp.
#pragma once

#include "client/audio/synth.hpp"

namespace hollowgate::scenes::common_sound {

using audio::Tone;
using enum audio::Wave;

/// A vial or a flask is drunk.
inline constexpr Tone drink[]{{pure, 300, 520, 0.09F, 0.4F},
                              {pure, 360, 640, 0.09F, 0.4F, 0.11F},
                              {bell, 880, 880, 0.4F, 0.2F, 0.2F}};
/// A gate or a teleporter carries a player.
inline constexpr Tone travel[]{{pure, 180, 1200, 0.5F, 0.38F}, {noise, 400, 5000, 0.5F, 0.18F}};
/// A player reaches the goal.
inline constexpr Tone victory[]{{bell, 392, 392, 0.9F, 0.35F},
                                {bell, 494, 494, 0.9F, 0.35F, 0.14F},
                                {bell, 587, 587, 1, 0.35F, 0.28F},
                                {bell, 784, 784, 1.6F, 0.4F, 0.44F}};
/// A player's game is lost.
inline constexpr Tone knell[]{{bell, 147, 147, 1.6F, 0.6F, 0.1F},
                              {bell, 104, 104, 2.4F, 0.6F, 0.6F}};

}  // namespace hollowgate::scenes::common_sound
