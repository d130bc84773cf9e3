// The figures of hunters and guards. Each is a shape of a few rigid bones, modelled once, and a
// function that puts those where a Pose has them. Each kind has its own outline, so that none is
// told by colour alone. Sizes are in cells.
#pragma once

#include "client/scenes/labyrinth/materials.hpp"
#include "client/scenes/labyrinth/poses.hpp"

namespace hollowgate::scenes::labyrinth {

/// A figure as it stands.
struct Figure {
    Posed body;  ///< Its shape and bones.
    vec3 face;   ///< Where its eyes shine.
    vec3 hand;   ///< Where its fire gathers.
};

/// How far `pose` has toppled, from 0 to 1: faster and faster, and then with a bounce.
float toppled(const Pose& pose);

/// The joint `feet` as `pose` rocks it with a step and topples it.
Joint stance(const Joint& feet, const Pose& pose);

/// A cloaked hunter at `feet` in `pose`.
Figure hunter_figure(const Joint& feet, const Pose& pose);

/// The colour of the cloak of the hunter at `seat`.
vec3 cloak_of(Seat seat);

/// A guard in armour, of the sort `figure`, at `feet` in `pose`.
Figure armoured_figure(pb::labyrinth::GuardKind::Figure figure, const Joint& feet,
                       const Pose& pose);

/// A hound at `feet` in `pose`. It crouches and gapes before it bites, and falls on its side.
Figure hound_figure(const Joint& feet, const Pose& pose);

/// A sentinel at `feet` in `pose`: a carved pillar with one eye, which topples off it.
Figure sentinel_figure(const Joint& feet, const Pose& pose);

/// A bone-caller at `feet` in `pose`: a skull in a robe, with a staff that it lifts.
Figure caller_figure(const Joint& feet, const Pose& pose);

/// Whichever of those a guard of `kind` is.
Figure guard_figure(const pb::labyrinth::GuardKind& kind, const Joint& feet, const Pose& pose);

/// The colour of the cloth of a guard of `kind`.
vec3 livery_of(const pb::labyrinth::GuardKind& kind);

/// How tall a guard of `kind` stands.
float height_of(const pb::labyrinth::GuardKind& kind);

/// Models a hunter's staff in their glove, held at `at`.
void model_staff(const Modeller& at);

/// Where its ember sits, from there.
constexpr vec3 staff_ember{0, 0.485F, 0};

/// Models the open gauntlet that the Warden sees from inside a guard, with its palm at `at`.
void model_gauntlet(const Modeller& at);

/// Models the muzzle that they see from inside a hound, from `at` forwards.
void model_muzzle(const Modeller& at);

}  // namespace hollowgate::scenes::labyrinth
