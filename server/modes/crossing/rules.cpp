// The range of each setting, and the conversion from seconds and pixels. Only the difficulty is on
// the menu, as the start phase does the rest of the asking.
#include "server/modes/crossing/rules.hpp"

#include "server/game/relic_effects.hpp"

namespace hollowgate::crossing {
namespace {

/// The difficulty, with what it means here.
SettingSpec marsh_difficulty() {
    SettingSpec spec = difficulty_setting();
    spec.titles = {"Easy", "Normal", "Hard"};
    spec.explanation = "How crowded and fast the marsh is. A course is the same at each.";
    return spec;
}

}  // namespace

std::span<const SettingSpec> setting_specs() {
    using enum SettingSpec::Kind;
    static const std::vector<SettingSpec> specs{
        marsh_difficulty(),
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
                .closing_time = ticks("closing_time"),
                .carry = carry};
    const std::int32_t followers = carried_guards.in(carry.party) * settings["obstacles_per_guard"];
    rules.choices.set_obstacles(std::min(settings["obstacles"] + followers, rules.max_obstacles));
    rules.choices.set_speed(settings["speed"]);
    rules.choices.set_grow(settings["grow"] == 1);
    rules.choices.set_turn_with_time(settings["turn_with_time"] == 1);
    rules.choices.set_turn_when_hit(settings["turn_when_hit"] == 1);
    rules.choices.set_move(settings["move"] == 1);
    return rules;
}

Rules rules_of(const Settings& settings, const Carry& carry,
               std::shared_ptr<const marsh::Course> course) {
    Rules rules = rules_of(settings, carry);
    rules.course = std::move(course);
    rules.choices.Clear();
    return rules;
}

bool is_plain(const Rules& rules) {
    return flame_of(rules, Seat::none) == marsh::Flame{} &&
           std::ranges::all_of(rules.carry.seats, [&](const auto& entry) {
               return flame_of(rules, entry.first) == marsh::Flame{};
           });
}

marsh::Flame flame_of(const Rules& rules, Seat seat) {
    const auto own = [&](const Ware& effect) { return effect.of(seat, rules.carry); };
    return {.light = terms_of(rules).nimble ? marsh::full_light : 0,
            .wards = own(marsh_effect::wards),
            .gifts = {.speed = own(marsh_effect::speed),
                      .thrift = own(marsh_effect::thrift),
                      .flint = own(marsh_effect::flint),
                      .reach = own(marsh_effect::reach) * marsh::pixel,
                      .phantom = own(marsh_effect::ghost) == 1}};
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

std::map<std::string, std::string> course_settings() {
    pb::crossing::Choices usual;
    usual.set_obstacles(40);
    usual.set_speed(4);
    std::map<std::string, std::string> settings = settings_of(usual);
    settings["difficulty"] = "normal";
    return settings;
}

marsh::Terms terms_of(const Rules& rules) {
    constexpr std::array<std::int64_t, marsh::top_speed> pixels_a_second{50,  65,  80,  100, 120,
                                                                         145, 175, 210, 250, 300};
    const pb::crossing::Choices& choices = rules.choices;
    marsh::Terms terms = rules.every_extra;
    const std::int32_t pace = 100 - marsh_effect::calm.in(rules.carry.party);
    const auto calmed = [&](Ticks time) {
        return std::min(time * 100 / pace, marsh::longest_term);
    };
    terms.grow_time = calmed(terms.grow_time);
    terms.turn_time = calmed(terms.turn_time);
    terms.move_pace = std::min(terms.move_pace * pace / 100, 1'000);
    terms.nimble = rules.course || marsh_effect::nimble.in(rules.carry.party) == 1;
    if (rules.course) {
        const std::int32_t lives = course_lives.in(rules.carry.party);
        terms.speed = rules.course->speed;
        terms.spare_lives = lives == 0 ? marsh::endless_lives : lives - 1;
    } else {
        terms.speed = marsh::per_tick(pixels_a_second.at(choices.speed() - 1));
    }
    terms.turn_when_hit = choices.turn_when_hit();
    if (!choices.grow()) terms.grow_time = {};
    if (!choices.turn_with_time()) terms.turn_time = {};
    if (!choices.move()) terms.move_pace = 0;
    return terms;
}

}  // namespace hollowgate::crossing
