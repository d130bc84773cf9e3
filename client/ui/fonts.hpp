// Turns text in any script into pictures. Raqm orders a line and shapes it into glyphs, FreeType
// draws those, and one texture keeps them. typefaces.hpp finds the fonts.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <SFML/Graphics/Texture.hpp>

#include "client/ui/theme.hpp"
#include "common/core/result.hpp"

struct FT_FaceRec_;  // NOLINT(readability-identifier-naming): FreeType's.

namespace hollowgate::ui {

/// One glyph in a line.
struct PlacedGlyph {
    FT_FaceRec_* font;  ///< Which has it.
    unsigned index;     ///< Its number there.
    Point at;           ///< From the left end of the line's base, in pixels.
};

/// A line of text, ready to be drawn.
struct ShapedLine {
    std::vector<PlacedGlyph> glyphs;      ///< From left to right.
    std::vector<std::size_t> boundaries;  ///< See grapheme_boundaries().
    std::vector<float> widths;            ///< Of its first so many code points, in pixels.

    /// How wide all of it is, in pixels.
    float width() const { return widths.back(); }
};

/// Where a glyph's picture is.
struct GlyphPicture {
    sf::FloatRect part;  ///< In the texture, in pixels.
    Point offset;        ///< From the glyph's place to that part's corner.
};

/// Every font. It remembers the lines and pictures that it has made, which changes none of them.
class Fonts {
public:
    /// Finds them, or says why it cannot.
    static Result<std::unique_ptr<Fonts>> load();
    ~Fonts();

    /// The UTF-8 `text` as a line in `face`, `pixels` high. It is valid until the next call.
    const ShapedLine& shape(std::string_view text, Face face, unsigned pixels) const;

    /// How far from the left of that line the caret stands after each count of code points.
    std::vector<float> carets(std::u32string_view text, Face face, unsigned pixels) const;

    /// The picture of `glyph`, `pixels` high and moved right by so many `quarters` of a pixel.
    /// Nothing if the texture is full.
    std::optional<GlyphPicture> picture(const PlacedGlyph& glyph, unsigned pixels,
                                        int quarters) const;

    /// Empties the texture.
    void forget_pictures() const;

    /// What holds the pictures, once there is one. Only they need a display.
    const sf::Texture& texture() const;

private:
    struct Parts;

    /// Those of `parts`.
    explicit Fonts(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;  ///< The fonts, and what is remembered.
};

}  // namespace hollowgate::ui
