// A canvas's writing. Glyphs are rendered at the size in pixels at which they are shown, and a line
// is cut only between whole characters.
#include <algorithm>
#include <cmath>

#include "client/ui/canvas.hpp"
#include "common/core/names.hpp"
#include "common/core/text.hpp"

namespace hollowgate::ui {
namespace {

/// As much of `words`, which a server may have made of any length, as a window could show.
std::string_view enough_of(std::string_view words) {
    return words.substr(0, 4096);
}

/// The last boundary of `line` up to which its code points after the first `from` fit in `pixels`.
std::size_t end_of_fit(const ShapedLine& line, std::size_t from, float pixels) {
    const auto past = std::ranges::upper_bound(line.boundaries, line.widths[from] + pixels, {},
                                               [&](std::size_t each) { return line.widths[each]; });
    return past == line.boundaries.begin() ? 0 : *std::prev(past);
}

}  // namespace

unsigned Canvas::pixel_size(const TextStyle& style) const {
    return static_cast<unsigned>(std::max(1.F, std::round(style.size * scale_)));
}

const ShapedLine& Canvas::shape(std::string_view words, const TextStyle& style) const {
    return fonts_.shape(words, style.face, pixel_size(style));
}

float Canvas::measure(std::string_view words, const TextStyle& style) const {
    return shape(printable(enough_of(words)), style).width() / scale_;
}

std::vector<float> Canvas::carets(std::u32string_view codes, const TextStyle& style) const {
    std::vector<float> places = fonts_.carets(codes, style.face, pixel_size(style));
    for (float& each : places) each /= scale_;
    return places;
}

float Canvas::text(std::string_view words, Point at, const TextStyle& style) {
    std::string shown = printable(enough_of(words));
    // A measured width may come back as the limit, a little off.
    if (style.max_width > 0 && shape(shown, style).width() > (style.max_width * scale_) + 0.01F) {
        const float room = (style.max_width * scale_) - shape("…", style).width();
        const std::size_t kept = end_of_fit(shape(shown, style), 0, room);
        shown = to_utf8(to_utf32(shown).substr(0, kept)) + "…";
    }
    const ShapedLine& line = shape(shown, style);
    const float before = line.width() * static_cast<float>(style.align) / 2;
    const Point start{std::round((at.x * scale_) - before),
                      std::round((at.y + (style.size * 0.36F)) * scale_)};
    for (const PlacedGlyph& glyph : line.glyphs) draw_glyph(glyph, start + glyph.at, style);
    return line.width() / scale_;
}

void Canvas::draw_glyph(const PlacedGlyph& glyph, Point at, const TextStyle& style) {
    // Small letters are spaced to a quarter of a pixel. Large ones would only fill the texture.
    const unsigned pixels = pixel_size(style);
    const float x = pixels < 32 ? std::round(at.x * 4) / 4 : std::round(at.x);
    if (!std::isfinite(x)) return;
    const auto quarters = static_cast<int>((x - std::floor(x)) * 4);
    std::optional<GlyphPicture> picture = fonts_.picture(glyph, pixels, quarters);
    if (!picture) {
        flush();
        fonts_.forget_pictures();
        picture = fonts_.picture(glyph, pixels, quarters);
    }
    if (!picture || picture->part.width == 0) return;
    use(&fonts_.texture());
    textured(picture->part,
             {Point{std::floor(x), std::round(at.y)} + picture->offset,
              {picture->part.width, picture->part.height}},
             to_sfml(style.colour));
}

std::vector<std::string> Canvas::wrap(std::string_view words, float width,
                                      const TextStyle& style) const {
    std::vector<std::string> lines;
    for (const std::string_view given : split_lines(enough_of(words))) {
        const std::u32string codes = to_utf32(printable(given));
        const ShapedLine& whole = shape(to_utf8(codes), style);
        if (codes.empty()) lines.emplace_back();
        for (std::size_t from = 0; from < codes.size();) {
            std::size_t end = std::max(end_of_fit(whole, from, (width * scale_) + 0.01F),
                                       *std::ranges::upper_bound(whole.boundaries, from));
            const std::size_t space = codes.rfind(U' ', end);
            const bool at_space =
                end < codes.size() && space != std::u32string::npos && space > from;
            if (at_space) end = space;
            lines.push_back(to_utf8(codes.substr(from, end - from)));
            from = end + (at_space ? 1 : 0);
        }
    }
    return lines;
}

float Canvas::paragraph(std::string_view words, const Rect& area, const TextStyle& style) {
    const float leading = style.size * 1.45F;
    const float x = area.left + (area.width * static_cast<float>(style.align) / 2);
    float height = 0;
    for (const std::string& line : wrap(words, area.width, style)) {
        text(line, {x, area.top + height + (leading / 2)}, style);
        height += leading;
    }
    return height;
}

}  // namespace hollowgate::ui
