// The one look of every screen: a dark, quiet land lit by embers.
#pragma once

#include <SFML/Graphics/Color.hpp>
#include <SFML/Graphics/Rect.hpp>

namespace hollowgate::ui {

/// A place on the canvas, in points: a window is at least 1280 by 720 of them, at any size.
using Point = sf::Vector2f;

/// An area of the canvas, in points.
using Rect = sf::FloatRect;

/// A colour with opacity that, unlike SFML's, can be a constant.
struct Colour {
    float r = 0;  ///< Red, from 0 to 255.
    float g = 0;  ///< Green, likewise.
    float b = 0;  ///< Blue, likewise.
    float a = 1;  ///< Opacity, from 0 to 1.

    /// This colour with its opacity multiplied by `opacity`.
    constexpr Colour faded(float opacity) const { return {r, g, b, a * opacity}; }

    /// This colour with its brightness multiplied by `light`.
    constexpr Colour lit(float light) const { return {r * light, g * light, b * light, a}; }

    /// This colour moved by `share`, from 0 to 1, towards `other`.
    constexpr Colour towards(Colour other, float share) const {
        return {r + ((other.r - r) * share), g + ((other.g - g) * share),
                b + ((other.b - b) * share), a + ((other.a - a) * share)};
    }
};

/// The palette.
namespace colour {
constexpr Colour night{9, 11, 20};       ///< Behind everything.
constexpr Colour panel{19, 23, 36};      ///< Behind text.
constexpr Colour slate{38, 45, 62};      ///< Widgets at rest.
constexpr Colour stone{104, 113, 130};   ///< Borders and masonry.
constexpr Colour ash{160, 167, 180};     ///< Lesser text.
constexpr Colour bone{236, 230, 214};    ///< Text.
constexpr Colour moss{104, 148, 92};     ///< What grows.
constexpr Colour amber{255, 180, 64};    ///< What is yours, or good.
constexpr Colour violet{158, 108, 240};  ///< The Void.
constexpr Colour harm{232, 66, 54};      ///< Harm, and nothing else.
}  // namespace colour

/// A typeface.
enum class Face { plain, bold, title };

/// Which part of a line of text its position names.
enum class Align { left, centre, right };

/// How text is drawn.
struct TextStyle {
    float size = 17;               ///< In points.
    Colour colour = colour::bone;  ///< Its ink.
    Align align = Align::left;     ///< Horizontally; vertically it is centred on its position.
    Face face = Face::plain;       ///< Its typeface.
    float max_width = 0;           ///< Longer text ends in an ellipsis; 0 for no limit.
};

/// The middle of `rect`.
inline Point middle(const Rect& rect) {
    return {rect.left + (rect.width / 2), rect.top + (rect.height / 2)};
}

/// The rectangle of `size` whose middle is `centre`.
inline Rect centred(Point centre, Point size) {
    return {centre - (size / 2.F), size};
}

/// `rect` with each side moved in by `margin`.
inline Rect inset(const Rect& rect, float margin) {
    return {rect.left + margin, rect.top + margin, rect.width - (2 * margin),
            rect.height - (2 * margin)};
}

/// Cuts a strip of `height` off the top of `rect`, and a `gap` after it, and returns the strip.
inline Rect take_top(Rect& rect, float height, float gap = 10) {
    const Rect strip{rect.left, rect.top, rect.width, height};
    rect.top += height + gap;
    rect.height -= height + gap;
    return strip;
}

/// Cuts a strip of `width` off the right of `rect`, and a `gap` before it, and returns the strip.
inline Rect take_right(Rect& rect, float width, float gap = 10) {
    rect.width -= width + gap;
    return {rect.left + rect.width + gap, rect.top, width, rect.height};
}

}  // namespace hollowgate::ui
