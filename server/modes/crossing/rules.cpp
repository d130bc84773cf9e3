// The range of each setting, and the conversion from seconds and pixels. Only the difficulty is on
// the menu, as the start phase does the rest of the asking.
#include "server/modes/crossing/rules.hpp"

#include "server/game/carry.hpp"

namespace hollowgate::crossing {

std::span<const SettingSpec> setting_specs() {
    using enum SettingSpec::Kind;
    static const std::vector<SettingSpec> specs{
        difficulty_setting(),
        {"obstacles", whole, 0, marsh::most_obstacles},
        {"speed", whole, 1, marsh::top_speed},
        {"grow", choice, 0, 0, "", {"off", "on"}},
        {"turn_with_time", choice, 0, 0, "", {"off", "on"}},
        {"turn_when_hit", choice, 0, 0, "", {"off", "on"}},
        {"move", choice, 0, 0, "", {"off", "on"}},
        {"max_obstacles", whole, 0, marsh::most_obstacles},
        {"obstacles_per_guard", whole, 0, 100},
        {"push_ring", whole, 30, 400},
        {"rebound_time", decimal, 0, 2'000},
        {"grow_time", decimal, 5'000, 86'400'000},
        {"turn_time", decimal, 1'000, 86'400'000},
        {"warning_time", decimal, 500, 10'000},
        {"move_pace", whole, 10, 1'000},
        {"countdown", decimal, 1'000, 60'000},
        {"closing_time", decimal, 1'000, 86'400'000},
    };
    return specs;
}

Rules rules_of(const Settings& settings, const Carry& carry) {
    const auto ticks = [&](std::string_view key) {
        return std::chrono::round<Ticks>(std::chrono::milliseconds(settings[key]));
    };
    Rules rules{.max_obstacles = settings["max_obstacles"],
                .every_extra = {.push_ring = settings["push_ring"] * marsh::pixel,
                                .rebound_time = ticks("rebound_time"),
                                .warning_time = ticks("warning_time"),
                                .grow_time = ticks("grow_time"),
                                .turn_time = ticks("turn_time"),
                                .move_pace = settings["move_pace"]},
                .countdown = ticks("countdown"),
                .closing_time = ticks("closing_time")};
    const std::int32_t followers = carried_guards.in(carry.party) * settings["obstacles_per_guard"];
    rules.choices.set_obstacles(std::min(settings["obstacles"] + followers, rules.max_obstacles));
    rules.choices.set_speed(settings["speed"]);
    rules.choices.set_grow(settings["grow"] == 1);
    rules.choices.set_turn_with_time(settings["turn_with_time"] == 1);
    rules.choices.set_turn_when_hit(settings["turn_when_hit"] == 1);
    rules.choices.set_move(settings["move"] == 1);
    return rules;
}

std::map<std::string, std::string> settings_of(const pb::crossing::Choices& choices) {
    const auto word = [](bool on) { return on ? "on" : "off"; };
    return {{"obstacles", std::to_string(choices.obstacles())},
            {"speed", std::to_string(choices.speed())},
            {"grow", word(choices.grow())},
            {"turn_with_time", word(choices.turn_with_time())},
            {"turn_when_hit", word(choices.turn_when_hit())},
            {"move", word(choices.move())}};
}

marsh::Terms terms_of(const Rules& rules) {
    constexpr std::array<std::int64_t, marsh::top_speed> pixels_a_second{50,  65,  80,  100, 120,
                                                                         145, 175, 210, 250, 300};
    const pb::crossing::Choices& choices = rules.choices;
    marsh::Terms terms = rules.every_extra;
    terms.speed = static_cast<Length>(
        divide_rounded(pixels_a_second.at(choices.speed() - 1) * marsh::pixel, Ticks::period::den));
    terms.turn_when_hit = choices.turn_when_hit();
    if (!choices.grow()) terms.grow_time = {};
    if (!choices.turn_with_time()) terms.turn_time = {};
    if (!choices.move()) terms.move_pace = 0;
    return terms;
}

}  // namespace hollowgate::crossing
