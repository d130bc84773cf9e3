// What the Warden can buy, as the rows of one list for the bar, the keys and the cursor.
#pragma once

#include "client/scenes/labyrinth/frame_view.hpp"

namespace hollowgate::scenes::labyrinth {

/// One order that has a key and a button.
struct Power {
    pb::labyrinth::Order::Verb verb;  ///< What it does.
    std::int32_t kind;                ///< What it raises, if it does.
    std::int32_t count;               ///< How many of them.
    std::int32_t cost;                ///< In embers.
    ui::Action action;                ///< What gives it.
    std::string title;                ///< Such as "Hound".
    std::string explanation;          ///< A sentence on what it is good for.
};

/// Those of `maze`: its recruits, the bar, the snare, and stepping into a guard.
std::vector<Power> powers_of(const motion::KnownMaze& maze);

/// The door of `maze` that can be barred and is nearest to `place`, if one is within a few cells.
const motion::KnownThing* door_near(const motion::KnownMaze& maze, vec3 place);

/// The living guard of `frame` who is nearest to `place`, if one is within `reach`.
const pb::labyrinth::Guard* guard_near(const FrameView& frame, vec3 place, float reach);

/// The cell that `power` would act on if it were given at `place` in `frame`; or why it would be
/// refused, as far as a client can tell.
Result<Cell> target_of(const Power& power, const FrameView& frame, vec3 place);

}  // namespace hollowgate::scenes::labyrinth
