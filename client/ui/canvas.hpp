// Flat drawing in points, sharp at any size of window. Shapes get a soft edge one pixel wide,
// since software OpenGL is too slow to multisample, and are sent to SFML in batches.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <SFML/Graphics/RenderTarget.hpp>

#include "client/ui/fonts.hpp"

namespace hollowgate::ui {

/// A full turn, in radians.
constexpr float tau = 6.2831853F;

/// The point at `distance` from the origin along `angle`, in radians clockwise from the right.
Point polar(float angle, float distance);

/// `colour` as SFML wants it.
sf::Color to_sfml(Colour colour);

/// How many pixels a point is in a window of `pixels`.
float pixels_per_point(sf::Vector2u pixels);

/// What the player did to a frame's widgets, so that it can be made heard.
enum class Feedback { none, moved, pressed };

/// One frame's drawing on a window or a texture.
class Canvas {
public:
    /// A canvas on all of `target`, which writes with `fonts`, at `scale` pixels a point.
    Canvas(sf::RenderTarget& target, const Fonts& fonts, float scale);

    /// Finishes the drawing.
    ~Canvas() { flush(); }

    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;

    /// The whole area.
    Rect bounds() const { return {{}, sf::Vector2f(target_.getSize()) / scale_}; }

    /// Pixels per point.
    float scale() const { return scale_; }

    /// The fonts, for a canvas on a texture to write with.
    const Fonts& fonts() const { return fonts_; }

    /// The target, with all so far drawn, for SFML or OpenGL calls in pixels.
    sf::RenderTarget& target();

    /// Draws only inside `area` from now on; bounds() lifts the limit.
    void clip(const Rect& area);

    /// Fills `rect`, with hard edges, from the colour `top` to the colour `bottom`.
    void gradient(const Rect& rect, Colour top, Colour bottom);

    /// Fills `rect`, with hard edges, in `colour`: for tiles that must meet exactly.
    void block(const Rect& rect, Colour colour) { gradient(rect, colour, colour); }

    /// Fills the shape with the corners `outline` in `colour`. Each corner must be in sight of
    /// their average, as in any convex shape or a star.
    void polygon(std::span<const Point> outline, Colour colour);

    /// Fills `rect` in `colour`, with corners of `radius`.
    void rounded(const Rect& rect, float radius, Colour colour);

    /// Draws the border of `rect`, with corners of `radius`, `width` thick in `colour`.
    void border(const Rect& rect, float radius, float width, Colour colour);

    /// Fills the ellipse round `centre` with the half axes `radii` in `colour`.
    void ellipse(Point centre, Point radii, Colour colour);

    /// Fills the circle of `radius` round `centre` in `colour`.
    void circle(Point centre, float radius, Colour colour) {
        ellipse(centre, {radius, radius}, colour);
    }

    /// Draws a line through `points`, `width` thick in `colour`, and back to the first if `closed`.
    void stroke(std::span<const Point> points, float width, Colour colour, bool closed = false);

    /// Draws a line from `from` to `to`, `width` thick in `colour`.
    void line(Point from, Point to, float width, Colour colour);

    /// Draws the circle of `radius` round `centre` from the angle `from` to the angle `to`, in
    /// radians, `width` thick in `colour`.
    void arc(Point centre, float radius, float from, float to, float width, Colour colour);

    /// Adds light of `colour` at `centre`, fading to nothing at `radius`.
    void glow(Point centre, float radius, Colour colour);

    /// Tints the edges of the canvas with `colour`, fading to nothing towards its middle.
    void vignette(Colour colour);

    /// Draws the pixels `part` of `texture` over `rect`, multiplied by `tint`.
    void picture(const sf::Texture& texture, const sf::FloatRect& part, const Rect& rect,
                 Colour tint = {255, 255, 255});

    /// Writes the UTF-8 `words` on one line at `at` in `style`, and returns their width.
    float text(std::string_view words, Point at, const TextStyle& style = {});

    /// How wide `words` are in `style`.
    float measure(std::string_view words, const TextStyle& style) const;

    /// How far from the left of `codes` in `style` the caret stands after each count of them.
    std::vector<float> carets(std::u32string_view codes, const TextStyle& style) const;

    /// `words` broken into lines no wider than `width` in `style`.
    std::vector<std::string> wrap(std::string_view words, float width,
                                  const TextStyle& style) const;

    /// Writes `words` from the top of `area`, wrapped to it, in `style`, and returns their height.
    float paragraph(std::string_view words, const Rect& area, const TextStyle& style = {});

    Feedback feedback = Feedback::none;  ///< The most that the widgets on it have had to report.

private:
    /// Starts a new batch, unless the present one has `texture` and `blend` already.
    void use(const sf::Texture* texture, const sf::BlendMode& blend = sf::BlendAlpha);

    /// Adds the quadrilateral `a`, `b`, `c`, `d`, in pixels, to the batch.
    void quad(const sf::Vertex& a, const sf::Vertex& b, const sf::Vertex& c, const sf::Vertex& d);

    /// Adds the pixels `part` of the batch's texture over the pixels `area`, multiplied by `tint`.
    void textured(const sf::FloatRect& part, const sf::FloatRect& area, sf::Color tint);

    /// Draws the batch.
    void flush();

    /// The printable `words` as a line in `style`. It is valid until the next call.
    const ShapedLine& shape(std::string_view words, const TextStyle& style) const;

    /// Adds `glyph` in `style` to the batch, at the pixel `at`.
    void draw_glyph(const PlacedGlyph& glyph, Point at, const TextStyle& style);

    /// The size of `style` in pixels.
    unsigned pixel_size(const TextStyle& style) const;

    sf::RenderTarget& target_;       ///< What is drawn on.
    const Fonts& fonts_;             ///< What is written with.
    float scale_;                    ///< Pixels per point.
    std::vector<sf::Vertex> batch_;  ///< Triangles not yet drawn, in pixels.
    sf::RenderStates states_;        ///< How to draw them.
};

}  // namespace hollowgate::ui
