// The map of a road: every way with its danger and reward, and the path that the party has taken.
#pragma once

#include "client/scenes/pilgrimage/view.hpp"

namespace hollowgate::scenes::pilgrimage {

/// The way at `lane` of `chapter` in `content`; an empty one if there is none.
const pg::Way& way_in(const pg::Content& content, std::int32_t chapter, std::int32_t lane);

/// The two ways of `content` into the present chapter of `view`.
std::array<const pg::Way*, 2> fork_of(const pg::Content& content, const View& view);

/// Where the ways beyond the present fork are, when the road of `content` and `view` is drawn over
/// `area` of `canvas`.
std::vector<ui::Point> ways_to_come(ui::Canvas& canvas, const ui::Rect& area,
                                    const pg::Content& content, const View& view);

/// Draws the road of `content` over `area` of `canvas`, as far as `view` has come. What lies beyond
/// the way at `lane` of the present fork is lit, or at 0 beyond either. It explains the way that
/// `pointer` is on, and returns that if there is one.
const pg::Way* draw_road_map(ui::Canvas& canvas, const ui::Rect& area, const pg::Content& content,
                             const View& view, std::int32_t lane, ui::Point pointer);

}  // namespace hollowgate::scenes::pilgrimage
