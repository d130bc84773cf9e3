// The range of each setting, and the conversion from seconds.
#include "server/modes/designborne/rules.hpp"

namespace hollowgate::designborne {

std::span<const SettingSpec> setting_specs() {
    using enum SettingSpec::Kind;
    static const std::vector<SettingSpec> specs{
        {"player_health",
         whole,
         1,
         1'000'000,
         "Your HP",
         {"30", "75", "150", "300", "600"},
         {"30: one blow kills", "75: frail", "150: usual", "300: hardy", "600: gentle"},
         "How many wounds each player can take. Fewer make a harder game."},
        {"player_stamina", whole, 50, 1'000'000},
        {"stamina_recovery", whole, 0, 100},
        {"limb_damage", whole, 0, 100'000},
        {"limb_hit", whole, 0, 100},
        {"pass_time", decimal, 10, 600'000},
        {"think_time",
         decimal,
         100,
         600'000,
         "Time to think",
         {"5", "10", "30", "60"},
         {"5 seconds", "10 seconds", "30 seconds", "A minute"},
         "In a party, how long the others wait for one who has an enemy near. Alone, there is no "
         "limit."},
        {"threat_range", whole, 1, 10},
        {"lapses", whole, 1, 100},
        {"linger_turns", whole, 0, 100},
        {"escape_patience", decimal, 100, 3'600'000},
        {"max_enemies", whole, 0, 4096},
    };
    return specs;
}

Rules rules_of(const Settings& settings) {
    using std::chrono::milliseconds;
    return {.health = settings["player_health"],
            .stamina = settings["player_stamina"],
            .stamina_recovery = settings["stamina_recovery"],
            .limbs = {settings["limb_damage"], settings["limb_hit"]},
            .pass_time = milliseconds(settings["pass_time"]),
            .think_time = milliseconds(settings["think_time"]),
            .threat_range = settings["threat_range"],
            .lapses = settings["lapses"],
            .linger_turns = settings["linger_turns"],
            .escape_patience = milliseconds(settings["escape_patience"]),
            .max_enemies = settings["max_enemies"]};
}

}  // namespace hollowgate::designborne
