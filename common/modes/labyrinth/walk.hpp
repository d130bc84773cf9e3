// How bodies move through a maze. The server and a client's prediction both call stride(), which
// is why they agree.
#pragma once

#include <span>

#include "common/core/angle.hpp"
#include "common/core/time.hpp"
#include "common/modes/labyrinth/terrain.hpp"

namespace hollowgate::pb::labyrinth {
class Command;
}

namespace hollowgate::motion {

constexpr Length body_radius = 77;                    ///< 0.3 of a cell.
constexpr Length treasure_reach = cell_size * 5 / 4;  ///< How near a hunter stands to take it.

/// With this many guards or fewer left to seal the treasure, everyone is shown where they are.
constexpr std::int32_t seals_shown = 3;

/// How near a body's middle a fireball's middle must come: it is a tenth of a cell in radius.
constexpr Length touch_distance = body_radius + (cell_size / 10);

constexpr Length door_reach = cell_size * 3 / 2;  ///< From how near a hunter opens a door.
constexpr std::int32_t spell_keys = 3;  ///< How many spells a hunter can learn beside the fireball.
constexpr std::int32_t most_mana = 12;  ///< That a hunter can hold.
constexpr std::int32_t push_span = 4;  ///< A push goes this many times as far as in its first tick.

/// Whether a hunter who has learnt the set `spells` can cast `spell`. All know the fireball.
constexpr bool knows(std::int32_t spells, std::int32_t spell) {
    return spell == 0 || (spell > 0 && spell <= spell_keys && (spells >> spell & 1) != 0);
}

/// How far a spell flies in a tick, at `percent` of the speed `fireball`.
constexpr Length spell_speed(Length fireball, std::int64_t percent) {
    return static_cast<Length>(std::clamp<std::int64_t>(fireball * percent / 100, 2, 1000));
}

/// How far a hunter with `speed` walks in a tick, if they are `slowed` or `laden` with the
/// treasure.
constexpr Length walking_speed(Length speed, bool slowed, bool laden) {
    return speed * (laden ? 3 : 4) / (slowed ? 8 : 4);
}

/// What is left of `push` a tick later.
constexpr Vec push_after_tick(Vec push) {
    return {push.x * (push_span - 1) / push_span, push.y * (push_span - 1) / push_span};
}

/// A time that counts both ticks and milliseconds exactly, as 0.35 s is no whole number of ticks.
using FineTime = std::chrono::duration<std::int32_t, std::ratio<1, 3000>>;

/// What is left of a reload a tick after `left` was. What one overshoots by counts towards the
/// next, but only if that follows at once.
constexpr FineTime reload_after_tick(FineTime left) {
    return left > FineTime{} ? left - Ticks(1) : FineTime{};
}

/// What a hunter does for one tick.
struct Input {
    std::int32_t number = 0;   ///< Counts inputs, so that the server can say which it used.
    std::int32_t forward = 0;  ///< 1 forwards, -1 backwards or 0.
    std::int32_t strafe = 0;   ///< 1 to the right, -1 to the left or 0.
    Angle facing;              ///< Where the hunter looks and aims.
    bool fire = false;         ///< Whether the trigger is held.
    bool drink = false;        ///< Whether to drink a vial.
    Ticks aimed_at{};          ///< The tick that showed when a shot was aimed; zero if unknown.
    std::int32_t spell = 0;    ///< What the trigger casts; 0 is the fireball.

    /// Whether it neither moves nor fires.
    bool idle() const { return forward == 0 && strafe == 0 && !fire; }
};

/// `input` as it is sent.
pb::labyrinth::Command command_of(const Input& input);

/// The input that `command` holds; an error if a value is out of range.
Result<Input> input_of(const pb::labyrinth::Command& command);

/// Whether a body at `position` is clear of every solid cell of `terrain`.
bool fits(const Terrain& terrain, Vec position);

/// Where a body at `from` ends when it tries to move by `move`, sliding along `terrain` and round
/// the bodies at `others`.
Vec slide(const Terrain& terrain, Vec from, Vec move, std::span<const Vec> others);

/// The step that `input` asks for at `speed`.
Vec step_of(const Input& input, Length speed);

/// The result of a hunter's tick of walking.
struct Stride {
    Vec position;     ///< Where the hunter ends.
    bool teleported;  ///< Whether a teleporter put them there.
};

/// Walks a hunter at `from` by `input`, at `speed` a tick, through `terrain` and round `guards`.
/// They go round its chests as well, unless those are `looted`.
Stride stride(const Terrain& terrain, Vec from, const Input& input, Length speed,
              std::span<const Vec> guards, bool looted = false);

}  // namespace hollowgate::motion
