// The range of each setting, and the daily run's seed.
#include "server/modes/pilgrimage/rules.hpp"

namespace hollowgate::pilgrimage {

std::span<const SettingSpec> setting_specs() {
    using enum SettingSpec::Kind;
    static const std::vector<SettingSpec> specs{
        difficulty_setting(),
        {"daily",
         choice,
         0,
         0,
         "Places",
         {"off", "on"},
         {"New each time", "Today's"},
         "Today's are the same for everyone until midnight UTC, and have their own records."},
        {"patience", decimal, 1'000, 3'600'000},
        {"reading_time", decimal, 0, 600'000},
        {"aftermath", decimal, 0, 60'000},
    };
    return specs;
}

Rules rules_of(const Setup& setup) {
    using std::chrono::milliseconds;
    const Settings& settings = setup.settings;
    const bool daily = settings["daily"] == 1;
    return {.seed = daily ? static_cast<std::uint32_t>(setup.date) : setup.seed,
            .dice = setup.seed,
            .date = daily ? setup.date : 0,
            .difficulty = difficulty_setting().format(settings["difficulty"]),
            .patience = milliseconds(settings["patience"]),
            .reading_time = milliseconds(settings["reading_time"]),
            .aftermath = milliseconds(settings["aftermath"])};
}

}  // namespace hollowgate::pilgrimage
