// The drawings of all that moves or can be carried. Each faces east, with its feet near the
// bottom of its cell.
#pragma once

#include "client/scenes/designborne/pen.hpp"
#include "common/core/seat.hpp"
#include "proto/designborne.pb.h"

namespace hollowgate::scenes::designborne {

/// The colour of `guise`.
ui::Colour colour_of(const pb::designborne::Guise& guise);

/// The colour of the cloak of the player at `seat`, to a viewer at `own`.
ui::Colour cloak_of(Seat seat, Seat own);

/// Draws the enemy or item `guise` with `pen` at `time`, in seconds.
void draw_guise(const Pen& pen, const pb::designborne::Guise& guise, float time);

/// Draws an Abstracted One with `pen` at `time`, in a `cloak`, holding `weapon` unless it is null.
void draw_player(const Pen& pen, ui::Colour cloak, const pb::designborne::Guise* weapon,
                 float time);

}  // namespace hollowgate::scenes::designborne
