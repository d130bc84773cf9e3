// A drawing of each relic.
#pragma once

#include "client/ui/canvas.hpp"
#include "proto/pilgrimage.pb.h"

namespace hollowgate::scenes::pilgrimage {

/// Draws `figure` within `radius` of `centre` on `canvas`.
void draw_relic(ui::Canvas& canvas, ui::Point centre, float radius,
                pb::pilgrimage::Relic::Figure figure);

}  // namespace hollowgate::scenes::pilgrimage
