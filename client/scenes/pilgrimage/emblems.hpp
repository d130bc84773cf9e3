// The small signs of a road: its kinds of place, its dangers, its rewards and its embers.
#pragma once

#include <array>

#include "client/ui/canvas.hpp"
#include "proto/pilgrimage.pb.h"

namespace hollowgate::scenes::pilgrimage {

/// The modes of a road's places, in the order in which they are listed.
constexpr std::array<std::string_view, 3> road_modes{"designborne", "labyrinth", "crossing"};

/// What a place of `mode` is called on a road.
std::string_view kind_of_place(std::string_view mode);

/// The colour of `danger`, which is from 0 to 2.
ui::Colour colour_of_danger(std::int32_t danger);

/// Draws the sign of a place of `mode` within `radius` of `centre` on `canvas`, in `ink`.
void draw_place(ui::Canvas& canvas, ui::Point centre, float radius, std::string_view mode,
                ui::Colour ink);

/// Draws a skull within `radius` of `centre` on `canvas`, in `ink`: one step of danger.
void draw_skull(ui::Canvas& canvas, ui::Point centre, float radius, ui::Colour ink);

/// Draws `prize` within `radius` of `centre` on `canvas`.
void draw_prize(ui::Canvas& canvas, ui::Point centre, float radius,
                pb::pilgrimage::Way::Prize prize);

/// Draws an ember within `radius` of `centre` on `canvas`: one that burns with a flame of `height`,
/// near 1, or at 0 a dead one.
void draw_ember(ui::Canvas& canvas, ui::Point centre, float radius, float height);

/// A line of an explanation.
struct Remark {
    std::string words;                     ///< What it says.
    ui::Colour colour = ui::colour::bone;  ///< In what.
};

/// Explains what is at `at` of `canvas` in a box beside it, under `title`, with `remarks`.
void draw_explanation(ui::Canvas& canvas, ui::Point at, std::string_view title,
                      std::span<const Remark> remarks);

}  // namespace hollowgate::scenes::pilgrimage
