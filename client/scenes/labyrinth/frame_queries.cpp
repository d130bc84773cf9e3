// Answers those questions from the state that is drawn.
#include "client/scenes/labyrinth/frame_queries.hpp"

#include "client/scenes/labyrinth/figures.hpp"
#include "client/scenes/labyrinth/hud.hpp"
#include "common/modes/labyrinth/sight.hpp"

namespace hollowgate::scenes::labyrinth {

using namespace ui;
namespace lab = pb::labyrinth;

float danger_in(const FrameView& frame) {
    if (frame.replica.room().match().over()) return 0;
    float danger = 0;
    float attackers = 0;
    for (const lab::Guard& guard : frame.state.guards()) {
        if (guard.activity() == lab::Guard::SEARCH) danger = std::max(danger, 0.2F);
        if (guard.activity() != lab::Guard::ATTACK) continue;
        const bool near = frame.warding() || Seat{guard.sees()} == frame.viewer ||
                          frame.visibility.shows(place_of(guard, 0));
        if (near && frame.level.maze.kind_of(guard).seals()) return 1;
        if (near) danger = std::max(danger, std::min(0.38F + (0.08F * ++attackers), 0.8F));
    }
    for (const motion::KnownThing& thing : frame.level.maze.things()) {
        if (thing.is(lab::ThingKind::HEARTH) && thing.stage == lab::ThingState::ACTIVE)
            danger = std::max(danger, 0.7F);
    }
    if (frame.state.hunt().bearer() != 0) danger = std::max(danger, 0.7F);
    const bool last_minute = frame.state.warden().ends_at() > 0 &&
                             frame.seconds_until(frame.state.warden().ends_at()) < 60;
    return last_minute ? std::max(danger, 0.9F) : danger;
}

std::vector<Rect> busy_parts(const FrameView& frame, const Perspective& perspective) {
    std::vector<Rect> parts = parts_of_hud(frame, perspective);
    const auto add = [&](const Pose& pose, float height) {
        const std::optional<Point> feet = perspective.project(pose.position);
        const std::optional<Point> head = perspective.project(pose.position + vec3{0, height, 0});
        if (!feet || !head || pose.fall > 0 || !frame.visibility.shows(pose.position)) return;
        const float tall = feet->y - head->y;
        parts.push_back(centred((*feet + *head) / 2.F, {tall * 0.7F / height, tall}));
    };
    for (const lab::Guard& guard : frame.state.guards()) {
        if (&guard != frame.inside)
            add(frame.poses.guards.at(guard.id()), height_of(frame.level.maze.kind_of(guard)));
    }
    for (const auto& [seat, pose] : frame.poses.hunters) {
        if (seat != frame.viewer) add(pose, 1.3F);
    }
    return parts;
}

vec3 aimed_place(const FrameView& frame, const Camera& camera) {
    const vec3 foot{camera.eye.x, 0, camera.eye.z};
    const vec3 way = heading(camera.yaw);
    const Vec end = on_ground(foot + (way * view_distance));
    const Vec stop =
        motion::first_obstacle(frame.level.maze.terrain(), on_ground(foot), end).value_or(end);
    float reach = std::max(glm::distance(in_space(stop), foot) - 0.4F, 0.F);
    if (camera.pitch < -0.1F) reach = std::min(reach, camera.eye.y / std::tan(-camera.pitch));
    vec3 place = foot + (way * reach);
    for (const auto& [id, pose] : frame.poses.guards) {
        const float ahead = glm::dot(pose.position - foot, way);
        if (pose.fall > 0 || ahead < 0 || ahead > reach ||
            glm::distance(foot + (way * ahead), pose.position) > 0.6F)
            continue;
        reach = ahead;
        place = pose.position;
    }
    return place;
}

}  // namespace hollowgate::scenes::labyrinth
