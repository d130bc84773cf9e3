// The range of each setting, and the conversion from seconds, cells and degrees.
#include "server/modes/labyrinth/rules.hpp"

namespace hollowgate::labyrinth {
namespace {

/// Reads decimal settings in the simulation's units.
struct UnitConverter {
    const Settings& settings;  ///< In thousandths of seconds, cells and degrees.

    /// The setting `key`, in seconds, as ticks.
    Ticks ticks(std::string_view key) const {
        return std::chrono::round<Ticks>(std::chrono::milliseconds(settings[key]));
    }

    /// The setting `key`, in cells, as a length; or in cells a second, if `per` is a second's
    /// ticks.
    Length cells(std::string_view key, std::int64_t per = 1) const {
        return static_cast<Length>(
            divide_rounded(std::int64_t{settings[key]} * motion::cell_size, 1000 * per));
    }

    /// The setting `key`, in cells a second, as a length per tick.
    Length speed(std::string_view key) const { return cells(key, Ticks::period::den); }

    /// The setting `key`, in degrees, as an angle.
    Angle angle(std::string_view key) const {
        return Angle::of(divide_rounded(std::int64_t{settings[key]} * Angle::turn, 360'000));
    }

    /// How `side`, "hunter" or "guard", fights, with its recovery delay under `delay_key`.
    CombatStats stats(const std::string& side, std::string_view delay_key) const {
        return {.health = settings[side + "_health"],
                .recovery_delay = ticks(delay_key),
                .recovery = settings[side + "_recovery"],
                .damage = settings[side + "_damage"],
                .fireball_speed = speed(side + "_fireball_speed"),
                .reload = std::chrono::milliseconds(settings[side + "_reload"]),
                .aim_base = angle(side + "_aim_base"),
                .aim_coefficient = angle(side + "_aim_coefficient")};
    }
};

}  // namespace

std::span<const SettingSpec> setting_specs() {
    using enum SettingSpec::Kind;
    static const std::vector<SettingSpec> specs{
        difficulty_setting(),
        {"objective",
         choice,
         0,
         0,
         "Objective",
         {"treasure", "clear"},
         {"Take the treasure", "Fell every guard first"},
         "Whether the treasure is sealed until every guard that can be reached has fallen."},
        {"guards",
         choice,
         0,
         0,
         "Guards",
         {"classic", "tactical"},
         {"Classic", "Tactical"},
         "Classic guards patrol until they see you. Tactical ones search, defend and hunt."},
        {"teams",
         choice,
         0,
         0,
         "Teams",
         {"coop", "versus", "rounds", "heist"},
         {"Together", "Race", "First to three", "Heist"},
         "Play as a party, or as rivals who can hurt each other. In a heist, carry it home."},
        {"hunter_health",
         whole,
         1,
         1'000'000,
         "Hunter health",
         {"50", "100", "200", "400"},
         {},
         "What each hunter starts with. A guard's fireball takes 20 at normal difficulty."},
        {"guard_health",
         whole,
         1,
         1'000'000,
         "Guard health",
         {"20", "40", "60", "100"},
         {},
         "What each guard starts with. Your fireball takes 20."},
        {"recovery_delay",
         decimal,
         0,
         86'400'000,
         "Recovery time",
         {"1", "3", "5", "7", "10", "30"},
         {"1 second", "3 seconds", "5 seconds", "7 seconds", "10 seconds", "30 seconds"},
         "How long a hunter must go without a wound before their health begins to return."},
        {"guard_recovery_delay", decimal, 0, 86'400'000},
        {"hunter_recovery", whole, 0, 10'000},
        {"guard_recovery", whole, 0, 10'000},
        {"hunter_damage", whole, 0, 1'000'000},
        {"guard_damage", whole, 0, 1'000'000},
        {"hunter_fireball_speed", decimal, 2'000, 100'000},
        {"guard_fireball_speed", decimal, 2'000, 100'000},
        {"hunter_reload", decimal, 100, 60'000},
        {"guard_reload", decimal, 100, 60'000},
        {"hunter_aim_base", decimal, 0, 45'000},
        {"guard_aim_base", decimal, 0, 45'000},
        {"hunter_aim_coefficient", decimal, 0, 45'000},
        {"guard_aim_coefficient", decimal, 0, 45'000},
        {"hunter_speed", decimal, 500, 20'000},
        {"guard_patrol_speed", decimal, 0, 20'000},
        {"guard_chase_speed", decimal, 0, 20'000},
        {"guard_standoff", decimal, 1'000, 100'000},
        {"guard_wind_up", decimal, 0, 10'000},
        {"guard_lead_percent", whole, 0, 100},
        {"health_box", whole, 0, 1'000'000},
        {"health_box_return", decimal, 1'000, 86'400'000},
        {"hunter_vials", whole, 0, 99},
        {"vial_percent", whole, 0, 100},
        {"take_time", decimal, 0, 600'000},
        {"respawn_delay", decimal, 100, 600'000},
        {"safe_time", decimal, 0, 600'000},
        {"versus_grace", decimal, 0, 60'000},
        {"search_time", decimal, 0, 600'000},
        {"defender_percent", whole, 0, 100},
        {"hunt_range", whole, 0, 200},
    };
    return specs;
}

Rules rules_of(const Settings& settings) {
    const UnitConverter in{settings};
    return {.hunter = in.stats("hunter", "recovery_delay"),
            .guard = in.stats("guard", "guard_recovery_delay"),
            .hunter_speed = in.speed("hunter_speed"),
            .patrol_speed = in.speed("guard_patrol_speed"),
            .chase_speed = in.speed("guard_chase_speed"),
            .standoff = in.cells("guard_standoff"),
            .wind_up = in.ticks("guard_wind_up"),
            .lead_percent = settings["guard_lead_percent"],
            .health_box = settings["health_box"],
            .health_box_return = in.ticks("health_box_return"),
            .vials = settings["hunter_vials"],
            .vial_percent = settings["vial_percent"],
            .take_time = in.ticks("take_time"),
            .respawn_delay = in.ticks("respawn_delay"),
            .safe_time = in.ticks("safe_time"),
            .versus_grace = in.ticks("versus_grace"),
            .search_time = in.ticks("search_time"),
            .defender_percent = settings["defender_percent"],
            .hunt_range = settings["hunt_range"],
            .difficulty = settings["difficulty"],
            .must_clear = settings["objective"] == 1,
            .tactical = settings["guards"] == 1,
            .versus = settings["teams"] >= 1,
            .in_rounds = settings["teams"] >= 2,
            .heist = settings["teams"] == 3};
}

}  // namespace hollowgate::labyrinth
