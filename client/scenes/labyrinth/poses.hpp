// Everyone in the maze as they are to be drawn right now: between two ticks, and mid-gesture.
#pragma once

#include <map>

#include "client/scenes/labyrinth/space.hpp"
#include "common/core/seat.hpp"
#include "common/core/time.hpp"
#include "common/modes/labyrinth/known_maze.hpp"
#include "common/modes/labyrinth/predictor.hpp"
#include "proto/labyrinth.pb.h"

namespace hollowgate::scenes::labyrinth {

/// How a hunter or a guard stands.
struct Pose {
    vec3 position{};    ///< Of the feet.
    float yaw = 0;      ///< Radians from east towards south.
    float gait = 0;     ///< Radians through the cycle of a walk.
    float pace = 0;     ///< From 0 standing to 1 striding.
    float flinch = 0;   ///< 1 on a hit, and soon 0 again.
    float stagger = 0;  ///< 1 on a hit, and 0 once it has its balance again.
    float blow = 0;     ///< The way that the last hit went, like `yaw`.
    float alert = 0;    ///< Rises to 1 while a guard attacks.
    float age = 0;      ///< Seconds for which it has stirred, from a start of its own.
    float windup = 0;   ///< Rises to 1 before a guard's shot.
    float exposed = 0;  ///< Rises to 1 as the Warden lowers a guard's shield to attack.
    float stoop = 0;    ///< Rises to 1 as a hunter bends over the treasure.
    float fall = 0;     ///< From 0 upright to 1 on the ground.
    int health = 0;     ///< When last drawn, to notice a hit by.
};

/// How far `pose` is thrown back by a hit, from 0 to 1: at once, and then it recovers.
inline float reeling(const Pose& pose) {
    return std::sin(std::sqrt(1 - pose.stagger) * tau / 2);
}

/// Where `pose` is in a breath, from -1 to 1.
inline float breath(const Pose& pose) {
    return std::sin(pose.age * 2.2F);
}

/// The poses of the figures that the state places, and what is remembered of the rest.
struct Poses {
    std::map<Seat, Pose> hunters;         ///< By seat.
    std::map<std::int32_t, Pose> guards;  ///< By id.
    /// Each as it was when last told of, by id.
    std::map<std::int32_t, pb::labyrinth::HealthBox> health_boxes;

    std::vector<float> things;  ///< How far each has opened, sunk or heated, from 0 to 1.

    /// Moves the things of `maze` on by `elapsed`.
    void animate(const motion::KnownMaze& maze, Seconds elapsed);

    /// Moves every pose on by `elapsed`, to where `state` has it `ticks_early` before its tick.
    void animate(const pb::labyrinth::State& state, float ticks_early, Seconds elapsed);

    /// Turns every figure at once to face as in `state`, which was the last to be animated.
    void face(const pb::labyrinth::State& state);
};

/// What a guard of `kind` is called.
inline std::string title_of(const pb::labyrinth::GuardKind& kind) {
    return kind.title().empty() ? "Guard" : kind.title();
}

/// The guard of `state` that the Warden is inside, or null.
const pb::labyrinth::Guard* possessed_guard(const pb::labyrinth::State& state);

/// Which way the hunter or guard `row` faces, in radians from east towards south.
float yaw_of(const auto& row) {
    return radians_of(Angle::from_coarse(row.facing()));
}

/// Where the hunter, guard or fireball `row` was `ticks_early` before its tick, at `height`.
/// Its rate is its last move, so no earlier state is needed.
vec3 place_of(const auto& row, float ticks_early, float height = 0) {
    return in_space(motion::position_of(row), height) -
           (in_space(Vec{row.x_rate() % 1024, row.y_rate() % 1024}) * ticks_early);
}

}  // namespace hollowgate::scenes::labyrinth
