// The small marks, and the small sums, that every mode's picture uses.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "client/ui/canvas.hpp"

namespace hollowgate::scenes {

/// The length of `v`.
inline float size_of(ui::Point v) {
    return std::hypot(v.x, v.y);
}

/// `part` as a share of `whole`.
inline float share_of(std::int32_t part, std::int32_t whole) {
    return static_cast<float>(part) / static_cast<float>(std::max(whole, 1));
}

/// How far a view that shakes by `strength` is thrown at `time`, in seconds.
inline ui::Point shake(float strength, float time) {
    return ui::Point{std::sin(time * 67), std::sin((time * 53) + 1)} * strength;
}

/// Draws an arrowhead of `size` at `at` on `canvas` that points along `angle`, in `colour`.
inline void draw_arrow(ui::Canvas& canvas, ui::Point at, float angle, float size,
                       ui::Colour colour) {
    using ui::polar;
    canvas.polygon(std::array{at + polar(angle, size), at + polar(angle + 2.4F, size),
                              at - polar(angle, size * 0.4F), at + polar(angle - 2.4F, size)},
                   colour);
}

/// Draws a slanted cross of `size` at `at` on `canvas`, in `colour`: the mark of the fallen.
inline void draw_cross(ui::Canvas& canvas, ui::Point at, float size, ui::Colour colour) {
    for (const float angle : {ui::tau / 8, -ui::tau / 8}) {
        const ui::Point arm = ui::polar(angle, size * 0.8F);
        canvas.line(at - arm, at + arm, 2, colour);
    }
}

/// Writes names and remarks beside figures, on a dark strip, to be read on any ground. One that
/// would cover an earlier one is left out, so the most telling should come first.
class Labels {
public:
    /// Labels on `canvas`, for one frame.
    explicit Labels(ui::Canvas& canvas) : canvas_(canvas) {}

    /// Keeps labels off `area`.
    void spare(const ui::Rect& area) { taken_.push_back(area); }

    /// Writes `words` centred on `at` in `colour`, if there is room.
    void write(std::string_view words, ui::Point at, ui::Colour colour) {
        const ui::TextStyle style{.size = 13,
                                  .colour = colour,
                                  .align = ui::Align::centre,
                                  .face = ui::Face::bold,
                                  .max_width = 170};
        const ui::Rect room =
            ui::centred(at, {std::min(canvas_.measure(words, style), style.max_width) + 8, 15});
        if (std::ranges::any_of(taken_,
                                [&](const ui::Rect& each) { return each.intersects(room); }))
            return;
        spare(room);
        canvas_.rounded(ui::inset(room, -2), 8, ui::colour::night.faded(0.6F * colour.a));
        canvas_.text(words, at, style);
    }

private:
    ui::Canvas& canvas_;           ///< What is written on.
    std::vector<ui::Rect> taken_;  ///< Where there is no more room.
};

}  // namespace hollowgate::scenes
