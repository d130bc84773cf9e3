// The shapes of what any maze has that is not alive. Each is modelled on the floor at `at`, or
// round it if it floats.
#pragma once

#include "client/scenes/labyrinth/materials.hpp"

namespace hollowgate::scenes::labyrinth {

/// Models a torch in its bracket under a flame of `colour` at `at`, which faces away from the wall.
void model_torch(const Modeller& at, vec3 colour);

/// Models a frame round a picture of `width` and `height` at `at`, which faces the viewer.
void model_frame(const Modeller& at, float width, float height);

/// Models a teleporter's ring.
void model_teleporter(const Modeller& at);

/// Models a health box.
void model_health_box(const Modeller& at);

/// Models the shards of ice that hold a frozen figure.
void model_ice(const Modeller& at);

/// Models a beam in the ember's colour, from `at` one unit forwards, and one in radius.
void model_beam(const Modeller& at);

/// Models a dyed splinter of stone or armour, about a unit across.
void model_splinter(const Modeller& at);

/// The treasure's chest at `foot`, with its lid `open` from 0 to 1.
Posed chest_at(const Joint& foot, float open);

}  // namespace hollowgate::scenes::labyrinth
