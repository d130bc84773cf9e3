// The Labyrinth's settings, and the same in the units that the simulation counts in.
#pragma once

#include "common/modes/labyrinth/walk.hpp"
#include "server/game/settings.hpp"

namespace hollowgate::labyrinth {

using motion::FineTime;

/// What differs between hunters and guards in a fight.
struct CombatStats {
    std::int32_t health;    ///< At the start, and at most, in points.
    Ticks recovery_delay;   ///< How long after a wound healing starts.
    std::int32_t recovery;  ///< Points a second.
    std::int32_t damage;    ///< Points that a fireball takes.
    Length fireball_speed;  ///< Per tick.
    FineTime reload;        ///< From one shot to the next.
    Angle aim_base;         ///< How far a shot may stray at full health.
    Angle aim_coefficient;  ///< How much further it would with no health left.
};

/// Every number and choice of a hunt.
struct Rules {
    CombatStats hunter;             ///< How hunters fight.
    CombatStats guard;              ///< How guards fight.
    Length hunter_speed;            ///< Per tick.
    Length patrol_speed;            ///< A guard's, per tick.
    Length chase_speed;             ///< A guard's when it has somewhere to be, per tick.
    Length standoff;                ///< How near a guard closes in.
    Ticks wind_up;                  ///< The warning before a guard's shot.
    std::int32_t lead_percent;      ///< How many of its shots are aimed ahead of the hunter.
    std::int32_t health_box;        ///< Points that one restores.
    Ticks health_box_return;        ///< Until a used one is back.
    std::int32_t vials;             ///< A hunter starts with these, beside any that they bring.
    std::int32_t vial_percent;      ///< The share of full health that one restores.
    Ticks take_time;                ///< How long a hunter must stand at the treasure.
    Ticks respawn_delay;            ///< Until a fallen hunter returns.
    Ticks safe_time;                ///< The longest that a hunter who keeps still is safe.
    Ticks versus_grace;             ///< How long they stay safe after moving, in versus.
    Ticks search_time;              ///< How long a tactical guard searches.
    std::int32_t defender_percent;  ///< How many tactical guards stay by the treasure.
    std::int32_t hunt_range;        ///< From how many steps away the others come for a hunter.
    std::int32_t difficulty;        ///< From 0 for easy to 2 for hard.
    bool must_clear;                ///< The treasure is sealed while guards live.
    bool tactical;                  ///< Guards search, defend and hunt.
    bool versus;                    ///< Hunters are rivals.
    bool in_rounds;                 ///< They play until one has won several.
    bool heist;                     ///< A round is won by carrying the treasure home.
};

/// The settings of the Labyrinth, with their ranges.
std::span<const SettingSpec> setting_specs();

/// The rules that `settings` describe.
Rules rules_of(const Settings& settings);

}  // namespace hollowgate::labyrinth
