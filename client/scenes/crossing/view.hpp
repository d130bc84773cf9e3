// Between places on the field, in its pixels, and places on the canvas, in points.
#pragma once

#include <cmath>

#include "client/ui/canvas.hpp"
#include "common/motion/marsh_field.hpp"

namespace hollowgate::scenes::crossing {

/// `length` in the field's pixels.
inline float pixels(Length length) {
    return static_cast<float>(length) / marsh::pixel;
}

/// `place` in the field's pixels.
inline ui::Point pixels(Vec place) {
    return {pixels(place.x), pixels(place.y)};
}

/// `place`, given in the field's pixels, in the units of the rules.
inline Vec units(ui::Point place) {
    return {static_cast<Length>(place.x * marsh::pixel),
            static_cast<Length>(place.y * marsh::pixel)};
}

/// The length of `v`.
inline float size_of(ui::Point v) {
    return std::hypot(v.x, v.y);
}

/// The direction of `v`, in radians.
inline float direction_of(ui::Point v) {
    return std::atan2(v.y, v.x);
}

/// The part of the field that an area of the canvas shows.
struct View {
    ui::Rect area;     ///< Of the canvas.
    ui::Point centre;  ///< The place on the field in its middle.
    float zoom = 1;    ///< Points per pixel of the field.

    /// Where `place` of the field is on the canvas.
    ui::Point at(ui::Point place) const { return ui::middle(area) + ((place - centre) * zoom); }

    /// The place of the field at `point` of the canvas.
    ui::Point under(ui::Point point) const { return centre + ((point - ui::middle(area)) / zoom); }

    /// From its centre to its south-east corner, in the field's pixels.
    ui::Point reach() const { return ui::Point{area.width, area.height} / (2 * zoom); }

    /// Moves as near to `place` as it can while it shows no more than `margin` beyond a field of
    /// `size`. A field that fits is centred.
    void aim(ui::Point place, ui::Point size, float margin) {
        const auto along = [&](float wanted, float side, float half) {
            const float slack = std::max(0.F, (side / 2) + margin - half);
            return std::clamp(wanted, (side / 2) - slack, (side / 2) + slack);
        };
        centre = {along(place.x, size.x, reach().x), along(place.y, size.y, reach().y)};
    }
};

}  // namespace hollowgate::scenes::crossing
