// Draws in a cell's own measure: a hundred to its side, from its middle. So each drawing is a
// list of small whole numbers, and fits any size, either way round.
#pragma once

#include <initializer_list>

#include "client/ui/canvas.hpp"

namespace hollowgate::scenes::designborne {

/// A place to draw one thing.
struct Pen {
    using Points = std::initializer_list<ui::Point>;  ///< In hundredths of a cell.

    ui::Canvas& canvas;  ///< What is drawn on.
    ui::Point centre;    ///< The middle of the cell, in points.
    float size;          ///< Its side, in points.
    float facing = 1;    ///< -1 to mirror it.
    float opacity = 1;   ///< From 0 to 1.
    float flash = 0;     ///< How far its colours turn white, from 0 to 1.

    /// This pen, moved by `offset` and enlarged by `factor`.
    Pen moved(ui::Point offset, float factor = 1) const {
        return {canvas, place(offset), size * factor, facing, opacity, flash};
    }

    /// Fills the shape with the corners `outline` in `colour`; see Canvas::polygon.
    void shape(Points outline, ui::Colour colour) const {
        canvas.polygon(place(outline), ink(colour));
    }

    /// Draws a line through `points`, `width` thick in `colour`.
    void line(Points points, float width, ui::Colour colour) const {
        canvas.stroke(place(points), width * size / 100, ink(colour));
    }

    /// Fills the ellipse round `at` with the half axes `radii` in `colour`.
    void oval(ui::Point at, ui::Point radii, ui::Colour colour) const {
        canvas.ellipse(place(at), radii * size / 100.F, ink(colour));
    }

    /// Fills the circle of `radius` round `at` in `colour`.
    void dot(ui::Point at, float radius, ui::Colour colour) const {
        oval(at, {radius, radius}, colour);
    }

    /// Fills the box of `extent` round `at`, with corners of `radius`, in `colour`.
    void slab(ui::Point at, ui::Point extent, float radius, ui::Colour colour) const {
        canvas.rounded(ui::centred(place(at), extent * size / 100.F), radius * size / 100,
                       ink(colour));
    }

    /// Draws `sweep` radians of the circle of `radius` round `at`, from the angle `from`.
    void arc(ui::Point at, float radius, float from, float sweep, float width,
             ui::Colour colour) const {
        canvas.arc(place(at), radius * size / 100, from, from + sweep, width * size / 100,
                   ink(colour));
    }

    /// Adds light of `colour` at `at`, out to `radius`.
    void glow(ui::Point at, float radius, ui::Colour colour) const {
        canvas.glow(place(at), radius * size / 100, colour.faded(opacity));
    }

private:
    /// Where `point` falls on the canvas.
    ui::Point place(ui::Point point) const {
        return centre + (ui::Point{point.x * facing, point.y} * size / 100.F);
    }

    /// Where `points` fall on the canvas.
    std::vector<ui::Point> place(Points points) const {
        std::vector<ui::Point> placed;
        for (const ui::Point point : points) placed.push_back(place(point));
        return placed;
    }

    /// `colour` as this pen draws it.
    ui::Colour ink(ui::Colour colour) const {
        return colour.towards({255, 255, 255, colour.a}, flash).faded(opacity);
    }
};

}  // namespace hollowgate::scenes::designborne
