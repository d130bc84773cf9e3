// A canvas's writing. Glyphs are rendered at the size in pixels at which they are shown, and each
// character may come from another font.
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

}  // namespace

unsigned Canvas::pixel_size(const TextStyle& style) const {
    return static_cast<unsigned>(std::max(1.F, std::round(style.size * scale_)));
}

const sf::Glyph& Canvas::glyph(char32_t code, const TextStyle& style) const {
    return fonts_.font_for(code, style.face).getGlyph(code, pixel_size(style), false);
}

float Canvas::pixel_width(std::u32string_view codes, const TextStyle& style) const {
    float width = 0;
    for (const char32_t code : codes) width += glyph(code, style).advance;
    return width;
}

float Canvas::measure(std::string_view words, const TextStyle& style) const {
    return pixel_width(to_utf32(enough_of(words)), style) / scale_;
}

float Canvas::text(std::string_view words, Point at, const TextStyle& style) {
    std::u32string codes = to_utf32(printable(enough_of(words)));
    float width = pixel_width(codes, style);
    if (style.max_width > 0 && width > style.max_width * scale_) {
        width += glyph(U'…', style).advance;
        for (; !codes.empty() && width > style.max_width * scale_; codes.pop_back()) {
            width -= glyph(codes.back(), style).advance;
        }
        codes += U'…';
    }
    const float before = width * static_cast<float>(style.align) / 2;
    Point pen{std::round((at.x * scale_) - before),
              std::round((at.y + (style.size * 0.36F)) * scale_)};
    for (const char32_t code : codes) {
        const sf::Glyph& shape = glyph(code, style);
        use(&fonts_.font_for(code, style.face).getTexture(pixel_size(style)));
        const sf::FloatRect part(shape.textureRect);
        textured(part,
                 {std::round(pen.x + shape.bounds.left), std::round(pen.y + shape.bounds.top),
                  part.width, part.height},
                 to_sfml(style.colour));
        pen.x += shape.advance;
    }
    return width / scale_;
}

std::vector<std::string> Canvas::wrap(std::string_view words, float width,
                                      const TextStyle& style) const {
    std::vector<std::string> lines;
    for (const std::string_view given : split_lines(enough_of(words))) {
        std::u32string line;
        for (const char32_t code : to_utf32(given)) {
            line += code;
            if (code == U' ' || line.size() < 2 || pixel_width(line, style) <= width * scale_)
                continue;
            const std::size_t space = line.rfind(U' ');
            const std::size_t end = space == std::u32string::npos ? line.size() - 1 : space;
            lines.push_back(to_utf8(line.substr(0, end)));
            line.erase(0, end == space ? end + 1 : end);
        }
        lines.push_back(to_utf8(line));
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
