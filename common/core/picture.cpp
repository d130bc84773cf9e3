// Reads a picture's header with stb_image, the decoder that SFML uses too.
#include "common/core/picture.hpp"

#include <stb_image.h>

namespace hollowgate {

std::optional<PictureSize> measure_picture(std::string_view file) {
    const bool known =
        file.starts_with("\xFF\xD8") || file.starts_with("GIF8") || file.starts_with("\x89PNG");
    PictureSize size{};
    if (!known || stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(file.data()),
                                        static_cast<int>(file.size()), &size.width, &size.height,
                                        nullptr) == 0) {
        return std::nullopt;
    }
    if (size.width <= 0 || size.height <= 0) return std::nullopt;
    return size;
}

}  // namespace hollowgate
