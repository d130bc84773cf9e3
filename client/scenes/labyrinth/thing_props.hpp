// The shapes of the things that a maze declares, of the Warden's runes, and of what a look puts
// along the walls. A thing takes its kind's colour as its dye.
#pragma once

#include "client/scenes/labyrinth/materials.hpp"
#include "proto/labyrinth.pb.h"

namespace hollowgate::scenes::labyrinth {

/// How high the opening of a door is.
constexpr float door_height = 1.9F;

/// A door or a gate of `kind` at `foot`, which faces through it, raised by `open` from 0 to 1.
Posed door_at(const Joint& foot, const pb::labyrinth::ThingKind& kind, float open);

/// A key, a scroll, mana or a vial of `kind`, floating round `middle`.
Posed find_at(const Joint& middle, const pb::labyrinth::ThingKind& kind);

/// A lever at `foot`, `pulled` from 0 to 1.
Posed lever_at(const Joint& foot, float pulled);

/// A plate in the floor at `foot`, `pressed` from 0 to 1.
Posed plate_at(const Joint& foot, float pressed);

/// Models the bars that the Warden lays across both sides of a door at `at`.
void model_bars(const Modeller& at);

/// Models the cracks on the face of a secret wall, whose foot is at `at`.
void model_cracks(const Modeller& at);

/// Models a stack of powder kegs on the floor at `at`.
void model_kegs(const Modeller& at);

/// Models a trap's grate in the floor at `at`, over coals.
void model_grate(const Modeller& at);

/// Models a hearth on the floor at `at`: coals in a ring of stones, low enough to step over.
void model_hearth(const Modeller& at);

/// Models the circle of signs on the floor at `at` out of which a guard rises.
void model_sigil(const Modeller& at);

/// Models a snare on the floor at `at`: such a circle with teeth.
void model_snare(const Modeller& at);

/// Models one of `props` at `at`, the foot of a wall, facing away from it. `luck`, from 0 to 1,
/// makes each a little different. None stands out far enough to seem in the way.
void model_decoration(const Modeller& at, pb::labyrinth::Look::Props props, float luck);

}  // namespace hollowgate::scenes::labyrinth
