// Where the game's own fonts are not installed, fontconfig gives the nearest that are.
#include "client/ui/typefaces.hpp"

#include <algorithm>
#include <span>

#include "common/platform/files.hpp"

namespace hollowgate::ui {
namespace {

/// Adds the fonts that came with the program, if any did, to the system's. Where the system has no
/// fonts.conf, fontconfig makes do with a configuration of its own.
void add_bundled_fonts() {
    const std::filesystem::path folder = resource_folder() / "fonts";
    if (std::error_code ignored; is_directory(folder, ignored))
        FcConfigAppFontAddDir(nullptr, reinterpret_cast<const FcChar8*>(folder.u8string().c_str()));
}

}  // namespace

Result<Typefaces> Typefaces::find() {
    // In the order of Face. The weights are fontconfig's regular, demibold and medium.
    constexpr std::array wanted{"Inter,DejaVu Sans,sans\\-serif:weight=80",
                                "Inter,DejaVu Sans,sans\\-serif:weight=180",
                                "Vollkorn,DejaVu Serif,serif:weight=100"};
    add_bundled_fonts();
    Typefaces found;
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) return fail("Cannot start FreeType, which draws text.");
    found.library_.reset(library);
    for (std::size_t face = 0; face < wanted.size(); ++face) {
        const Owned<FcPattern, FcPatternDestroy> pattern(
            FcNameParse(reinterpret_cast<const FcChar8*>(wanted.at(face))));
        FcConfigSubstitute(nullptr, pattern.get(), FcMatchPattern);
        FcDefaultSubstitute(pattern.get());
        FcResult result{};
        found.lists_.at(face).reset(FcFontSort(nullptr, pattern.get(), FcTrue, nullptr, &result));
        if (!found.lists_.at(face) || found.first_with(U"a", static_cast<Face>(face)) == nullptr)
            return fail("This system has no font that can be read. Install Inter and Vollkorn.");
    }
    return found;
}

FT_Face Typefaces::font_for(std::u32string_view character, Face face) {
    // No font need have a joiner or a variation selector, so the base alone is second best.
    if (FT_Face whole = first_with(character, face)) return whole;
    if (FT_Face base = first_with(character.substr(0, 1), face)) return base;
    return first_with(U"a", face);
}

FT_Face Typefaces::first_with(std::u32string_view codes, Face face) {
    const FcFontSet& list = *lists_.at(static_cast<std::size_t>(face));
    for (const FcPattern* font : std::span(list.fonts, static_cast<std::size_t>(list.nfont))) {
        FcCharSet* covered = nullptr;
        if (FcPatternGetCharSet(font, FC_CHARSET, 0, &covered) != FcResultMatch) continue;
        const auto has = [&](char32_t code) { return FcCharSetHasChar(covered, code) == FcTrue; };
        if (FT_Face opened = std::ranges::all_of(codes, has) ? open(font) : nullptr) return opened;
    }
    return nullptr;
}

FT_Face Typefaces::open(const FcPattern* pattern) {
    FcChar8* file = nullptr;
    int index = 0;
    if (FcPatternGetString(pattern, FC_FILE, 0, &file) != FcResultMatch) return nullptr;
    FcPatternGetInteger(pattern, FC_INDEX, 0, &index);
    const auto [entry, is_new] = open_.try_emplace({reinterpret_cast<const char*>(file), index});
    FT_Face font = nullptr;
    if (is_new && FT_New_Face(library_.get(), entry->first.first.c_str(), index, &font) == 0) {
        entry->second.reset(font);
        if (!FT_IS_SCALABLE(font)) entry->second.reset();
    }
    return entry->second.get();
}

}  // namespace hollowgate::ui
