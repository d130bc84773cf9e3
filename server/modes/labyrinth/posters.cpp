// A poster that cannot be shown is a warning; one that is over a limit is an error.
#include "server/modes/labyrinth/posters.hpp"

#include "common/core/names.hpp"
#include "common/core/picture.hpp"

namespace hollowgate::labyrinth {
namespace {

/// The picture `name` from `folder` or its textures/, if it is one and is within the limits.
FileBytes read_picture(const Folder& folder, const std::string& name) {
    using enum ReadError::Kind;
    FileBytes bytes = folder.read(name, max_picture_size);
    if (!bytes && bytes.error().kind == missing) {
        bytes = folder.read("textures/" + name, max_picture_size);
    }
    if (!bytes) return bytes;
    const auto size = measure_picture(*bytes);
    if (!size) return tl::unexpected(ReadError{unreadable, "it is not a JPEG, GIF or PNG picture"});
    if (size->allowed()) return bytes;
    return tl::unexpected(
        ReadError{too_large, fmt::format("it is {} by {} pixels, and the limit is {} a side",
                                         size->width, size->height, max_picture_side)});
}

}  // namespace

std::string read_poster(const Drawing& drawing, Cell cell, const Folder& folder,
                        Diagnostics& diagnostics) {
    const char32_t letter = drawing.glyphs[cell];
    const auto declared = drawing.declarations.find(letter);
    if (declared == drawing.declarations.end()) {
        diagnostics.warn(drawing.place_of(cell),
                         fmt::format("poster '{0}' is not declared, so it shows a placeholder; add "
                                     "a line such as '{0} picture.jpg' above the grid",
                                     static_cast<char>(letter)));
        return {};
    }
    const auto& [file, place] = declared->second;
    FileBytes bytes = read_picture(folder, file);
    if (bytes) return std::move(*bytes);
    if (bytes.error().kind == ReadError::Kind::too_large) {
        diagnostics.error(place, fmt::format("picture {} is too large: {}", in_quotes(file),
                                             bytes.error().reason));
    } else {
        diagnostics.warn(place, fmt::format("picture {} shows a placeholder: {}", in_quotes(file),
                                            bytes.error().reason));
    }
    return {};
}

}  // namespace hollowgate::labyrinth
