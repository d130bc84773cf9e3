// A canvas's shapes, as triangles. canvas_text.cpp has its writing.
#include "client/ui/canvas.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace hollowgate::ui {
namespace {

/// `v` at length one, turned a quarter to the left; zero if `v` is.
Point unit_normal(Point v) {
    const float size = std::hypot(v.x, v.y);
    return size > 0 ? Point{v.y, -v.x} / size : Point{};
}

/// How far to move the corner `i` of `points` to move its edges out by one, to their left.
Point mitre(std::span<const Point> points, std::size_t i, bool closed) {
    const std::size_t last = points.size() - 1;
    const Point before = points[i > 0 ? i - 1 : (closed ? last : 0)];
    const Point after = points[i < last ? i + 1 : (closed ? 0 : last)];
    const Point a = unit_normal(points[i] - before);
    const Point b = unit_normal(after - points[i]);
    return (a + b) / std::max(0.5F, 1 + (a.x * b.x) + (a.y * b.y));
}

/// Points along the ellipse with `radii` round `centre`, from the angle `from` to the angle `to`,
/// close enough to look smooth at `scale`.
std::vector<Point> curve(Point centre, Point radii, float from, float to, float scale) {
    const float size = std::max({radii.x, radii.y, 0.F}) * scale;
    const int segments =
        std::clamp(static_cast<int>(std::sqrt(size) * std::abs(to - from) * 0.8F), 3, 96);
    std::vector<Point> points;
    for (int i = 0; i <= segments; ++i) {
        const Point way =
            polar(std::lerp(from, to, static_cast<float>(i) / static_cast<float>(segments)), 1);
        points.emplace_back(centre.x + (way.x * radii.x), centre.y + (way.y * radii.y));
    }
    return points;
}

/// The outline of `rect` with corners of `radius`, smooth at `scale`.
std::vector<Point> rounded_outline(const Rect& rect, float radius, float scale) {
    radius = std::min({radius, rect.width / 2, rect.height / 2});
    const Rect in = inset(rect, radius);
    const std::array<Point, 4> centres{{{in.left + in.width, in.top + in.height},
                                        {in.left, in.top + in.height},
                                        {in.left, in.top},
                                        {in.left + in.width, in.top}}};
    std::vector<Point> outline;
    float from = 0;
    for (const Point centre : centres) {
        const auto corner = curve(centre, {radius, radius}, from, from + (tau / 4), scale);
        outline.insert(outline.end(), corner.begin(), corner.end());
        from += tau / 4;
    }
    return outline;
}

}  // namespace

Point polar(float angle, float distance) {
    return {std::cos(angle) * distance, std::sin(angle) * distance};
}

sf::Color to_sfml(Colour colour) {
    const auto byte = [](float value) {
        return static_cast<sf::Uint8>(std::clamp(value, 0.F, 255.F));
    };
    return {byte(colour.r), byte(colour.g), byte(colour.b), byte(colour.a * 255)};
}

float pixels_per_point(sf::Vector2u pixels) {
    return std::max(
        0.1F, std::min(static_cast<float>(pixels.x) / 1280, static_cast<float>(pixels.y) / 720));
}

Canvas::Canvas(sf::RenderTarget& target, const Fonts& fonts, float scale)
    : target_(target), fonts_(fonts), scale_(scale) {
    clip(bounds());
}

sf::RenderTarget& Canvas::target() {
    flush();
    return target_;
}

void Canvas::clip(const Rect& area) {
    flush();
    const sf::Vector2f size(target_.getSize());
    const sf::FloatRect pixels{std::round(area.left * scale_), std::round(area.top * scale_),
                               std::round(area.width * scale_), std::round(area.height * scale_)};
    sf::View view(pixels);
    view.setViewport(
        {pixels.left / size.x, pixels.top / size.y, pixels.width / size.x, pixels.height / size.y});
    target_.setView(view);
}

void Canvas::gradient(const Rect& rect, Colour top, Colour bottom) {
    use(nullptr);
    const Point least = Point{rect.left, rect.top} * scale_;
    const Point most = Point{rect.left + rect.width, rect.top + rect.height} * scale_;
    quad({least, to_sfml(top)}, {{most.x, least.y}, to_sfml(top)}, {most, to_sfml(bottom)},
         {{least.x, most.y}, to_sfml(bottom)});
}

void Canvas::polygon(std::span<const Point> outline, Colour colour) {
    if (outline.size() < 3) return;
    use(nullptr);
    Point centre;
    float area = 0;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Point a = outline[i] - outline[0];
        const Point b = outline[(i + 1) % outline.size()] - outline[0];
        centre += outline[i] * scale_ / static_cast<float>(outline.size());
        area += (a.x * b.y) - (a.y * b.x);
    }
    const sf::Color solid = to_sfml(colour);
    const sf::Color clear = to_sfml(colour.faded(0));
    const auto edge = [&](std::size_t i) {
        const Point out = mitre(outline, i, true) * (area < 0 ? -0.5F : 0.5F);
        return std::pair(sf::Vertex((outline[i] * scale_) - out, solid),
                         sf::Vertex((outline[i] * scale_) + out, clear));
    };
    auto before = edge(outline.size() - 1);
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const auto here = edge(i);
        batch_.insert(batch_.end(), {{centre, solid}, before.first, here.first});
        quad(before.first, before.second, here.second, here.first);
        before = here;
    }
}

void Canvas::rounded(const Rect& rect, float radius, Colour colour) {
    if (rect.width > 0 && rect.height > 0) polygon(rounded_outline(rect, radius, scale_), colour);
}

void Canvas::border(const Rect& rect, float radius, float width, Colour colour) {
    stroke(rounded_outline(inset(rect, width / 2), radius, scale_), width, colour, true);
}

void Canvas::ellipse(Point centre, Point radii, Colour colour) {
    std::vector<Point> outline = curve(centre, radii, 0, tau, scale_);
    outline.pop_back();
    polygon(outline, colour);
}

void Canvas::stroke(std::span<const Point> points, float width, Colour colour, bool closed) {
    if (points.size() < 2) return;
    use(nullptr);
    const float core = std::max(0.F, ((width * scale_) - 1) / 2);
    const sf::Color solid = to_sfml(colour.faded(std::min(1.F, width * scale_)));
    const sf::Color clear = to_sfml(colour.faded(0));
    const auto across = [&](std::size_t i) {
        const Point at = points[i] * scale_;
        const Point out = mitre(points, i, closed);
        return std::array<sf::Vertex, 4>{{{at - (out * (core + 1)), clear},
                                          {at - (out * core), solid},
                                          {at + (out * core), solid},
                                          {at + (out * (core + 1)), clear}}};
    };
    auto before = across(closed ? points.size() - 1 : 0);
    for (std::size_t i = closed ? 0 : 1; i < points.size(); ++i) {
        const auto here = across(i);
        for (std::size_t k = 0; k < 3; ++k) quad(before[k], before[k + 1], here[k + 1], here[k]);
        before = here;
    }
}

void Canvas::line(Point from, Point to, float width, Colour colour) {
    stroke(std::array{from, to}, width, colour);
}

void Canvas::arc(Point centre, float radius, float from, float to, float width, Colour colour) {
    stroke(curve(centre, {radius, radius}, from, to, scale_), width, colour);
}

void Canvas::glow(Point centre, float radius, Colour colour) {
    constexpr int spokes = 20;
    constexpr std::array<std::pair<float, float>, 4> rings{
        {{0, 1}, {0.25F, 0.5F}, {0.55F, 0.15F}, {1, 0}}};
    use(nullptr, sf::BlendAdd);
    const auto corner = [&](int spoke, std::size_t ring) {
        const auto [share, strength] = rings[ring];
        const Point out = polar(tau * static_cast<float>(spoke) / spokes, radius * share);
        return sf::Vertex((centre + out) * scale_, to_sfml(colour.faded(strength)));
    };
    for (int spoke = 0; spoke < spokes; ++spoke) {
        for (std::size_t ring = 0; ring + 1 < rings.size(); ++ring) {
            quad(corner(spoke, ring), corner(spoke, ring + 1), corner(spoke + 1, ring + 1),
                 corner(spoke + 1, ring));
        }
    }
}

void Canvas::vignette(Colour colour) {
    use(nullptr);
    const Point half = sf::Vector2f(target_.getSize()) / 2.F;
    const std::vector<Point> rim = curve({}, half, 0, tau, 0.1F);
    const sf::Color solid = to_sfml(colour);
    const sf::Color clear = to_sfml(colour.faded(0));
    for (std::size_t i = 1; i < rim.size(); ++i) {
        quad({half + (rim[i - 1] * 0.7F), clear}, {half + (rim[i - 1] * 1.45F), solid},
             {half + (rim[i] * 1.45F), solid}, {half + (rim[i] * 0.7F), clear});
    }
}

void Canvas::picture(const sf::Texture& texture, const sf::FloatRect& part, const Rect& rect,
                     Colour tint) {
    use(&texture);
    textured(part,
             {rect.left * scale_, rect.top * scale_, rect.width * scale_, rect.height * scale_},
             to_sfml(tint));
}

void Canvas::use(const sf::Texture* texture, const sf::BlendMode& blend) {
    if (texture == states_.texture && blend == states_.blendMode) return;
    flush();
    states_.texture = texture;
    states_.blendMode = blend;
}

void Canvas::quad(const sf::Vertex& a, const sf::Vertex& b, const sf::Vertex& c,
                  const sf::Vertex& d) {
    batch_.insert(batch_.end(), {a, b, c, a, c, d});
}

void Canvas::textured(const sf::FloatRect& part, const sf::FloatRect& area, sf::Color tint) {
    const auto corner = [&](float x, float y) {
        return sf::Vertex({area.left + (x * area.width), area.top + (y * area.height)}, tint,
                          {part.left + (x * part.width), part.top + (y * part.height)});
    };
    quad(corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1));
}

void Canvas::flush() {
    if (!batch_.empty()) target_.draw(batch_.data(), batch_.size(), sf::Triangles, states_);
    batch_.clear();
}

}  // namespace hollowgate::ui
