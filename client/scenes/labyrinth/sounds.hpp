// The Labyrinth's sound effects.
#pragma once

#include "client/scenes/sounds.hpp"

namespace hollowgate::scenes::labyrinth::sound {

using namespace common_sound;

/// A hunter's fireball leaves the staff.
inline constexpr Tone shot[]{{noise, 2600, 400, 0.26F, 0.5F}, {pure, 330, 90, 0.16F, 0.4F}};
/// A guard's leaves its hand.
inline constexpr Tone guard_shot[]{{noise, 1100, 200, 0.4F, 0.6F}, {buzz, 130, 55, 0.3F, 0.4F}};
/// A guard winds up.
inline constexpr Tone wind_up[]{{buzz, 110, 420, 0.6F, 0.3F}, {noise, 300, 2400, 0.6F, 0.15F}};
/// A guard sees a hunter.
inline constexpr Tone alarm[]{{buzz, 147, 147, 0.2F, 0.35F}, {buzz, 208, 208, 0.35F, 0.35F, 0.11F}};
/// A fireball bursts on stone.
inline constexpr Tone burst[]{{noise, 1500, 120, 0.35F, 0.6F}, {pure, 110, 45, 0.22F, 0.5F}};
/// A fireball strikes a body.
inline constexpr Tone strike[]{{bell, 640, 600, 0.22F, 0.45F}, {noise, 3000, 300, 0.2F, 0.5F}};
/// A suit of armour hits the floor.
inline constexpr Tone collapse[]{{buzz, 160, 50, 0.5F, 0.4F},
                                 {bell, 420, 400, 0.3F, 0.4F, 0.42F},
                                 {noise, 900, 100, 0.3F, 0.7F, 0.42F},
                                 {bell, 760, 740, 0.25F, 0.2F, 0.56F}};
/// The viewer is wounded.
inline constexpr Tone wound[]{{pure, 120, 40, 0.35F, 0.9F}, {noise, 700, 150, 0.25F, 0.6F}};
/// A footfall.
inline constexpr Tone step[]{{noise, 420, 140, 0.08F, 0.3F}};
/// A health box is taken.
inline constexpr Tone heal[]{{bell, 523, 523, 0.3F, 0.35F}, {bell, 784, 784, 0.5F, 0.35F, 0.1F}};
/// The ring round the treasure fills a little more.
inline constexpr Tone taking[]{{bell, 988, 988, 0.25F, 0.22F}};
/// A hunter casts frost.
inline constexpr Tone frost[]{{bell, 1760, 1320, 0.5F, 0.3F}, {noise, 7000, 3000, 0.45F, 0.3F}};
/// A lance or a beam is loosed.
inline constexpr Tone lance[]{{buzz, 1400, 180, 0.3F, 0.4F}, {noise, 6000, 900, 0.2F, 0.4F}};
/// A mirror goes up.
inline constexpr Tone mirror[]{{pure, 440, 880, 0.5F, 0.3F}, {bell, 1320, 1320, 0.9F, 0.25F, 0.1F}};
/// A shot breaks on a shield.
inline constexpr Tone clang[]{{bell, 1180, 1150, 0.4F, 0.5F}, {bell, 310, 300, 0.3F, 0.4F}};
/// A hound sees a hunter, or crouches.
inline constexpr Tone snarl[]{{buzz, 95, 150, 0.3F, 0.5F}, {noise, 500, 1100, 0.3F, 0.4F}};
/// A herald's horn sounds.
inline constexpr Tone horn[]{{buzz, 196, 196, 0.5F, 0.6F}, {buzz, 294, 290, 1.4F, 0.6F, 0.3F}};
/// A guard is raised.
inline constexpr Tone rising[]{{pure, 80, 320, 0.8F, 0.5F}, {bell, 233, 247, 0.9F, 0.3F, 0.2F}};
/// A door, a gate or a secret wall moves.
inline constexpr Tone grind[]{{noise, 260, 520, 0.45F, 0.6F}, {pure, 70, 50, 0.2F, 0.6F, 0.28F}};
/// A lever is pulled, or a plate goes down.
inline constexpr Tone clack[]{{noise, 2400, 800, 0.06F, 0.6F}, {pure, 150, 90, 0.16F, 0.6F, 0.09F}};
/// A key, a scroll or a supply is found.
inline constexpr Tone find[]{{bell, 659, 659, 0.3F, 0.3F},
                             {bell, 880, 880, 0.3F, 0.3F, 0.08F},
                             {bell, 1319, 1319, 0.7F, 0.3F, 0.16F}};
/// A keg blows up.
inline constexpr Tone blast[]{{noise, 2200, 60, 1, 1}, {pure, 90, 28, 0.7F, 1}};
/// A guard's footfall.
inline constexpr Tone tread[]{{noise, 300, 110, 0.09F, 0.4F}, {bell, 870, 850, 0.06F, 0.07F}};
/// A door or a gate falls shut.
inline constexpr Tone slam[]{{noise, 500, 900, 0.2F, 0.4F},
                             {pure, 85, 38, 0.5F, 0.9F, 0.2F},
                             {bell, 196, 190, 0.6F, 0.35F, 0.2F}};
/// A hearth or a snare goes out.
inline constexpr Tone quench[]{{noise, 6000, 900, 1.1F, 0.45F}, {bell, 587, 587, 1.2F, 0.3F, 0.3F}};
/// A snare catches a hunter.
inline constexpr Tone scream[]{{noise, 3000, 900, 0.08F, 0.8F},
                               {buzz, 900, 1500, 0.7F, 0.4F, 0.05F},
                               {buzz, 950, 1420, 0.7F, 0.3F, 0.05F}};
/// The Warden's clock is running out.
inline constexpr Tone toll[]{{bell, 220, 220, 1.4F, 0.55F}};
/// The Warden gives an order.
inline constexpr Tone command[]{{pure, 196, 294, 0.14F, 0.4F},
                                {bell, 587, 587, 0.2F, 0.15F, 0.05F}};
/// An order is refused.
inline constexpr Tone refusal[]{{buzz, 120, 90, 0.18F, 0.35F}};
/// A trap catches fire.
inline constexpr Tone flare[]{{noise, 300, 1500, 0.7F, 0.22F}};

}  // namespace hollowgate::scenes::labyrinth::sound
