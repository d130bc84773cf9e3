// Animates each figure's pose. Positions follow the server exactly; turns and gestures are eased.
#include "client/scenes/labyrinth/poses.hpp"

#include <algorithm>

namespace hollowgate::scenes::labyrinth {
namespace {

/// Drops those of `poses` who are not among `rows`, which are in order of id.
void forget_others(auto& poses, const auto& rows) {
    const auto id_of = [](const auto& row) { return row.id(); };
    std::erase_if(poses, [&](const auto& entry) {
        return !std::ranges::binary_search(rows, static_cast<std::int32_t>(entry.first), {}, id_of);
    });
}

/// The way that the blow went which has just hit the hunter `row`.
float blow_on(const pb::labyrinth::Hunter& row, const Pose& /*pose*/,
              const pb::labyrinth::State& /*state*/) {
    return radians_of(Angle::from_coarse(row.hit_from())) + (tau / 2);
}

/// The same for a guard in `pose`: that of a shot of `state` beside it, or else from the front.
float blow_on(const pb::labyrinth::Guard& /*row*/, const Pose& pose,
              const pb::labyrinth::State& state) {
    for (const pb::labyrinth::Fireball& shot : state.fireballs()) {
        const vec3 flight = place_of(shot, 0) - place_of(shot, 1);
        if (shot.shooter() != 0 && glm::distance(place_of(shot, 0), pose.position) < 1.5F)
            return std::atan2(flight.z, flight.x);
    }
    return pose.yaw + (tau / 2);
}

/// The pose in `poses` for `key`, moved on by `seconds` to where the hunter or guard `row` of
/// `state` was `ticks_early` before its tick.
Pose& follow(auto& poses, auto key, const auto& row, const pb::labyrinth::State& state,
             float ticks_early, float seconds) {
    const float yaw = yaw_of(row);
    const vec3 position = place_of(row, ticks_early);
    const float fallen = row.health() > 0 ? 0 : 1;
    Pose& pose = poses
                     .try_emplace(key, Pose{.position = position,
                                            .yaw = yaw,
                                            .age = static_cast<float>(row.id() % 16),
                                            .fall = fallen})
                     .first->second;

    const float moved = std::min(glm::distance(position, pose.position), 0.3F);
    pose.position = position;
    pose.yaw += std::remainder(yaw - pose.yaw, tau) * std::min(1.F, seconds * 14);
    pose.gait += moved * 4.6F;
    pose.pace += ((moved > 0.2F * seconds ? 1.F : 0.F) - pose.pace) * std::min(1.F, seconds * 10);
    const bool hit = row.health() < pose.health;
    if (hit) pose.blow = blow_on(row, pose, state);
    pose.flinch = hit ? 1 : std::max(0.F, pose.flinch - (seconds * 4));
    pose.stagger = hit ? 0.97F : std::max(0.F, pose.stagger - (seconds * 2.4F));
    pose.fall = std::clamp(pose.fall + (seconds * (fallen > 0 ? 1.65F : -1.65F)), 0.F, 1.F);
    pose.health = row.health();
    return pose;
}

/// How far `thing` is to be open, sunk or heated, from 0 to 1.
float extent_of(const motion::KnownThing& thing) {
    if (thing.open()) return 1;
    if (thing.barred() || thing.stage == pb::labyrinth::ThingState::IDLE) return 0;
    return thing.stage == pb::labyrinth::ThingState::WARNING ? 0.5F : 1;
}

}  // namespace

const pb::labyrinth::Guard* possessed_guard(const pb::labyrinth::State& state) {
    return state.warden().inside() ? row_with(state.guards(), state.warden().guard()) : nullptr;
}

void Poses::face(const pb::labyrinth::State& state) {
    for (const auto& row : state.hunters()) {
        if (motion::has_body(row)) hunters.at(Seat{row.id()}).yaw = yaw_of(row);
    }
    for (const auto& row : state.guards()) guards.at(row.id()).yaw = yaw_of(row);
}

void Poses::animate(const motion::KnownMaze& maze, Seconds elapsed) {
    const float step = things.empty() ? 1 : elapsed.count() * 4;
    things.resize(maze.things().size());
    for (std::size_t i = 0; i < things.size(); ++i) {
        const float goal = extent_of(maze.things()[i]);
        things[i] = std::clamp(goal, things[i] - step, things[i] + step);
    }
}

void Poses::animate(const pb::labyrinth::State& state, float ticks_early, Seconds elapsed) {
    const float seconds = elapsed.count();
    constexpr std::size_t most_boxes = 100'000;
    if (health_boxes.size() > most_boxes) health_boxes.clear();
    for (const auto& row : state.health_boxes()) health_boxes[row.id()] = row;
    forget_others(hunters, state.hunters());
    forget_others(guards, state.guards());
    for (const auto& row : state.hunters()) {
        if (!motion::has_body(row)) {
            hunters.erase(Seat{row.id()});
            continue;
        }
        Pose& pose = follow(hunters, Seat{row.id()}, row, state, ticks_early, seconds);
        if (row.health() > 0) pose.fall = 0;  // A hunter returns elsewhere; only guards get up.
        pose.stoop =
            std::clamp(pose.stoop + (seconds * (row.taking() > 0 ? 0.6F : -3.F)), 0.F, 1.F);
    }
    for (const auto& row : state.guards()) {
        const bool is_new = !guards.contains(row.id());
        Pose& pose = follow(guards, row.id(), row, state, ticks_early, seconds);
        const bool attacking = row.activity() == pb::labyrinth::Guard::ATTACK;
        pose.alert = std::clamp(pose.alert + (seconds * (attacking ? 5.F : -2.F)), 0.F, 1.F);
        const bool lowers = row.possessed() && row.winding();
        pose.exposed = std::clamp(pose.exposed + (seconds * (lowers ? 12.F : -6.F)), 0.F, 1.F);
        if (row.health() > 0 && !row.frozen()) pose.age += seconds;
        if (is_new && row.winding()) pose.windup = 1;
        pose.windup = std::clamp(pose.windup + (seconds * (row.winding() ? 3.5F : -6.F)), 0.F, 1.F);
    }
}

}  // namespace hollowgate::scenes::labyrinth
