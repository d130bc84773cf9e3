// The system's fonts and those that came with the game, as fontconfig finds them. Each of the
// game's faces is a list of fonts: its own first, and then those with the scripts that it lacks.
#pragma once

#include <array>
#include <map>
#include <memory>
#include <string>

#include <fontconfig/fontconfig.h>
#include <freetype/freetype.h>

#include "client/ui/theme.hpp"
#include "common/core/result.hpp"

namespace hollowgate::ui {

/// Frees a C library's object with its function `release`.
template <auto release>
struct Releaser {
    /// Frees `object`.
    void operator()(auto* object) const { release(object); }
};

/// A pointer to such an `Object`.
template <class Object, auto release>
using Owned = std::unique_ptr<Object, Releaser<release>>;

/// The fonts of every face. Each is opened when it is first needed.
class Typefaces {
public:
    /// Looks them up, or says that the system has none.
    static Result<Typefaces> find();

    /// The font in which to draw `character`, which may be several code points, in `face`. It is
    /// never null.
    FT_Face font_for(std::u32string_view character, Face face);

private:
    /// The font that `pattern` describes; null if it has no outlines, or cannot be read.
    FT_Face open(const FcPattern* pattern);

    /// The first font of `face` that can be opened and has all of `codes`, or null.
    FT_Face first_with(std::u32string_view codes, Face face);

    Owned<FT_LibraryRec_, FT_Done_FreeType> library_;          ///< Outlives the fonts.
    std::array<Owned<FcFontSet, FcFontSetDestroy>, 3> lists_;  ///< By Face, best first.
    std::map<std::pair<std::string, int>, Owned<FT_FaceRec_, FT_Done_Face>>
        open_;  ///< By file and index.
};

}  // namespace hollowgate::ui
