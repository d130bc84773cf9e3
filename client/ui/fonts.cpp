// A line runs from left to right, with any right-to-left words in their own order within it.
#include "client/ui/fonts.hpp"

#include <numeric>
#include <span>
#include <unordered_map>

#include <freetype/ftoutln.h>
#include <raqm.h>

#include "client/ui/typefaces.hpp"
#include "common/core/graphemes.hpp"
#include "common/core/text.hpp"

namespace hollowgate::ui {
namespace {

constexpr unsigned texture_side = 2048;      ///< In pixels.
constexpr std::size_t most_lines = 4096;     ///< That are remembered.
constexpr float units_per_pixel = 64;        ///< FreeType's.
using Layout = Owned<raqm_t, raqm_destroy>;  ///< Raqm's work on one line.

/// The layout of `text`, which has `boundaries`, in `face` of `typefaces`, `pixels` high.
Layout lay_out(std::u32string_view text, std::span<const std::size_t> boundaries,
               Typefaces& typefaces, Face face, unsigned pixels) {
    Layout layout(raqm_create());
    const std::vector<std::uint32_t> codes(text.begin(), text.end());
    raqm_set_text(layout.get(), codes.data(), codes.size());
    raqm_set_par_direction(layout.get(), RAQM_DIRECTION_LTR);
    raqm_set_freetype_load_flags(layout.get(), FT_LOAD_NO_HINTING);
    for (std::size_t i = 1; i < boundaries.size(); ++i) {
        const std::size_t length = boundaries[i] - boundaries[i - 1];
        FT_Face font = typefaces.font_for(text.substr(boundaries[i - 1], length), face);
        if (font->size->metrics.y_ppem != pixels) FT_Set_Pixel_Sizes(font, 0, pixels);
        raqm_set_freetype_face_range(layout.get(), font, boundaries[i - 1], length);
    }
    if (!text.empty()) raqm_layout(layout.get());
    return layout;
}

/// The glyphs of `layout`, from left to right.
std::span<const raqm_glyph_t> glyphs_of(const Layout& layout) {
    std::size_t count = 0;
    const raqm_glyph_t* first = raqm_get_glyphs(layout.get(), &count);
    return {first, first == nullptr ? 0 : count};
}

/// `units` of FreeType's in pixels.
float in_pixels(int units) {
    return static_cast<float>(units) / units_per_pixel;
}

}  // namespace

/// What fonts are made of. Pictures fill the texture in rows.
struct Fonts::Parts {
    Typefaces typefaces;                                ///< The fonts.
    std::unordered_map<std::string, ShapedLine> lines;  ///< By face, size and text.
    std::map<std::tuple<FT_Face, unsigned, unsigned, int>, GlyphPicture>
        pictures;                        ///< By font, index, size and shift.
    std::optional<sf::Texture> texture;  ///< White, with the pictures in its opacity.
    sf::Vector2u free;                   ///< Where the next picture goes in the last row.
    unsigned row_height = 0;             ///< Of that row.
};

Fonts::Fonts(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Fonts::~Fonts() = default;

Result<std::unique_ptr<Fonts>> Fonts::load() {
    Result<Typefaces> typefaces = Typefaces::find();
    if (!typefaces) return tl::unexpected(typefaces.error());
    auto parts = std::make_unique<Parts>();
    parts->typefaces = std::move(*typefaces);
    return std::unique_ptr<Fonts>(new Fonts(std::move(parts)));
}

const ShapedLine& Fonts::shape(std::string_view text, Face face, unsigned pixels) const {
    const std::string key = fmt::format("{} {} {}", static_cast<int>(face), pixels, text);
    if (const auto known = parts_->lines.find(key); known != parts_->lines.end())
        return known->second;
    const std::u32string codes = to_utf32(text);
    ShapedLine line{.boundaries = grapheme_boundaries(codes),
                    .widths = std::vector<float>(codes.size() + 1)};
    const Layout layout = lay_out(codes, line.boundaries, parts_->typefaces, face, pixels);
    float pen = 0;
    for (const raqm_glyph_t& each : glyphs_of(layout)) {
        line.glyphs.push_back(
            {each.ftface, each.index, {pen + in_pixels(each.x_offset), -in_pixels(each.y_offset)}});
        pen += in_pixels(each.x_advance);
        line.widths.at(each.cluster + 1) += in_pixels(each.x_advance);
    }
    std::partial_sum(line.widths.begin(), line.widths.end(), line.widths.begin());
    if (parts_->lines.size() >= most_lines) parts_->lines.clear();
    return parts_->lines[key] = std::move(line);
}

std::vector<float> Fonts::carets(std::u32string_view text, Face face, unsigned pixels) const {
    const Layout layout = lay_out(text, grapheme_boundaries(text), parts_->typefaces, face, pixels);
    std::vector<float> places(text.size() + 1);
    for (std::size_t i = 0; i < text.size(); ++i) {
        std::size_t index = i;
        sf::Vector2i after;
        raqm_index_to_position(layout.get(), &index, &after.x, &after.y);
        places[i + 1] = in_pixels(after.x);
    }
    // Text that opens with a right-to-left word has its start at that word's right.
    float pen = 0;
    for (const raqm_glyph_t& each : glyphs_of(layout)) {
        const bool reversed = pen > 0 && glyphs_of(layout).front().cluster != 0;
        pen += in_pixels(each.x_advance);
        if (each.cluster == 0 && reversed) places[0] = pen;
    }
    return places;
}

std::optional<GlyphPicture> Fonts::picture(const PlacedGlyph& glyph, unsigned pixels,
                                           int quarters) const {
    Parts& parts = *parts_;
    const std::tuple key{glyph.font, glyph.index, pixels, quarters};
    if (const auto known = parts.pictures.find(key); known != parts.pictures.end())
        return known->second;

    FT_Set_Pixel_Sizes(glyph.font, 0, pixels);
    FT_GlyphSlot slot = glyph.font->glyph;
    if (FT_Load_Glyph(glyph.font, glyph.index, FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) != 0)
        return parts.pictures[key];
    FT_Outline_Translate(&slot->outline, FT_Pos{quarters} * 16, 0);
    const FT_Bitmap& bitmap = slot->bitmap;
    if (FT_Render_Glyph(slot, FT_RENDER_MODE_LIGHT) != 0 || bitmap.width * bitmap.rows == 0 ||
        std::max(bitmap.width, bitmap.rows) > texture_side)
        return parts.pictures[key];

    if (parts.free.x + bitmap.width > texture_side)
        parts.free = {0, parts.free.y + std::exchange(parts.row_height, 0)};
    if (parts.free.y + bitmap.rows > texture_side) return std::nullopt;
    std::vector<sf::Uint8> colours(std::size_t{4} * bitmap.width * bitmap.rows, 255);
    for (std::size_t i = 0; i < colours.size() / 4; ++i) {
        colours[(4 * i) + 3] =
            bitmap.buffer[(i / bitmap.width * static_cast<std::size_t>(bitmap.pitch)) +
                          (i % bitmap.width)];
    }
    if (!parts.texture) parts.texture.emplace().create(texture_side, texture_side);
    parts.texture->update(colours.data(), bitmap.width, bitmap.rows, parts.free.x, parts.free.y);
    const GlyphPicture made{{Point(parts.free), Point(sf::Vector2u(bitmap.width, bitmap.rows))},
                            Point(sf::Vector2i(slot->bitmap_left, -slot->bitmap_top))};
    parts.free.x += bitmap.width;
    parts.row_height = std::max(parts.row_height, bitmap.rows);
    return parts.pictures[key] = made;
}

void Fonts::forget_pictures() const {
    parts_->pictures.clear();
    parts_->free = {};
    parts_->row_height = 0;
}

const sf::Texture& Fonts::texture() const {
    return parts_->texture.value();
}

}  // namespace hollowgate::ui
