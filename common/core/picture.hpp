// The limits on a picture that travels with a map. The server checks them before it sends one,
// and a client before it decodes one.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace hollowgate {

constexpr std::size_t max_picture_size = std::size_t{2} << 20;  ///< In bytes.
constexpr int max_picture_side = 2048;                          ///< In pixels.

/// How large a picture is.
struct PictureSize {
    int width;   ///< In pixels.
    int height;  ///< In pixels.

    /// Whether neither side is over the limit.
    bool allowed() const { return width <= max_picture_side && height <= max_picture_side; }
};

/// The size that the header of `file` states, if it is a JPEG, a GIF or a PNG.
std::optional<PictureSize> measure_picture(std::string_view file);

}  // namespace hollowgate
