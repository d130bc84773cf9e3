// The pictures by which maps are chosen, and the marks of what one has done on them.
#pragma once

#include "client/screens/screen.hpp"

namespace hollowgate::screens {

/// Draws the map with `card` over `area` of `frame`: its sketch as a lamplit plan or, if it has
/// none, the poster of its mode, which appears as `info`.
void show_map(const Frame& frame, const pb::MapSummary& card, const scenes::ModeInfo& info,
              const ui::Rect& area);

/// Draws the badge of a beaten map round `centre` on `canvas`: `medal`, with its place on a podium,
/// or a tick if that is none.
void show_badge(ui::Canvas& canvas, session::Medal medal, ui::Point centre);

/// What `best` comes to in a few words, such as "41.200 s, gold". It is null for an unbeaten map.
std::string describe(const session::Best* best);

}  // namespace hollowgate::screens
