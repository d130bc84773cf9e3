// A bot's flight over a course, by the real rules but with no room round it, which is quicker.
#pragma once

#include "client/bots/crossing/flyer.hpp"
#include "common/modes/crossing/content.hpp"
#include "server/catalog/catalog.hpp"
#include "tests/support/join.hpp"

namespace hollowgate::testing {

/// The names of the shipped courses in `catalog`, in their order.
inline std::vector<std::string> course_names(const Catalog& catalog) {
    const Offer& offer = *offer_of(catalog, "crossing");
    std::vector<std::string> names;
    for (const auto& [name, map] : offer.maps) {
        if (name != offer.defaults.map) names.push_back(name);
    }
    std::ranges::stable_sort(names, {},
                             [&](const auto& name) { return offer.maps.at(name).card->order; });
    return names;
}

/// The field of the course `name` in `catalog`, as a client gets it.
inline marsh::Field course_field(const Catalog& catalog, const std::string& name) {
    const MatchConfig config =
        configure_match(*offer_of(catalog, "crossing"), join_as({.role = "runner", .map = name}))
            .value();
    return marsh::field_of(*config.map->start(config.setup)->content()).value();
}

/// The wisp of a runner with `flight_skill` and `character`, once it has crossed `field` or has
/// tried for `patience`.
inline marsh::Wisp fly_across(const marsh::Field& field, const bots::FlightSkill& flight_skill,
                              std::int32_t character = 1,
                              Ticks patience = std::chrono::minutes(5)) {
    const marsh::Distances distances(field.course(), field.goal());
    bots::Flyer flyer(field, flight_skill, character);
    marsh::Wisp wisp{.position = field.start(), .flame = {.light = marsh::full_light}};
    while (!wisp.done() && wisp.tick < patience) {
        const marsh::Input input = flyer.steer(wisp, {distances});
        marsh::fly(field, wisp, input.push, input.effort);
    }
    return wisp;
}

/// The flight skill of the best bot, if it never dashed or braked.
inline bots::FlightSkill only_pushing() {
    bots::FlightSkill flight_skill = bots::flight_skill_of(bots::Skill::best);
    flight_skill.lookahead.nimble = false;
    return flight_skill;
}

}  // namespace hollowgate::testing
