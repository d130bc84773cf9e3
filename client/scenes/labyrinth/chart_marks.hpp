// The marks of a chart. Each has its own shape, so none is told by colour alone. All are drawn on
// `canvas` round `at`, about `size` in radius, in `tint`.
#pragma once

#include "client/scenes/marks.hpp"
#include "proto/labyrinth.pb.h"

namespace hollowgate::scenes::labyrinth {

/// The colour of a guard that sees nobody, on a chart or in words.
constexpr ui::Colour watchful_ink{150, 190, 230};

/// The colour of the Warden's runes and bars.
constexpr ui::Colour rune_ink{208, 130, 255};

/// The colour of an open door that can be barred.
constexpr ui::Colour door_ink{211, 141, 74};

/// Draws a hunter's arrowhead, pointing to `yaw`.
void mark_hunter(ui::Canvas& canvas, ui::Point at, float size, float yaw, ui::Colour tint);

/// Draws the emblem of the sort of guard `figure`.
void mark_emblem(ui::Canvas& canvas, ui::Point at, float size,
                 pb::labyrinth::GuardKind::Figure figure, ui::Colour tint);

/// Draws a guard of the sort `figure`, facing `yaw`. It has its emblem if there is room.
void mark_guard(ui::Canvas& canvas, ui::Point at, float size, float yaw,
                pb::labyrinth::GuardKind::Figure figure, ui::Colour tint);

/// Draws the treasure's star.
void mark_treasure(ui::Canvas& canvas, ui::Point at, float size, ui::Colour tint);

/// Draws a health box's plus.
void mark_health(ui::Canvas& canvas, ui::Point at, float size, ui::Colour tint);

/// Draws a teleporter's ring, round `label`.
void mark_teleporter(ui::Canvas& canvas, ui::Point at, float size, std::string_view label);

/// Draws a key.
void mark_key(ui::Canvas& canvas, ui::Point at, float size, ui::Colour tint);

/// Draws a flame, for a hearth or an ember. One that is not `burning` is a grey outline.
void mark_flame(ui::Canvas& canvas, ui::Point at, float size, bool burning);

/// Draws a snare's ring of teeth.
void mark_snare(ui::Canvas& canvas, ui::Point at, float size, ui::Colour tint);

/// Draws a barred door.
void mark_bar(ui::Canvas& canvas, ui::Point at, float size, ui::Colour tint);

/// Draws a ring that is filled clockwise from the top to `share`, from 0 to 1.
void mark_share(ui::Canvas& canvas, ui::Point at, float size, float share, ui::Colour tint);

}  // namespace hollowgate::scenes::labyrinth
