// The pictures behind the story: a night sky and hills, and in them one of the road's places.
#pragma once

#include "client/ui/canvas.hpp"

namespace hollowgate::scenes::pilgrimage {

/// A place on the road.
enum class Landscape { village, stairs, marsh, dawn, barrow };

/// The place that stands for a chapter of `mode`, which may be `on_road`.
Landscape landscape_of(std::string_view mode, bool on_road = false);

/// Paints all of `area` of `canvas` with `landscape` as it is at `time`, in seconds. The place
/// stands at `foot`, and at a `size` of 1 is some 500 points wide.
void draw_landscape(ui::Canvas& canvas, const ui::Rect& area, ui::Point foot, float size,
                    Landscape landscape, float time);

/// Paints the whole road over `area` of `canvas`, as it is at `time`.
void draw_poster(ui::Canvas& canvas, const ui::Rect& area, float time);

}  // namespace hollowgate::scenes::pilgrimage
