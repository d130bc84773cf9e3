// A wisp between ticks, and what its runner can do to it. flight.hpp says how it flies.
#pragma once

#include <map>
#include <optional>

#include "common/core/angle.hpp"
#include "common/modes/crossing/obstacle.hpp"

namespace hollowgate::marsh {

constexpr std::int32_t no_obstacle = -1;      ///< In place of an obstacle's index.
constexpr std::int32_t full_light = 3000;     ///< The most that a wisp holds: three dashes.
constexpr std::int32_t light_per_pixel = 10;  ///< That it gains as it flies in a maw's halo.
constexpr Length halo_width = 46 * pixel;     ///< From a maw's rim to that of its halo.
constexpr Ticks dash_time{21};                ///< How long a dash lasts.
constexpr std::int32_t dash_percent = 200;    ///< Of its speed, while it dashes.
constexpr std::int32_t brake_percent = 25;    ///< Of its speed, while it brakes.
constexpr Ticks return_time{24};              ///< From a bite until it is back at its checkpoint.

/// What has become of a wisp.
enum class Fate { resting, flying, arrived, devoured };

/// What relics do for a wisp throughout its flight.
struct Gifts {
    std::int32_t speed = 0;   ///< Percent faster that it flies.
    std::int32_t thrift = 0;  ///< Percent less light that a dash costs.
    std::int32_t flint = 0;   ///< Percent of full light that a bounce off a stone gives.
    Length reach = 0;         ///< How much farther off the lantern takes it.
    bool phantom = false;     ///< Whether it passes through maws while it dashes.

    /// Gifts are equal if all their parts are.
    friend bool operator==(const Gifts&, const Gifts&) = default;
};

/// What a wisp has only on a course, or with relics.
struct Flame {
    std::int32_t light = 0;       ///< To dash with.
    Ticks dash_left{};            ///< Zero unless it dashes.
    bool braking = false;         ///< Whether it did in its last tick.
    std::int32_t checkpoint = 0;  ///< The last that it lit, from 1; or 0.
    std::int32_t bites = 0;       ///< How often a maw has sent it back.
    Ticks returns_at{};           ///< The tick at which it is back from the last; or zero.
    std::int32_t wards = 0;       ///< How many more maws only turn it aside.
    Ticks safe_until{};           ///< No maw touches it before this tick.
    Gifts gifts;                  ///< From relics.

    /// The light that a dash takes.
    std::int32_t dash_cost() const { return full_light / 3 * (100 - gifts.thrift) / 100; }

    /// Whether it can dash. Near the end of a dash, another follows on without a gap.
    bool can_dash() const { return light >= dash_cost() && dash_left < dash_time / 2; }

    /// Flames are equal if all their parts are.
    friend bool operator==(const Flame&, const Flame&) = default;
};

/// One wisp between ticks.
struct Wisp {
    Vec position;                          ///< Of its middle.
    Angle heading;                         ///< Where it flies, unless it is resting.
    Fate fate = Fate::resting;             ///< It rests until its first push, and after a bite.
    Ticks tick{};                          ///< How many it has lived through.
    Ticks bounced_at{};                    ///< The tick of its last bounce, or zero.
    Angle rebound;                         ///< Straight out of what it bounced off.
    std::int32_t touched = no_obstacle;    ///< The obstacle that it touched last; none for an edge.
    std::chrono::milliseconds ended{};     ///< When it arrived or was devoured.
    std::map<std::int32_t, Ticks> struck;  ///< When each stone that it hit turns, by index.
    Flame flame;                           ///< All zero on the plain marsh.

    /// Whether its flight is over.
    bool done() const { return fate == Fate::arrived || fate == Fate::devoured; }

    /// Whether a maw has it, and it is not yet back at its checkpoint.
    bool swallowed() const { return tick < flame.returns_at; }

    /// Whether it was ever pushed.
    bool set_off() const { return fate != Fate::resting || flame.bites > 0; }

    /// Wisps are equal if all their parts are.
    friend bool operator==(const Wisp&, const Wisp&) = default;
};

/// How a runner changes the speed of a wisp in one tick, where wisps are nimble.
struct Effort {
    bool dash = false;   ///< Begins a dash, if it can.
    bool brake = false;  ///< Slows it for this tick, even in a dash.
};

/// What a runner does in one tick.
struct Input {
    Ticks tick{};               ///< Which of the wisp's ticks, from 1.
    std::optional<Angle> push;  ///< The heading to take, if any.
    Effort effort;              ///< Whether to dash or brake.
};

}  // namespace hollowgate::marsh
