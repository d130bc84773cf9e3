// The named effects that a pilgrim's relics have in a maze and on a marsh. They come in a Carry,
// are zero without it, and are never handed on. In Designborne they are the traits, by their keys.
#pragma once

#include <array>

#include "server/game/carry.hpp"

/// What a hunter's own belongings may hold.
namespace hollowgate::maze_effect {

constexpr Ware damage{"damage", -50, 200, 0};  ///< Percent more that their spells deal.
constexpr Ware armour{"armour", -100, 75, 0};  ///< Percent less that they take, pits aside.
constexpr Ware fury{"fury", 0, 300, 0};        ///< Percent more damage while under half health.
constexpr Ware ambush{"ambush", 0, 300, 0};    ///< Percent more to a patrolling or frozen guard.
constexpr Ware leech{"leech", 0, 100, 0};      ///< Health for each guard that they fell.
constexpr Ware siphon{"siphon", 0, 12, 0};     ///< Mana for each guard that they fell.
constexpr Ware shove{"shove", 0, 400, 0};      ///< Hundredths of a cell that a fireball pushes.
constexpr Ware burst{"burst", 0, 500, 0};     ///< Damage to guards within 3 cells of one they fell.
constexpr Ware chill{"chill", 0, 10'000, 0};  ///< Milliseconds that a wound freezes near guards.
constexpr Ware fireproof{"fireproof", 0, 1, 0};  ///< Whether kegs and traps leave them unhurt.
constexpr Ware wards{"wards", 0, 9, 0};          ///< Deaths that leave a third of health instead.

/// All of them.
inline constexpr std::array all{damage, armour, fury,  ambush,    leech, siphon,
                                shove,  burst,  chill, fireproof, wards};

}  // namespace hollowgate::maze_effect

/// What a runner's own belongings may hold, and then what the party's may.
namespace hollowgate::marsh_effect {

constexpr Ware wards{"wards", 0, 9, 0};        ///< Maws that turn the wisp aside as a stone would.
constexpr Ware speed{"speed", -40, 60, 0};     ///< Percent faster that it flies.
constexpr Ware thrift{"thrift", -100, 75, 0};  ///< Percent less light that a dash costs.
constexpr Ware flint{"flint", 0, 100, 0};      ///< Percent of full light that a bounce gives back.
constexpr Ware ghost{"ghost", 0, 1, 0};        ///< Whether it passes through maws while it dashes.
constexpr Ware reach{"reach", 0, 200, 0};      ///< Pixels farther from which the lantern takes it.

constexpr Ware calm{"calm", -100, 75, 0};   ///< Percent slower that obstacles grow, turn and move.
constexpr Ware sealed{"sealed", 0, 75, 0};  ///< Percent of a generated marsh's maws made stones.
constexpr Ware nimble{"nimble", 0, 1, 0};   ///< Whether wisps dash and brake on a generated marsh.

inline constexpr std::array own{wards, speed, thrift, flint, ghost, reach};  ///< Those of a runner.
inline constexpr std::array shared{calm, sealed, nimble};  ///< Those of the party.

}  // namespace hollowgate::marsh_effect
