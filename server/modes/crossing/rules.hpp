// The Crossing's settings, in the units that the simulation uses.
#pragma once

#include "common/modes/crossing/messages.hpp"
#include "server/game/carry.hpp"
#include "server/game/settings.hpp"

namespace hollowgate::crossing {

/// All that a room's settings and its start phase decide.
struct Rules {
    pb::crossing::Choices choices;   ///< What the start phase offers, and then what was chosen.
    std::int32_t max_obstacles = 0;  ///< The most that may be chosen.
    marsh::Terms every_extra;        ///< The terms if every extra is chosen, but for the speed.
    Ticks countdown{};               ///< Before a race of several.
    Ticks closing_time{};            ///< How long the rest have after the first arrival.
    std::shared_ptr<const marsh::Course> course;  ///< What is raced on; null for the marsh.
    Carry carry;                                  ///< The guards and relics that pilgrims brought.
};

/// How many bites end a flight on a course in a campaign; 0 if none does.
constexpr Ware course_lives{"course_lives", 0, 9, 0};

/// What each of the mode's settings may be.
std::span<const SettingSpec> setting_specs();

/// The rules that `settings` give, with more obstacles for the guards in `carry`.
Rules rules_of(const Settings& settings, const Carry& carry = {});

/// The same on `course`, where nothing is chosen.
Rules rules_of(const Settings& settings, const Carry& carry,
               std::shared_ptr<const marsh::Course> course);

/// Whether `rules` are those of the marsh, with nothing from a relic for a wisp to hold.
bool is_plain(const Rules& rules);

/// The flame with which the wisp at `seat` starts under `rules`.
marsh::Flame flame_of(const Rules& rules, Seat seat);

/// `choices` as the settings that would give them are written.
std::map<std::string, std::string> settings_of(const pb::crossing::Choices& choices);

/// What the records of a course are kept under, in place of the settings that mean nothing there.
std::map<std::string, std::string> course_settings();

/// The terms that the choices in `rules` come to.
marsh::Terms terms_of(const Rules& rules);

}  // namespace hollowgate::crossing
