// Prints a field as JSON, or as a heading and a line for each obstacle.
#include "server/app/print_field.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "server/modes/crossing/generator.hpp"

namespace hollowgate::app {
namespace {

using marsh::pixel;
using Json = nlohmann::ordered_json;

/// What the kind of `obstacle` is called.
const char* kind_of(const marsh::Obstacle& obstacle) {
    return obstacle.forbidden ? "forbidden" : "barrier";
}

/// Prints `field` as one JSON object.
void print_json(const marsh::Field& field) {
    const auto point = [](Vec at) { return Json::array({at.x / pixel, at.y / pixel}); };
    Json whole{{"width", field.size().x / pixel},
               {"height", field.size().y / pixel},
               {"avatar_radius", marsh::wisp_radius / pixel},
               {"goal_radius", marsh::goal_radius / pixel},
               {"start", point(field.start())},
               {"goal", point(field.goal())}};
    Json& obstacles = whole["obstacles"] = Json::array();
    for (const marsh::Obstacle& obstacle : field.obstacles()) {
        obstacles.push_back({{"x", obstacle.home.x / pixel},
                             {"y", obstacle.home.y / pixel},
                             {"radius", obstacle.radius / pixel},
                             {"kind", kind_of(obstacle)}});
    }
    fmt::print("{}\n", whole.dump());
}

/// Prints `field` for people.
void print_lines(const marsh::Field& field) {
    const auto point = [](Vec at) { return fmt::format("({}, {})", at.x / pixel, at.y / pixel); };
    fmt::print("{} by {} pixels, from {} to {}\n", field.size().x / pixel, field.size().y / pixel,
               point(field.start()), point(field.goal()));
    for (const marsh::Obstacle& obstacle : field.obstacles()) {
        fmt::print("{} of radius {} at {}\n", kind_of(obstacle), obstacle.radius / pixel,
                   point(obstacle.home));
    }
}

}  // namespace

void print_field(const FieldOptions& options) {
    const marsh::Field field = crossing::generate_field(options.obstacles, options.seed);
    options.json ? print_json(field) : print_lines(field);
}

}  // namespace hollowgate::app
